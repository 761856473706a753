package dev.groundline.frame;

import static dev.groundline.frame.Coverage.BLOCK;

/**
 * Rectangles that do not overlap and together hold every pixel that a quad shows. A box is shrunk to what shows, then
 * cut in two for as long as its parts are cheaper to draw than it is. Inside this class, all is counted in blocks.
 */
final class VisibleRects {
    /** What one more quad costs, besides its own blocks. */
    private static final int QUAD_COST = 5;

    private final Coverage coverage;
    private final BlockMask patch = new BlockMask();
    private final MutableRect quad = new MutableRect();
    private final RectList pieces = new RectList();
    private int patchLeft;
    private int patchTop;

    VisibleRects(Coverage coverage) {
        this.coverage = coverage;
    }

    /** Cuts up the quad that was last added to the coverage, within the same box, and counts the pieces. */
    int cut(MutableRect box) {
        quad.set(box.left, box.top, box.right, box.bottom);
        pieces.keepFirst(0);
        cutLarge(box.left / BLOCK, box.top / BLOCK, (box.right - 1) / BLOCK + 1, (box.bottom - 1) / BLOCK + 1);
        return pieces.size();
    }

    /** Sets a box to one piece, in pixels. */
    void get(int piece, MutableRect box) {
        box.set(
                Math.max(quad.left, BLOCK * pieces.left(piece)),
                Math.max(quad.top, BLOCK * pieces.top(piece)),
                Math.min(quad.right, BLOCK * pieces.right(piece)),
                Math.min(quad.bottom, BLOCK * pieces.bottom(piece)));
    }

    /** Adds the pieces of a box of any size, patch by patch, and gives their cost. */
    private int cutLarge(int left, int top, int right, int bottom) {
        if (right - left <= BlockMask.SIDE && bottom - top <= BlockMask.SIDE) {
            patch.load(coverage, left, top, right, bottom);
            patchLeft = left;
            patchTop = top;
            return cutPatch(-1L, Coverage.span(0, bottom - top));
        }
        int before = pieces.size();
        int x = (left + right) / 2;
        int y = (top + bottom) / 2;
        int parts = right - left > bottom - top
                ? cutLarge(left, top, x, bottom) + cutLarge(x, top, right, bottom)
                : cutLarge(left, top, right, y) + cutLarge(left, y, right, bottom);
        return pieces.size() - before < 2 ? parts : joinIfCheaper(before, parts);
    }

    private int joinIfCheaper(int first, int parts) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        for (int i = first; i < pieces.size(); i++) {
            left = Math.min(left, pieces.left(i));
            top = Math.min(top, pieces.top(i));
            right = Math.max(right, pieces.right(i));
            bottom = Math.max(bottom, pieces.bottom(i));
        }
        return keepCheaper(first, parts, left, top, right - left, bottom - top);
    }

    /** Adds the pieces of some columns and rows of the patch, and gives their cost. */
    private int cutPatch(long someColumns, long someRows) {
        long columns = 0;
        long rows = 0;
        int shown = 0;
        for (long rest = someRows; rest != 0; rest &= rest - 1) {
            long bits = patch.rows[Long.numberOfTrailingZeros(rest)] & someColumns;
            columns |= bits;
            rows |= bits == 0 ? 0 : Long.lowestOneBit(rest);
            shown += Long.bitCount(bits);
        }
        if (shown == 0) {
            return 0;
        }
        int across = BlockMask.extent(columns);
        int down = BlockMask.extent(rows);
        int before = pieces.size();
        int parts = Integer.MAX_VALUE;
        // Parts seldom save all that is wasted, so they are tried only where that is twice what the cut costs.
        if (across * down - shown > 2 * (QUAD_COST + Math.min(across, down) + 1)) {
            int upright = patch.bestCut(patch.columns(), columns, rows);
            int level = patch.bestCut(patch.rows, rows, columns);
            long after = -1L << Math.min(upright, level) % BlockMask.SIDE;
            parts = upright < level
                    ? cutPatch(columns & ~after, rows) + cutPatch(columns & after, rows)
                    : cutPatch(columns, rows & ~after) + cutPatch(columns, rows & after);
        }
        int left = patchLeft + Long.numberOfTrailingZeros(columns);
        return keepCheaper(before, parts, left, patchTop + Long.numberOfTrailingZeros(rows), across, down);
    }

    /** Puts one rectangle in place of the pieces from {@code first} on, unless they cost less. Gives the cost kept. */
    private int keepCheaper(int first, int parts, int left, int top, int across, int down) {
        int whole = BlockMask.blocksShaded(across, down) + QUAD_COST;
        if (parts < whole) {
            return parts;
        }
        pieces.keepFirst(first);
        pieces.add(left, top, left + across, top + down);
        return whole;
    }
}
