package dev.groundline.rename;

import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import dev.groundline.world.Assets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A state of the character in a located file. Its actors follow, and so do the actions that they play. */
public record StateName(FilePath character, String text) implements Name {
    @Override
    public Rewrite renameTo(String to, ProjectFiles project, Assets assets) {
        if (to.equals(State.IDLE)
                || (project.read(character).orElse(null) instanceof CharacterSpec spec
                        && spec.variants().stream()
                                .anyMatch(variant -> variant.states().containsKey(to)))) {
            throw Unavailable.taken(to);
        }
        return new Rewrite(project.all(List.of(character)).keySet(), (file, content) -> {
            if (content instanceof CharacterSpec spec && file.equals(character)) {
                return spec.withVariants(spec.variants().stream()
                        .map(variant -> inVariant(variant, to))
                        .toList());
            }
            return content instanceof Scene scene ? inScene(file, scene, to) : content;
        });
    }

    /** Whether the scene in a located file asks the character for this state. */
    public boolean isUsedIn(FilePath file, Scene scene) {
        return !inScene(file, scene, "").equals(scene);
    }

    private Variant inVariant(Variant variant, String to) {
        Map<String, State> states = new LinkedHashMap<>();
        variant.states().forEach((name, state) -> states.put(name.equals(text) ? to : name, state));
        return variant.withStates(states);
    }

    private Scene inScene(FilePath file, Scene scene, String to) {
        Set<String> actors = scene.actors().stream()
                .filter(actor -> actor.character().from(file).equals(character))
                .map(Actor::id)
                .collect(Collectors.toSet());
        return SceneUses.rename(
                scene,
                Refers.STATE,
                text,
                to,
                owner -> owner instanceof Effect.Play play
                        ? actors.contains(play.actor() == null ? scene.playerId() : play.actor())
                        : owner instanceof Actor actor && actors.contains(actor.id()));
    }
}
