package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.light.PlacedLight;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Light;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.List;

/** Checks that each light reaches something. */
final class LightChecks {

    private final Reachability reach;
    private final Scene scene;

    private final CheckReport report;

    private LightChecks(Reachability reach, CheckReport report) {
        this.reach = reach;
        this.scene = reach.scene();

        this.report = report;
    }

    /** {@code lights} are the scene's, placed among its props and no actors. One on an actor is at its bare offset. */
    static void check(Reachability reach, List<PlacedLight> lights, CheckReport report) {
        if (lights.isEmpty()) {
            return;
        }
        LightChecks checks = new LightChecks(reach, report);
        for (int i = 0; i < lights.size(); i++) {
            checks.light(lights.get(i), "/lights/" + i);
        }
    }

    private void light(PlacedLight placed, String pointer) {
        Light light = placed.source();
        if (report.hasErrorIn(pointer) || !report.wants(ProblemCode.IDLE_LIGHT, pointer)) {
            return;
        }
        boolean travels = travels(light);
        String fault;
        if (light.intensity() * brightness(light.color()) == 0) {
            fault = "it is black or its intensity is 0. Brighten it";
        } else if (reachesGround(placed, travels)
                || reachesActor(placed, travels)
                || reach.props().stream().anyMatch(prop -> reachesProp(placed, travels, prop))) {
            return;
        } else if (light.height() >= light.radius()) {
            fault = "it is " + Words.number(light.height()) + " px above the ground, and its radius is only "
                    + Words.number(light.radius()) + ". Lower it, widen it";
        } else if (shareIn(placed, extent(), 0) == 0) {
            fault = "it stands at " + CheckReport.place(placed.spot().point())
                    + ", too far outside the scene. Move it in";
        } else {
            fault =
                    "nothing stands near it, and its level has no ground to light: no tiles, and no back plane with a parallax of 1. Add some";
        }
        report.add(
                ProblemCode.IDLE_LIGHT,
                pointer,
                "The light " + Words.quote(light.id()) + " lights nothing, since " + fault + ", or remove it.");
    }

    /** Whether it is on something that can take it anywhere. */
    private boolean travels(Light light) {
        return isCarried(light, scene)
                || scene.effects(Effect.SlideTo.class).stream()
                        .anyMatch(slide -> slide.thing().equals(light.on()))
                || (light.on() != null && scene.findActor(light.on()).isPresent());
    }

    /** Whether it is on a prop that can be picked up in its scene, or that the player brings from another. */
    static boolean isCarried(Light light, Scene scene) {
        String on = light.on();
        return on != null
                && scene.findActor(on).isEmpty()
                && (PropTree.carriedIn(scene).contains(on)
                        || scene.props().stream().noneMatch(prop -> prop.id().equals(on)));
    }

    private boolean reachesGround(PlacedLight light, boolean travels) {
        Spot spot = light.spot();
        List<Plane> ground = scene.planes().stream()
                .filter(plane -> plane.isGround()
                        && !plane.unlit()
                        && (travels || scene.levelIndex(plane.level()) == spot.level()))
                .toList();
        boolean hasTiles = travels
                ? scene.tileset() != null
                : scene.allLevels().get(spot.level()).hasTiles();
        // Walls and tall tiles stand up from the ground, to a height that is not worth finding out.
        boolean rises = hasTiles || ground.stream().anyMatch(plane -> plane.baseline() != null);
        double height = rises ? light.source().height() : 0;
        return (hasTiles || !ground.isEmpty())
                && (travels ? light.shareAt(spot.x(), spot.y(), height) : shareIn(light, extent(), height)) > 0;
    }

    /** An actor may come to stand anywhere in the scene. */
    private boolean reachesActor(PlacedLight light, boolean travels) {
        return reach.world().actors().stream().anyMatch(actor -> {
            double height = Math.min(light.source().height(), actor.bounds().height());
            return (travels
                            ? light.shareAt(light.spot().x(), light.spot().y(), height)
                            : shareIn(light, extent(), height))
                    > 0;
        });
    }

    private boolean reachesProp(PlacedLight light, boolean travels, PlacedProp prop) {
        if (travels) {
            return light.source().height() - prop.bounds().height()
                    < light.source().radius();
        }
        Bounds box = prop.bounds();
        double x = Pixels.clamp(light.spot().x(), box.left(), box.right());
        double line = prop.baseline().yAt(x);
        double height = Pixels.clamp(light.source().height(), line - box.bottom(), line - box.top());
        return prop.level() == light.spot().level() && light.shareAt(x, line, height) > 0;
    }

    /** The most of a light that arrives at a height above any point of a rectangle of ground. */
    private static double shareIn(PlacedLight light, Bounds ground, double height) {
        Spot spot = light.spot();
        return light.shareAt(
                Pixels.clamp(spot.x(), ground.left(), ground.right()),
                Pixels.clamp(spot.y(), ground.top(), ground.bottom()),
                height);
    }

    private Bounds extent() {
        return new Bounds(0, 0, scene.extent().width(), scene.extent().height());
    }

    /** The strongest of a colour's channels, from 0 to 1. */
    static double brightness(Rgba color) {
        int argb = color.argb();
        return Math.max(argb >> 16 & 255, Math.max(argb >> 8 & 255, argb & 255)) / 255.0;
    }
}
