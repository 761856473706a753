package dev.groundline.light;

import dev.groundline.frame.FrameContext;
import dev.groundline.frame.LightMap;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;

/**
 * A rectangle of square cells, each with one sample at its centre. Cells are counted from the scene's top left, so a
 * place has the same sample in whatever window it is drawn.
 */
final class SampleGrid {
    /** Pixels a side of a cell. */
    int step = 1;

    /** The first column and row, and those past the last. */
    int left, top, right, bottom;

    /** Covers a rectangle of the scene, with the sample past each edge that filtering reads. */
    void cover(int step, double fromX, double fromY, double toX, double toY) {
        this.step = step;
        left = (int) Math.floor(fromX / step - 0.5);
        top = (int) Math.floor(fromY / step - 0.5);
        right = (int) Math.ceil(toX / step + 0.5);
        bottom = (int) Math.ceil(toY / step + 0.5);
    }

    /** Becomes another grid, with more cells on every side. */
    void setAround(SampleGrid other, int margin) {
        step = other.step;
        left = other.left - margin;
        top = other.top - margin;
        right = other.right + margin;
        bottom = other.bottom + margin;
    }

    /** Keeps the cells that another grid of the same step has too. */
    void keepWithin(SampleGrid other) {
        left = Math.max(left, other.left);
        top = Math.max(top, other.top);
        right = Math.max(left, Math.min(right, other.right));
        bottom = Math.max(top, Math.min(bottom, other.bottom));
    }

    boolean contains(SampleGrid other) {
        return step == other.step
                && left <= other.left
                && top <= other.top
                && right >= other.right
                && bottom >= other.bottom;
    }

    /** Gives a quad a map of these samples. */
    void attach(LightMap map, Quad quad, FrameContext frameContext) {
        quad.light = map;
        quad.lightX = edge(left) - frameContext.cameraX();
        quad.lightY = edge(top) - frameContext.cameraY();
        quad.lightStep = step;
    }

    int columns() {
        return right - left;
    }

    int rows() {
        return bottom - top;
    }

    int size() {
        return columns() * rows();
    }

    int index(int column, int row) {
        return (row - top) * columns() + column - left;
    }

    /** The scene coordinate at which a column or a row starts. */
    double edge(int cell) {
        return (double) cell * step;
    }

    /** The scene coordinate of a column's or a row's samples, where a pixel is named by its top left. */
    double at(int cell) {
        return (cell + 0.5) * step - 0.5;
    }

    /** The column or row, with its fraction, whose samples would be at a scene coordinate. */
    double placeOf(double coordinate) {
        return (coordinate + 0.5) / step - 0.5;
    }

    /** The first row whose samples are at or below a height, or {@link #bottom}. */
    int rowFrom(double y) {
        return (int) Pixels.clamp(Math.ceil(placeOf(y)), top, bottom);
    }
}
