package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A picture that a grid cuts into tiles. With no picture, it only gathers tiles that have their own. */
@RecordBuilder
public record TileSheet(
        @Key(
                        value = "A name of letters, digits, _ and -, unique among the sheets.",
                        required = true,
                        refers = Refers.SELF)
                String id,
        @Inline Picture picture,
        @Key(
                        value = "The size of a tile.",
                        absent = "a cell's",
                        min = 1,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS)
                @Nullable
                Size size,
        @Key(
                        value = "Pixels before the first column and row.",
                        min = 0,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS)
                int margin,
        @Key(value = "Pixels between tiles.", min = 0, max = Limits.PICTURE_SIDE, unit = Unit.PICTURE_PIXELS)
                int spacing,
        @Key(
                        value = "Shifts each tile's picture from the bottom left of its cell.",
                        min = -Limits.PICTURE_SIDE,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS)
                Point offset,
        @Key(
                        value =
                                "A letter for each tile, laid out as the sheet is: # blocks, . is open, and a space says nothing.",
                        section = Section.TILE_ROWS)
                List<String> walk,
        @Key("The tiles that have something special, by names such as C4.") Map<String, SheetTile> tiles,
        @Key("Sets of tiles whose edges the terrain brush chooses.") List<WangSet> terrains,
        @Inline Notes notes)
        implements Identified, TileSheetBuilder.With {
    public static final TileSheet DEFAULT =
            new TileSheet("", Picture.DEFAULT, null, 0, 0, Point.ZERO, List.of(), Map.of(), List.of(), Notes.DEFAULT);

    public static final char BLOCKS = '#';
    public static final char OPEN = '.';
    public static final char SILENT = ' ';

    public TileSheet {
        picture = picture.withoutDefaults();
        walk = List.copyOf(walk);
        tiles = Collections.unmodifiableMap(new LinkedHashMap<>(tiles));
        terrains = List.copyOf(terrains);
    }

    /** The size of a tile, in a tileset with cells of this size. */
    public Size tileSize(Size cell) {
        return size == null ? cell : size;
    }

    /** Where a tile lies on the picture. */
    public Region regionOf(int column, int row, Size cell) {
        Size tile = tileSize(cell);
        return new Region(
                margin + column * (tile.width() + spacing),
                margin + row * (tile.height() + spacing),
                tile.width(),
                tile.height());
    }

    /** How many whole columns and rows a picture of this size holds. */
    public Size tilesIn(Size picture, Size cell) {
        Size tile = tileSize(cell);
        return new Size(
                Math.max(0, (picture.width() - margin + spacing) / (tile.width() + spacing)),
                Math.max(0, (picture.height() - margin + spacing) / (tile.height() + spacing)));
    }

    /** What is special about a cell's tile, which may be nothing. */
    public SheetTile tile(Cell cell) {
        return tiles.getOrDefault(cell.name(), SheetTile.DEFAULT);
    }

    /** A tile's letter in {@link #walk}. */
    public char walkAt(int column, int row) {
        return row < walk.size() && column < walk.get(row).length()
                ? walk.get(row).charAt(column)
                : SILENT;
    }

    /** This sheet with other letters for some tiles. */
    public TileSheet withWalkAt(Map<CellIndex, Character> letters) {
        List<String> rows = new ArrayList<>(walk);
        letters.forEach((at, letter) -> {
            rows.addAll(Collections.nCopies(Math.max(0, at.row() + 1 - rows.size()), ""));
            StringBuilder row = new StringBuilder(rows.get(at.row()));
            row.append(" ".repeat(Math.max(0, at.column() + 1 - row.length()))).setCharAt(at.column(), letter);
            rows.set(at.row(), row.toString().stripTrailing());
        });
        while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        return withWalk(rows);
    }
}
