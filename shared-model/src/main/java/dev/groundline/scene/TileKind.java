package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** How one kind of tile looks and walks. A picture larger than the cell is anchored at the cell's bottom left. */
@RecordBuilder
public record TileKind(
        @Inline Picture picture,
        @Key("Fills the cell, where there is no picture.") @Nullable Rgba color,
        @Key("Mirrors the picture in place.") Axes flip,
        @Key(value = "Quarter turns clockwise, after the flip.", min = 0, max = 3, unit = Unit.COUNT) int turns,
        @Key(value = "Actors may walk here.", section = Section.WALKING) boolean walk,
        @Key(value = "Leads to a down tile directly above.", section = Section.WALKING) boolean up,
        @Key(value = "Leads to an up tile directly below.", section = Section.WALKING) boolean down,
        @Inline Notes notes)
        implements TileKindBuilder.With {
    public static final TileKind DEFAULT =
            new TileKind(Picture.DEFAULT, null, Axes.NONE, 0, false, false, false, Notes.DEFAULT);

    public TileKind {
        picture = picture.withoutDefaults();
    }
}
