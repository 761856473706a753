package dev.groundline.light;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.LightMap;
import dev.groundline.frame.Quad;
import dev.groundline.frame.ScratchList;
import dev.groundline.light.LightSum.Stance;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Pixels;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.PlacedPlane;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Lights runs of quads as ground, as a standing thing or as a distant plane. A run starts at an index and ends with its
 * list. It gets one light map, or only a tint where nothing but the ambient light falls on it. A light that is too
 * small for that map is added in a patch, where every pixel is sampled.
 */
final class QuadLighter {

    private static final int COARSEST_STEP = 32;

    /** The lights that shine in this frame. */
    final ScratchList<PlacedLight> lights = new ScratchList<>();

    private final StandingThings things;
    private final FrameContext frameContext;
    private final GroundFields fields;
    private final LightSum sum = new LightSum();
    private final GroundLine line = new GroundLine();
    private final ScratchList<PlacedLight> reaching = new ScratchList<>();
    /** Those that reach the run and are too small for its map. */
    private final ScratchList<PlacedLight> small = new ScratchList<>();

    private final ScratchList<Quad> patched = new ScratchList<>();
    private final Predicate<PlacedLight> isLarge = Predicate.not(small::contains);
    private final SampleGrid coarseGrid = new SampleGrid();
    private final List<LightMap> maps = new ArrayList<>();
    private int mapsUsed;
    private Mood mood = Mood.DEFAULT;
    private int groundStep = 1;

    // The latest map of plain ground, which the level's other planes and tiles may share.
    private final SampleGrid groundGrid = new SampleGrid();
    private @Nullable LightMap groundMap;
    private int groundLevel;

    /** Whether shadows fall on the ground in hand. */
    private boolean shaded;

    /** The bounds in the scene of the run in hand, in or out of the window. */
    private double left, top, right, bottom;

    QuadLighter(StandingThings things) {
        this.things = things;
        this.frameContext = things.frameContext;
        this.fields = new GroundFields(things);
    }

    /** Starts a frame with no lights. The last frame's maps are used again. */
    void begin(Mood mood, int groundStep, int softness) {
        this.mood = mood;
        this.groundStep = groundStep;
        fields.begin(softness);
        lights.clear();
        mapsUsed = 0;
        groundMap = null;
    }

    /** A map that is the caller's until the next frame. */
    LightMap spareMap() {
        if (mapsUsed == maps.size()) {
            maps.add(new LightMap());
        }
        return maps.get(mapsUsed++);
    }

    /** {@code distance} is the part of the haze that it takes. */
    void distant(DrawList list, int from, @Nullable String id, double distance) {
        Mood.Haze haze = mood.haze();
        double hazed = haze == null ? 0 : haze.amount() * Pixels.clamp(distance, 0, 1);
        int weight = (int) Pixels.round(255 * hazed);
        int factor = Quad.product(mood.ambient().argb(), (255 - weight) * 0x010101);
        int added = haze == null ? 0 : Quad.product(haze.color().argb(), weight * 0x010101);
        for (int i = from; i < list.size(); i++) {
            if (things.takesLight(list.get(i), id)) {
                list.get(i).shade(factor, added);
            }
        }
    }

    /** Lights a plane, or with null a level's tiles. Unless it is {@code shaded}, no shadow falls on it. */
    void ground(DrawList list, int from, @Nullable PlacedPlane plane, int level, boolean shaded) {
        this.shaded = shaded;
        String id = plane == null ? null : plane.source().id();
        boolean walled = plane != null && line.setTo(plane, frameContext);
        Mood.Sun sun = shaded
                        && mood.sun() != null
                        && mood.sun().strength() > 0
                        && things.layer(level).tallest() > 0
                ? mood.sun()
                : null;
        if (!measure(list, from) || !cover(list, groundStep) || (!findLights(level, false) && sun == null)) {
            distant(list, from, id, 0);
            return;
        }
        setSmallAside(true, walled);
        if (shaded && !walled && groundMap != null && groundLevel == level && groundGrid.contains(sum.grid)) {
            attach(list, from, id, groundMap, groundGrid, Stance.FLAT);
            return;
        }
        sum.begin(mood.ambient().argb());
        if (sun != null) {
            sum.shade(fields.sunShadows(level, sun.shadow(), sum.grid), sun.strength());
        }
        if (walled) {
            finish(list, from, id, Stance.WALL);
        } else {
            groundGrid.setAround(sum.grid, 0);
            groundLevel = shaded ? level : -1;
            groundMap = finish(list, from, id, Stance.FLAT);
        }
    }

    void standing(DrawList list, int from, DepthSortable thing, int level, Stance stance) {
        if (StandingThings.isUnlit(thing) || !measure(list, from)) {
            return;
        }
        line.setTo(thing, frameContext);
        boolean reached = findLights(level, line.isFlat());
        setSmallAside(false, true);
        if (!reached || !cover(list, standingStep())) {
            distant(list, from, thing.id(), 0);
            return;
        }
        sum.begin(mood.ambient().argb());
        finish(list, from, thing.id(), stance);
    }

    /** Finds a run's bounds. False if it is empty. */
    private boolean measure(DrawList list, int from) {
        clearBounds();
        for (int i = from; i < list.size(); i++) {
            include(list.get(i));
        }
        return left < right;
    }

