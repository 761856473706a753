package dev.groundline.world;

import dev.groundline.scene.Emitter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Light;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropState;
import dev.groundline.scene.PropState.Carrier;
import dev.groundline.scene.PropState.Mounted;
import dev.groundline.scene.PropState.Origin;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The props of a game's state while one scene is open. */
final class PropStates {
    private final FilePath file;
    private final Map<Origin, PropState> all = new LinkedHashMap<>();

    /** Those in the open scene, by their ids here. */
    private final Map<String, Origin> present = new HashMap<>();

    PropStates(FilePath file, List<PropState> states) {
        this.file = file;
        states.forEach(state -> all.put(state.origin(), state));
    }

    Collection<PropState> all() {
        return all.values();
    }

    /** Those in the open scene. */
    List<PropState> here() {
        return all.values().stream().filter(state -> file.equals(state.scene())).toList();
    }

    /** Null for a prop that nothing has happened to. */
    @Nullable
    PropState find(String id) {
        return present.isEmpty() ? null : all.get(present.get(id));
    }

    /** The state of any prop in the open scene. */
    PropState of(String id) {
        PropState known = find(id);
        return known != null
                ? known
                : new PropState(new Origin(file, id), file, null, Mounted.NONE, null, null, false, null);
    }

    void put(PropState state) {
        all.put(state.origin(), state);
        present.put(state.id(), state.origin());
    }

    /**
     * Takes in a scene that has just opened or been edited. What the player brings passes to its player, a prop that it
     * no longer defines is forgotten, and a prop from elsewhere gets primes after its id while that is taken.
     *
     * @return its props without those that were taken away, and with those that were brought
     */
    List<Prop> adopt(Scene scene) {
        if (all.isEmpty()) {
            return scene.props();
        }
        Set<String> defined = scene.props().stream().map(Prop::id).collect(Collectors.toSet());
        all.keySet().removeIf(origin -> origin.scene().equals(file) && !defined.contains(origin.id()));
        List<PropState> arriving = new ArrayList<>(here());
        String player = scene.playerId();
        for (PropState state : all.values()) {
            Carrier carry = state.carry();
            if (state.scene() == null && player != null) {
                // One with no carrier is attached to one that has.
                arriving.add(
                        state.withScene(file).withCarry(carry == null ? null : new Carrier(player, carry.offset())));
            }
        }
        present.clear();
        Set<String> taken = new HashSet<>(defined);
        arriving.forEach(state -> put(withFreeId(state, taken)));

        List<Prop> props = new ArrayList<>(scene.props());
        props.removeIf(prop -> !present.containsKey(prop.id()) && all.containsKey(new Origin(file, prop.id())));
        for (PropState state : here()) {
            Prop brought = state.keys();
            if (brought != null) {
                PropState parent = brought.parent() == null
                        ? null
                        : all.get(new Origin(state.origin().scene(), brought.parent()));
                props.add(brought.withParent(parent == null ? null : parent.id()));
            }
        }
        return props;
    }

    /** A scene's lights, and those that props have brought to it. Its own light on such a prop takes their place. */
    List<Light> lightsIn(Scene scene) {
        return withBrought(scene.lights(), Mounted::lights, Light::on, Light::withOn);
    }

    /** As {@link #lightsIn}. */
    List<Emitter> emittersIn(Scene scene) {
        return withBrought(scene.emitters(), Mounted::emitters, Emitter::on, Emitter::withOn);
    }

    private <T> List<T> withBrought(
            List<T> own,
            Function<Mounted, List<T>> kind,
            Function<T, @Nullable String> on,
            BiFunction<T, String, T> putOn) {
        List<T> brought = here().stream()
                .filter(state -> own.stream().map(on).noneMatch(state.id()::equals))
                .flatMap(state -> kind.apply(state.mounted()).stream().map(item -> putOn.apply(item, state.id())))
                .toList();
        return brought.isEmpty()
                ? own
                : Stream.concat(own.stream(), brought.stream()).toList();
    }

    private PropState withFreeId(PropState state, Set<String> taken) {
        Prop keys = state.keys();
        if (keys == null || state.origin().scene().equals(file)) {
            return state.withKeys(null).withMounted(Mounted.NONE);
        }
        String id = state.origin().id();
        while (!taken.add(id)) {
            id += "'";
        }
        return state.withKeys(keys.withId(id));
    }
}
