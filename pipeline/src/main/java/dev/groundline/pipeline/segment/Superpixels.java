package dev.groundline.pipeline.segment;

import dev.groundline.scene.Region;
import java.util.Arrays;

/** Groups pixels into small runs of one colour. None crosses a line of a grid, which has lines on the box's sides. */
final class Superpixels {
    /** Links are sorted into this many classes of contrast. */
    private static final int CLASSES = 64;

    /** Groups whose colours are within this squared distance become one. */
    static final float ALIKE = 7 * 7;

    private final int width;
    private final Colours pixels;
    private final Colours means;
    private final int[] parent;
    private final int[] size;

    private Superpixels(Colours pixels, int width) {
        this.width = width;
        this.pixels = pixels;
        parent = new int[pixels.light.length];
        size = new int[parent.length];
        means = new Colours(parent.length);
        for (int i = 0; i < parent.length; i++) {
            parent[i] = i;
            size[i] = 1;
            means.mix(i, pixels, i, 1);
        }
    }

    /**
     * Each pixel's group, numbered from 0 in the order of their first pixels.
     *
     * @param cell the grid's step
     * @param least a group with fewer pixels joins its likest neighbour
     */
    static int[] of(Colours pixels, int width, Region box, int cell, int least) {
        Superpixels groups = new Superpixels(pixels, width);
        int[] links = groups.linksByContrast(box, cell);
        groups.join(links, ALIKE, 0);
        groups.join(links, 0, least);
        return groups.numbered();
    }

    /** A link is twice a pixel's index, plus 0 for the neighbour on its left or 1 for the one above. */
    private int[] linksByContrast(Region box, int cell) {
        byte[] classes = new byte[2 * parent.length];
        int[] starts = new int[CLASSES + 2];
        boolean[] left = lines(width, box.x(), box.right(), cell);
        boolean[] top = lines(parent.length / width, box.y(), box.bottom(), cell);
        for (int y = 0, i = 0; y < top.length; y++) {
            for (int x = 0; x < width; x++, i++) {
                classes[2 * i] = left[x] ? CLASSES : contrast(i, i - 1);
                classes[2 * i + 1] = top[y] ? CLASSES : contrast(i, i - width);
                starts[classes[2 * i] + 1]++;
                starts[classes[2 * i + 1] + 1]++;
            }
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] links = new int[starts[CLASSES]];
        for (int link = 0; link < classes.length; link++) {
            if (classes[link] < CLASSES) {
                links[starts[classes[link]]++] = link;
            }
        }
        return links;
    }

    /** Which columns, or rows, begin a cell. */
    private static boolean[] lines(int count, int from, int to, int cell) {
        boolean[] lines = new boolean[count];
        for (int i = 0; i < count; i++) {
            lines[i] = i == 0 || (i - (i < to ? from : to)) % cell == 0;
        }
        return lines;
    }

    private byte contrast(int one, int other) {
        if (pixels.isClear(one) != pixels.isClear(other)) {
            return CLASSES;
        }
        return (byte) Math.min(CLASSES - 1, (int) Math.sqrt(pixels.squaredDistance(one, pixels, other)));
    }

    private void join(int[] links, float alike, int least) {
        for (int link : links) {
            int one = root(link >> 1);
            int other = root((link >> 1) - ((link & 1) == 0 ? 1 : width));
            if (one != other
                    && (size[one] < least || size[other] < least || means.squaredDistance(one, means, other) < alike)) {
                int kept = Math.min(one, other);
                int gone = Math.max(one, other);
                parent[gone] = kept;
                size[kept] += size[gone];
                means.mix(kept, means, gone, (float) size[gone] / size[kept]);
            }
        }
    }

    private int root(int pixel) {
        int at = pixel;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** A parent always comes before its children. */
    private int[] numbered() {
        int count = 0;
        for (int i = 0; i < parent.length; i++) {
            parent[i] = parent[i] == i ? count++ : parent[parent[i]];
        }
        return parent;
    }
}
