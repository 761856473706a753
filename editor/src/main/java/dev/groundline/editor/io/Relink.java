package dev.groundline.editor.io;

import dev.groundline.disk.FileStamp;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.format.Words;
import dev.groundline.references.ImportedPaths;
import dev.groundline.references.References;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Rewrite;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Mends, in one step, every path in a project to files that have moved. */
final class Relink {
    private final ProjectFiles project;
    private final Set<FilePath> documents = new HashSet<>();
    private final Map<FilePath, FilePath> found = new HashMap<>();
    private final Set<FilePath> lost = new HashSet<>();

    private Relink(ProjectFiles project) {
        this.project = project;
    }

    /** Asks for a folder to search, and applies the result. */
    static void start(Workspace workspace, SceneDocument document) {
        Path near = document.file().toPath().resolveSibling("");
        workspace.dialogs().chooseFolder("Where Are the Missing Files?", near).ifPresent(folder -> {
            Relink relink = new Relink(workspace.project().around(document));
            workspace
                    .jobs()
                    .start(
                            "Relinking",
                            progress -> relink.search(new MovedFiles(folder, progress)),
                            done -> done.apply(workspace, document));
        });
    }

    /**
     * What this scene, its neighbours and all that they lead to have lost is sought by name. Files further off may be
     * another project's, so theirs are only sought where the same folders have gone.
     */
    private Relink search(MovedFiles moved) {
        follow(project.home(), moved);
        FileType.SCENE.filesIn(project.home().toPath().resolveSibling("")).forEach(scene -> follow(scene, moved));
        documents.addAll(project.all(found.keySet()).keySet());
        documents.stream()
                .flatMap(file -> Stream.concat(project.namedBy(file).stream(), importedBy(file)))
                .distinct()
                .filter(named -> !found.containsKey(named) && isMissing(named))
                .forEach(old -> moved.findAlongWithOthers(old).ifPresent(now -> found.put(old, now)));
        lost.removeAll(found.keySet());
        return this;
    }

    private void follow(FilePath file, MovedFiles moved) {
        if (documents.add(file)) {
            for (FilePath named : project.namedBy(file)) {
                if (isMissing(named)) {
                    moved.find(named).ifPresentOrElse(now -> found.put(named, now), () -> lost.add(named));
                }
                if (FileKind.of(named).isPresent()) {
                    follow(found.getOrDefault(named, named), moved);
                }
            }
            // A scene plays without these, so none counts as lost.
            importedBy(file).filter(this::isMissing).forEach(old -> moved.find(old)
                    .ifPresent(now -> found.put(old, now)));
        }
    }

    private Stream<FilePath> importedBy(FilePath file) {
        return project.read(file).orElse(null) instanceof Scene scene
                ? ImportedPaths.in(scene).stream().map(path -> path.from(file))
                : Stream.empty();
    }

    private boolean isMissing(FilePath file) {
        return FileStamp.of(file).isEmpty() && !project.inMemory().containsKey(file);
    }

    private void apply(Workspace workspace, SceneDocument document) {
        String count = Words.count(found.size(), "file");
        int changed = workspace
                .project()
                .apply("Relink " + count, new Rewrite(documents, this::mend), document)
                .size();
        String others = changed == 0 ? "" : " Save also writes " + Words.count(changed, "other file") + ".";
        String rest = lost.isEmpty() ? "" : " " + Words.count(lost.size(), "file") + " could not be found there.";
        workspace.status().say("Relinked " + count + "." + others + rest);
        if (!found.isEmpty()) {
            project.doubtAbout(found.keySet().stream().map(FilePath::fileName).toList())
                    .ifPresent(
                            doubt -> workspace.notices().post(document, "relink", "Relinked " + count + ". " + doubt));
        }
    }

    private Document mend(FilePath file, Document content) {
        return References.rewritePaths(content, path -> {
            FilePath now = found.get(path.from(file));
            return now == null ? path : now.relativeTo(file);
        });
    }
}
