package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Region;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TilePalette;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** What the tile tools paint: one kind, or a block of them that was picked from the canvas and repeats as a pattern. */
final class TileStamp {
    static final TileStamp ERASER = new TileStamp(Character.toString(TileRows.EMPTY));

    private static final double GHOST_OPACITY = 0.8;

    private final int[][] kinds;

    /** Takes rows of one length, a line for each. */
    TileStamp(String text) {
        kinds = text.lines().map(row -> row.codePoints().toArray()).toArray(int[][]::new);
    }

    /** The text of a stamp of these cells. Where all are empty, it erases. */
    static String textOf(TileRows rows, Region cells) {
        StringBuilder text = new StringBuilder();
        for (int row = cells.y(); row < cells.bottom(); row++) {
            for (int column = cells.x(); column < cells.right(); column++) {
                text.appendCodePoint(rows.kindAt(new TileCell(column, row)));
            }
            text.append(row + 1 < cells.bottom() ? "\n" : "");
        }
        return text.toString().isBlank() ? Character.toString(TileRows.EMPTY) : text.toString();
    }

    /** Whether it has any kinds, and only those of a tileset. One of another scene's would be an error in this one. */
    boolean suits(Tileset tileset) {
        return kinds.length > 0
                && Arrays.stream(kinds)
                        .flatMapToInt(Arrays::stream)
                        .distinct()
                        .allMatch(kind ->
                                kind == TileRows.EMPTY || tileset.kinds().containsKey(Character.toString(kind)));
    }

    boolean erases() {
        return kinds.length == 1 && kinds[0].length == 1 && kinds[0][0] == TileRows.EMPTY;
    }

    /** The cells that it covers with its top left on one. */
    Region at(TileCell corner) {
        return new Region(corner.column(), corner.row(), kinds[0].length, kinds.length);
    }

    /** Paints one cell of a pattern that has a top left on {@code anchor}. The gaps in a block leave what is there. */
    void paint(TileRows rows, TileCell cell, TileCell anchor) {
        int[] row = kinds[Math.floorMod(cell.row() - anchor.row(), kinds.length)];
        int kind = row[Math.floorMod(cell.column() - anchor.column(), row.length)];
        if (kind != TileRows.EMPTY || erases()) {
            rows.paint(cell, kind);
        }
    }

    /** How it would look with its top left on a cell, with room for the tiles that overhang theirs. */
    OverlayMark.Figure ghost(TilePalette palette, GridProjection grid, TileCell corner) {
        Bounds box = grid.boundsOf(at(corner));
        List<Tile> tiles = Arrays.stream(kinds)
                .flatMapToInt(Arrays::stream)
                .distinct()
                .mapToObj(palette::tile)
                .filter(Objects::nonNull)
                .toList();
        int above = tiles.stream()
                .mapToInt(tile -> tile.height() - grid.cell().height())
                .reduce(0, Math::max);
        int beside = tiles.stream()
                .mapToInt(tile -> tile.width() - grid.cell().width())
                .reduce(0, Math::max);
        return new OverlayMark.Figure(
                new Bounds(box.left(), box.top() - above, box.right() + beside, box.bottom()),
                list -> draw(list, palette, grid, corner));
    }

    private void draw(DrawList list, TilePalette palette, GridProjection grid, TileCell corner) {
        list.style(null, GHOST_OPACITY, false);

        for (int row = 0; row < kinds.length; row++) {
            for (int column = 0; column < kinds[row].length; column++) {
                Tile tile = palette.tile(kinds[row][column]);
                if (tile != null) {
                    tile.draw(
                            list,
                            grid.left(corner.column() + column, corner.row() + row),
                            grid.bottom(corner.column() + column, corner.row() + row),
                            0);
                }
            }
        }
    }
}
