package dev.groundline.editor.document.edit;

import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits of a character. Each keeps every variant with the same states: one that has no art yet is left blank. */
public final class CharacterEdits {
    private CharacterEdits() {}

    /** The states that any variant has, idle first. */
    public static List<String> states(CharacterSpec character) {
        boolean rests = character.variants().stream()
                .anyMatch(variant -> variant.playable().contains(State.IDLE));
        return Stream.concat(
                        rests ? Stream.empty() : Stream.of(State.IDLE),
                        character.variants().stream().flatMap(variant -> variant.states().keySet().stream()))
                .distinct()
                .sorted(Comparator.comparing(name -> !Direction.plainState(name).equals(State.IDLE)))
                .toList();
    }

    /** Whether a variant has no art for a state. */
    public static boolean isMissing(Variant variant, String state) {
        return variant.states().getOrDefault(state, State.DEFAULT).picture().image() == null;
    }

    /** The index of a variant, or -1. */
    public static int indexOf(CharacterSpec character, String variant) {
        return character.variants().stream().map(Variant::id).toList().indexOf(variant);
    }

    /** Gives a variant a state. Either is added where it is new. */
    public static CharacterSpec put(CharacterSpec character, String variant, String name, State state) {
        int index = indexOf(character, variant);
        Variant old = index < 0
                ? Variant.DEFAULT.withId(variant)
                : character.variants().get(index);
        return put(character, changed(old, all -> all.put(name, state)));
    }

    /** Adds a variant, or replaces the one with its id. */
    public static CharacterSpec put(CharacterSpec character, Variant variant) {
        List<Variant> variants = new ArrayList<>(character.variants());
        if (indexOf(character, variant.id()) < 0) {
            variants.add(variant);
        }
        variants.replaceAll(each -> each.id().equals(variant.id()) ? variant : each);
        CharacterSpec grown = character.withVariants(variants);
        List<String> names = states(grown);
        return eachVariant(grown, all -> names.forEach(each -> all.putIfAbsent(each, State.DEFAULT)));
    }

    public static CharacterSpec eachState(CharacterSpec character, UnaryOperator<State> change) {
        return eachVariant(character, all -> all.replaceAll((name, state) -> change.apply(state)));
    }

    public static CharacterSpec removeState(CharacterSpec character, String name) {
        return eachVariant(character, all -> all.remove(name));
    }

    /** Renames several states at once, so they may exchange names. One whose name is taken from it goes. */
    public static CharacterSpec renameStates(CharacterSpec character, Map<String, String> names) {
        return eachVariant(character, all -> {
            Map<String, State> before = new LinkedHashMap<>(all);
            all.clear();
            before.forEach((name, state) -> {
                if (names.containsKey(name) || !names.containsValue(name)) {
                    all.put(names.getOrDefault(name, name), state);
                }
            });
        });
    }

    /** Gives every variant a copy of a state, under another name. */
    public static CharacterSpec duplicateState(CharacterSpec character, String name, String copy) {
        return eachVariant(character, all -> all.put(copy, all.getOrDefault(name, State.DEFAULT)));
    }

    public static CharacterSpec removeVariant(CharacterSpec character, String id) {
        return character.withVariants(character.variants().stream()
                .filter(variant -> !variant.id().equals(id))
                .toList());
    }

    /** Puts a variant first, where it is the one that scenes without bands use. */
    public static CharacterSpec makeFirst(CharacterSpec character, String id) {
        return character.withVariants(character.variants().stream()
                .sorted(Comparator.comparing(variant -> !variant.id().equals(id)))
                .toList());
    }

    private static CharacterSpec eachVariant(CharacterSpec character, Consumer<Map<String, State>> change) {
        return character.withVariants(character.variants().stream()
                .map(variant -> changed(variant, change))
                .toList());
    }

    private static Variant changed(Variant variant, Consumer<Map<String, State>> change) {
        Map<String, State> states = new LinkedHashMap<>(variant.states());
        change.accept(states);
        return variant.withStates(states);
    }
}
