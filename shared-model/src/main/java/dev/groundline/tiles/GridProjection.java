package dev.groundline.tiles;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a grid's cells lie, in pixels. Columns and rows count from 0, and the grid goes on without end in every
 * direction. A cell's <em>box</em> is the upright rectangle round it.
 *
 * @param cell the size of a cell's box
 * @param origin the top left of the first cell's box
 */
public record GridProjection(Size cell, Point origin) {
    public static GridProjection square(Size cell) {
        return new GridProjection(cell, Point.ZERO);
    }

    public GridProjection movedBy(Point offset) {
        return new GridProjection(cell, origin.plus(offset));
    }

    /** The left edge of a cell's box. */
    public double left(int column, int row) {
        return origin.x() + (double) column * cell.width();
    }

    public double top(int column, int row) {
        return origin.y() + (double) row * cell.height();
    }

    public double bottom(int column, int row) {
        return top(column, row) + cell.height();
    }

    public Point centre(int column, int row) {
        return new Point(left(column, row) + cell.width() / 2.0, top(column, row) + cell.height() / 2.0);
    }

    /** The column of the cell that holds a point. */
    public int columnAt(double x, double y) {
        return (int) Math.floor((x - origin.x()) / cell.width());
    }

    public int rowAt(double x, double y) {
        return (int) Math.floor((y - origin.y()) / cell.height());
    }

    /** The rectangle round a block of cells. */
    public Bounds boundsOf(Region cells) {
        return new Bounds(
                left(cells.x(), cells.y()),
                top(cells.x(), cells.y()),
                left(cells.right(), cells.bottom()),
                top(cells.right(), cells.bottom()));
    }

    /** The corners of a block of cells, clockwise. */
    public List<Point> outline(Region cells) {
        return boundsOf(cells).corners();
    }

    /** The least block that holds every cell with a part inside a rectangle. */
    public Region cellsIn(Bounds area) {
        int column = columnAt(area.left(), area.top());
        int row = rowAt(area.left(), area.top());
        return new Region(
                column,
                row,
                (int) Math.ceil((area.right() - origin.x()) / cell.width()) - column,
                (int) Math.ceil((area.bottom() - origin.y()) / cell.height()) - row);
    }

    /** Lines that together draw every edge of a block of cells. */
    public List<List<Point>> edges(Region cells) {
        List<List<Point>> lines = new ArrayList<>();
        for (int column = cells.x(); column <= cells.right(); column++) {
            lines.add(List.of(corner(column, cells.y()), corner(column, cells.bottom())));
        }
        for (int row = cells.y(); row <= cells.bottom(); row++) {
            lines.add(List.of(corner(cells.x(), row), corner(cells.right(), row)));
        }
        return lines;
    }

    private Point corner(int column, int row) {
        return new Point(left(column, row), top(column, row));
    }
}
