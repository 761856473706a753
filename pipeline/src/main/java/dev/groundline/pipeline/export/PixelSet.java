package dev.groundline.pipeline.export;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Region;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** A set of pixels. It has a bit for each pixel of the 64 by 64 blocks that are neither empty nor full. */
final class PixelSet {
    private static final int SHIFT = 6;
    private static final int SIDE = 1 << SHIFT;

    // A block has a word for each row, whose lowest bit is on the left. These two are shared, and never written to.
    private static final long[] EMPTY = new long[SIDE];
    private static final long[] FULL = LongStream.generate(() -> -1).limit(SIDE).toArray();

    /** About 130 MB, with a block that has bits of its own counted as nine. A set takes no more than that. */
    private static final int MOST_BLOCKS = 1 << 21;

    private static final Region NOWHERE = new Region(0, 0, 0, 0);

    /** How much of a box is in a set. */
    enum Portion {
        NONE,
        SOME,
        ALL
    }

    private final Map<Long, long[]> blocks = new HashMap<>();
    private int ownBlocks;
    private Region bounds = NOWHERE;

    /** The pixels of a frame's canvas that have at least some alpha, from 1 to 255. */
    static PixelSet withAlpha(Frame frame, int least) {
        PixelSet set = new PixelSet();
        int[] pixels = frame.bitmap().pixels();
        Region box = Cropping.extent(frame);
        set.addBlocks(box, (left, top) -> {
            long[] rows = new long[SIDE];
            Region part = box.intersection(new Region(left, top, SIDE, SIDE));
            for (int y = part.y(); y < part.bottom(); y++) {
                int start = (y - box.y()) * box.width() - box.x();
                long bits = 0;
                for (int x = part.right() - 1; x >= part.x(); x--) {
                    bits = bits << 1 | (least - 1 - (pixels[start + x] >>> 24)) >>> 31;
                }
                rows[y - top] = bits << (part.x() - left);
            }
            return rows;
        });
        return set;
    }

    /** The parts of a box that pass a test. A pixel in doubt is left out. */
    static PixelSet where(Region box, Function<Region, Portion> test) {
        PixelSet passed = new PixelSet();
        search(box, test, part -> {
            passed.add(part);
            return false;
        });
        return passed;
    }

    /** Halves a box, by rows first, until a test is sure. Returns whether any part that passes is {@code wanted}. */
    static boolean search(Region box, Function<Region, Portion> test, Predicate<Region> wanted) {
        Portion portion = box.width() <= 0 || box.height() <= 0 ? Portion.NONE : test.apply(box);
        if (portion != Portion.SOME) {
            return portion == Portion.ALL && wanted.test(box);
        } else if (box.height() > 1) {
            int half = box.height() / 2;
            return search(new Region(box.x(), box.y(), box.width(), half), test, wanted)
                    || search(new Region(box.x(), box.y() + half, box.width(), box.height() - half), test, wanted);
        }
        int half = box.width() / 2;
        return half > 0
                && (search(new Region(box.x(), box.y(), half, 1), test, wanted)
                        || search(new Region(box.x() + half, box.y(), box.width() - half, 1), test, wanted));
    }

    /** The whole pixels that a box touches. */
    static Region around(Bounds box) {
        int left = (int) Math.floor(box.left());
        int top = (int) Math.floor(box.top());
        return new Region(left, top, (int) Math.ceil(box.right()) - left, (int) Math.ceil(box.bottom()) - top);
    }

    boolean isEmpty() {
        return blocks.isEmpty();
    }

    /** A box that holds all of it, perhaps with room to spare. */
    Region bounds() {
        return bounds;
    }

    /** The 64 pixels of a row from {@code x} on, with the first in the lowest bit. */
    long bitsAt(int x, int y) {
        return joined(blockAt(x, y)[y & (SIDE - 1)], blockAt(x + SIDE, y)[y & (SIDE - 1)], x & (SIDE - 1));
    }

