package dev.groundline.frame;

import dev.groundline.scene.Pixels;
import java.util.Arrays;

/**
 * The pixels of the window that something solid already covers, and the ones that the latest quad shows through the
 * rest. Coordinates count from the window's top left. Bits are laid out as in {@link Silhouette}.
 */
final class Coverage {
    /** Rasterizers shade whole blocks of about this many pixels a side, so finer cuts gain nothing. */
    static final int BLOCK = 4;

    private static final int BLOCKS_A_WORD = Long.SIZE / BLOCK;

    /** Pixels of a bitmap from a sample within which filtering may mix them in: a half, and room for rounding. */
    private static final double FILTER_REACH = 0.75;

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
        return from >= 64 || to <= 0 ? 0 : (from <= 0 ? -1L : -1L << from) & (to >= 64 ? -1L : (1L << to) - 1);
    }

    /** The blocks of one row in which the latest quad shows, from a first column of blocks up to a last, at most 64. */
    long shownBlocks(int from, int to, int strip) {
        long blocks = 0;
        for (int column = from / BLOCKS_A_WORD; column * BLOCKS_A_WORD < to; column++) {
            long bits = shown[column * strips + strip];
            if (bits != 0) {
                int offset = column * BLOCKS_A_WORD - from;
                blocks |= offset < 0 ? blocksOf(bits) >>> -offset : blocksOf(bits) << offset;
            }
        }
        return blocks & span(0, to - from);
    }

    /** One bit for each block of a row of 64 pixels, set where any of its pixels is. */
    private static long blocksOf(long pixels) {
        long bits = pixels | pixels >>> 2;
        bits = (bits | bits >>> 1) & 0x1111111111111111L;
        bits = (bits | bits >>> 3) & 0x0303030303030303L;
        bits = (bits | bits >>> 6) & 0x000f000f000f000fL;
        bits = (bits | bits >>> 12) & 0x000000ff000000ffL;
        return (bits | bits >>> 24) & 0xffff;
    }

    /** Lays a wholly painted rectangle behind all that came before, and says whether any of it shows. */
    boolean addBehind(MutableRect box, boolean solid) {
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
    boolean addBehind(MutableRect box, Quad quad, int x, int y, Silhouette shape) {
        boolean mirrored = quad.a < 0;
        int step = quad.d < 0 ? -1 : 1;
        long covers = quad.hides() ? -1L : 0;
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

    /**
     * The same for a scaled quad that is not turned. Painters may differ by a sample, so this takes it to show a little
     * more than it does, and to cover a little less.
     */
    boolean addBehind(MutableRect box, Quad quad, double x, double y, RowSpans spans) {
        long any = 0;
        for (int row = box.top; row < box.bottom; row++) {
            double upper = (row - y) / quad.d;
            double lower = (row + 1 - y) / quad.d;
            int first = (int) Math.floor(Math.min(upper, lower) - FILTER_REACH);
            int last = (int) Math.floor(Math.max(upper, lower) + FILTER_REACH);
            int paintedFrom = quad.width;
            int paintedTo = 0;
            int solidFrom = 0;
            int solidTo = first >= 0 && last < quad.height && quad.hides() ? quad.width : 0;
            // A quad that is part of a bitmap is filtered with the rows round it.
            int lastRow = Math.min(last, spans.paintedFrom.length - 1 - quad.sourceY);
            for (int v = Math.max(-quad.sourceY, first); v <= lastRow; v++) {
                paintedFrom = Math.min(paintedFrom, spans.paintedFrom[quad.sourceY + v] - quad.sourceX);
                paintedTo = Math.max(paintedTo, spans.paintedTo[quad.sourceY + v] - quad.sourceX);
                solidFrom = Math.max(solidFrom, spans.solidFrom[quad.sourceY + v] - quad.sourceX);
                solidTo = Math.min(solidTo, spans.solidTo[quad.sourceY + v] - quad.sourceX);
            }
            // Measured from the picture's left edge as it is drawn, mirrored or not.
            boolean mirrored = quad.a < 0;
            double scale = Math.abs(quad.a);
            double left = mirrored ? x - scale * quad.width : x;
            any |= addRow(
                    box,
                    row,
                    left + scale * ((mirrored ? quad.width - paintedTo : paintedFrom) - FILTER_REACH),
                    left + scale * ((mirrored ? quad.width - paintedFrom : paintedTo) + FILTER_REACH),
                    left + scale * ((mirrored ? quad.width - solidTo : solidFrom) + FILTER_REACH),
                    left + scale * ((mirrored ? quad.width - solidFrom : solidTo) - FILTER_REACH));
        }
        return any != 0;
    }

    private long addRow(
            MutableRect box, int row, double paintedFrom, double paintedTo, double solidFrom, double solidTo) {
        int showsFrom = (int) Pixels.clamp(Math.floor(paintedFrom), box.left, box.right);
        int showsTo = (int) Pixels.clamp(Math.ceil(paintedTo), box.left, box.right);
        int coversFrom = (int) Pixels.clamp(Math.ceil(solidFrom), box.left, box.right);
        int coversTo = (int) Pixels.clamp(Math.floor(solidTo), box.left, box.right);
        boolean startsStrip = row == box.top || row % BLOCK == 0;
        long any = 0;
        for (int column = box.left >> 6; column << 6 < box.right; column++) {
            int start = column << 6;
            long seen = span(showsFrom - start, showsTo - start) & ~covered[column * height + row];
            covered[column * height + row] |= span(coversFrom - start, coversTo - start);
            int strip = column * strips + row / BLOCK;
            shown[strip] = startsStrip ? seen : shown[strip] | seen;
            any |= seen;
        }
        return any;
    }
}
