package dev.groundline.light;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.frame.ScratchList;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.Shadow;
import dev.groundline.sorting.DepthSortable;
import java.util.Map;
import java.util.WeakHashMap;

/** The pictures that may shade a part of the ground. It lays their outlines there, from the sun or from a light. */
final class ShadowCasters {
    /** Pixels. A light on the very ground would see no outline at all, so it is taken to be this high. */
    private static final double LOWEST_LIGHT = 2;

    /** A shadow from a light is at most this many times as far from it as the thing that casts it. */
    private static final double GREATEST_STRETCH = 1000;

    private final StandingThings things;
    private final Map<Bitmap, float[][]> outlines = new WeakHashMap<>();

    /** In scene pixels, each with its thing at the same index of {@link #owners}. */
    private final DrawList quads = new DrawList();

    private final ScratchList<DepthSortable> owners = new ScratchList<>();
    private final GroundLine line = new GroundLine();
    private CornerRing ring = new CornerRing();
    private CornerRing spare = new CornerRing();

    // Where the light is. The sun has no height, and its x and y are the way that its shadows fall.
    private boolean sun;
    private double lightX, lightY, lightHeight;

    ShadowCasters(StandingThings things) {
        this.things = things;
    }

    /** Takes the things whose shadows in the sun may fall on a grid, and returns a hash of all that shapes those. */
    long gatherForSun(int level, SampleGrid grid, double shadowX, double shadowY) {
        aim(true, shadowX, shadowY, 0);
        // A pixel at height h is drawn at its shadow, less h times (shadowX, 1 + shadowY).
        double tallest = things.layer(level).tallest();
        double across = -tallest * shadowX;
        double down = -tallest * (1 + shadowY);
        return gather(things.in(
                level,
                grid.edge(grid.left) + Math.min(0, across),
                grid.edge(grid.top) + Math.min(0, down),
                grid.edge(grid.right) + Math.max(0, across),
                grid.edge(grid.bottom) + Math.max(0, down)));
    }

    /** The same for the things between a light and a grid. */
    long gatherFor(PlacedLight light, SampleGrid grid) {
        aim(false, light.x, light.y, Math.max(LOWEST_LIGHT, light.source().height()));
        return gather(things.in(
                light.level(),
                Math.min(lightX, grid.edge(grid.left)),
                Math.min(lightY, grid.edge(grid.top))
                        - Math.min(lightHeight, things.layer(light.level()).tallest()),
                Math.max(lightX, grid.edge(grid.right)),
                Math.max(lightY, grid.edge(grid.bottom))));
    }

    /** Adds the shadows of what was last gathered to a mask. False if there are none. */
    boolean castOn(AreaMask mask) {
        for (int i = 0; i < quads.size(); i++) {
            Quad quad = quads.get(i);
            line.setTo(owners.get(i), things.frameContext);
            for (int stretch = 0; stretch < line.stretches() && quad.bitmap != null; stretch++) {
                line.select(stretch);
                // Which way the picture's plane is turned to the light, and so which way round its shadow runs.
                double side = sun ? lightY - line.slope * lightX : line.offset + line.slope * lightX - lightY;
                double weight = Math.signum(side * (quad.a * quad.d - quad.b * quad.c)) * quad.opacity;
                if (weight != 0 && line.from < quad.right() && line.to > quad.left() && mayReach(mask.grid)) {
                    for (float[] corners : outlines.computeIfAbsent(quad.bitmap, Outline::of)) {
                        stand(quad, corners);
                        project();
                        mask.add(ring, weight);
                    }
                }
            }
        }
        return quads.size() > 0;
    }

    /** Mixes a number into a hash, to a finer step than can be seen. */
    static long hash(long hash, double value) {
        return Seeded.hash(hash, (long) Pixels.round(value * 4096));
    }

    private void aim(boolean sun, double x, double y, double height) {
        this.sun = sun;
        lightX = x;
        lightY = y;
        lightHeight = height;
    }

    private long gather(ScratchList<DepthSortable> found) {
        quads.begin(0, 0, 0, 0);
        owners.clear();
        long sum = hash(hash(0, lightX), lightY);
        for (int i = 0; i < found.size(); i++) {
            DepthSortable thing = found.get(i);
            if (StandingThings.shadowOf(thing) != Shadow.CAST) {
                continue;
            }
            line.setTo(thing, things.frameContext);
            DrawList drawn = things.quadsOf(thing);
            for (int j = 0; j < drawn.size(); j++) {
                if (things.blocksLight(drawn.get(j), thing)) {
                    Quad quad = quads.addCopy(drawn.get(j));
                    quad.x += things.frameContext.cameraX();
                    quad.y += things.frameContext.cameraY();
                    owners.add(thing);
                    sum += hashOf(quad, thing);
                }
            }
        }
        return sum;
    }

    private long hashOf(Quad quad, DepthSortable thing) {
        long hash = Seeded.hash(System.identityHashCode(quad.bitmap), System.identityHashCode(thing.slope()));
        hash = hash(hash(hash(hash(hash, quad.a), quad.b), quad.c), quad.d);
        return hash(hash(hash(hash(hash, quad.x), quad.y), quad.opacity), line.at(quad.x));
    }

    /** A shadow falls away from the light, so a flat line that is past the grid already shades none of it. */
    private boolean mayReach(SampleGrid grid) {
        boolean downwards = sun ? lightY > 0 : line.offset > lightY;
        return !line.isFlat() || (downwards ? line.offset < grid.edge(grid.bottom) : line.offset > grid.edge(grid.top));
    }

    /** Makes the ring the part of an outline that stands on the line's stretch and under the light, as x and height. */
    private void stand(Quad quad, float[] corners) {
        ring.size = 0;
        double lowest = 0;
        double highest = 0;
        for (int i = 0; i < corners.length; i += 2) {
            double x = quad.x + quad.a * corners[i] + quad.c * corners[i + 1];
            double height = line.offset + line.slope * x - (quad.y + quad.b * corners[i] + quad.d * corners[i + 1]);
            ring.add(x, height);
            lowest = height < lowest ? height : lowest;
            highest = height > highest ? height : highest;
        }
        double ceiling = lightHeight * (1 - 1 / GREATEST_STRETCH);
        if (!sun && highest > ceiling) {
            keep(0, -1, ceiling);
        }
        if (lowest < 0) {
            keep(0, 1, 0);
        }
        if (!line.isFlat()) {
            keep(1, 0, -line.from);
            keep(-1, 0, line.to);
        }
    }

    private void keep(double a, double b, double c) {
        CornerRing whole = ring;
        ring = spare;
        spare = whole;
        ring.setToPart(whole, a, b, c);
    }

    /** Moves each corner of the ring to where its shadow lands. */
    private void project() {
        for (int i = 0; i < ring.size; i++) {
            double x = ring.x[i];
            double height = ring.y[i];
            double ground = line.offset + line.slope * x;
            double stretch = sun ? height : height / (lightHeight - height);
            ring.x[i] = x + stretch * (sun ? lightX : x - lightX);
            ring.y[i] = ground + stretch * (sun ? lightY : ground - lightY);
        }
    }
}
