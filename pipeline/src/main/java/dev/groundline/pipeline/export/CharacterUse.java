package dev.groundline.pipeline.export;

import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The variants and states of one character that a story's actors can take. */
final class CharacterUse {
    private final CharacterSpec character;
    private final Set<String> variants = new HashSet<>();
    private final Map<String, PictureUse> states = new HashMap<>();

    CharacterUse(CharacterSpec character) {
        this.character = character;
    }

    void add(Actor actor, Scene scene, StoryReachability story, boolean walks, PictureUse exposure) {
        List<String> ids = character.variants().stream().map(Variant::id).toList();
        scene.bands().forEach(band -> variants.add(ids.contains(band.variant()) ? band.variant() : ids.get(0)));
        if (scene.bands().isEmpty()) {
            variants.add(ids.get(0));
        }
        Stream<String> played = story.effectsIn(scene, Effect.Play.class).stream()
                .filter(play -> actor.id().equals(play.actor() == null ? scene.playerId() : play.actor()))
                .map(Effect.Play::state);
        if (story.effectsIn(scene, Effect.Say.class).stream()
                .anyMatch(say -> actor.id().equals(say.speaker() == null ? scene.playerId() : say.speaker()))) {
            states.merge(State.TALK, exposure, PictureUse::or);
        }
        // An actor that never walks still takes its height from that art.
        states.merge(State.WALK, walks ? exposure : PictureUse.EXTENT, PictureUse::or);
        Stream.concat(Stream.of(State.IDLE, actor.state()), played)
                .forEach(state -> states.merge(state, exposure, PictureUse::or));
    }

    /** A game's own code may play any state, and spawn the character in any scene. */
    void addAll() {
        for (Variant variant : character.variants()) {
            variants.add(variant.id());
            variant.states().keySet().forEach(state -> states.put(state, PictureUse.PIXELS));
        }
    }

    boolean isSeen() {
        return states.containsValue(PictureUse.PIXELS);
    }

    /** The character with only what is used, and with each picture replaced by what {@code art} makes of it. */
    CharacterSpec pruned(BiFunction<Picture, PictureUse, Picture> art) {
        return character.withVariants(character.variants().stream()
                .filter(variant -> variants.contains(variant.id()))
                .map(variant -> variant.withStates(pruned(variant.states(), art)))
                .toList());
    }

    private Map<String, State> pruned(Map<String, State> all, BiFunction<Picture, PictureUse, Picture> art) {
        Map<String, State> used = new LinkedHashMap<>();
        all.forEach((name, state) -> Stream.of(name, Direction.plainState(name))
                .map(states::get)
                .filter(Objects::nonNull)
                .reduce(PictureUse::or)
                .ifPresent(exposure -> used.put(name, state.withPicture(art.apply(state.picture(), exposure)))));
        return used;
    }
}
