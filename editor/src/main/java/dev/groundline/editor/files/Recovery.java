package dev.groundline.editor.files;

import dev.groundline.editor.document.Draft;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;

/** Offers the work that a crash left in the journal. */
final class Recovery {
    private static final String RECOVER = "Recover";

    private final Workspace workspace;
    private final Journal journal;
    private final Opening opening;
    private final Disk disk;
    private final Reloading reloading;

    Recovery(Workspace workspace, Journal journal, Opening opening, Disk disk, Reloading reloading) {
        this.workspace = workspace;
        this.journal = journal;
        this.opening = opening;
        this.disk = disk;
        this.reloading = reloading;
    }

    /** Asks about each scene in turn. Cancel keeps its work for the next start. */
    void offer() {
        workspace.jobs().quietly(journal::abandoned, this::offer);
    }

    private void offer(List<Path> archives) {
        if (!archives.isEmpty()) {
            Path archive = archives.get(0);
            workspace.jobs().start("Reading unsaved work", progress -> read(archive), rescue -> {
                rescue.ifPresent(work -> ask(archive, work));
                offer(archives.subList(1, archives.size()));
            });
        }
    }

    /** An archive that cannot be read is set aside, where its files can still be taken out with any zip tool. */
    private Optional<Rescue> read(Path archive) throws IOException {
        try {
            return Optional.of(Rescue.read(archive));
        } catch (IOException e) {
            Path kept = Files.move(archive, archive.resolveSibling(archive.getFileName() + ".unreadable"));
            String why = e.getMessage() + "\n\nIt is a zip archive, and has been kept as " + kept + ".";
            Platform.runLater(() -> workspace.dialogs().error("Some unsaved work cannot be recovered", why));
            return Optional.empty();
        }
    }

    private void ask(Path archive, Rescue rescue) {
        String detail = "Groundline stopped before your changes to " + rescue.file()
                + " were saved. Recovering changes no file until you save, and can be undone."
                + " Cancel keeps the work for the next start.";
        workspace
                .dialogs()
                .ask("Recover unsaved work in " + rescue.file().fileName() + "?", detail, RECOVER, "Discard")
                .ifPresent(answer -> {
                    if (answer.equals(RECOVER)) {
                        workspace
                                .jobs()
                                .start("Recovering", progress -> load(rescue), loaded -> show(loaded, rescue, archive));
                    } else {
                        Journal.delete(archive);
                    }
                });
    }

    private static Loaded load(Rescue rescue) {
        try {
            return Loaded.scene(rescue.file());
        } catch (DamagedFile missingOrBroken) {
            return Loaded.unsaved(rescue.file(), rescue.draft().scene());
        }
    }

    private void show(Loaded loaded, Rescue rescue, Path archive) {
        SceneDocument document = opening.show(loaded);
        document.applyDraft("Recover unsaved work", current -> {
            Map<FilePath, Document> files = new HashMap<>(current.files());
            files.putAll(rescue.draft().files());
            return new Draft(Edits.sharing(current.scene(), rescue.draft().scene()), files);
        });
        // A file that has changed since the crash is then merged or asked about, as if the editor had never stopped.
        if (rescue.bases().get(document.file()) instanceof Scene base) {
            document.saved().mark(base);
        } else {
            document.saved().markNew();
        }
        Map<FilePath, Document> linkedBases = new HashMap<>(rescue.bases());
        linkedBases.keySet().retainAll(rescue.draft().files().keySet());
        document.saved().mark(linkedBases);
        if (rescue.digest().isEmpty()) {
            document.saved().markStale();
        }
        disk.accept(document, rescue.digest());
        reloading.check(document);

        journal.adopt(document, archive);
    }
}
