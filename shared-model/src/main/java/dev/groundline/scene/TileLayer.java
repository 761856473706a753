package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One painted layer of a level or of a tile plane. */
@RecordBuilder
public record TileLayer(
        @Key(
                        value = "A name that is unique among the layers of its level or plane.",
                        required = true,
                        refers = Refers.SELF)
                String id,
        @Key(value = "The sheet of the cells that name none.", refers = Refers.SHEET) @Nullable String sheet,
        @Key("Whether it is drawn under the actors, sorted with them, or over them.") Place place,
        @Key(
                        value =
                                "What its tiles mean for walking: what their sheet says, the same but laying no ground, nothing, all open, or all blocked.",
                        section = Section.WALKING)
                WalkRule walk,
        @Key(value = "A layer that is not drawn still makes ground and walls.", section = Section.SHOWING)
                boolean visible,
        @Key(
                        value = "Shifts its pictures, and leaves the ground where it is.",
                        min = -Limits.SCENE_SIDE,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS,
                        section = Section.PLACE)
                Point offset,
        @Inline Appearance look,
        @Key(value = UNLIT, section = Section.LIGHT) boolean unlit,
        @Inline Notes notes,
        @Key(value = "One row of cells a line, such as A1*3 . trees:B2h.", section = Section.TILE_ROWS)
                List<String> rows)
        implements Identified, TileLayerBuilder.With {
    public static final TileLayer DEFAULT = new TileLayer(
            "",
            null,
            Place.UNDER,
            WalkRule.TILES,
            true,
            Point.ZERO,
            Appearance.DEFAULT,
            false,
            Notes.DEFAULT,
            List.of());

    public TileLayer {
        look = look.withoutDefaults();
        rows = List.copyOf(rows);
    }

    /** Keep the result for as long as the layer is read: it holds the rows that it has parsed. */
    public CellGrid cells() {
        return new CellGrid(sheet, rows);
    }

    public TileLayer withCells(CellGrid cells) {
        return withSheet(cells.sheet()).withRows(cells.text());
    }

    /** This layer, with the sheets that it and its cells name under other ids. */
    public TileLayer withSheetsRenamed(Map<String, String> ids) {
        UnaryOperator<String> renamed = id -> ids.getOrDefault(id, id);
        return ids.isEmpty()
                ? this
                : withCells(cells().map(
                                sheet == null ? null : renamed.apply(sheet),
                                cell -> cell.withSheet(renamed.apply(cell.sheet()))));
    }

    /** Whether its tiles are ground where they say nothing of walking. */
    public boolean laysGround() {
        return walk == WalkRule.OPEN || (walk == WalkRule.TILES && place == Place.UNDER);
    }

    /** Where a layer is drawn. */
    public enum Place {
        UNDER,
        SORTED,
        OVER
    }

    /** What a layer's tiles mean for walking. */
    public enum WalkRule {
        TILES,
        WALLS,
        NONE,
        OPEN,
        BLOCKED
    }
}
