package dev.groundline.frame;

import java.util.Arrays;

/** A list of rectangles, by their edges. Once it has grown, filling it allocates nothing. */
public final class RectList {
    private int[] edges = new int[256];
    private int size;

    RectList() {}

    public int left(int index) {
        return edges[4 * index];
    }

    public int top(int index) {
        return edges[4 * index + 1];
    }

    public int right(int index) {
        return edges[4 * index + 2];
    }

    public int bottom(int index) {
        return edges[4 * index + 3];
    }

    int size() {
        return size;
    }

    void add(int left, int top, int right, int bottom) {
        if (4 * size == edges.length) {
            edges = Arrays.copyOf(edges, 2 * edges.length);
        }
        edges[4 * size] = left;
        edges[4 * size + 1] = top;
        edges[4 * size + 2] = right;
        edges[4 * size + 3] = bottom;
        size++;
    }

    void keepFirst(int count) {
        size = count;
    }
}
