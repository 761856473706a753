package dev.groundline.pipeline.export;

import dev.groundline.pipeline.export.PixelSet.Portion;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Takes a scene's pictures from the front, and finds the pixels of each that those before it leave in view. */
final class Occlusion {
    /** Pixels of the view over which a pixel of a shrunken picture may spread, as it is averaged with those round it. */
    static final int FILTER_REACH = 3;

    /** By the terms that must hold for them to be there. */
    private final Map<Set<Term>, Map<Scrolling, PixelSet>> covered = new HashMap<>();

    /** Notes what may show of a picture, and returns whether anything may. */
    boolean look(PictureSight picture, Affine transform, DrawContext context) {
        boolean seen = false;
        for (Affine copy : copiesOf(picture, transform, context)) {
            seen |= copy.isAligned()
                    ? lookAtCopy(
                            picture.turnedBy(copy), Affine.IDENTITY.movedBy(new Point(copy.x(), copy.y())), context)
                    : lookAtCopy(picture, copy, context);
        }
        return seen;
    }

    /** Whether any of a box may show. */
    boolean shows(Bounds box, DrawContext context) {
        Region drawn = within(box.widened(context.spread()), context.scrolling().reach());
        return layersOver(context).stream().noneMatch(layer -> layer.over(edgesOf(drawn)) == Portion.ALL)
                && drawn.width() > 0;
    }

    /** Has the solid pixels of a picture hide what is behind them, if its context lets them. */
    void cover(PictureSight picture, Affine transform, DrawContext context) {
        if (!context.opaque() || picture.solid.isEmpty()) {
            return;
        }
        for (Affine copy : copiesOf(picture, transform, context)) {
            if (copy.isAligned()) {
                spaceOf(context).addAll(picture.turnedBy(copy).solid, (int) copy.x(), (int) copy.y());
            } else {
                coverFiltered(picture.solid, copy, context);
            }
        }
    }

    /** The same for a solid box. */
    void cover(Bounds box, DrawContext context) {
        if (context.opaque()) {
            spaceOf(context).add(within(box, context.scrolling().reach()));
        }
    }

    private void coverFiltered(PixelSet solid, Affine toSpace, DrawContext context) {
        Region drawn =
                within(toSpace.boundsOf(solid.bounds(), 0), context.scrolling().reach());
        if (Math.max(drawn.width(), drawn.height()) > 2 * Limits.PICTURE_SIDE) {
            return;
        }
        Affine toCanvas = toSpace.inverse();
        PixelSet space = spaceOf(context);
        int reach = reachOf(toSpace);
        space.addAll(
                PixelSet.where(drawn, box -> {
                    if (space.portionOf(box) == Portion.ALL) {
                        return Portion.NONE;
                    }
                    Portion inner = solid.portionOf(PixelSet.around(toCanvas.boundsOf(box, 0)));
                    Region sampled =
                            PixelSet.around(toCanvas.boundsOf(box, reach).widened(1));
                    return inner == Portion.ALL && solid.portionOf(sampled) != Portion.ALL ? Portion.SOME : inner;
                }),
                0,
                0);
    }

    /** Pixels of the view, beyond the one pixel of the picture's own that smoothing blends with its neighbour. */
    private static int reachOf(Affine toSpace) {
        return toSpace.isAligned() ? 0 : toSpace.shrinks() ? FILTER_REACH : 1;
    }

    private PixelSet spaceOf(DrawContext context) {
        return covered.computeIfAbsent(context.when(), absent -> new HashMap<>())
                .computeIfAbsent(context.scrolling(), absent -> new PixelSet());
    }

    private static List<Affine> copiesOf(PictureSight picture, Affine transform, DrawContext context) {
        return context.copiesOf(transform, footprint(transform, context).apply(picture.paint.bounds()));
    }

