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
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** One rename that is under way, and the project as it stood before. */
record Rename(Workspace workspace, SceneDocument document, ProjectFiles files, String from, String to) {
    private static final String TOPIC = "rename";

    /** A change to the open scene and some other located files. It may be called on any thread. */
    record Plan(Set<FilePath> others, BiFunction<FilePath, Document, Document> change) {}

    Rename(Workspace workspace, SceneDocument document, String from, String typed) {
        this(workspace, document, new ProjectFiles(workspace, document), from, typed.strip());
    }

    boolean changesNothing() {
        return to.equals(from) || document.isTryingOut();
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

    /** Works out off the JavaFX thread what is to change, changes it, and says whether the user let it finish. */
    boolean apply(Supplier<Plan> planner) {
        Optional<Rewrite> rewrite =
                workspace.dialogs().waitFor("Renaming " + Words.quote(from), () -> prepare(planner.get()));
        rewrite.ifPresent(this::carryOut);
        return rewrite.isPresent();
    }

    private Rewrite prepare(Plan plan) {
        Set<FilePath> reach = new HashSet<>(plan.others());
        reach.add(files.home());
        return new Rewrite("Rename " + from, reach, plan.change()).rehearsedOn(files);
    }

    private void carryOut(Rewrite rewrite) {
        List<FilePath> changed = rewrite.applyTo(workspace, document);
        if (!changed.isEmpty()) {
            workspace.status().say("Also renamed in " + ProjectFiles.describe(changed) + ".");
        }
        files.doubtAbout(List.of(from)).ifPresent(doubt -> workspace.notices().post(document, TOPIC, doubt));
    }
}
