package dev.groundline.pipeline.export;

import dev.groundline.art.Frame;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Region;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A set of pixels, kept as runs along each row, so that its size follows its outline and not its area. */
final class PixelRuns {
    /** Shorter runs of solid pixels, as in a dither, are many and hide nothing that can be read. */
    private static final int SHORTEST_SOLID = 4;

    private static final int[] NO_RUNS = {};

    /** How much of a box is in a set. */
    enum Portion {
        NONE,
        SOME,
        ALL
    }

    /** For each row, where runs start and end, in turn. */
    private final Map<Integer, int[]> rows = new HashMap<>();

    private int top = Integer.MAX_VALUE;
    private int bottom = Integer.MIN_VALUE;

    /** The pixels of a box of the canvas that are solid in every frame. */
    static PixelRuns solidIn(List<Frame> frames, Region box) {
        PixelRuns solid = new PixelRuns();
        for (int y = box.y(); y < box.bottom(); y++) {
            for (int x = box.x(), start = x; x <= box.right(); x++) {
                if (x == box.right() || !isSolid(frames, x, y)) {
                    if (x - start >= SHORTEST_SOLID) {
                        solid.add(y, start, x);
                    }
                    start = x + 1;
                }
            }
        }
        return solid;
    }

    /** The whole pixels that a box touches. */
    static Region around(Bounds box) {
        int left = (int) Math.floor(box.left());
        int top = (int) Math.floor(box.top());
        return new Region(left, top, (int) Math.ceil(box.right()) - left, (int) Math.ceil(box.bottom()) - top);
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    boolean contains(int x, int y) {
        return edgesUpTo(rows.getOrDefault(y, NO_RUNS), x) % 2 == 1;
    }

    /** An empty box is all in any set. */
    Portion portionOf(Region box) {
        if (box.width() <= 0 || box.height() <= 0) {
            return Portion.ALL;
        }
        boolean in = false;
        boolean out = box.y() < top || box.bottom() > bottom;
        for (int y = Math.max(top, box.y()); y < Math.min(bottom, box.bottom()) && !(in && out); y++) {
            int[] edges = rows.getOrDefault(y, NO_RUNS);
            int passed = edgesUpTo(edges, box.x());
            boolean crossed = passed < edges.length && edges[passed] < box.right();
            in |= crossed || passed % 2 == 1;
            out |= crossed || passed % 2 == 0;
        }
        return !in ? Portion.NONE : out ? Portion.SOME : Portion.ALL;
    }

    /** Adds another set, with each of its runs moved to the box of one row that {@code placed} gives. */
    void addAll(PixelRuns other, Function<Region, Region> placed) {
        other.rows.forEach((y, edges) -> {
            for (int i = 0; i < edges.length; i += 2) {
                add(placed.apply(new Region(edges[i], y, edges[i + 1] - edges[i], 1)));
            }
        });
    }

    /** Adds the parts of a box that pass a test, halving it until the test is sure. A pixel in doubt is left out. */
    void addWhere(Region box, Function<Region, Portion> test) {
        Portion portion = box.width() <= 0 || box.height() <= 0 ? Portion.NONE : test.apply(box);
        if (portion == Portion.ALL) {
            add(box);
        } else if (portion == Portion.SOME && box.height() == 1 && box.width() > 1) {
            int half = box.width() / 2;
            addWhere(new Region(box.x(), box.y(), half, box.height()), test);
            addWhere(new Region(box.x() + half, box.y(), box.width() - half, box.height()), test);
        } else if (portion == Portion.SOME && box.height() > 1) {
            int half = box.height() / 2;
            addWhere(new Region(box.x(), box.y(), box.width(), half), test);
            addWhere(new Region(box.x(), box.y() + half, box.width(), box.height() - half), test);
        }
    }

    private void add(Region box) {
        for (int y = box.y(); y < box.bottom(); y++) {
            add(y, box.x(), box.right());
        }
    }

    private void add(int y, int from, int to) {
        int[] edges = rows.getOrDefault(y, NO_RUNS);
        int before = edgesUpTo(edges, from - 1);
        int after = edgesUpTo(edges, to);
        int[] joined = Arrays.copyOf(edges, before + (1 - before % 2) + (1 - after % 2) + edges.length - after);
        int next = before;
        if (before % 2 == 0) {
            joined[next++] = from;
        }
        if (after % 2 == 0) {
            joined[next++] = to;
        }
        System.arraycopy(edges, after, joined, next, edges.length - after);
        rows.put(y, joined);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y + 1);
    }

    private static int edgesUpTo(int[] edges, int x) {
        int found = Arrays.binarySearch(edges, x);
        return found >= 0 ? found + 1 : -found - 1;
    }

    private static boolean isSolid(List<Frame> frames, int x, int y) {
        for (Frame frame : frames) {
            if (frame.bitmap().alphaAt(x - frame.x(), y - frame.y()) < 255) {
                return false;
            }
        }
        return true;
    }
}
