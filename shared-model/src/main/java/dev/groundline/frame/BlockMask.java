package dev.groundline.frame;

/**
 * Up to 64 by 64 blocks of what a quad shows, as one bit each. They are kept both by row and by column, so that a cut
 * either way is weighed in the same few operations. A set of rows or of columns is a mask of their bits.
 */
final class BlockMask {
    static final int SIDE = Long.SIZE;

    /** Where no one cut gains much, as in a ring, one near the middle leaves the most for later cuts to gain. */
    private static final int OFF_CENTRE_SHARE = 16;

    final long[] rows = new long[SIDE];
    private final long[] columns = new long[SIDE];
    private final int[] costBefore = new int[SIDE];
    private boolean hasColumns;

    /** The blocks shaded for a rectangle of them. Those along its diagonal count twice, once in each triangle. */
    static int blocksShaded(int across, int down) {
        return (across + 1) * (down + 1);
    }

    /** The number of bits from the lowest that is set to the highest. */
    static int extent(long bits) {
        return Long.SIZE - Long.numberOfLeadingZeros(bits) - Long.numberOfTrailingZeros(bits);
    }

    /** Takes the blocks of a coverage, from a first column and row of blocks up to a last. Later rows are stale. */
    void load(Coverage coverage, int left, int top, int right, int bottom) {
        for (int row = top; row < bottom; row++) {
            rows[row - top] = coverage.shownBlocks(left, right, row);
        }
        hasColumns = false;
    }

    /** The same blocks by column. Most small quads are never cut, and so never need them. */
    long[] columns() {
        if (!hasColumns) {
            System.arraycopy(rows, 0, columns, 0, SIDE);
            transpose(columns);
            hasColumns = true;
        }
        return columns;
    }

    /**
     * The cut between some lines that leaves the least to shade.
     *
     * @param lines {@link #rows} or {@link #columns()}
     * @param chosen the lines in which anything shows
     * @param within the part of each line that counts
     * @return the blocks left to shade times {@link #SIDE}, plus the line that the cut lies before; huge for one line
     */
    int bestCut(long[] lines, long chosen, long within) {
        int first = Long.numberOfTrailingZeros(chosen);
        int last = first + extent(chosen) - 1;
        long seen = 0;
        for (int line = first, cost = 0; line < last; line++) {
            long bits = lines[line] & within;
            seen |= bits;
            cost = bits == 0 ? cost : blocksShaded(extent(seen), line + 1 - first);
            costBefore[line + 1] = cost;
        }
        seen = 0;
        int best = Integer.MAX_VALUE;
        int length = extent(within);
        for (int line = last, costAfter = 0; line > first; line--) {
            long bits = lines[line] & within;
            seen |= bits;
            costAfter = bits == 0 ? costAfter : blocksShaded(extent(seen), last + 1 - line);
            int offCentre = Math.abs(2 * line - first - last - 1) * length / OFF_CENTRE_SHARE;
            best = Math.min(best, (costBefore[line] + costAfter + offCentre) * SIDE + line);
        }
        return best;
    }

    /** Swaps the two off-diagonal quarters of the square, then of each quarter, and so on down to single bits. */
    private static void transpose(long[] square) {
        long low = 0xffffffffL;
        for (int half = SIDE / 2; half > 0; half /= 2, low ^= low << half) {
            for (int line = 0; line < SIDE; line = (line + half + 1) & ~half) {
                long swapped = (square[line] >>> half ^ square[line + half]) & low;
                square[line] ^= swapped << half;
                square[line + half] ^= swapped;
            }
        }
    }
}
