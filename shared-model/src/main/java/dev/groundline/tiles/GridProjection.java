package dev.groundline.tiles;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Stagger;
import dev.groundline.scene.Tileset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Where a grid's cells lie, in pixels, numbered and placed as Tiled does it. The grid goes on without end in every
 * direction. A cell's <em>box</em> is the upright rectangle round it.
 *
 * <p>Every shape is worked out alike. Boxes stand in level <em>lines</em>, one below the other, and each starts at a
 * <em>slot</em> across. Squares take every slot. Other cells take every second one, and the next line takes those between.
 *
 * @param cell the size of a cell's box
 * @param side the length of a hexagon's straight sides, and 0 for any other shape
 * @param origin the top left of the first cell's box, where that is not a shifted one
 */
public record GridProjection(GridShape shape, Stagger stagger, Size cell, int side, Point origin) {
    public static GridProjection square(Size cell) {
        return of(Tileset.DEFAULT.withSize(cell), Point.ZERO);
    }

    /** The grid of a scene with this tileset. */
    public static GridProjection of(Tileset tileset, Scene scene) {
        Point usual = tileset.grid() == GridShape.ISOMETRIC
                ? new Point(
                        Math.floorDiv(scene.extent().width() - tileset.size().width(), 2), 0)
                : Point.ZERO;
        Point origin = Objects.requireNonNullElse(scene.tileOrigin(), usual);
        return of(tileset, new Point(Pixels.round(origin.x()), Pixels.round(origin.y())));
    }

    public static GridProjection of(Tileset tileset, Point origin) {
        Size size = tileset.size();
        if (tileset.grid() == GridShape.SQUARE || tileset.grid() == GridShape.ISOMETRIC) {
            return new GridProjection(tileset.grid(), Stagger.ODD_ROWS, size, 0, origin);
        }
        // Half a cell must be whole pixels.
        Size even = new Size(Math.max(2, size.width() & ~1), Math.max(2, size.height() & ~1));
        int along = tileset.stagger().shiftsColumns() ? even.width() : even.height();
        int side = tileset.grid() == GridShape.STAGGERED ? 0 : Objects.requireNonNullElse(tileset.side(), along / 2);
        return new GridProjection(tileset.grid(), tileset.stagger(), even, Math.min(side, along), origin);
    }

    public GridProjection movedBy(Point offset) {
        return new GridProjection(shape, stagger, cell, side, origin.plus(offset));
    }

    public boolean isSquare() {
        return shape == GridShape.SQUARE;
    }

    /** The left edge of a cell's box. */
    public double left(int column, int row) {
        return origin.x() + slot(column, row) * slotWidth();
    }

    public double top(int column, int row) {
        return origin.y() + line(column, row) * lineHeight();
    }

    public double bottom(int column, int row) {
        return top(column, row) + cell.height();
    }

    public Point centre(int column, int row) {
        return new Point(left(column, row) + cell.width() / 2.0, top(column, row) + cell.height() / 2.0);
    }

    /** The column of the cell that holds a point. */
    public int columnAt(double x, double y) {
        long place = placeAt(x, y);
        return column((int) (place >> 32), (int) place);
    }

    public int rowAt(double x, double y) {
        long place = placeAt(x, y);
        return row((int) (place >> 32), (int) place);
    }

    public CellIndex cellAt(Point point) {
        return new CellIndex(columnAt(point.x(), point.y()), rowAt(point.x(), point.y()));
    }

