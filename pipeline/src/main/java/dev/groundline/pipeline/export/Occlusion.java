package dev.groundline.pipeline.export;

import dev.groundline.art.Sprite;
import dev.groundline.pipeline.export.PixelRuns.Portion;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Takes a scene's pictures from the front, and finds the pixels of each that those before it leave in view. */
final class Occlusion {
    /** Pixels of the view over which scaling or turning may spread a pixel of a picture. */
    private static final int FILTER_REACH = 3;

    private final Map<Scrolling, PixelRuns> covered = new HashMap<>();

    /**
     * A picture at its place.
     *
     * @param toSpace takes a point of its canvas to the space in which it scrolls, and {@code toCanvas} takes it back
     * @param spread how far from there its blur or sway may draw it
     */
    record PlacedArt(
            Sprite sprite,
            Scrolling scrolling,
            UnaryOperator<Point> toSpace,
            UnaryOperator<Point> toCanvas,
            double spread) {
        Region painted() {
            return PixelRuns.around(sprite.painted());
        }

        /** Whether each of its pixels is drawn as just one of the view. */
        private boolean isAligned() {
            Point origin = toSpace.apply(Point.ZERO);
            Point across = toSpace.apply(new Point(1, 0)).minus(origin);
            Point down = toSpace.apply(new Point(0, 1)).minus(origin);
            return Math.abs(across.x()) == 1
                    && across.y() == 0
                    && down.x() == 0
                    && Math.abs(down.y()) == 1
                    && origin.x() == Math.rint(origin.x())
                    && origin.y() == Math.rint(origin.y());
        }
    }

    /** The pixels of a picture's canvas that may bear on a frame. */
    PixelRuns seenOf(PlacedArt art) {
        return seenOf(art, covered);
    }

    /** The same, were nothing in front of it. */
    static PixelRuns inReachOf(PlacedArt art) {
        return seenOf(art, Map.of());
    }

    /** Adds a picture that is always there, and whose solid pixels hide what is behind them. */
    void cover(PlacedArt art) {
        PixelRuns solid =
                PixelRuns.solidIn(art.sprite.frames().stream().distinct().toList(), art.painted());
        if (solid.isEmpty()) {
            return;
        }
        PixelRuns space = covered.computeIfAbsent(art.scrolling, absent -> new PixelRuns());
        if (art.isAligned()) {
            space.addAll(solid, run -> PixelRuns.around(mapped(run, 0, art.toSpace)));
            return;
        }
        Region drawn = within(mapped(art.painted(), 0, art.toSpace), art.scrolling.reach());
        if (Math.max(drawn.width(), drawn.height()) <= 2 * Limits.PICTURE_SIDE) {
            space.addWhere(drawn, box -> {
                Portion inner = solid.portionOf(PixelRuns.around(mapped(box, 0, art.toCanvas)));
                Region sampled =
                        PixelRuns.around(mapped(box, FILTER_REACH, art.toCanvas).widened(1));
                return inner == Portion.ALL && solid.portionOf(sampled) != Portion.ALL ? Portion.SOME : inner;
            });
        }
    }

    private static PixelRuns seenOf(PlacedArt art, Map<Scrolling, PixelRuns> covered) {
        int filtered = art.isAligned() ? 0 : 1;
        Function<Region, Bounds> drawn =
                box -> mapped(box, filtered, art.toSpace).widened(filtered * FILTER_REACH + art.spread);
        Bounds onePixel = drawn.apply(new Region(0, 0, 1, 1));
        Bounds reach = art.scrolling.reach();
        List<OpaqueLayer> layers = covered.entrySet().stream()
                .map(cover -> new OpaqueLayer(
                        cover.getValue(), cover.getKey().reach(), art.scrolling.shiftsTo(cover.getKey())))
                .toList();
        PixelRuns seen = new PixelRuns();
        seen.addWhere(art.painted(), box -> {
            Portion portion = seenPortion(drawn.apply(box), onePixel, reach, layers);
            return portion == Portion.SOME && box.width() == 1 && box.height() == 1 ? Portion.ALL : portion;
        });
        return seen;
    }

    /** It is certain where it says none. */
    private static Portion seenPortion(Bounds drawn, Bounds onePixel, Bounds reach, List<OpaqueLayer> layers) {
        Region box = within(drawn, reach);
        if (box.width() == 0) {
            return Portion.NONE;
        }
        // The edges of what every pixel of the box draws on. They may cross.
        Bounds common = new Bounds(
                drawn.right() - onePixel.width(),
                drawn.bottom() - onePixel.height(),
                drawn.left() + onePixel.width(),
                drawn.top() + onePixel.height());
        boolean whole = common.left() < reach.right()
                && common.right() > reach.left()
                && common.top() < reach.bottom()
                && common.bottom() > reach.top();
        for (OpaqueLayer layer : layers) {
            Portion hidden = layer.over(new Bounds(box.x(), box.y(), box.right(), box.bottom()));
            if (hidden == Portion.ALL) {
                return Portion.NONE;
            }
            whole = whole && (hidden == Portion.NONE || layer.over(common) != Portion.ALL);
        }
        return whole ? Portion.ALL : Portion.SOME;
    }

    /** The solid pixels of all that scrolls alike, and how far they shift over the picture in hand. */
    private record OpaqueLayer(PixelRuns solid, Bounds reach, Bounds shifts) {
        /** How much is solid of all that passes over a box. */
        Portion over(Bounds box) {
            return solid.portionOf(within(
                    new Bounds(
                            box.left() + shifts.left(),
                            box.top() + shifts.top(),
                            box.right() + shifts.right(),
                            box.bottom() + shifts.bottom()),
                    reach));
        }
    }

    private static Region within(Bounds box, Bounds reach) {
        Bounds near = new Bounds(
                Math.max(box.left(), reach.left()),
                Math.max(box.top(), reach.top()),
                Math.min(box.right(), reach.right()),
                Math.min(box.bottom(), reach.bottom()));
        return near.width() > 0 && near.height() > 0 ? PixelRuns.around(near) : new Region(0, 0, 0, 0);
    }

    private static Bounds mapped(Region box, int margin, UnaryOperator<Point> mapping) {
        Bounds wider = new Bounds(box.x(), box.y(), box.right(), box.bottom()).widened(margin);
        return Bounds.of(wider.corners().stream().map(mapping).toList());
    }
}
