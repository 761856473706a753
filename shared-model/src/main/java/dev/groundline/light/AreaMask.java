package dev.groundline.light;

import java.util.Arrays;

/**
 * How much of each cell of a grid some polygons cover, from 0 to 1. Each edge adds its signed area to the cells that it
 * crosses and a running sum along each row fills between them, so a polygon costs its outline, and not its area.
 */
final class AreaMask {
    final SampleGrid grid = new SampleGrid();

    /** Row by row. Until {@link #fill}, each is the change from the cell on its left. */
    float[] cells = new float[0];

    private float[] rowAbove = new float[0];
    private int columns;
    private int rows;
    private double perPixel;

    /** Empties the mask, and fits it to its grid. */
    void clear() {
        columns = grid.columns();
        rows = grid.rows();
        perPixel = 1.0 / grid.step;
        if (cells.length < grid.size()) {
            cells = new float[grid.size() * 5 / 4];
        }
        Arrays.fill(cells, 0, grid.size(), 0);
    }

    /** Adds a ring in scene pixels. Rings that run opposite ways, or have weights of opposite signs, cancel. */
    void add(CornerRing ring, double weight) {
        double x = 0;
        double y = 0;
        for (int i = -1; i < ring.size && ring.size > 0; i++) {
            int corner = i < 0 ? ring.size - 1 : i;
            double nextX = ring.x[corner] * perPixel - grid.left;
            double nextY = ring.y[corner] * perPixel - grid.top;
            if (i >= 0 && y < nextY) {
                addEdge(x, y, nextX, nextY, weight);
            } else if (i >= 0 && y > nextY) {
                addEdge(nextX, nextY, x, y, -weight);
            }
            x = nextX;
            y = nextY;
        }
    }

    /** Turns the edges into cover. Overlapping polygons cover no more than one. */
    void fill() {
        for (int start = 0; start < rows * columns; start += columns) {
            float sum = 0;
            for (int i = start; i < start + columns; i++) {
                sum += cells[i];
                float cover = Math.abs(sum);
                cells[i] = cover > 1 ? 1 : cover;
            }
        }
    }

    /** Mixes each cell with its neighbours, as 1, 2, 1 each way. The outermost cells are left less sure. */
    void soften() {
        if (rowAbove.length < columns) {
            rowAbove = new float[columns * 5 / 4];
        }
        System.arraycopy(cells, 0, rowAbove, 0, columns);
        for (int start = 0; start < rows * columns; start += columns) {
            int below = start + columns < rows * columns ? start + columns : start;
            float before = 0;
            float here = 0;
            for (int i = 0; i < columns; i++) {
                float own = cells[start + i];
                float next = rowAbove[i] + 2 * own + cells[below + i];
                rowAbove[i] = own;
                if (i > 0) {
                    cells[start + i - 1] = (before + 2 * here + next) * (1f / 16);
                }
                before = here;
                here = next;
            }
        }
    }

    private void addEdge(double topX, double topY, double bottomX, double bottomY, double weight) {
        if (bottomY <= 0 || topY >= rows || (topX >= columns && bottomX >= columns)) {
            return;
        }
        double slope = (bottomX - topX) / (bottomY - topY);
        double y = topY > 0 ? topY : 0;
        double end = bottomY < rows ? bottomY : rows;
        double x = topX + (y - topY) * slope;
        for (int row = (int) y; y < end; row++) {
            double nextY = row + 1 < end ? row + 1 : end;
            double nextX = x + (nextY - y) * slope;
            addInRow(row * columns, x < nextX ? x : nextX, x < nextX ? nextX : x, weight * (nextY - y));
            x = nextX;
            y = nextY;
        }
    }

    /** Adds a change in cover that is spread evenly between two places in a row. */
    private void addInRow(int start, double from, double to, double change) {
        if (to <= 0) {
            cells[start] += (float) change;
        } else if (from < columns && from >= 0 && to <= (int) from + 1) {
            addInCell(start, (int) from, (from + to) / 2, change);
        } else if (from < columns) {
            double perCell = change / (to - from);
            double x = from > 0 ? from : 0;
            double end = to < columns ? to : columns;
            cells[start] += (float) (perCell * (x - from));
            for (int column = (int) x; x < end; column++) {
                double next = column + 1 < end ? column + 1 : end;
                addInCell(start, column, (x + next) / 2, perCell * (next - x));
                x = next;
            }
        }
    }

    private void addInCell(int start, int column, double x, double change) {
        double later = change * (x - column);
        cells[start + column] += (float) (change - later);
        if (column + 1 < columns) {
            cells[start + column + 1] += (float) later;
        }
    }
}