    /** The cells that share an edge with one. */
    public List<CellIndex> neighbours(int column, int row) {
        int[] steps = isSquare()
                ? new int[] {0, -1, 1, 0, 0, 1, -1, 0}
                : side == 0
                        ? new int[] {1, -1, 1, 1, -1, 1, -1, -1}
                        : stagger.shiftsColumns()
                                ? new int[] {0, -2, 1, -1, 1, 1, 0, 2, -1, 1, -1, -1}
                                : new int[] {1, -1, 2, 0, 1, 1, -1, 1, -2, 0, -1, -1};
        CellIndex[] cells = new CellIndex[steps.length / 2];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = stepped(column, row, steps[2 * i], steps[2 * i + 1]);
        }
        return Arrays.asList(cells);
    }

    /**
     * The cells that a tile of several columns and rows stands on. They lie behind its own: to the right and up on a
     * square grid, and along both diagonals on any other.
     */
    public List<CellIndex> spanned(int column, int row, Size span) {
        List<CellIndex> cells = new ArrayList<>();
        for (int j = 0; j < span.height(); j++) {
            for (int i = 0; i < span.width(); i++) {
                cells.add(isSquare() ? stepped(column, row, i, -j) : stepped(column, row, j - i, -i - j));
            }
        }
        return cells;
    }

    /** The rectangle round a block of cells. */
    public Bounds boundsOf(Region cells) {
        if (isSquare() && cells.width() > 0 && cells.height() > 0) {
            double left = left(cells.x(), cells.y());
            double top = top(cells.x(), cells.y());
            int column = cells.right() - 1;
            int row = cells.bottom() - 1;
            return new Bounds(left, top, left(column, row) + cell.width(), bottom(column, row));
        }
        List<Point> corners = new ArrayList<>();
        // Where cells zigzag, the outermost is one of the last two.
        for (int column : outermost(cells.x(), cells.width())) {
            for (int row : outermost(cells.y(), cells.height())) {
                corners.add(new Point(left(column, row), top(column, row)));
            }
        }
        Bounds box = Bounds.of(corners);
        return cells.width() == 0 || cells.height() == 0
                ? new Bounds(box.left(), box.top(), box.left(), box.top())
                : new Bounds(box.left(), box.top(), box.right() + cell.width(), box.bottom() + cell.height());
    }

    /** The corners of one cell, clockwise. */
    public List<Point> outline(int column, int row) {
        double left = left(column, row);
        double top = top(column, row);
        if (isSquare()) {
            return new Bounds(left, top, left + cell.width(), top + cell.height()).corners();
        }
        double[] across = {0, 1, 2, 2, 1, 0};
        double[] along = {slant(), 0, slant(), slant() + side, 2 * slant() + side, slant() + side};
        return IntStream.range(0, across.length)
                .mapToObj(i -> stagger.shiftsColumns()
                        ? new Point(left + along[5 - i], top + across[5 - i] * lineHeight())
                        : new Point(left + across[i] * slotWidth(), top + along[i]))
                .distinct()
                .toList();
    }

    /** The corners of a cell, counted from the bottom left of the first cell's box. */
    List<Point> ownOutline(int column, int row) {
        return outline(column, row).stream()
                .map(corner -> corner.plus(-left(0, 0), -bottom(0, 0)))
                .toList();
    }

    /** The corners of a block of cells, clockwise. Where several cells zigzag, they are those of the box round them. */
    public List<Point> outline(Region cells) {
        if (zigzags()) {
            return cells.width() == 1 && cells.height() == 1
                    ? outline(cells.x(), cells.y())
                    : boundsOf(cells).corners();
        }
        return List.of(
                corner(cells.x(), cells.y()),
                corner(cells.right(), cells.y()),
                corner(cells.right(), cells.bottom()),
                corner(cells.x(), cells.bottom()));
    }

    /** A block that holds every cell with a part inside a rectangle, and where cells zigzag a few more. */
    public Region cellsIn(Bounds area) {
        List<Point> places = new ArrayList<>();
        for (Point corner : area.corners()) {
            double across = (corner.x() - origin.x()) / cell.width();
            double down = (corner.y() - origin.y()) / cell.height();
            places.add(
                    zigzags()
                            ? new Point(columnAt(corner.x(), corner.y()) + 0.5, rowAt(corner.x(), corner.y()) + 0.5)
                            : isSquare()
                                    ? new Point(across, down)
                                    : new Point(down + across - 0.5, down - across + 0.5));
        }
        Bounds box = Bounds.of(places).widened(zigzags() ? 1 : 0);
        int column = whole(box.left());
        int row = whole(box.top());
        return new Region(column, row, -whole(-box.right()) - column, -whole(-box.bottom()) - row);
    }

    /** Lines that together draw every edge of a block of cells. */
    public List<List<Point>> edges(Region cells) {
        List<List<Point>> lines = new ArrayList<>();
        if (zigzags()) {
            for (int row = cells.y(); row < cells.bottom(); row++) {
                for (int column = cells.x(); column < cells.right(); column++) {
                    List<Point> ring = new ArrayList<>(outline(column, row));
                    ring.add(ring.get(0));
                    lines.add(ring);
                }
            }
            return lines;
        }
        for (int column = cells.x(); column <= cells.right(); column++) {
            lines.add(List.of(corner(column, cells.y()), corner(column, cells.bottom())));
        }
        for (int row = cells.y(); row <= cells.bottom(); row++) {
            lines.add(List.of(corner(cells.x(), row), corner(cells.right(), row)));
        }
        return lines;
    }

    /** Whether rows or columns are shifted in turn, so that a block of cells has no straight sides. */
    public boolean zigzags() {
        return shape == GridShape.STAGGERED || shape == GridShape.HEXAGONAL;
    }

    /** Orders cells as they are drawn: line by line, each from the left. */
    public long drawingOrder(int column, int row) {
        return ((long) line(column, row) << 23) + slot(column, row);
    }

    double slotWidth() {
        return isSquare() ? cell.width() : stagger.shiftsColumns() ? slant() + side : cell.width() / 2.0;
    }

    double lineHeight() {
        return isSquare() ? cell.height() : stagger.shiftsColumns() ? cell.height() / 2.0 : slant() + side;
    }

    boolean isTaken(int slot, int line) {
        return isSquare() || ((slot + line) & 1) == shift(0);
    }

    int column(int slot, int line) {
        return shape == GridShape.ISOMETRIC
                ? (line + slot) >> 1
                : zigzags() && !stagger.shiftsColumns() ? slot >> 1 : slot;
    }

    int row(int slot, int line) {
        return shape == GridShape.ISOMETRIC ? (line - slot) >> 1 : stagger.shiftsColumns() ? line >> 1 : line;
    }

    /** Rounds down, to within a range in which sums of slots and lines cannot overflow. */
    static int whole(double value) {
        return (int) Pixels.clamp(Math.floor(value), -1 << 28, 1 << 28);
    }

    private int slot(int column, int row) {
        return shape == GridShape.ISOMETRIC
                ? column - row
                : zigzags() && !stagger.shiftsColumns() ? 2 * column + shift(row) : column;
    }

    private int line(int column, int row) {
        return shape == GridShape.ISOMETRIC ? column + row : stagger.shiftsColumns() ? 2 * row + shift(column) : row;
    }

    private int shift(int index) {
        return (index & 1) ^ (stagger.shiftsEven() ? 1 : 0);
    }

    /** How far a cell's slanted edges reach in from its tip. */
    private double slant() {
        int length = (stagger.shiftsColumns() ? cell.width() : cell.height()) - side;
        return zigzags() ? length >> 1 : length / 2.0;
    }

    private CellIndex stepped(int column, int row, int slots, int lines) {
        int slot = slot(column, row) + slots;
        int line = line(column, row) + lines;
        return new CellIndex(column(slot, line), row(slot, line));
    }

    /** The slot and the line of the cell that holds a point, in the high and the low half. */
    private long placeAt(double x, double y) {
        double across = (x - origin.x()) / slotWidth();
        double down = (y - origin.y()) / lineHeight();
        int slot = whole(across);
        int line = whole(down);
        // One slanted edge parts the two cells that share this slot of this line.
        boolean taken = isTaken(slot, line);
        if (stagger.shiftsColumns()) {
            boolean beside = (across - slot) * slotWidth() < slant() * (taken ? line + 1 - down : down - line);
            slot -= beside ? 1 : 0;
            line -= beside == taken ? 1 : 0;
        } else if (!isSquare()) {
            boolean above = (down - line) * lineHeight() < slant() * (taken ? slot + 1 - across : across - slot);
            line -= above ? 1 : 0;
            slot -= above == taken ? 1 : 0;
        }
        return (long) slot << 32 | (line & 0xffffffffL);
    }

    /** The corner at which a cell's column and row start. */
    private Point corner(int column, int row) {
        return new Point(left(column, row) + (isSquare() ? 0 : slotWidth()), top(column, row));
    }

    private static int[] outermost(int first, int count) {
        int last = first + Math.max(0, count - 1);
        return new int[] {first, Math.min(first + 1, last), Math.max(first, last - 1), last};
    }
}
