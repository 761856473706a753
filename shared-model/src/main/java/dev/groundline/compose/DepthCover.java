package dev.groundline.compose;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Rgba;
import dev.groundline.tiles.GridProjection;
import dev.groundline.world.World;

/**
 * For each tile cell of a frame: which level's opaque tile hides all below it, and how much depth tint it has had.
 *
 * <p>Tint is laid late. A cell gets what it is owed, in one fill, only when something lands on it or the frame ends, and
 * none if an opaque tile is still to come. A pit sixteen levels deep so costs a tile and a fill, not sixteen of each.
 */
final class DepthCover {
    /** A window with more cells than this, as in an editor zoomed far out, is treated as one cell. So is one of any cells but squares. */
    private static final int MOST_CELLS = 1 << 18;

    private final World world;

    /** For each cell, the highest level up to the viewer's with an opaque tile there, or -1. */
    private int[] floor = new int[0];

    /** For each cell, the level up to which it has had its tint. */
    private int[] tinted = new int[0];

    private int[] due = new int[0];
    private int columns;
    private int rows;
    private int firstColumn;
    private int firstRow;
    private int cellWidth;
    private int cellHeight;

    /** The first cell's top left, in the view. */
    private double left;

    private double top;
    private int viewLevel;
    private int lowestFloor;
    private int tint;
    private boolean perTile;

    DepthCover(World world) {
        this.world = world;
    }

    void begin(DrawList list, FrameContext frameContext) {
        viewLevel = world.viewLevel();
        Rgba depthTint = world.scene().depthTint();
        tint = depthTint == null || viewLevel == 0 ? 0 : depthTint.argb();
        GridProjection grid = world.tiles().palette().grid();
        double x = frameContext.cameraX() + list.left();
        double y = frameContext.cameraY() + list.top();
        firstColumn = grid.columnAt(x, y);
        firstRow = grid.rowAt(x, y);
        columns = grid.columnAt(x + list.width() - 1, y) - firstColumn + 1;
        rows = grid.rowAt(x, y + list.height() - 1) - firstRow + 1;
        perTile = viewLevel > 0
                && grid.isSquare()
                && world.scene().tileset() != null
                && (long) columns * rows <= MOST_CELLS;
        if (perTile) {
            cellWidth = grid.cell().width();
            cellHeight = grid.cell().height();
            left = grid.left(firstColumn, firstRow) - frameContext.cameraX();
            top = grid.top(firstColumn, firstRow) - frameContext.cameraY();
        } else {
            columns = 1;
            rows = 1;
            cellWidth = list.width();
            cellHeight = list.height();
            left = list.left();
            top = list.top();
        }
        if (floor.length < columns * rows) {
            int room = (columns + 1) * (rows + 1);
            floor = new int[room];
            tinted = new int[room];
            due = new int[room];
        }
        lowestFloor = viewLevel;
        for (int cell = 0; cell < columns * rows; cell++) {
            floor[cell] = perTile ? floorAt(firstColumn + cell % columns, firstRow + cell / columns) : -1;
            tinted[cell] = 0;
            lowestFloor = Math.min(lowestFloor, floor[cell]);
        }
    }

    boolean tints() {
        return tint != 0;
    }

    /** Whether opaque tiles above a level hide it in every cell. */
    boolean hidesWhole(int level) {
        return level < lowestFloor;
    }

    /** Whether an opaque tile above a level hides one cell of the map. */
    boolean hides(int level, int column, int row) {
        int across = column - firstColumn;
        int down = row - firstRow;
        return perTile
                && across >= 0
                && across < columns
                && down >= 0
                && down < rows
                && floor[down * columns + across] > level;
    }

    /** Moves what a level has drawn aside into the frame, after the tint that is owed where it lands. */
    void transfer(DrawList drawn, DrawList out, int level) {
        if (!tints()) {
            return;
        }
        for (int i = 0; i < drawn.size(); i++) {
            Quad quad = drawn.get(i);
            if (quad.external) {
                // The game may draw its sprite anywhere.
                charge(0, 0, columns, rows, level);
            } else {
                charge(
                        cellsTo(quad.left() - left, cellWidth, columns),
                        cellsTo(quad.top() - top, cellHeight, rows),
                        cellsPast(quad.right() - left, cellWidth, columns),
                        cellsPast(quad.bottom() - top, cellHeight, rows),
                        level);
            }
        }
        layDue(out);
        out.addAll(drawn);
        drawn.begin(out.left(), out.top(), out.width(), out.height());
    }

    /** Lays all the tint that is still owed. */
    void finish(DrawList out) {
        if (tints()) {
            charge(0, 0, columns, rows, viewLevel);
            layDue(out);
        }
    }

    private int floorAt(int column, int row) {
        for (int level = viewLevel; level >= 0; level--) {

            // What stands in front of a deck is drawn over its tiles, so they hide nothing for certain.
            if (world.tiles().map(level).hidesCell(column, row)
                    && world.scene().allLevels().get(level).look().staysSolid()
                    && !world.levels().isDeck(level)) {
                return level;
            }
        }
        return -1;
    }

    private void charge(int fromColumn, int fromRow, int toColumn, int toRow, int level) {
        int owed = Math.min(level, viewLevel);
        for (int row = fromRow; row < toRow; row++) {
            for (int cell = row * columns + fromColumn; cell < row * columns + toColumn; cell++) {
                if (tinted[cell] < owed) {
                    due[cell] = floor[cell] >= level ? 0 : owed - tinted[cell];
                    tinted[cell] = owed;
                }
            }
        }
    }

    /** One fill for each run of cells that are owed the same. */
    private void layDue(DrawList out) {
        out.style(null, 1, false);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; ) {
                int start = column;
                int layers = due[row * columns + column];
                while (column < columns && due[row * columns + column] == layers) {
                    due[row * columns + column++] = 0;
                }
                if (layers > 0) {
                    double y = top + (double) row * cellHeight;
                    out.fill(
                            stacked(layers),
                            left + (double) start * cellWidth,
                            y,
                            left + (double) column * cellWidth,
                            y + cellHeight);
                }
            }
        }
    }

    /** The one colour that does what several layers of the tint would. */
    private int stacked(int layers) {
        double clear = 1;
        for (int i = 0; i < layers; i++) {
            clear *= 1 - (tint >>> 24) / 255.0;
        }
        return (int) Pixels.round(255 * (1 - clear)) << 24 | (tint & 0xffffff);
    }

    private static int cellsTo(double distance, int cell, int count) {
        return (int) Pixels.clamp(Math.floor(distance / cell), 0, count);
    }

    private static int cellsPast(double distance, int cell, int count) {
        return (int) Pixels.clamp(Math.ceil(distance / cell), 0, count);
    }
}