    /** An empty box is all in any set. */
    @SuppressWarnings("ReferenceEquality") // The shared blocks are known by identity.
    Portion portionOf(Region box) {
        if (box.width() <= 0 || box.height() <= 0) {
            return Portion.ALL;
        }
        Region near = box.intersection(bounds);
        boolean in = false;
        boolean out = !near.equals(box);
        for (int top = near.y() & -SIDE; top < near.bottom() && near.width() > 0; top += SIDE) {
            for (int left = near.x() & -SIDE; left < near.right(); left += SIDE) {
                long[] block = blockAt(left, top);
                long columns = span(near.x() - left, near.right() - left);
                int first = Math.max(0, near.y() - top);
                int end = block == EMPTY || block == FULL ? first + 1 : Math.min(SIDE, near.bottom() - top);
                for (int row = first; row < end; row++) {
                    in |= (block[row] & columns) != 0;
                    out |= (~block[row] & columns) != 0;
                }
                if (in && out) {
                    return Portion.SOME;
                }
            }
        }
        return in ? Portion.ALL : Portion.NONE;
    }

    void add(Region box) {
        addBlocks(box, (left, top) -> {
            long[] rows = new long[SIDE];
            long columns = span(box.x() - left, box.right() - left);
            Arrays.fill(rows, Math.max(0, box.y() - top), Math.min(SIDE, box.bottom() - top), columns);
            return rows;
        });
    }

    /** Adds another set, whose origin is at a place in this one. */
    void addAll(PixelSet other, int x, int y) {
        Region box = other.bounds;
        addBlocks(
                new Region(box.x() + x, box.y() + y, box.width(), box.height()),
                (left, top) -> other.squareAt(left - x, top - y));
    }

    /** Its pixels that are in another set, in which its own origin is at a place. */
    PixelSet inside(PixelSet other, int x, int y) {
        return masked(other, x, y, 0);
    }

    /** Its other pixels. */
    PixelSet outside(PixelSet other, int x, int y) {
        return masked(other, x, y, -1);
    }

    private PixelSet masked(PixelSet other, int x, int y, long inversion) {
        PixelSet kept = new PixelSet();
        kept.addBlocks(bounds, (left, top) -> {
            long[] own = blockAt(left, top);
            long[] rows = other.squareAt(left + x, top + y);
            for (int row = 0; row < SIDE; row++) {
                rows[row] = own[row] & (rows[row] ^ inversion);
            }
            return rows;
        });
        return kept;
    }

    /** Makes a new block, for a multiple of 64 each way. */
    private interface BlockSource {
        long[] at(int left, int top);
    }

    /** Adds the blocks that touch a box. They have no pixel outside it. */
    @SuppressWarnings("ReferenceEquality") // As above.
    private void addBlocks(Region box, BlockSource source) {
        for (int top = box.y() & -SIDE; top < box.bottom() && box.width() > 0 && hasRoom(); top += SIDE) {
            for (int left = box.x() & -SIDE; left < box.right(); left += SIDE) {
                long[] old = blockAt(left, top);
                long[] rows = old == FULL ? EMPTY : source.at(left, top);
                if (!Arrays.equals(rows, EMPTY)) {
                    for (int row = 0; row < SIDE; row++) {
                        rows[row] |= old[row];
                    }
                    boolean full = Arrays.equals(rows, FULL);
                    ownBlocks += (full ? 0 : 1) - (old == EMPTY ? 0 : 1);
                    bounds = isEmpty() ? box : Cropping.union(bounds, box);
                    blocks.put(keyOf(left, top), full ? FULL : rows);
                }
            }
        }
    }

    private boolean hasRoom() {
        return blocks.size() + 8 * ownBlocks < MOST_BLOCKS;
    }

    /** A copy of the 64 by 64 pixels from any place on. */
    private long[] squareAt(int x, int y) {
        long[] rows = new long[SIDE];
        for (int row = 0; row < SIDE; ) {
            long[] left = blockAt(x, y + row);
            long[] right = blockAt(x + SIDE, y + row);
            for (int from = (y + row) & (SIDE - 1); from < SIDE && row < SIDE; from++) {
                rows[row++] = joined(left[from], right[from], x & (SIDE - 1));
            }
        }
        return rows;
    }

    private long[] blockAt(int x, int y) {
        return blocks.getOrDefault(keyOf(x, y), EMPTY);
    }

    /** The factor exceeds any count of columns, and spreads rows over a hash table. */
    private static long keyOf(int x, int y) {
        return (y >> SHIFT) * 0x9e3779b1L + (x >> SHIFT);
    }

    private static long joined(long left, long right, int skipped) {
        return skipped == 0 ? left : left >>> skipped | right << (SIDE - skipped);
    }

    /** The bits of a word from one place up to another. Either may lie outside the word, but the span touches it. */
    private static long span(int from, int to) {
        return -1L << Math.max(0, from) & -1L >>> (SIDE - Math.min(SIDE, to));
    }
}