    private void clearBounds() {
        left = top = Double.POSITIVE_INFINITY;
        right = bottom = Double.NEGATIVE_INFINITY;
    }

    private void include(Quad quad) {
        left = Math.min(left, quad.left() + frameContext.cameraX());
        top = Math.min(top, quad.top() + frameContext.cameraY());
        right = Math.max(right, quad.right() + frameContext.cameraX());
        bottom = Math.max(bottom, quad.bottom() + frameContext.cameraY());
    }

    /** Lays the sum's grid over the part of the run that is in the window. False if there is none. */
    private boolean cover(DrawList list, int step) {
        double fromX = Math.max(left, list.left() + frameContext.cameraX());
        double fromY = Math.max(top, list.top() + frameContext.cameraY());
        double toX = Math.min(right, list.right() + frameContext.cameraX());
        double toY = Math.min(bottom, list.bottom() + frameContext.cameraY());
        sum.grid.cover(step, fromX, fromY, toX, toY);
        return fromX < toX && fromY < toY;
    }

    /** Finds the lights of a level that may reach the run. A flat line rules out more. False if there are none. */
    private boolean findLights(int level, boolean onFlatLine) {
        reaching.clear();
        for (int i = 0; i < lights.size(); i++) {
            PlacedLight light = lights.get(i);
            double nearestX = light.x < left ? left : light.x > right ? right : light.x;
            if (light.level() == level && light.roomAt(nearestX, onFlatLine ? line.at(0) : light.y) > 0) {
                reaching.add(light);
            }
        }
        return reaching.size() > 0;
    }

    /** Moves the lights that need more samples than the ground has out of those that reach. */
    private void setSmallAside(boolean onGround, boolean onLine) {
        double steepness = onLine ? line.steepness() : 0;
        small.clear();
        for (int i = 0; i < reaching.size() && groundStep > frameContext.coarseness(); i++) {
            PlacedLight light = reaching.get(i);
            if ((onGround && PlacedLight.stepOnGround(light.source(), light.foreshortening) < groundStep)
                    || (onLine && light.stepOnLine(steepness) < groundStep)) {
                small.add(light);
            }
        }
        reaching.retain(isLarge);
    }

    private int standingStep() {
        double step = line.isFlat() ? COARSEST_STEP : groundStep;
        for (int i = 0; i < reaching.size(); i++) {
            step = Math.min(step, reaching.get(i).stepOnLine(0));
        }
        return Math.max(groundStep, (int) step);
    }

    /** Adds the lights that reach the run, and gives it the sum. */
    private LightMap finish(DrawList list, int from, @Nullable String id, Stance stance) {
        addLights(reaching, stance);
        LightMap map = spareMap();
        sum.writeTo(map);
        coarseGrid.setAround(sum.grid, 0);
        attach(list, from, id, map, coarseGrid, stance);
        return map;
    }

    private void addLights(ScratchList<PlacedLight> added, Stance stance) {
        for (int i = 0; i < added.size() && stance.hasGround(); i++) {
            PlacedLight light = added.get(i);
            AreaMask shares = fields.shareOf(light, sum.grid, shaded);
            if (shares != null) {
                sum.add(shares, light.red, light.green, light.blue);
            }
        }
        if (stance == Stance.WALL) {
            sum.clearAbove(line);
        }
        for (int i = 0; i < added.size() && stance != Stance.FLAT; i++) {
            sum.addStanding(added.get(i), line, stance);
        }
    }

    private void attach(DrawList list, int from, @Nullable String id, LightMap map, SampleGrid grid, Stance stance) {
        for (int i = from; i < list.size(); i++) {
            if (things.takesLight(list.get(i), id)) {
                grid.attach(map, list.get(i), frameContext);
            }
        }
        for (int i = 0; i < small.size(); i++) {
            cutPatch(list, from, small.get(i), stance);
            if (cover(list, frameContext.coarseness())) {
                sum.begin(0);
                addLights(small, stance);
                sum.addFiltered(map, grid);
                LightMap fine = spareMap();
                sum.writeTo(fine);
                for (int j = 0; j < patched.size(); j++) {
                    sum.grid.attach(fine, patched.get(j), frameContext);
                }
            }
        }
    }

    /** Cuts out the lit parts of a run that a light may reach, and takes their bounds. */
    private void cutPatch(DrawList list, int from, PlacedLight light, Stance stance) {
        double x = light.x - frameContext.cameraX();
        double y = light.y - frameContext.cameraY();
        double across =
                stance == Stance.FLAT ? light.groundReach() : light.source().radius();
        double depth = across * light.foreshortening;
        double level = y + stance.direction() * light.source().height();
        double down = stance == Stance.FLAT ? depth : Math.sqrt(across * across + depth * depth);
        double to = Math.max(level + down, stance == Stance.WALL ? y + depth : level);
        patched.clear();
        clearBounds();
        for (int i = from; i < list.size() && across > 0; i++) {
            Quad quad = list.get(i);
            if (quad.light != null && quad.touches(x - across, level - down, x + across, to)) {
                i = LightPatches.cut(list, i, x - across, level - down, x + across, to);
                patched.add(list.get(i));
                include(list.get(i));
            }
        }
    }
}
