package dev.groundline.editor.project;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.rewrite.Playthroughs;
import dev.groundline.editor.rewrite.ProjectFiles;
import dev.groundline.editor.rewrite.Rewrite;
import dev.groundline.editor.widget.Refusal;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** One rename that is under way, and the project as it stood before. */
record Rename(Workspace workspace, SceneDocument document, ProjectFiles files, String from, String to) {
    private static final String TOPIC = "rename";

    Rename(Workspace workspace, SceneDocument document, String from, String typed) {
        this(workspace, document, new ProjectFiles(workspace, document), from, typed.strip());
    }

    boolean changesNothing() {
        return to.equals(from);
    }

    /** Throws a {@link Refusal} for a name that is empty or taken. */
    void check(boolean taken) {
        if (to.isEmpty() || taken) {
            throw new Refusal(to.isEmpty() ? "Give it a name." : Words.quote(to) + " is already in use.");
        }
    }

    Playthroughs playthroughs() {
        return new Playthroughs(files, document.assets());
    }

    /** Changes the open scene and some other located files, and tells the user how far that reached. */
    void apply(Set<FilePath> others, BiFunction<FilePath, Document, Document> change) {
        Set<FilePath> reach = new HashSet<>(others);
        reach.add(document.file());
        List<FilePath> changed = new Rewrite("Rename " + from, reach, change).applyTo(workspace, document);
        if (!changed.isEmpty()) {
            workspace.status().say("Also renamed in " + ProjectFiles.describe(changed) + ".");
        }
        List<FilePath> missed = files.unreadableWith(from);
        if (!missed.isEmpty()) {
            String text = ProjectFiles.describe(missed) + " cannot be read, and may still use the name "
                    + Words.quote(from) + ".";
            workspace.notices().post(document, TOPIC, text);
        }
    }
}
