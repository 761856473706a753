package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has happened to one prop. Paths are located.
 *
 * @param origin the scene that defines it, and its id there
 * @param scene where it is now; null while the player takes it from one scene to the next
 * @param keys its keys while it is in another scene than its origin, with an id that is free there
 * @param mounted what it has brought from its origin, while it is in another scene
 * @param placement null while it stands where its scene has it
 * @param visible null while its own {@code visible} key holds
 * @param animated whether an action has left it on its last frame
 * @param carry null unless it is being carried
 */
@RecordBuilder
public record PropState(
        Origin origin,
        @Nullable FilePath scene,
        @Nullable Prop keys,
        Mounted mounted,
        @Nullable Placement placement,
        @Nullable Boolean visible,
        boolean animated,
        @Nullable Carrier carry)
        implements PropStateBuilder.With {

    /** Names a prop across all the scenes of a game. */
    public record Origin(FilePath scene, String id) {}

    /** The lights and emitters that are {@code on} a prop. They take the level of the prop. */
    public record Mounted(List<Light> lights, List<Emitter> emitters) {
        public static final Mounted NONE = new Mounted(List.of(), List.of());

        public static Mounted on(String prop, Scene scene) {
            return new Mounted(
                    scene.lights().stream()
                            .filter(light -> prop.equals(light.on()))
                            .map(light -> light.withLevel(null))
                            .toList(),
                    scene.emitters().stream()
                            .filter(emitter -> prop.equals(emitter.on()))
                            .map(emitter -> emitter.withLevel(null))
                            .toList());
        }
    }

    /** Takes the place of a prop's keys of the same names. One that is not {@code attached} has left its parent. */
    public record Placement(Point at, @Nullable String level, @Nullable String plane, boolean attached) {}

    /** {@code offset} is from the actor's feet to the prop's pivot, or null for in front and halfway up. */
    public record Carrier(String actor, @Nullable Point offset) {}

    /** Its id in the scene that it is in. */
    public String id() {
        return keys == null ? origin.id() : keys.id();
    }

    /** A prop's keys, with its template's filled in, as this state changes them. */
    public Prop applyTo(Prop prop) {
        Prop shown = visible == null ? prop : prop.withVisible(visible);
        return placement == null
                ? shown
                : shown.with()
                        .at(placement.at())
                        .level(placement.level())
                        .plane(placement.plane())
                        .parent(placement.attached() ? prop.parent() : null)
                        .build();
    }
}
