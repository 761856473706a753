package dev.groundline.editor.io;

import dev.groundline.check.Validator;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SharedEdit;
import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A scene on its way to another file. Its edits to other files are saved with the copy, so the file that it leaves takes
 * the renames among them.
 *
 * @param renames the shared edits that the original's file is yet to take
 */
record SceneCopy(SceneDocument original, SceneDocument moved, Set<SharedEdit> renames) {
    SceneCopy(SceneDocument original, SceneDocument moved) {
        this(original, moved, canRewrite(original) ? original.history().pendingBeyond(original.file()) : Set.of());
        catchUp();
    }

    /** Brings the copy up to the original's latest edit. */
    void catchUp() {
        moved.continueFrom(original, renames);
    }

    /**
     * Finds, on any thread, the problems that saving the copy alone would cause: those that the files neither have now,
     * nor would have if the original were saved.
     */
    Supplier<List<Problem>> newProblems() {
        Map<FilePath, Document> alone = moved.linkedFiles().unsaved();
        if (alone.isEmpty() || !original.saved().wasOnDisk()) {
            return List::of;
        }
        Map<FilePath, Document> both = new HashMap<>(original.linkedFiles().unsaved());
        both.put(original.file(), original.committed().scene());
        return () -> {
            Map<String, Problem> added = problemsWith(alone, both.keySet());
            for (Map<FilePath, Document> baseline : List.of(both, Map.<FilePath, Document>of())) {
                if (!added.isEmpty()) {
                    added.keySet()
                            .removeAll(problemsWith(baseline, both.keySet()).keySet());
                }
            }
            return added.values().stream().sorted().toList();
        };
    }

    /** Keyed by what stays the same when an edit shifts a problem along its file. */
    private Map<String, Problem> problemsWith(Map<FilePath, Document> written, Set<FilePath> files) {
        Validator validator = new Validator(original.assets().withDocumentsFrom(LinkedFiles.over(written)));
        Map<String, Problem> problems = new HashMap<>();
        files.stream()
                .filter(FileKind.SCENE::names)
                .flatMap(file -> validator.check(file).stream())
                .forEach(problem -> problems.put(problem.file() + problem.message(), problem));
        return problems;
    }

    private static boolean canRewrite(SceneDocument document) {
        Path file = document.file().toPath();
        return document.saved().wasOnDisk() && Files.isWritable(file) && Files.isWritable(file.resolveSibling(""));
    }
}
