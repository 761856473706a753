package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is special about one tile of a sheet. Places are in the tile's own pixels, and follow its flips and turns. */
@RecordBuilder
public record SheetTile(
        @Inline Picture picture,
        @Key(
                        value = "Shifts its picture, beyond the sheet's offset.",
                        min = -Limits.PICTURE_SIDE,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS)
                Point offset,
        @Key(
                        value = "The columns and rows that it stands on, of which its own cell is the front one.",
                        min = 1,
                        max = Limits.TILE_SPAN,
                        unit = Unit.COUNT,
                        section = Section.DEPTH)
                Size span,
        @Key(
                        value = "Its ground line in a sorted layer. A height, or corners with rising x.",
                        absent = "the front of its shapes, else of its cells",
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.DEPTH)
                @Nullable
                Baseline baseline,
        @Key(
                        value = "Polygons that block the way.",
                        min = -Limits.PICTURE_SIDE,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.WALKING)
                List<List<Point>> shapes,
        @Key(value = "Leads to a down tile directly above.", section = Section.WALKING) boolean up,
        @Key(value = "Leads to an up tile directly below.", section = Section.WALKING) boolean down,
        @Key(value = "Tiles of the same sheet that show in its place, in turn.", section = Section.MOTION)
                List<String> animation,
        @Key(
                        value =
                                "How long each of those shows, in milliseconds. The last holds for the rest, and with none each has 100.",
                        min = 1,
                        max = 3_600_000,
                        unit = Unit.COUNT,
                        section = Section.MOTION)
                List<Integer> millis,
        @Key(
                        value = "How often the random and terrain brushes pick it, beside others that fit.",
                        min = 0,
                        max = 1000,
                        unit = Unit.RATIO)
                double weight,
        @Inline Notes notes)
        implements SheetTileBuilder.With {
    public static final SheetTile DEFAULT = new SheetTile(
            Picture.DEFAULT,
            Point.ZERO,
            new Size(1, 1),
            null,
            List.of(),
            false,
            false,
            List.of(),
            List.of(),
            1,
            Notes.DEFAULT);

    private static final int USUAL_MILLIS = 100;

    public SheetTile {
        picture = picture.withoutDefaults();
        shapes = shapes.stream().map(List::copyOf).toList();
        animation = List.copyOf(animation);
        millis = List.copyOf(millis);
    }

    /** How long a step of its animation shows. */
    public int millisOf(int step) {
        return millis.isEmpty() ? USUAL_MILLIS : millis.get(Math.min(step, millis.size() - 1));
    }
}
