package dev.groundline.editor.document.edit;

import dev.groundline.light.PlacedLight;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names one item of a scene, across versions. A band has no id, so its index stands in. */
public record ItemRef(ItemKind kind, String id) {
    public static ItemRef of(Identified item) {
        return new ItemRef(ItemKind.of(item.getClass()), item.id());
    }

    public static ItemRef band(int index) {
        return new ItemRef(ItemKind.BAND, Integer.toString(index));
    }

    /** Names the item at an index of its list. */
    public static ItemRef at(Scene scene, ItemKind kind, int index) {
        return new ItemRef(kind, idOf(kind.items(scene).get(index), index));
    }

    /** The item that a JSON pointer such as {@code /props/3/image} leads into. */
    public static Optional<ItemRef> fromPointer(Scene scene, String pointer) {
        String[] parts = pointer.split("/", -1);
        if (parts.length < 3 || !parts[2].matches("\\d{1,9}")) {
            return Optional.empty();
        }
        int index = Integer.parseInt(parts[2]);
        return Arrays.stream(ItemKind.values())
                .filter(kind ->
                        kind.key().equals(parts[1]) && index < kind.items(scene).size())
                .findFirst()
                .map(kind -> at(scene, kind, index));
    }

    /** Its name among what is hidden or locked. */
    public String markName() {
        return kind == ItemKind.LIGHT ? PlacedLight.qualify(id) : id;
    }

    /** The item's index in its list, or -1. */
    public int indexIn(Scene scene) {
        List<? extends Record> items = kind.items(scene);
        for (int i = 0; i < items.size(); i++) {
            if (idOf(items.get(i), i).equals(id)) {
                return i;
            }
        }
        return -1;
    }

    public @Nullable Record find(Scene scene) {
        int index = indexIn(scene);
        return index < 0 ? null : kind.items(scene).get(index);
    }

    /** The item, if the scene has it and it is of this type. */
    public <T> Optional<T> find(Scene scene, Class<T> type) {
        return Optional.ofNullable(find(scene)).filter(type::isInstance).map(type::cast);
    }

    static String idOf(Record item, int index) {
        return item instanceof Identified identified ? identified.id() : Integer.toString(index);
    }
}
