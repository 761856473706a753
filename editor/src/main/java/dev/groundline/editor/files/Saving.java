package dev.groundline.editor.files;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Version;
import dev.groundline.editor.repair.Settling;
import dev.groundline.editor.workspace.Failures;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;

/** Save, Save All and Save As. */
public final class Saving {

    private final Workspace workspace;
    private final Disk disk;
    private final Opening opening;
    private final RecentFiles recent;
    private final Merging merging;

    Saving(Workspace workspace, Disk disk, Opening opening, RecentFiles recent, Merging merging) {
        this.workspace = workspace;
        this.disk = disk;
        this.opening = opening;
        this.recent = recent;
        this.merging = merging;
    }

    /** Saves whatever is modified, and goes on to {@code then} only if all of it was written. */
    public void save(SceneDocument document, Runnable then) {
        afterEarlierSaves(() -> {
            if (!document.saved().hasFilesToWrite()) {
                then.run();
            } else if (!Settling.isUnderWay(workspace, document) || confirmUnsettled(document)) {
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
        document.cancel();
        Scene scene = document.scene();
        boolean leavesOldNames = holdsSharedRewrite(document);
        workspace
                .jobs()
                .start(
                        "Saving " + target.fileName(),
                        progress -> Loaded.unsaved(target, References.rebase(scene, document.file(), target))
                                .document(),
                        moved -> {
                            moved.continueFrom(document);
                            // The file chooser has already asked about replacing whatever is there.
                            disk.lane().run(() -> {
                                DiskCopy there = DiskCopy.read(target);
                                disk.accept(moved, Failures.isNewer(there.parsed()) ? "" : there.digest());
                            });
                            start(moved, () -> saveAs(document, then), () -> {
                                replaceTab(document, moved);
                                if (leavesOldNames) {
                                    String text = document.file().fileName()
                                            + " is as it was, and may still use names that you have changed in other files.";
                                    workspace.notices().post(moved, "save-as", text);
                                }
                                then.run();
                            });
                        });
    }

    /** Whether a rename or a relink has changed both a scene and other files, and is yet to be saved. */
    private static boolean holdsSharedRewrite(SceneDocument document) {
        List<Version> versions = document.history().versions();
        return document.saved().wasOnDisk()
                && document.saved().isSceneModified()
                && !document.linkedFiles().unsaved().isEmpty()
                && IntStream.rangeClosed(1, document.history().position())
                        .anyMatch(i -> versions.get(i).tie() != null
                                && !versions.get(i)
                                        .draft()
                                        .files()
                                        .equals(versions.get(i - 1).draft().files()));
    }

    private void replaceTab(SceneDocument document, SceneDocument moved) {
        moved.continueFrom(document);
        int index = workspace.documents().indexOf(document);
        workspace.documents().add(index + 1, moved);
        workspace.activeProperty().set(moved);
        workspace.documents().remove(document);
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
