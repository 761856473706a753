package dev.groundline.editor.io;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.io.repair.ConflictResolver;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Jobs;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Problem;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Save, Save All and Save As. */
public final class SceneSaver {

    private static final String SAVE_COPY = "Save Only the Copy";

    private final Workspace workspace;
    private final DiskWorker disk;
    private final SceneOpener opening;
    private final RecentFiles recent;
    private final ExternalChangeMerger merging;
    private final TypedTextTracker typed;

    SceneSaver(
            Workspace workspace,
            DiskWorker disk,
            SceneOpener opening,
            RecentFiles recent,
            ExternalChangeMerger merging,
            TypedTextTracker typed) {
        this.workspace = workspace;
        this.disk = disk;
        this.opening = opening;
        this.recent = recent;
        this.merging = merging;
        this.typed = typed;
    }

    /** Saves whatever is modified, and goes on to {@code then} only if all of it was written. */
    public void save(SceneDocument document, Runnable then) {
        afterEarlierSaves(() -> {
            if (!document.saved().hasFilesToWrite()) {
                then.run();
            } else if (!ConflictResolver.isUnderWay(workspace, document) || confirmUnsettled(document)) {
                start(document, () -> saveAs(document, then), then);
            }
        });
    }

    /** After a merge, the file on disk may be the only copy of the other side's values. */
    private boolean confirmUnsettled(SceneDocument document) {
        String question = document.file().fileName() + " has conflicts to settle";
        String detail = "Saving now writes your side of each in place of theirs.";
        return workspace.dialogs().ask(question, detail, "Save Mine").isPresent();
    }

    /** Saves each in turn, and stops at the first that fails. */
    public void saveAll(List<SceneDocument> documents, Runnable then) {
        if (documents.isEmpty()) {
            then.run();
        } else {
            save(documents.get(0), () -> saveAll(documents.subList(1, documents.size()), then));
        }
    }

    /** Runs something on the JavaFX thread once the saves that are under way have been recorded. */
    void afterEarlierSaves(Runnable action) {
        disk.afterEarlierWork(action);
    }

    /** Saves under another name, with paths rewritten. The tab changes to the new file only once it is written. */
    void saveAs(SceneDocument document, Runnable then) {
        FilePath target = workspace
                .dialogs()
                .chooseNewFile("Save As", FileType.SCENE, document.file().toPath())
                .map(FilePath::of)
                .orElse(null);
        if (target == null) {
            return;
        } else if (target.equals(document.file())) {
            save(document, then);
            return;
        } else if (opening.find(target).isPresent()) {
            workspace.dialogs().error(target.fileName() + " is open", "Close it first, or choose another name.");
            return;
        }
        if (!ConflictResolver.isUnderWay(workspace, document) || confirmUnsettled(document)) {
            copy(document, target, then);
        }
    }

    private void copy(SceneDocument document, FilePath target, Runnable then) {
        document.cancel();
        Scene scene = document.scene();
        Jobs.Work<LoadedScene> loading =
                progress -> LoadedScene.unsaved(target, References.rebase(scene, document.file(), target));
        workspace.jobs().start("Saving " + target.fileName(), loading, loaded -> {
            SceneCopy copy = new SceneCopy(document, loaded.document());
            workspace
                    .dialogs()
                    .waitFor("Saving " + target.fileName(), copy.newProblems())
                    .ifPresent(problems -> {
                        Optional<String> answer =
                                problems.isEmpty() ? Optional.of(SAVE_COPY) : askAbout(problems, document.file());
                        if (answer.equals(Optional.of(SAVE_COPY))) {
                            write(copy, then);
                        } else if (answer.isPresent()) {
                            save(document, () -> copy(document, target, then));
                        }
                    });
        });
    }

    private Optional<String> askAbout(List<Problem> problems, FilePath old) {
        String detail =
                "Your changes to other files are saved with the copy. Unless this one is saved too, that leaves:"
                        + problems.stream()
                                .map(problem -> "\n\n" + problem.file().fileName() + ": " + problem.message())
                                .collect(Collectors.joining());
        return workspace.dialogs().ask("Save " + old.fileName() + " as well?", detail, "Save Both", SAVE_COPY);
    }

    private void write(SceneCopy copy, Runnable then) {
        SceneDocument document = copy.original();
        SceneDocument moved = copy.moved();
        boolean mendsOriginal = moved.linkedFiles().unsaved().containsKey(document.file());
        // The file chooser has already asked about replacing whatever is there.
        disk.executor().run(() -> {
            DiskCopy there = DiskCopy.read(moved.file());
            disk.accept(moved, ErrorMessages.isNewer(there.parsed()) ? "" : there.digest());
        });
        start(moved, () -> saveAs(document, then), () -> {
            copy.catchUp();
            List<TypedText> waiting = typed.waitingIn(document);
            workspace.documents().add(workspace.documents().indexOf(document) + 1, moved);
            workspace.activeProperty().set(moved);
            workspace.documents().remove(document);
            waiting.forEach(text -> typed.keep(moved, text));
            if (mendsOriginal) {
                String text = document.file().fileName()
                        + " took the names that you changed in other files, and none of your other edits.";
                workspace.notices().inform(moved, "save-as", text);
            }
            then.run();
        });
    }

    /** @param elsewhere what Save As does, where the user picks that as the way out of trouble */
    private void start(SceneDocument document, Runnable elsewhere, Runnable then) {
        new SaveAttempt(workspace, disk, merging, document, elsewhere, () -> {
                    recent.add(document.file());
                    then.run();
                })
                .start();
    }
}
