package dev.groundline.editor.io;

import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Parsed;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Writes a scene and its edited linked files, and never over a change that the user has not seen. Files are compared
 * and written on the disk's thread, and questions are asked on JavaFX's.
 *
 * @param elsewhere runs where the user picks Save As as the way out of trouble
 * @param then runs once all has been written
 */
record SaveAttempt(
        Workspace workspace,
        DiskWorker disk,
        ExternalChangeMerger merging,
        SceneDocument document,
        Runnable elsewhere,
        Runnable then) {
    private static final String OVERWRITE = "Overwrite";
    private static final String MERGE = "Merge";
    private static final String SAVE_REST = "Save the Rest";
    private static final String SAVE_AS = "Save As…";

    void start() {
        document.cancel();
        SaveBatch batch = SaveBatch.of(document);
        disk.executor().run(() -> batch.unseenScene(disk)
                .ifPresentOrElse(
                        theirs -> disk.executor().back(() -> askAboutScene(batch, theirs)), () -> checkLinked(batch)));
    }

    private void checkLinked(SaveBatch batch) {
        List<SaveBatch.Clash> clashes = batch.clashes();
        if (clashes.isEmpty()) {
            write(batch, then);
        } else {
            disk.executor().back(() -> askAboutLinked(batch, clashes));
        }
    }

    private void askAboutScene(SaveBatch batch, DiskCopy copy) {
        // A scene that has never been saved has nothing in common with a file that has taken its name.
        Scene theirs = document.saved().wasOnDisk() ? copy.parsed().value() : null;
        if (theirs != null && merging.absorb(document, theirs, copy.digest())) {
            start();
            return;
        }
        ask(List.of(copy.parsed()), theirs == null ? SAVE_AS : MERGE).ifPresent(answer -> {
            if (answer.equals(OVERWRITE)) {
                disk.executor().run(() -> checkLinked(batch));
            } else if (theirs == null) {
                elsewhere.run();
            } else if (merging.merge(document, theirs, copy.digest())) {
                start();
            }
        });
    }

    private void askAboutLinked(SaveBatch batch, List<SaveBatch.Clash> clashes) {
        Map<FilePath, Document> mergeable = new HashMap<>();
        for (SaveBatch.Clash clash : clashes) {
            Document theirs = LinkedFiles.editable(clash.theirs());
            if (theirs != null && merging.absorb(document, clash.ours().file(), theirs)) {
                start();
                return;
            } else if (theirs != null && clash.ours().base() != null) {
                mergeable.put(clash.ours().file(), theirs);
            }
        }
        List<Parsed<?>> changed =
                clashes.stream().<Parsed<?>>map(SaveBatch.Clash::theirs).toList();
        ask(changed, mergeable.size() == clashes.size() ? MERGE : SAVE_REST).ifPresent(answer -> {
            switch (answer) {
                case OVERWRITE -> disk.executor().run(() -> write(batch, then));
                case SAVE_REST -> disk.executor().run(() -> write(batch.without(clashes), () -> {}));
                // These have conflicts, which the user settles before saving again.
                default -> mergeable.forEach((file, theirs) -> merging.merge(document, file, theirs));
            }
        });
    }

    /** Offers a way that loses nothing, and Overwrite too unless a later Groundline wrote one of the files. */
    private Optional<String> ask(List<Parsed<?>> changed, String safeWay) {
        String names = changed.stream().map(parsed -> parsed.file().fileName()).collect(Collectors.joining(", "));
        Dialogs dialogs = workspace.dialogs();
        if (changed.stream().anyMatch(ErrorMessages::isNewer)) {
            return dialogs.ask(names + " is from a newer Groundline", "This version will not replace it.", safeWay);
        }
        String detail = "Something else saved it while you were editing. Overwriting loses those changes.";
        return dialogs.ask(names + " has changed on disk", detail, safeWay, OVERWRITE);
    }

    private void write(SaveBatch batch, Runnable written) {
        List<String> failures = batch.write(disk);
        disk.executor().back(() -> {
            if (failures.isEmpty()) {
                document.history().markSaved(batch.version());
                int others = batch.linked().size();
                workspace.notices().withdraw(document, ExternalChangeMerger.TOPIC);
                workspace
                        .status()
                        .say("Saved " + document.file()
                                + (others == 0 ? "" : " and " + Words.count(others, "linked file")));
                written.run();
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
