package dev.groundline.editor.rewrite;

import dev.groundline.editor.document.Draft;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One change to many files. Each open scene that it touches gets a step that holds all of it, so that saving any of
 * them leaves the files on disk agreeing with each other.
 *
 * @param files located
 * @param change gives a file back as it should be, in whichever version it is given
 */
public record Rewrite(String label, Set<FilePath> files, BiFunction<FilePath, Document, Document> change) {
    private record Rehearsal(Document before, Document after) {}

    /**
     * The same change, with its results worked out now, on any thread. Only a file that is edited or saved before it is
     * applied is worked out again.
     */
    public Rewrite rehearsedOn(ProjectFiles project) {
        Map<FilePath, Rehearsal> done = new HashMap<>();
        for (FilePath file : files) {
            project.read(file).ifPresent(before -> done.put(file, new Rehearsal(before, change.apply(file, before))));
        }
        return new Rewrite(label, files, (file, content) -> {
            Rehearsal known = done.get(file);
            return known != null && known.before().equals(content) ? known.after() : change.apply(file, content);
        });
    }

    /** Makes the steps, and gives the files that changed, the scene's own aside. */
    public List<FilePath> applyTo(Workspace workspace, SceneDocument document) {
        Map<SceneDocument, Draft> results = new LinkedHashMap<>();
        Set<FilePath> changed = new HashSet<>();
        for (SceneDocument tab : workspace.documents()) {
            Map<FilePath, Document> unsaved = new HashMap<>(tab.linkedFiles().unsaved());
            unsaved.put(tab.file(), tab.committed().scene());
            Map<FilePath, Document> rewritten =
                    rewrite(unsaved.keySet(), file -> Optional.ofNullable(unsaved.get(file)));
            if (tab.equals(document) || !rewritten.isEmpty()) {
                Set<FilePath> onDisk = new HashSet<>(files);
                onDisk.removeAll(unsaved.keySet());
                rewritten.putAll(rewrite(onDisk, workspace.diskCache()::read));
                changed.addAll(rewritten.keySet());
                results.put(tab, draftOf(tab, rewritten));
            }
        }
        Object tie = new Object();
        results.forEach((tab, draft) -> tab.applyTied(label, draft, tie));
        changed.remove(document.file());
        return List.copyOf(changed);
    }

    /** The new content of those among some files that change. */
    private Map<FilePath, Document> rewrite(Set<FilePath> some, Function<FilePath, Optional<Document>> reader) {
        Map<FilePath, Document> rewritten = new HashMap<>();
        some.stream().filter(files::contains).forEach(file -> reader.apply(file).ifPresent(before -> {
            Document after = change.apply(file, before);
            if (!after.equals(before)) {
                rewritten.put(file, after);
            }
        }));
        return rewritten;
    }

    private static Draft draftOf(SceneDocument tab, Map<FilePath, Document> rewritten) {
        Map<FilePath, Document> all = new HashMap<>(tab.committed().files());
        all.putAll(rewritten);
        return new Draft(
                all.remove(tab.file()) instanceof Scene scene
                        ? scene
                        : tab.committed().scene(),
                all);
    }
}
