package dev.groundline.pipeline.export;

import dev.groundline.scene.Actor;
import dev.groundline.scene.Effect;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the props and actors of a scene that may leave their places. All that an export leaves out for being covered or
 * out of reach rests on this, so an action that moves a thing must be known here.
 */
final class Movers {
    private Movers() {}

    /** Their ids. {@code scene} has only the actions that can run. */
    static Set<String> in(Scene scene, StoryReachability story) {
        Set<String> ids = PropTree.carriedIn(scene, story.game());
        List<Effect.SlideTo> slides = story.effectsIn(scene, Effect.SlideTo.class);
        slides.forEach(slide -> ids.add(slide.thing()));
        new PropTree(scene.props()).descendantsOf(ids).forEach(prop -> ids.add(prop.id()));
        story.effectsIn(scene, Effect.WalkTo.class).stream()
                .flatMap(walk -> Stream.ofNullable(walk.actor()))
                .forEach(ids::add);

        // Any actor steps out of an obstacle that appears under it.
        boolean obstaclesAppear = !slides.isEmpty()
                || !story.effectsIn(scene, Effect.Drop.class).isEmpty()
                || scene.walk().stream().anyMatch(area -> story.varies(area.when()))
                || scene.props().stream()
                        .anyMatch(prop ->
                                prop.footprint() != null && (prop.parent() != null || story.varies(prop.when())));
        for (Actor actor : scene.actors()) {
            if (obstaclesAppear
                    || actor.id().equals(scene.playerId())
                    || actor.wander() != null
                    || !actor.patrol().isEmpty()
                    || story.mayFollow(actor)) {
                ids.add(actor.id());
            }
        }
        return ids;
    }
}
