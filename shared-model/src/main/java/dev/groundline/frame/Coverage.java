package dev.groundline.frame;

import java.util.Arrays;

/**
 * The pixels of the window that something solid already covers, and the ones that the latest quad shows through the
 * rest. Coordinates count from the window's top left. Bits are laid out as in {@link Silhouette}.
 */
final class Coverage {
    /** Rasterizers shade whole blocks of about this many pixels a side, so finer cuts gain nothing. */
    static final int BLOCK = 4;

    private long[] covered = new long[0];

    /** One row for each {@link #BLOCK} rows of pixels: the columns in which the latest quad shows. */
    private long[] shown = new long[0];

    private int height;
    private int strips;

    void reset(int width, int height) {
        this.height = height;
        strips = (height + BLOCK - 1) / BLOCK;
        int columns = (width + 63) >> 6;
        if (covered.length < columns * height) {
            covered = new long[columns * height];
        }
        if (shown.length < columns * strips) {
            shown = new long[columns * strips];
        }
        Arrays.fill(covered, 0, columns * height, 0);
    }

    /** The bits from {@code from} up to {@code to}, where either may lie outside 0 to 64. */
    static long span(int from, int to) {
        return (from <= 0 ? -1L : -1L << from) & (to >= 64 ? -1L : (1L << to) - 1);
    }

    long shown(int column, int strip) {
        return shown[column * strips + strip];
    }

    /** Lays a wholly painted rectangle behind all that came before, and says whether any of it shows. */
    boolean addBehind(Box box, boolean solid) {
        long any = 0;
        for (int column = box.left >> 6; column << 6 < box.right; column++) {
            long inside = span(box.left - (column << 6), box.right - (column << 6));
            long covers = solid ? inside : 0;
            for (int y = box.top; y < box.bottom; ) {
                int strip = y / BLOCK;
                long seen = 0;
                for (int end = Math.min(box.bottom, (strip + 1) * BLOCK); y < end; y++) {
                    seen |= inside & ~covered[column * height + y];
                    covered[column * height + y] |= covers;
                }
                shown[column * strips + strip] = seen;
                any |= seen;
            }
        }
        return any != 0;
    }

    /**
     * Lays the part of an aligned quad that is in the box behind all that came before, and says whether any of it shows.
     *
     * @param x the quad's {@code x} from the window's left edge; {@code y} likewise
     */
    boolean addBehind(Box box, Quad quad, int x, int y, Silhouette shape) {
        boolean mirrored = quad.a < 0;
        int step = quad.d < 0 ? -1 : 1;
        long covers = quad.opacity >= 1 ? -1L : 0;
        long any = 0;
        for (int column = box.left >> 6; column << 6 < box.right; column++) {
            int start = column << 6;
            long inside = span(box.left - start, box.right - start);
            int u = quad.sourceX + (mirrored ? x - start - 64 : start - x);
            int source = shape.index(u, quad.sourceY + (step < 0 ? y - 1 - box.top : box.top - y));
            int target = column * height;
            long seen = 0;
            for (int row = box.top; row < box.bottom; row++, source += step) {
                long open = inside & ~covered[target + row];
                if (open != 0) {
                    long painted = shape.bits(shape.painted, source, u);
                    long solid = shape.bits(shape.solid, source, u);
                    seen |= open & (mirrored ? Long.reverse(painted) : painted);
                    covered[target + row] |= open & covers & (mirrored ? Long.reverse(solid) : solid);
                }
                if ((row + 1) % BLOCK == 0 || row == box.bottom - 1) {
                    shown[column * strips + row / BLOCK] = seen;
                    any |= seen;
                    seen = 0;
                }
            }
        }
        return any != 0;
    }

    /** A rectangle of the window, by its edges, to be set again and again. */
    static final class Box {
        int left, top, right, bottom;

        boolean isEmpty() {
            return left >= right || top >= bottom;
        }
    }
}
