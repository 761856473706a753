package dev.groundline.sorting;

import dev.groundline.frame.ScratchList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The y-sorted layer of one level. */
public final class ActionLayer {
    private final SpatialIndex index = new SpatialIndex();
    private final SlopeZones zones = new SlopeZones();

    /** What the last sort was given, by line. The next frame's order is nearly the same. */
    private final ScratchList<DepthSortable> byLine = new ScratchList<>();

    private @Nullable SlopeSolver solver;
    private double tallest;
    private long revision;

    void add(DepthSortable thing) {
        index.add(thing);
        zones.add(thing);
        count(thing);
        measure(thing);
    }

    void remove(DepthSortable thing) {
        index.remove(thing);
        zones.remove(thing);
        count(thing);
    }

    /** Follows a change of a thing's bounds or flat line. */
    void moved(DepthSortable thing) {
        index.moved(thing);
        count(thing);
        measure(thing);
    }

    /** It changes whenever a prop comes, goes or moves. */
    public long revision() {
        return revision;
    }

    /** Pixels. Nothing that has stood here rises further above its ground line, or its picture's bottom. */
    public double tallest() {
        return tallest;
    }

    /** Adds the things whose pictures overlap a rectangle, in no useful order. */
    public void collect(double left, double top, double right, double bottom, ScratchList<DepthSortable> found) {
        index.collect(left, top, right, bottom, found);
    }

    /** Adds every thing. */
    public void collectAll(ScratchList<DepthSortable> found) {
        index.collectAll(found);
    }

    /**
     * Puts things in drawing order. Any two that overlap come out the same way round whichever others are with them, so
     * the picture never depends on where the camera is. Things from outside the layer may be mixed in.
     */
    public void sort(ScratchList<DepthSortable> things) {
        sort(things, null);
    }

    /** Each pair of overlapping things that a cycle forces to be drawn the wrong way round, as back then front. */
    public List<List<DepthSortable>> brokenPairs() {
        List<List<DepthSortable>> broken = new ArrayList<>();
        if (!zones.isEmpty()) {
            ScratchList<DepthSortable> all = new ScratchList<>();
            collectAll(all);
            sort(all, broken);
        }
        return broken;
    }

    private void sort(ScratchList<DepthSortable> things, @Nullable List<List<DepthSortable>> broken) {
        startFromLastOrder(things);
        byLine.sort(DepthSortable.BY_LINE);
        things.clear();
        if (zones.isEmpty()) {
            things.addAll(byLine);
            return;
        }
        if (solver == null) {
            solver = new SlopeSolver(index);
        }
        for (int start = 0; start < byLine.size(); ) {
            double zoneBottom = zones.bottomAt(byLine.get(start).line);
            boolean sloped = false;
            int end = start;
            do {
                sloped |= byLine.get(end++).slope() != null;
            } while (end < byLine.size() && byLine.get(end).line <= zoneBottom);
            if (sloped) {
                solver.order(byLine, start, end, things, broken);
                start = end;
            }
            while (start < end) {
                things.add(byLine.get(start++));
            }
        }
    }

    /** Makes {@link #byLine} hold these things: first those that it held already, in their order, and then the rest. */
    private void startFromLastOrder(ScratchList<DepthSortable> things) {
        for (int i = 0; i < things.size(); i++) {
            things.get(i).unplaced = true;
        }
        byLine.retain(ActionLayer::place);
        for (int i = 0; i < things.size(); i++) {
            if (place(things.get(i))) {
                byLine.add(things.get(i));
            }
        }
    }

    private void count(DepthSortable thing) {
        revision += thing.isProp() ? 1 : 0;
    }

    private void measure(DepthSortable thing) {
        double height = (thing.line > thing.bottom ? thing.line : thing.bottom) - thing.top;
        if (height > tallest) {
            tallest = height;
        }
    }

    /** Returns whether the thing was still to be placed. */
    private static boolean place(DepthSortable thing) {
        boolean unplaced = thing.unplaced;
        thing.unplaced = false;
        return unplaced;
    }
}
