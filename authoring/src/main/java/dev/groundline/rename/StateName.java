package dev.groundline.rename;

import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.world.Assets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A state of the character in a located file. Its actors follow, and so do the actions that they play. From one plain
 * name to another, the state's directions follow too.
 */
public record StateName(FilePath character, String text) implements Name {
    @Override
    public Rewrite renameTo(String to, ProjectFiles project, Assets assets) {
        CharacterSpec before =
                project.read(character).orElse(null) instanceof CharacterSpec spec ? spec : CharacterSpec.DEFAULT;
        Map<String, String> names = newNames(to, before);
        for (String name : names.values()) {
            if (before.variants().stream().anyMatch(variant -> variant.states().containsKey(name))) {
                throw Unavailable.taken(name);
            }
        }
        CharacterSpec after = renamed(before, names);
        Map<String, String> uses = new LinkedHashMap<>(names);
        String plain = Direction.plainState(text);
        // What asks for the plain name keeps it while any direction of it is left.
        uses.put(plain, playable(after).contains(plain) ? plain : Direction.plainState(to));
        Map<FilePath, Document> files = project.all(List.of(character));
        return new Rewrite(files.keySet(), (file, content) -> {
            if (content instanceof CharacterSpec spec && file.equals(character)) {
                return renamed(spec, names);
            } else if (content instanceof Scene scene) {
                Scene changed = scene;
                for (Map.Entry<String, String> use : uses.entrySet()) {
                    changed = new StateName(character, use.getKey()).inScene(file, changed, use.getValue());
                }
                return changed;
            } else if (content instanceof GameSpec game) {
                GameSpec changed = game;
                for (Map.Entry<String, String> use : uses.entrySet()) {
                    changed = SceneUses.renameIn(
                            changed, Refers.STATE, use.getKey(), use.getValue(), owner -> files.entrySet().stream()
                                    .anyMatch(other -> other.getValue() instanceof Scene scene
                                            && isOurs(owner, other.getKey(), scene)));
                }
                return changed;
            }
            return content;
        });
    }

    /** Whether the scene in a located file asks the character for this state. */
    public boolean isUsedIn(FilePath file, Scene scene) {
        return !inScene(file, scene, "").equals(scene);
    }

    /** The names that a character can be asked for. */
    public static Set<String> playable(CharacterSpec character) {
        return character.variants().stream()
                .flatMap(variant -> variant.playable().stream())
                .collect(Collectors.toSet());
    }

    private Map<String, String> newNames(String to, CharacterSpec spec) {
        Map<String, String> names = new LinkedHashMap<>(Map.of(text, to));
        if (Direction.ofState(text) == null && Direction.ofState(to) == null) {
            Direction.ALL.stream()
                    .filter(direction -> playable(spec).contains(direction.state(text)))
                    .forEach(direction -> names.put(direction.state(text), direction.state(to)));
        }
        return names;
    }

    private static CharacterSpec renamed(CharacterSpec spec, Map<String, String> names) {
        return spec.withVariants(spec.variants().stream()
                .map(variant -> {
                    Map<String, State> states = new LinkedHashMap<>();
                    variant.states().forEach((name, state) -> states.put(names.getOrDefault(name, name), state));
                    return variant.withStates(states);
                })
                .toList());
    }

    private Scene inScene(FilePath file, Scene scene, String to) {
        return SceneUses.rename(scene, Refers.STATE, text, to, owner -> isOurs(owner, file, scene));
    }

    /** Whether an actor, or the one that an effect plays in the scene of a located file, is of this character. */
    private boolean isOurs(Object owner, FilePath file, Scene scene) {
        Optional<Actor> actor = owner instanceof Effect.Play play
                ? scene.findActor(play.actor() == null ? scene.playerId() : play.actor())
                : Optional.of((Actor) owner);
        return actor.filter(each -> each.character().from(file).equals(character))
                .isPresent();
    }
}
