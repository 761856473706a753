package dev.groundline.editor.controls.form;

import dev.groundline.format.KeySpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Section;
import dev.groundline.scene.State;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How forms are arranged, from what each key says of itself. */
final class FormLayouts {
    private FormLayouts() {}

    /** The sections that have keys, and the keys of each, from the top down. */
    static Map<Section, List<KeySpec>> of(Class<?> type, List<KeySpec> keys) {
        Map<Section, List<KeySpec>> sections = new EnumMap<>(Section.class);
        for (KeySpec key : keys) {
            // A state is little but its animation, which is therefore never folded away.
            Section section = type == State.class && key.section() == Section.SHEET ? Section.MAIN : key.section();
            sections.computeIfAbsent(section, unused -> new ArrayList<>()).add(key);
        }
        sections.values().forEach(FormLayouts::placeFollowers);
        return sections;
    }

    private static void placeFollowers(List<KeySpec> keys) {
        for (KeySpec key : List.copyOf(keys)) {
            keys.stream()
                    .filter(other -> other.name().equals(key.after()))
                    .findFirst()
                    .ifPresent(leader -> {
                        keys.remove(key);
                        keys.add(keys.indexOf(leader) + 1, key);
                    });
        }
    }

    /** An enum's constants, from left to right. */
    static List<Object> choices(Class<?> type) {
        if (type == Direction.class) {
            return List.copyOf(Direction.CLOCKWISE);
        }
        return type == Facing.class ? List.of(Facing.LEFT, Facing.RIGHT) : List.of(type.getEnumConstants());
    }

    /** How far one pixel of scrubbing moves a key's numbers. */
    static double step(FieldSpec spec) {
        return switch (spec.key().unit()) {
            case RATIO, RADIANS -> 0.01;
            case SECONDS, DENSITY -> 0.1;
            default -> spec.name().equals("blur") ? 0.1 : 1;
        };
    }

    /** Whether giving a key is a departure from a template. Every prop has a name and a place of its own. */
    static boolean isInherited(FieldSpec spec) {
        return !Set.of("id", "use", "at").contains(spec.name());
    }
}
