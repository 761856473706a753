package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A polygon of water or polished floor, which shows standing things flipped about their ground lines. */
@RecordBuilder
public record Mirror(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key(value = "Its corners.", required = true, minItems = 3, unit = Unit.PIXELS) List<Point> points,
        @Key(value = "How strong the reflections are, from 0 to 1.", min = 0, max = 1, unit = Unit.RATIO)
                double opacity,
        @Key(
                        value = "How far ripples push the reflections to each side, in pixels.",
                        min = 0,
                        max = 256,
                        unit = Unit.PIXELS)
                double ripple,
        @Key(value = LEVEL, absent = "the default level", refers = Refers.LEVEL) @Nullable String level,
        @Key(WHEN) Condition when,
        @Inline Notes notes)
        implements Identified, MirrorBuilder.With {
    public static final Mirror DEFAULT = new Mirror("", List.of(), 0.5, 0, null, Condition.ALWAYS, Notes.DEFAULT);

    public Mirror {
        points = List.copyOf(points);
    }
}