    private boolean lookAtCopy(PictureSight picture, Affine toSpace, DrawContext context) {
        Function<Region, Bounds> drawn = footprint(toSpace, context);
        Bounds onePixel = drawn.apply(new Region(0, 0, 1, 1));
        Bounds reach = context.scrolling().reach();
        if (!picture.unreached.isEmpty()) {
            PixelSet reached =
                    passing(picture.unreached, box -> seenPortion(drawn.apply(box), onePixel, reach, List.of()));
            picture.unreached = picture.unreached.outside(reached, 0, 0);
        }

        // What lies pixel for pixel over it is taken away at once, which leaves little to search.
        PixelSet open = picture.paint;
        List<OpaqueLayer> layers = new ArrayList<>();
        for (OpaqueLayer layer : layersOver(context)) {
            if (layer.isFixed() && toSpace.isAligned() && context.spread() == 0) {
                open = open.outside(layer.solid, (int) toSpace.x(), (int) toSpace.y());
            } else {
                layers.add(layer);
            }
        }
        Function<Region, Portion> test = box -> seenPortion(drawn.apply(box), onePixel, reach, layers);
        PixelSet fresh = passing(picture.unseen.inside(open, 0, 0), test);
        if (fresh.isEmpty()) {
            return PixelSet.search(open.bounds(), among(open, test), box -> true);
        }
        picture.unseen = picture.unseen.outside(fresh, 0, 0);
        return true;
    }

    /** Those that are there whenever what has this context is. */
    private List<OpaqueLayer> layersOver(DrawContext context) {
        Set<Term> when = context.when();
        List<OpaqueLayer> layers = new ArrayList<>();
        List<Set<Term>> implied = when.isEmpty()
                ? List.of(when)
                : Stream.concat(Stream.of(Set.<Term>of(), when), when.stream().map(Set::of))
                        .distinct()
                        .toList();
        for (Set<Term> terms : implied) {
            covered.getOrDefault(terms, Map.of())
                    .forEach((scrolling, solid) -> layers.add(new OpaqueLayer(
                            solid, scrolling.reach(), context.scrolling().shiftsTo(scrolling))));
        }
        return layers;
    }

    /** The part of its space on which a box of a picture may bear. */
    private static Function<Region, Bounds> footprint(Affine toSpace, DrawContext context) {
        int filtered = toSpace.isAligned() ? 0 : 1;
        double spread = reachOf(toSpace) + context.spread();
        return box -> toSpace.boundsOf(box, filtered).widened(spread);
    }

    private static PixelSet passing(PixelSet pixels, Function<Region, Portion> test) {
        return pixels.inside(PixelSet.where(pixels.bounds(), among(pixels, test)), 0, 0);
    }

    /** A test that fails boxes with none of some pixels, and passes a pixel in doubt. */
    private static Function<Region, Portion> among(PixelSet pixels, Function<Region, Portion> test) {
        return box -> {
            Portion portion = pixels.portionOf(box) == Portion.NONE ? Portion.NONE : test.apply(box);
            return portion == Portion.SOME && box.width() == 1 && box.height() == 1 ? Portion.ALL : portion;
        };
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
            Portion hidden = layer.over(edgesOf(box));
            if (hidden == Portion.ALL) {
                return Portion.NONE;
            }
            whole = whole && (hidden == Portion.NONE || layer.over(common) != Portion.ALL);
        }
        return whole ? Portion.ALL : Portion.SOME;
    }

    /** The solid pixels of all that scrolls alike, and how far they shift over the picture in hand. */
    private record OpaqueLayer(PixelSet solid, Bounds reach, Bounds shifts) {
        boolean isFixed() {
            return shifts.left() == 0 && shifts.right() == 0 && shifts.top() == 0 && shifts.bottom() == 0;
        }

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
        return near.width() > 0 && near.height() > 0 ? PixelSet.around(near) : new Region(0, 0, 0, 0);
    }

    private static Bounds edgesOf(Region box) {
        return new Bounds(box.x(), box.y(), box.right(), box.bottom());
    }
}
