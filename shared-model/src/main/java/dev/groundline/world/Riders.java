package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.looks.GaussianBlur;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Bounds;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.sorting.SpatialIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The props that ride on one plane. */
final class Riders {
    static final int ALL = -1;

    /** Stands for the box of a prop that has only one copy. */
    private static final Bounds ANYWHERE = new Bounds(0, 0, 0, 0);

    private final SpatialIndex index = new SpatialIndex();
    private final ScratchList<DepthSortable> found = new ScratchList<>();
    private final List<PlacedProp> all = new ArrayList<>();
    private final List<Bounds> allBounds = new ArrayList<>();
    private boolean stale;

    /** The sequences at which those that take light give way to those that take none, or the other way. */
    private final List<Long> changesOfLight = new ArrayList<>();

    private boolean anySways;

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

    boolean anySways() {
        listAll();
        return anySways;
    }

    /** How many runs they make, of which every other takes light. The first does, and may be empty. */
    int runs() {
        listAll();
        return changesOfLight.size() + 1;
    }

    /**
     * Draws one run, or {@link #ALL}, for each copy of their plane.
     *
     * @param around a look that each takes by itself, after its own
     */
    void draw(
            DrawList list,
            FrameContext frameContext,
            PlacedPlane plane,
            int run,
            Appearance around,
            Predicate<String> hidden) {
        if (isEmpty()) {
            return;
        }
        Appearance look = plane.source().look();
        boolean repeats = plane.across.repeats() || plane.down.repeats();
        if (repeats) {
            listAll();
        }
        long first = run <= 0 ? Long.MIN_VALUE : changesOfLight.get(run - 1);
        long end = run == ALL || run == changesOfLight.size() ? Long.MAX_VALUE : changesOfLight.get(run);
        boolean smooth = look.isSmooth(frameContext.smooth());
        int margin = GaussianBlur.reach(around.deviation()) + 2;
        if (!repeats) {
            double left = list.left() - plane.across.position(0) - margin;
            double top = list.top() - plane.down.position(0) - margin;
            index.collect(left, top, left + list.width() + 2 * margin, top + list.height() + 2 * margin, found);
            found.sort(DepthSortable.BY_SEQUENCE);
        }
        // Every copy of one prop comes before any of the next, so that file order holds across the seams too.
        for (int i = 0; i < (repeats ? all.size() : found.size()); i++) {
            PlacedProp prop = repeats ? all.get(i) : (PlacedProp) found.get(i);
            if (prop.sequence() < first || prop.sequence() >= end || hidden.test(prop.id())) {
                continue;
            }
            Bounds box = repeats ? allBounds.get(i) : ANYWHERE;
            long lastRow = plane.down.last(list.bottom() + margin - box.top());
            long lastColumn = plane.across.last(list.right() + margin - box.left());
            for (long row = plane.down.first(list.top() - margin - box.bottom()); row <= lastRow; row++) {
                for (long column = plane.across.first(list.left() - margin - box.right());
                        column <= lastColumn;
                        column++) {
                    prop.renderer()
                            .drawFrom(
                                    list,
                                    frameContext,
                                    plane.across.position(column),
                                    plane.down.position(row),
                                    smooth,
                                    around);
                }
            }
        }
        found.clear();
    }

    private void listAll() {
        if (!stale) {
            return;
        }
        all.clear();
        allBounds.clear();
        index.collectAll(found);
        found.sort(DepthSortable.BY_SEQUENCE);
        changesOfLight.clear();
        anySways = false;
        for (int i = 0; i < found.size(); i++) {
            PlacedProp prop = (PlacedProp) found.get(i);
            all.add(prop);
            allBounds.add(prop.bounds().widened(prop.spill()));
            anySways |= prop.renderer().sways();
            if (prop.renderer().takesLight() != (changesOfLight.size() % 2 == 0)) {
                changesOfLight.add(prop.sequence());
            }
        }
        found.clear();
        stale = false;
    }
}
