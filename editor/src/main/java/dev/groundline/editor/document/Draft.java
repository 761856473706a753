package dev.groundline.editor.document;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.Map;

/**
 * Everything that an edit can change.
 *
 * @param files the characters, templates, tilesets and other files that were edited along with the scene, by located
 *     path
 */
public record Draft(Scene scene, Map<FilePath, Document> files) {
    public Draft {
        files = Map.copyOf(files);
    }

    public static Draft of(Scene scene) {
        return new Draft(scene, Map.of());
    }

    public Draft withScene(Scene changed) {
        return new Draft(changed, files);
    }

    /** Gives another file new content. The file need not exist yet: saving the scene writes it. */
    public Draft withFile(FilePath located, Document content) {
        Map<FilePath, Document> changed = new HashMap<>(files);
        changed.put(located, content);
        return new Draft(scene, changed);
    }

    Draft without(FilePath located) {
        Map<FilePath, Document> rest = new HashMap<>(files);
        return rest.remove(located) == null ? this : new Draft(scene, rest);
    }
}
