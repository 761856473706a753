package dev.groundline.editor.files;

import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.Failures;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Parsed;
import dev.groundline.format.References;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes a scene and its edited linked files, and never over a change that the user has not seen. */
public final class Saving {
    private static final String OVERWRITE = "Overwrite";
    private static final String MERGE = "Merge";
    private static final String SAVE_REST = "Save the Rest";
    private static final String SAVE_AS = "Save As…";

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
            if (document.isModified()) {
                start(document, () -> saveAs(document, then), then);
            } else {
                then.run();
            }
        });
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
                                then.run();
                            });
                        });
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
        document.cancel();
        SaveBatch batch = SaveBatch.of(document);
        disk.lane().run(() -> {
            Optional<DiskCopy> unseen = batch.unseenScene(disk);
            if (unseen.isPresent()) {
                disk.lane().back(() -> askAboutScene(batch, unseen.get(), elsewhere, then));
            } else {
                checkLinked(batch, elsewhere, then);
            }
        });
    }

    private void checkLinked(SaveBatch batch, Runnable elsewhere, Runnable then) {
        List<SaveBatch.Clash> clashes = batch.clashes();
        if (clashes.isEmpty()) {
            write(batch, elsewhere, then);
        } else {
            disk.lane().back(() -> askAboutLinked(batch, clashes, elsewhere, then));
        }
    }

    private void askAboutScene(SaveBatch batch, DiskCopy copy, Runnable elsewhere, Runnable then) {
        SceneDocument document = batch.document();
        // A scene that has never been saved has nothing in common with a file that has taken its name.
        Scene theirs = document.saved().wasOnDisk() ? copy.parsed().value() : null;
        if (theirs != null && merging.absorb(document, theirs, copy.digest())) {
            start(document, elsewhere, then);
            return;
        }
        ask(List.of(copy.parsed()), theirs == null ? SAVE_AS : MERGE).ifPresent(answer -> {
            if (answer.equals(OVERWRITE)) {
                disk.lane().run(() -> checkLinked(batch, elsewhere, then));
            } else if (theirs == null) {
                elsewhere.run();
            } else if (merging.merge(document, theirs, copy.digest())) {
                start(document, elsewhere, then);
            }
        });
    }

    private void askAboutLinked(SaveBatch batch, List<SaveBatch.Clash> clashes, Runnable elsewhere, Runnable then) {
        SceneDocument document = batch.document();
        Map<FilePath, Document> mergeable = new HashMap<>();
        for (SaveBatch.Clash clash : clashes) {
            Document theirs = LinkedFiles.editable(clash.theirs());
            if (theirs != null && merging.absorb(document, clash.ours().file(), theirs)) {
                start(document, elsewhere, then);
                return;
            } else if (theirs != null && clash.ours().base() != null) {
                mergeable.put(clash.ours().file(), theirs);
            }
        }
        List<Parsed<?>> changed =
                clashes.stream().<Parsed<?>>map(SaveBatch.Clash::theirs).toList();
        ask(changed, mergeable.size() == clashes.size() ? MERGE : SAVE_REST).ifPresent(answer -> {
            switch (answer) {
                case OVERWRITE -> disk.lane().run(() -> write(batch, elsewhere, then));
                case SAVE_REST -> disk.lane().run(() -> write(batch.without(clashes), elsewhere, () -> {}));
                default -> mergeable.forEach((file, theirs) -> merging.merge(document, file, theirs));
            }
        });
    }

    /** Offers a way that loses nothing, and Overwrite too unless a later Groundline wrote one of the files. */
    private Optional<String> ask(List<Parsed<?>> changed, String safeWay) {
        String names = changed.stream().map(parsed -> parsed.file().fileName()).collect(Collectors.joining(", "));
        Dialogs dialogs = workspace.dialogs();
        if (changed.stream().anyMatch(Failures::isNewer)) {
            return dialogs.ask(names + " is from a newer Groundline", "This version will not replace it.", safeWay);
        }
        String detail = "Something else saved it while you were editing. Overwriting loses those changes.";
        return dialogs.ask(names + " has changed on disk", detail, safeWay, OVERWRITE);
    }

    private void write(SaveBatch batch, Runnable elsewhere, Runnable then) {
        List<String> failures = batch.write(disk);
        FilePath file = batch.document().file();
        disk.lane().back(() -> {
            if (failures.isEmpty()) {
                recent.add(file);
                workspace.notices().withdraw(batch.document(), Merging.TOPIC);
                int others = batch.linked().size();
                workspace
                        .status()
                        .say("Saved " + file + (others == 0 ? "" : " and " + Words.count(others, "linked file")));
                then.run();
            } else {
                String detail = String.join("\n", failures) + "\n\nNo file was harmed, and your work is still open.";
                workspace
                        .dialogs()
                        .ask("Some of your work could not be saved", detail, SAVE_AS)
                        .ifPresent(answer -> elsewhere.run());
            }
        });
    }
}
