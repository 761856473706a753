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
public record SceneDraft(Scene scene, Map<FilePath, Document> files) {
    public SceneDraft {
        files = Map.copyOf(files);
    }

    public static SceneDraft of(Scene scene) {
        return new SceneDraft(scene, Map.of());
    }

    public SceneDraft withScene(Scene changed) {
        return new SceneDraft(changed, files);
    }

    /** Gives another file new content. The file need not exist yet: saving the scene writes it. */
    public SceneDraft withFile(FilePath located, Document content) {
        Map<FilePath, Document> changed = new HashMap<>(files);
        changed.put(located, content);
        return new SceneDraft(scene, changed);
    }

    /** The files to which it gives other content than an earlier draft does. */
    public Map<FilePath, Document> filesChangedSince(SceneDraft earlier) {
        Map<FilePath, Document> changed = new HashMap<>(files);
        earlier.files.forEach(changed::remove);
        return changed;
    }

    SceneDraft without(FilePath located) {
        Map<FilePath, Document> rest = new HashMap<>(files);
        return rest.remove(located) == null ? this : new SceneDraft(scene, rest);
    }
}
