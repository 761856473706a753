package dev.groundline.pipeline.export;

import dev.groundline.scene.Appearance;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How a plane or the action layer shows what it holds, with the looks and conditions of all that lies between.
 *
 * @param origin where its own coordinates start in the space of its scrolling
 * @param period the distance between its copies, or 0 along an axis on which one stands for all
 * @param when the terms that must hold for it to be there
 * @param spread how far from its place a blur or a sway may draw a pixel
 * @param opaque a solid pixel hides what is behind it for as long as it is there
 */
record DrawContext(Scrolling scrolling, Point origin, Point period, Set<Term> when, double spread, boolean opaque) {
    /** Deviations. A blur's reach, with room for the coarse grid on which a wide one is made. */
    private static final int BLUR_SPREAD = 6;

    /** {@code period} is 0 along an axis on which the plane does not repeat. */
    static DrawContext of(Plane plane, Point period, SceneChanges changes) {
        Scrolling scrolling = Scrolling.of(plane, period, changes);
        return new DrawContext(scrolling, scrolling.originOf(plane), scrolling.periodInReach(period), Set.of(), 0, true)
                .with(plane.look())
                .with(changes.simplified(plane.when()))
                .mayFade(plane.seeThrough() < 1);
    }

    DrawContext with(Appearance look) {
        return spreadBy(look.deviation() == 0 ? 0 : BLUR_SPREAD * look.deviation() + 2)
                .mayFade(!look.staysSolid());
    }

    DrawContext with(Condition condition) {
        Set<Term> terms = new HashSet<>(when);
        terms.addAll(condition.terms());
        return new DrawContext(scrolling, origin, period, terms, spread, opaque);
    }

    DrawContext spreadBy(double pixels) {
        return new DrawContext(scrolling, origin, period, when, spread + pixels, opaque && pixels == 0);
    }

    DrawContext mayFade(boolean fades) {
        return new DrawContext(scrolling, origin, period, when, spread, opaque && !fades);
    }

    /** Takes a transform and a box in its own coordinates, and gives one into its space for each copy in reach. */
    List<Affine> copiesOf(Affine transform, Bounds box) {
        Bounds reach = scrolling.reach();
        List<Affine> copies = new ArrayList<>();
        for (double y : starts(origin.y(), period.y(), reach.top() - box.bottom(), reach.bottom() - box.top())) {
            for (double x : starts(origin.x(), period.x(), reach.left() - box.right(), reach.right() - box.left())) {
                copies.add(transform.movedBy(new Point(x, y)));
            }
        }
        return copies;
    }

    /** Where the copies start that start between two places. */
    private static List<Double> starts(double origin, double period, double least, double greatest) {
        if (period == 0) {
            return origin > least && origin < greatest ? List.of(origin) : List.of();
        }
        List<Double> starts = new ArrayList<>();
        for (long copy = (long) Math.floor((least - origin) / period); origin + copy * period < greatest + 1; copy++) {
            starts.add(origin + Pixels.round(copy * period));
        }
        return starts;
    }
}
