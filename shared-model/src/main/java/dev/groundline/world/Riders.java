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

    /** Stands for the box of a prop that has only one copy. */
    private static final Bounds ANYWHERE = new Bounds(0, 0, 0, 0);

    private final SpatialIndex index = new SpatialIndex();
    private final ScratchList<DepthSortable> found = new ScratchList<>();
    private final List<PlacedProp> all = new ArrayList<>();
    private final List<Bounds> allBounds = new ArrayList<>();
    private long revision;
    private long listedRevision;

    private boolean anySways;

    void add(PlacedProp prop) {
        index.add(prop);
        revision++;
    }

    void remove(PlacedProp prop) {
        index.remove(prop);
        revision++;
    }

    boolean isEmpty() {
        return index.size() == 0;
    }

    void reordered() {
        revision++;
    }

    boolean anySways() {
        listAll();
        return anySways;
    }

    /** It changes whenever they do. */
    long revision() {
        return revision;
    }

    /**
     * Draws them for each copy of their plane.
     *
     * @param around a look that each takes by itself, after its own
     */
    void draw(
            DrawList list, FrameContext frameContext, PlacedPlane plane, Appearance around, Predicate<String> hidden) {

        if (isEmpty()) {
            return;
        }
        Appearance look = plane.source().look();
        boolean repeats = plane.across.repeats() || plane.down.repeats();
        if (repeats) {
            listAll();
        }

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
            if (hidden.test(prop.id())) {
                continue;
            }

            int from = list.size();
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
            if (plane.isLit() && !prop.renderer().takesLight()) {
                list.markUnlit(from);
            }
        }
        found.clear();
    }

    private void listAll() {
        if (listedRevision == revision) {
            return;
        }
        all.clear();
        allBounds.clear();
        index.collectAll(found);
        found.sort(DepthSortable.BY_SEQUENCE);

        anySways = false;
        for (int i = 0; i < found.size(); i++) {
            PlacedProp prop = (PlacedProp) found.get(i);
            all.add(prop);
            allBounds.add(prop.bounds().widened(prop.spill()));
            anySways |= prop.renderer().sways();
        }
        found.clear();
        listedRevision = revision;
    }
}
