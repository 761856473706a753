package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pictures placed on hills from a seed. */
@RecordBuilder
public record Scatter(
        @Key(
                        value = "The pictures to choose from. Each stands on its bottom centre.",
                        required = true,
                        minItems = 1,
                        refers = Refers.IMAGE_FILE)
                List<FilePath> images,
        @Key(value = "How many stand in each span.", min = 0, max = 10_000, unit = Unit.COUNT) int count,
        @Key(
                        value = "The length after which they wrap, in pixels.",
                        absent = "twice the view's width",
                        min = 16,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS)
                @Nullable
                Integer span,
        @Key(
                        value = "How far below the crest they may stand; with spread, below the lowest trough.",
                        min = 0,
                        unit = Unit.PIXELS_Y)
                double depth,
        @Key(
                        value = "How much faster the lowest moves than the highest: 0.5 is half as fast again.",
                        min = 0,
                        max = 100,
                        unit = Unit.RATIO)
                double spread,
        @Key(value = "Picks their places.", min = Integer.MIN_VALUE, max = Integer.MAX_VALUE, unit = Unit.SEED)
                int seed,
        @Inline Notes notes)
        implements ScatterBuilder.With {
    public static final Scatter DEFAULT = new Scatter(List.of(), 12, null, 40, 0, 0, Notes.DEFAULT);

    public Scatter {
        images = List.copyOf(images);
    }

    /** The index of the picture that the seed picks for one of the {@link #count} in a span. */
    public int imageOf(int item) {
        return (int) (Seeded.unit(Seeded.hash(seed, item), 1) * images.size());
    }
}
