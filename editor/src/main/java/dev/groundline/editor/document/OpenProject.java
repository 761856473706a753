package dev.groundline.editor.document;

import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Rewrite;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.writing.DocumentWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;

/** The open scenes among the other files of their projects. Use it on the JavaFX thread only. */
public final class OpenProject {
    private static final int MOST_KNOWN = 200;

    private final List<SceneDocument> tabs;
    private final DiskCache disk;
    private final StringProperty known;

    /** {@code known} keeps the paths of the scenes that have been open, one to a line, from one run to the next. */
    public OpenProject(List<SceneDocument> tabs, DiskCache disk, StringProperty known) {
        this.tabs = tabs;
        this.disk = disk;
        this.known = known;
    }

    /** From now on a rename reaches this scene, wherever it lies. */
    public void remember(SceneDocument document) {
        known.set(Stream.concat(Stream.of(document.file().value()), known.get().lines())
                .distinct()
                .limit(MOST_KNOWN)
                .collect(Collectors.joining("\n")));
    }

    /** The files round a scene as they are now, for an edit that must miss none. */
    public ProjectFiles around(SceneDocument document) {
        return around(document, ProjectFiles.SEARCH);
    }

    /** Those in the project's own folder, which is quick. */
    public ProjectFiles glanceAround(SceneDocument document) {
        return around(document, ProjectFiles.GLANCE);
    }

    public ProjectFiles around(SceneDocument document, int mostEntries) {
        Map<FilePath, Document> unsaved = new HashMap<>();
        tabs.forEach(tab -> unsaved.putAll(tab.linkedFiles().unsaved()));
        unsaved.putAll(document.linkedFiles().unsaved());
        tabs.forEach(tab -> unsaved.put(tab.file(), tab.committed().scene()));
        List<FilePath> scenes = known.get().lines().map(FilePath::new).toList();
        return new ProjectFiles(document.file(), unsaved, disk, scenes, mostEntries);
    }

    /** For playing. An exit may lead to another tab, or back here, and must find that scene as it is now and not as it was saved. */
    public Assets assetsAround(SceneDocument document) {
        Map<FilePath, Document> unsaved = around(document).inMemory();
        Assets shared = document.assets();
        return shared.withDocumentsFrom(file -> {
            Document content = unsaved.get(file);
            return content == null ? shared.files().read(file) : DocumentWriter.write(content);
        });
    }

    /** The open scenes that are among some located files. */
    public List<SceneDocument> tabsAmong(Set<FilePath> files) {
        return tabs.stream().filter(tab -> files.contains(tab.file())).toList();
    }

    /**
     * Gives each open scene that a rewrite touches a step that holds all of it, so that saving any of them leaves the
     * files on disk agreeing with each other.
     *
     * @return the files that changed, that of {@code document} aside
     */
    public List<FilePath> apply(String label, Rewrite rewrite, SceneDocument document) {
        return apply(label, rewrite, Map.of(document, document.committed())).stream()
                .filter(file -> !file.equals(document.file()))
                .toList();
    }

    /** As the other, on top of drafts of some scenes, which become part of the step. It gives all files that the rewrite changed. */
    public Set<FilePath> apply(String label, Rewrite rewrite, Map<SceneDocument, SceneDraft> drafts) {
        Map<SceneDocument, SceneDraft> results = new LinkedHashMap<>();
        Set<FilePath> changed = new HashSet<>();
        for (SceneDocument tab : tabs) {
            SceneDraft draft = drafts.getOrDefault(tab, tab.committed());
            Map<FilePath, Document> unsaved = new HashMap<>(tab.linkedFiles().unsaved());
            unsaved.putAll(draft.filesChangedSince(tab.committed()));
            unsaved.put(tab.file(), draft.scene());
            Map<FilePath, Document> rewritten = rewrite.applyTo(file -> Optional.ofNullable(unsaved.get(file)));
            if (drafts.containsKey(tab) || !rewritten.isEmpty()) {
                rewritten.putAll(
                        rewrite.applyTo(file -> unsaved.containsKey(file) ? Optional.empty() : disk.read(file)));
                changed.addAll(rewritten.keySet());
                Map<FilePath, Document> files = new HashMap<>(draft.files());
                files.putAll(rewritten);
                Scene scene = files.remove(tab.file()) instanceof Scene own ? own : draft.scene();
                results.put(tab, new SceneDraft(scene, files));
            }
        }
        SharedEdit tie = new SharedEdit(rewrite.change(), Set.copyOf(changed));
        results.forEach((tab, draft) -> tab.applyTied(label, draft, tie));
        return changed;
    }
}
