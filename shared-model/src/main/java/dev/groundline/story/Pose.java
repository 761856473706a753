package dev.groundline.story;

import dev.groundline.format.Words;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A moment of a scene to start from.
 *
 * @param actors where to put actors, by id
 * @param camera where to hold the camera, or null to let it follow
 * @param seconds how long to run first
 * @param level the level to look at, or null for the player's
 */
public record Pose(
        Map<String, Waypoint> actors,
        @Nullable Point camera,
        double seconds,
        List<String> flags,
        @Nullable String level) {
    public static final Pose NONE = new Pose(Map.of(), null, 0, List.of(), null);

    /**
     * Brings a game that has not started to this pose. Unless time is to pass, it has still not started, so listeners
     * that are added next hear its start hotspots.
     *
     * @throws IllegalArgumentException with a message for the user, where the scene lacks an actor or a level
     */
    public void applyTo(Game game) {
        World world = game.world();
        flags.forEach(world.flags()::set);
        actors.forEach((id, place) -> {
            Walker actor = world.actor(id);
            if (actor == null) {
                throw unknown(
                        "actor", id, world.actors().stream().map(Walker::id).toList());
            }
            actor.placeAt(spotOf(world.scene(), place, actor.level()));
        });
        if (level != null) {
            world.lookAt(levelOf(world.scene(), level));
        }
        if (camera != null) {
            world.camera().holdAt(camera.x(), camera.y());
        }
        world.snapCamera();
        for (long tick = Ticks.in(seconds); tick > 0; tick--) {
            game.tick();
        }
    }

    /**
     * The spot that a user has named, on {@code usualLevel} where it names no level.
     *
     * @throws IllegalArgumentException with a message for the user, where the scene lacks its level
     */
    public static Spot spotOf(Scene scene, Waypoint place, int usualLevel) {
        String level = place.level();
        return new Spot(place.at(), level == null ? usualLevel : levelOf(scene, level));
    }

    private static int levelOf(Scene scene, String id) {
        int index = scene.findLevel(id);
        if (index < 0) {
            throw unknown("level", id, scene.levelIds());
        }
        return index;
    }

    private static IllegalArgumentException unknown(String kind, String id, List<String> known) {

        return new IllegalArgumentException(Words.lacks("The scene", kind, id, known));
    }
}
