package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.scene.Bounds;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.sorting.SpatialIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The props that ride on one plane. */
final class Riders {
    private final SpatialIndex index = new SpatialIndex();
    private final ScratchList<DepthSortable> found = new ScratchList<>();
    private final List<PlacedProp> all = new ArrayList<>();
    private final List<Bounds> allBounds = new ArrayList<>();
    private boolean stale;

    void add(PlacedProp prop) {
        index.add(prop);
        stale = true;
    }

    void remove(PlacedProp prop) {
        index.remove(prop);
        stale = true;
    }

    boolean isEmpty() {
        return index.size() == 0;
    }

    void reordered() {
        stale = true;
    }

    /** Draws the plane's one copy of them, whose origin is at a point of the view. */
    void draw(DrawList list, FrameContext frameContext, double x, double y, double opacity, Predicate<String> hidden) {
        if (isEmpty()) {
            return;
        }
        index.collect(list.left() - x - 2, list.top() - y - 2, list.right() - x + 2, list.bottom() - y + 2, found);
        found.sort(DepthSortable.BY_SEQUENCE);
        for (int i = 0; i < found.size(); i++) {
            PlacedProp prop = (PlacedProp) found.get(i);
            if (!hidden.test(prop.id())) {
                prop.drawFrom(list, frameContext, x, y, opacity);
            }
        }
        found.clear();
    }

    /** Draws every copy of one prop before any of the next, so that file order holds across the seams too. */
    void drawRepeated(
            DrawList list,
            FrameContext frameContext,
            PlaneRepeats across,
            PlaneRepeats down,
            double opacity,
            Predicate<String> hidden) {
        if (stale) {
            listAll();
        }
        for (int i = 0; i < all.size(); i++) {
            PlacedProp prop = all.get(i);
            Bounds box = allBounds.get(i);
            if (hidden.test(prop.id())) {
                continue;
            }
            for (long row = down.first(list.top() - box.bottom()); row <= down.last(list.bottom() - box.top()); row++) {
                for (long column = across.first(list.left() - box.right());
                        column <= across.last(list.right() - box.left());
                        column++) {
                    prop.drawFrom(list, frameContext, across.position(column), down.position(row), opacity);
                }
            }
        }
    }

    private void listAll() {
        all.clear();
        allBounds.clear();
        index.collectAll(found);
        found.sort(DepthSortable.BY_SEQUENCE);
        for (int i = 0; i < found.size(); i++) {
            all.add((PlacedProp) found.get(i));
            allBounds.add(found.get(i).bounds());
        }
        found.clear();
        stale = false;
    }
}
