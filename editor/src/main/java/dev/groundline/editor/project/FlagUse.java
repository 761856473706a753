package dev.groundline.editor.project;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.references.Reference;
import dev.groundline.references.References;
import dev.groundline.rename.Story;
import dev.groundline.scene.Document;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * How a story uses one flag.
 *
 * @param sets how many actions and game files set it
 * @param tests how many conditions ask for it
 * @param users the items of the open scene that name it
 */
public record FlagUse(String name, int sets, int tests, Set<ItemRef> users) {
    /** Every flag of a scene and the rest of its story, by name. */
    public static List<FlagUse> all(Scene scene, Story story) {
        Map<String, FlagUse> uses = new TreeMap<>();
        count(scene, uses, named -> ItemRef.fromPointer(scene, named.pointer()));
        story.files().values().stream()
                .filter(document -> !(document instanceof Playthrough))
                .forEach(document -> count(document, uses, named -> Optional.empty()));
        return List.copyOf(uses.values());
    }

    private static void count(
            Document document, Map<String, FlagUse> uses, Function<Reference, Optional<ItemRef>> user) {
        References.forEach(document, named -> {
            if (named.refers() == Refers.FLAG && !named.text().isEmpty()) {
                FlagUse use = uses.getOrDefault(named.text(), new FlagUse(named.text(), 0, 0, new LinkedHashSet<>()));
                user.apply(named).ifPresent(use.users::add);
                String key = named.key().name();
                int sets = use.sets + (key.equals("set") || key.equals("flags") ? 1 : 0);
                uses.put(use.name, new FlagUse(use.name, sets, use.tests + (key.equals("when") ? 1 : 0), use.users));
            }
        });
    }
}
