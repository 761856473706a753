package dev.groundline.tiles;

import dev.groundline.scene.Point;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a map's tiles mean for walking, over a range of its rows. In each cell the topmost tile that says anything
 * decides, and an open one also clears the shapes of those below it.
 */
public final class CellWalking {
    private final GridProjection grid;
    private final int columns;
    private final int firstRow;
    private final int endRow;

    // By (row - firstRow) * columns + column.
    private final BitSet open = new BitSet();
    private final BitSet blocked = new BitSet();
    private final BitSet up = new BitSet();
    private final BitSet down = new BitSet();
    private final Map<Integer, List<List<Point>>> shapes = new TreeMap<>();

    /** Works out the rows from a first up to an end, over so many columns. */
    public CellWalking(TileMap map, int columns, int firstRow, int endRow) {
        this.grid = map.grid();
        this.columns = columns;
        this.firstRow = firstRow;
        this.endRow = endRow;
        for (LoadedLayer layer : map.layers()) {
            int end = layer.source().walk() == TileLayer.WalkRule.NONE ? 0 : endRow + layer.rowsSpanned();
            for (int row = firstRow; row < Math.min(end, layer.rows()); row++) {
                for (int column = 0; column < layer.columnsIn(row); column++) {
                    Tile tile = layer.at(column, row);
                    if (tile != null) {
                        lay(layer.source(), tile, column, row);
                    }
                }
            }
        }
    }

    public static CellWalking of(TileMap map) {
        return new CellWalking(map, map.columns(), 0, map.rows());
    }

    public BitSet open() {
        return open;
    }

    public BitSet blocked() {
        return blocked;
    }

    /** The cells with stairs that lead up. */
    public BitSet up() {
        return up;
    }

    public BitSet down() {
        return down;
    }

    /** The polygons of the scene that block the way, by their cells. */
    public Map<Integer, List<List<Point>>> shapes() {
        return shapes;
    }

    private void lay(TileLayer keys, Tile tile, int column, int row) {
        boolean ownSay = (keys.walk() == TileLayer.WalkRule.TILES || keys.walk() == TileLayer.WalkRule.WALLS)
                && keys.place() != TileLayer.Place.OVER;
        char says = keys.walk() == TileLayer.WalkRule.OPEN
                ? TileSheet.OPEN
                : keys.walk() == TileLayer.WalkRule.BLOCKED
                        ? TileSheet.BLOCKS
                        : ownSay ? tile.walk() : TileSheet.SILENT;
        if (tile.span().width() * tile.span().height() == 1) {
            mark(keys, says, column, row);
        } else {
            grid.spanned(column, row, tile.span()).forEach(cell -> mark(keys, says, cell.column(), cell.row()));
        }
        int index = (row - firstRow) * columns + column;
        if (row >= endRow) {
            return;
        }
        if (tile.leadsUp()) {
            up.set(index);
        }
        if (tile.leadsDown()) {
            down.set(index);
        }
        for (int i = 0; ownSay && i < tile.shapes().size(); i++) {
            Point corner = new Point(grid.left(column, row), grid.bottom(column, row));
            shapes.computeIfAbsent(index, same -> new ArrayList<>())
                    .add(tile.shapes().get(i).stream().map(corner::plus).toList());
        }
    }

    private void mark(TileLayer keys, char says, int column, int row) {
        if (column < 0 || column >= columns || row < firstRow || row >= endRow) {
            return;
        }
        int index = (row - firstRow) * columns + column;
        if (says == TileSheet.BLOCKS) {
            blocked.set(index);
            open.clear(index);
        } else if (says == TileSheet.OPEN) {
            open.set(index);
            blocked.clear(index);
            if (!shapes.isEmpty()) {
                shapes.remove(index);
            }
        } else if (keys.laysGround() && !blocked.get(index)) {
            open.set(index);
        }
    }
}
