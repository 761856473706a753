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
    private boolean stale;

    /** The sequence of the first that cannot be baked into one picture with the plane. */
    private long firstLoose;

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

    /**
     * Draws them for each copy of their plane.
     *
     * @param loose on a blurred plane: whether to draw those from the first that cannot join its picture, each blurred
     *     by itself, or those before it. Any other plane has none that are loose
     */
    void draw(DrawList list, FrameContext frameContext, PlacedPlane plane, boolean loose, Predicate<String> hidden) {
        if (isEmpty()) {
            return;
        }
        Appearance look = plane.source().look();
        boolean repeats = plane.across.repeats() || plane.down.repeats();
        if (stale && (repeats || look.deviation() > 0)) {
            listAll();
        }
        boolean allLoose = plane.hasMovingContent() || frameContext.picking();
        long split = look.deviation() == 0 ? Long.MAX_VALUE : allLoose ? 0 : firstLoose;
        boolean smooth = look.isSmooth(frameContext.smooth());
        int margin = loose ? GaussianBlur.reach(look.deviation()) + 2 : 2;
        if (!repeats) {
            double left = list.left() - plane.across.position(0) - margin;
            double top = list.top() - plane.down.position(0) - margin;
            index.collect(left, top, left + list.width() + 2 * margin, top + list.height() + 2 * margin, found);
            found.sort(DepthSortable.BY_SEQUENCE);
        }
        // Every copy of one prop comes before any of the next, so that file order holds across the seams too.
        for (int i = 0; i < (repeats ? all.size() : found.size()); i++) {
            PlacedProp prop = repeats ? all.get(i) : (PlacedProp) found.get(i);
            if ((prop.sequence() >= split) != loose || hidden.test(prop.id())) {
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
                                    loose ? plane.baking : Appearance.DEFAULT);
                }
            }
        }
        found.clear();
    }

    private void listAll() {
        all.clear();
        allBounds.clear();
        index.collectAll(found);
        found.sort(DepthSortable.BY_SEQUENCE);
        firstLoose = Long.MAX_VALUE;
        for (int i = 0; i < found.size(); i++) {
            PlacedProp prop = (PlacedProp) found.get(i);
            all.add(prop);
            allBounds.add(prop.bounds().widened(prop.spill()));
            firstLoose = prop.renderer().joinsPlane() ? firstLoose : Math.min(firstLoose, prop.sequence());
        }
        found.clear();
        stale = false;
    }
}
