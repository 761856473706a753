package dev.groundline.pipeline.export;

import dev.groundline.light.Lighting;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.references.References;
import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Light;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A few things change a scene just by being in its file, even if they never come about. Where they have been left out,
 * this brings that change back, with none of their names, shapes or art.
 */
final class LeftOutEffects {

    private LeftOutEffects() {}

    /** {@code scene} is what can come about of {@code whole}. */
    static Scene restored(Scene scene, Scene whole, StoryReachability story) {
        return withWaitingProps(withFinestLight(withBoundedGround(scene, whole), whole), whole, story);
    }

    /** A scene with no open area is all ground. */
    private static Scene withBoundedGround(Scene scene, Scene whole) {
        if (isAllGround(scene) == isAllGround(whole)) {
            return scene;
        }
        WalkArea never = WalkArea.DEFAULT
                .with()
                .id(unusedId(whole, "ground"))
                .points(List.of(Point.ZERO, new Point(1, 0), new Point(0, 1)))
                .when(Condition.NEVER)
                .build();
        return scene.withWalk(plus(scene.walk(), never));
    }

    private static boolean isAllGround(Scene scene) {
        return scene.walk().stream().allMatch(WalkArea::blocked);
    }

    /** One light may decide how finely the ground is sampled. */
    private static Scene withFinestLight(Scene scene, Scene whole) {
        return whole.lights().stream()
                .min(Comparator.comparingInt(light -> Lighting.groundStep(whole.withLights(List.of(light)))))
                .filter(finest -> Lighting.groundStep(whole) != Lighting.groundStep(whole.withLights(scene.lights())))
                .map(finest -> Light.DEFAULT
                        .with()
                        .id(unusedId(whole, "light"))
                        .radius(finest.radius())
                        .intensity(finest.intensity())
                        .shadows(false)
                        .when(Condition.NEVER)
                        .build())
                .map(never -> scene.withLights(plus(scene.lights(), never)))
                .orElse(scene);
    }

    /** A prop that plays once waits on its first frame while an action of its scene names it. */
    private static Scene withWaitingProps(Scene scene, Scene whole, StoryReachability story) {
        Set<String> waiting = new HashSet<>();
        whole.effects(Effect.Animate.class).forEach(play -> waiting.add(play.prop()));
        scene.effects(Effect.Animate.class).forEach(play -> waiting.remove(play.prop()));
        Set<String> carried = PropTree.carriedIn(scene, story.game());
        List<Action> plays = new ArrayList<>();
        List<Prop> props = new ArrayList<>();
        for (Prop prop : scene.props()) {
            boolean waits = waiting.contains(prop.id()) && !prop.picture().loops();
            boolean forEver = !story.hasOwnCode() && !story.mayAnimate(prop) && !carried.contains(prop.id());
            props.add(waits && forEver ? prop.withPicture(prop.picture().withFps(0.0)) : prop);
            if (waits && !forEver) {
                plays.add(Action.of(new Effect.Animate(prop.id(), null, false)));
            }
        }
        if (plays.isEmpty()) {
            return scene.withProps(props);
        }
        Hotspot never = Hotspot.DEFAULT
                .with()
                .id(unusedId(whole, "script"))
                .on(Hotspot.Trigger.START)
                .when(Condition.NEVER)
                .actions(plays)
                .build();
        return scene.withProps(props).withHotspots(plus(scene.hotspots(), never));
    }

    private static String unusedId(Scene scene, String kind) {
        UniqueNames ids = new UniqueNames();
        References.forEach(scene, reference -> ids.reserve(reference.text()));
        return ids.claim(PlainArt.UNSEEN + "-" + kind);
    }

    private static <T> List<T> plus(List<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }
}
