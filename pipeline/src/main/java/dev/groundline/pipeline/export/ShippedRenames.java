package dev.groundline.pipeline.export;

import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.SavedNames;
import dev.groundline.scene.SavedScene;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A game file's record of renames as it ships: it names only what the export has, and earlier names only by their digests. */
final class ShippedRenames {
    private final Map<String, Document> documents;
    private final Set<String> shipped = new HashSet<>();

    /** Takes the finished documents by their names in the export. */
    ShippedRenames(Map<String, Document> documents) {
        this.documents = documents;
        documents.values().forEach(document -> References.forEach(document, named -> shipped.add(named.text())));
    }

    /** {@code sceneName} gives what an export calls the scene at a path from the game file. */
    SavedNames of(SavedNames names, UnaryOperator<String> sceneName) {
        Map<String, SavedScene> scenes = new LinkedHashMap<>();
        names.scenes().forEach((path, scene) -> {
            String name = sceneName.apply(path);
            if (documents.containsKey(name)) {
                String first = scene.file() == null ? null : NameTable.digestOf(sceneName.apply(scene.file()));
                scenes.put(name, new SavedScene(first, of(scene.ids()), of(scene.levels())));
            }
        });
        return new SavedNames(of(names.flags()), of(names.counters()), of(names.items()), scenes);
    }

    private Map<String, String> of(Map<String, String> firstNames) {
        Map<String, String> kept = new LinkedHashMap<>(firstNames);
        kept.keySet().retainAll(shipped);
        kept.replaceAll((name, first) -> NameTable.digestOf(first));
        return kept;
    }
}
