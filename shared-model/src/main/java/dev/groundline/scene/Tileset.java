package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A grid, and the tiles that maps on it are made of. */
@RecordBuilder
public record Tileset(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Key(
                        value = "The size of a cell.",
                        required = true,
                        min = 1,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS)
                Size size,
        @Key("The shape of the cells.") GridShape grid,
        @Key("On a staggered or hexagonal grid: which rows or columns, counted from 0, are shifted by half a cell.")
                Stagger stagger,
        @Key(
                        value = "The length of a hexagon's two upright or level sides.",
                        absent = "half a cell",
                        min = 0,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS)
                @Nullable
                Integer side,
        @Key("Tile kinds, each named by one character other than a space.") Map<String, TileKind> kinds,
        @Key("The pictures that layers are painted from.") List<TileSheet> sheets,
        @Inline Notes notes)
        implements Document, TilesetSource, TilesetBuilder.With {
    public static final Tileset DEFAULT = new Tileset(
            null, new Size(32, 32), GridShape.SQUARE, Stagger.ODD_ROWS, null, Map.of(), List.of(), Notes.DEFAULT);

    public Tileset {
        kinds = Collections.unmodifiableMap(new LinkedHashMap<>(kinds));
        sheets = List.copyOf(sheets);
    }

    /** The first sheet with this id, if there is one. */
    public @Nullable TileSheet sheet(String id) {
        return sheets.stream()
                .filter(sheet -> sheet.id().equals(id))
                .findFirst()
                .orElse(null);
    }
}
