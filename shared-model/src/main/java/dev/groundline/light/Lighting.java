package dev.groundline.light;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.light.LightSum.Stance;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shadow;
import dev.groundline.scene.TileLayer;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Lights one world's frames as they are composed. Each call takes the quads that have just been added, from an index to
 * the end of the list. Their light maps hold until the next frame begins. A steady frame allocates nothing.
 */
public final class Lighting {
    /** The ground is sampled about this many times down the view. That sets how soft the edge of a shadow is. */
    private static final double ROWS_IN_VIEW = 180;

    /** The view's ground takes no more samples than this. A light that needs more gets a patch of its own. */
    private static final double MOST_IN_VIEW = 1 << 18;

    /** The limit for a window that is larger than the view, as in an editor zoomed far out. */
    private static final double MOST_IN_WINDOW = 1 << 19;

    private static final int MOST_SOFTENING = 3;

    private final World world;
    private final FrameContext frameContext;
    private final StandingThings things;
    private final QuadLighter lighter;
    private final Reflections reflections;
    private final List<PlacedLight> placed = new ArrayList<>();
    private List<Light> placedFrom = List.of();

    private boolean unlit;

    /** Whether anything changes the art's own colours. */
    private boolean shines;

    /** {@code frameContext} is the one that each frame is placed by. */
    public Lighting(World world, FrameContext frameContext) {
        this.world = world;
        this.frameContext = frameContext;
        things = new StandingThings(world, frameContext);
        lighter = new QuadLighter(things);
        reflections = new Reflections(things, lighter);
    }

    /**
     * Starts a frame over a list's window.
     *
     * @param mood null to show the art as it was painted
     * @param hidden the ids of the mirrors and things to leave out, and the {@link PlacedLight#qualify qualified} ids of the lights
     */
    public void begin(DrawList list, @Nullable Mood mood, Predicate<String> hidden) {
        followEdits();
        things.hide(hidden);
        unlit = mood == null;
        Scene scene = world.scene();
        double usual = usualStep(scene);
        int step = groundStep(scene);
        while ((double) list.width() * list.height() / step / step > MOST_IN_WINDOW) {
            step *= 2;
        }
        int softness = (int) Pixels.clamp(usual * usual / step / step, 1, MOST_SOFTENING);
        lighter.begin(mood == null ? Mood.DEFAULT : mood, step, softness);
        for (int i = 0; i < placed.size() && !unlit; i++) {
            PlacedLight light = placed.get(i);
            if (!hidden.test(light.name) && world.flags().satisfy(light.source().when()) && light.place(frameContext)) {
                lighter.lights.add(light);
            }
        }
        shines = mood != null && (lighter.lights.size() > 0 || !mood.changesNothing());
    }

    /** The background is as far away as anything can be. */
    public void lightBackground(DrawList list, int from) {
        if (shines) {
            lighter.distant(list, from, null, 1);
        }
    }

    public void lightPlane(DrawList list, int from, PlacedPlane placedPlane) {
        Plane plane = placedPlane.source();
        if (!shines || plane.unlit()) {
            return;
        }
        if (plane.isGround()) {
            lighter.ground(list, from, placedPlane, world.scene().levelIndex(plane.level()), true);
        } else {
            lighter.distant(list, from, plane.id(), 1 - plane.parallax().x());
        }
    }

    /** Tiles over the actors are lit as the ground is, but take no shadows. */
    public void lightTiles(DrawList list, int from, int level, TileLayer.Place place) {
        if (shines) {
            lighter.ground(list, from, null, level, place == TileLayer.Place.UNDER);
        }
    }

    /** Whether a light may fall on a level's ground inside a square of the scene. */
    public boolean reaches(int level, double left, double top, double side) {
        for (int i = 0; i < lighter.lights.size(); i++) {
            PlacedLight light = lighter.lights.get(i);
            if (light.level() == level
                    && light.roomAt(Pixels.clamp(light.x, left, left + side), Pixels.clamp(light.y, top, top + side))
                            > 0) {
                return true;
            }
        }
        return false;
    }

    public void lightThing(DrawList list, int from, DepthSortable thing, int level) {
        if (shines) {
            lighter.standing(list, from, thing, level, Stance.UPRIGHT);
        }
    }

    /** Adds what lies on a level's ground and under its things: reflections, and then contact shadows. */
    public void drawUnder(DrawList list, ScratchList<DepthSortable> inWindow, int level) {
        Scene scene = world.scene();
        for (int i = 0; i < scene.mirrors().size(); i++) {
            Mirror mirror = scene.mirrors().get(i);
            if (scene.levelIndex(mirror.level()) == level
                    && world.flags().satisfy(mirror.when())
                    && !things.isHidden(mirror.id())) {
                reflections.draw(list, mirror, level);
            }
        }
        for (int i = 0; i < inWindow.size() && !unlit; i++) {
            DepthSortable thing = inWindow.get(i);
            if (StandingThings.shadowOf(thing) == Shadow.CONTACT && things.isShown(thing)) {
                ContactShadow.draw(list, thing, things, scene.foreshortening());
            }
        }
    }

    /** Pixels between samples of the ground, where no light is so small as to need more. */
    static double usualStep(Scene scene) {
        return Math.ceil(scene.view().height() / ROWS_IN_VIEW);
    }

    /**
     * Pixels between samples of the ground. It follows all the scene's lights, so that the edges of shadows stay as they
     * are when one comes or goes.
     */
    public static int groundStep(Scene scene) {
        double finest =
                Math.ceil(Math.sqrt((double) scene.view().width() * scene.view().height() / MOST_IN_VIEW));
        double step = usualStep(scene);
        for (int i = 0; i < scene.lights().size(); i++) {
            double wanted = PlacedLight.stepOnGround(scene.lights().get(i), scene.foreshortening());
            step = wanted < finest ? step : Math.min(step, wanted);
        }
        return (int) Math.max(finest, step);
    }

    @SuppressWarnings("ReferenceEquality") // An edit keeps the very lists that it does not change.
    private void followEdits() {
        if (world.lights() != placedFrom) {
            placedFrom = world.lights();
            placed.clear();
            for (Light light : placedFrom) {
                placed.add(new PlacedLight(world, light));
            }
        }
    }
}
