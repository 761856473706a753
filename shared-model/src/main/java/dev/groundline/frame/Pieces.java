package dev.groundline.frame;

import static dev.groundline.frame.Coverage.BLOCK;

import java.util.Arrays;

/**
 * Rectangles that do not overlap and together hold every pixel that a quad shows. A box is shrunk to what shows, then
 * halved for as long as its halves are cheaper to draw than it is.
 */
final class Pieces {
    /** What one more quad costs, in pixels shaded, besides the blocks along its diagonal, which are shaded twice. */
    private static final int QUAD_COST = 70;

    private final Coverage coverage;

    /** The left, top, right and bottom of each piece. */
    private int[] edges = new int[1024];

    private int count;

    Pieces(Coverage coverage) {
        this.coverage = coverage;
    }

    /** Cuts up the quad that was last added to the coverage, within the same box, and counts the pieces. */
    int cut(Coverage.Box box) {
        count = 0;
        cut(box.left, box.top, box.right, box.bottom);
        return count;
    }

    void get(int piece, Coverage.Box box) {
        box.left = edges[4 * piece];
        box.top = edges[4 * piece + 1];
        box.right = edges[4 * piece + 2];
        box.bottom = edges[4 * piece + 3];
    }

    /** Adds the pieces of one box, and gives their cost. */
    private int cut(int boxLeft, int boxTop, int boxRight, int boxBottom) {
        int left = boxRight;
        int right = boxLeft;
        int firstStrip = Integer.MAX_VALUE;
        int lastStrip = -1;
        int shown = 0;
        for (int column = boxLeft >> 6; column << 6 < boxRight; column++) {
            long inside = Coverage.span(boxLeft - (column << 6), boxRight - (column << 6));
            long any = 0;
            for (int strip = boxTop / BLOCK; strip * BLOCK < boxBottom; strip++) {
                long bits = coverage.shown(column, strip) & inside;
                if (bits != 0) {
                    any |= bits;
                    shown += Long.bitCount(bits) * BLOCK;
                    firstStrip = Math.min(firstStrip, strip);
                    lastStrip = Math.max(lastStrip, strip);
                }
            }
            if (any != 0) {
                left = Math.min(left, (column << 6) + Long.numberOfTrailingZeros(any));
                right = (column << 6) + 64 - Long.numberOfLeadingZeros(any);
            }
        }
        if (shown == 0) {
            return 0;
        }
        int top = Math.max(boxTop, firstStrip * BLOCK);
        int bottom = Math.min(boxBottom, (lastStrip + 1) * BLOCK);
        return cheaperOfWholeAndHalves(left, top, right, bottom, shown);
    }

    private int cheaperOfWholeAndHalves(int left, int top, int right, int bottom, int shown) {
        int across = (right - 1) / BLOCK - left / BLOCK + 1;
        int down = (bottom - 1) / BLOCK - top / BLOCK + 1;
        int whole = (across + 1) * (down + 1) * BLOCK * BLOCK + QUAD_COST;
        int wasted = across * down * BLOCK * BLOCK - shown;
        int before = count;
        // Halves seldom save all that is wasted, so they are tried only where that is twice what the cut costs.
        if (wasted > 2 * (QUAD_COST + (Math.min(across, down) + 1) * BLOCK * BLOCK)) {
            int middleX = (left / BLOCK + across / 2) * BLOCK;
            int middleY = (top / BLOCK + down / 2) * BLOCK;
            int halves = across > down
                    ? cut(left, top, middleX, bottom) + cut(middleX, top, right, bottom)
                    : cut(left, top, right, middleY) + cut(left, middleY, right, bottom);
            if (halves < whole) {
                return halves;
            }
        }
        if (4 * before == edges.length) {
            edges = Arrays.copyOf(edges, 2 * edges.length);
        }
        edges[4 * before] = left;
        edges[4 * before + 1] = top;
        edges[4 * before + 2] = right;
        edges[4 * before + 3] = bottom;
        count = before + 1;
        return whole;
    }
}
