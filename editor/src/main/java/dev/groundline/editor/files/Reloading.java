package dev.groundline.editor.files;

import dev.groundline.editor.document.ArtSource;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.workspace.Lane;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.revision.Merge;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Brings changes on disk into the open scenes: art at once, and documents as steps that can be undone. */
final class Reloading {
    static final String TOPIC = "disk";
    private static final long POLL_MILLIS = 250;

    private final Workspace workspace;
    private final Disk disk;
    private final RescaleOffers rescales;
    private final Lane watcher = new Lane("watcher");

    Reloading(Workspace workspace, Disk disk) {
        this.workspace = workspace;
        this.disk = disk;
        this.rescales = new RescaleOffers(workspace);
        round();
    }

    void close() {
        watcher.close();
    }

    /** One round starts only when the last has been shown, so that slow art never piles up. */
    private void round() {
        List<SceneDocument> documents = List.copyOf(workspace.documents());
        watcher.runAfter(POLL_MILLIS, () -> {
            try {
                documents.forEach(this::poll);
            } finally {
                watcher.back(this::round);
            }
        });
    }

    private void poll(SceneDocument document) {
        Set<FilePath> changed = document.live().stamps().changed();
        if (changed.remove(document.file())) {
            disk.lane().run(() -> checkScene(document));
        }
        if (!changed.isEmpty()) {
            Map<FilePath, ArtSource.Resize> resized = new HashMap<>();
            changed.forEach(file -> document.live().art().prepare(file).ifPresent(resize -> resized.put(file, resize)));
            watcher.back(() -> showAssets(document, changed, resized));
        }
    }

    private void showAssets(SceneDocument document, Set<FilePath> changed, Map<FilePath, ArtSource.Resize> resized) {
        changed.forEach(file -> reloadLinked(document, file));
        document.live().reload(changed);
        document.live().art().dropPrepared();
        rescales.offer(document, resized);
        workspace.diskChanges().send(changed);
    }

    /** A linked file that is in the history needs a step of its own. One with unsaved edits is asked about on saving. */
    private static void reloadLinked(SceneDocument document, FilePath file) {
        LinkedFiles linked = document.linkedFiles();
        Document known = linked.lastOnDisk(file).orElse(null);
        if (known != null && !linked.unsaved().containsKey(file)) {
            LinkedFiles.readFromDisk(file, known.getClass())
                    .filter(now -> !now.equals(known))
                    .ifPresent(now -> {
                        document.applyDraft("Reload " + file.fileName(), draft -> draft.withFile(file, now));
                        document.saved().mark(file, now);
                    });
        }
    }

    private void checkScene(SceneDocument document) {
        if (!disk.isAccepted(document, DiskCopy.digestOf(document.file()))) {
            DiskCopy copy = DiskCopy.read(document.file());
            disk.lane().back(() -> showScene(document, copy));
        }
    }

    private void showScene(SceneDocument document, DiskCopy copy) {
        String name = document.file().fileName();
        Scene scene = copy.parsed().value();
        Notices notices = workspace.notices();
        if (!workspace.documents().contains(document)) {
            return;
        } else if (scene != null
                && !document.isInGesture()
                && (document.scene().equals(document.saved().base())
                        || document.scene().equals(scene))) {
            reload(document, scene, copy.digest());
        } else if (scene != null) {
            document.saved().markStale();
            notices.post(
                    document,
                    TOPIC,
                    name + " has changed on disk, and you have unsaved edits.",
                    new Notices.Offer("Merge", () -> merge(document, scene, copy.digest())),
                    new Notices.Offer("Reload", () -> reload(document, scene, copy.digest())),
                    new Notices.Offer("Keep Mine", () -> disk.accept(document, copy.digest())));
        } else {
            // The open scene is now the only whole copy, so it counts as unsaved work.
            document.saved().markStale();
            disk.accept(document, "");
            notices.post(document, TOPIC, name + whyUnread(copy));
        }
    }

    private static String whyUnread(DiskCopy copy) {
        if (copy.digest().isEmpty()) {
            return " is no longer on disk. Save to put it back.";
        }
        Problem first = copy.parsed().problems().stream()
                .filter(Problem::isError)
                .findFirst()
                .orElseThrow();
        return " has changed on disk and cannot be read. Line " + first.line() + ": " + first.message();
    }

    /** Keeps both sides' changes, as the git merge driver would. Where both changed one value, the user's stands. */
    private void merge(SceneDocument document, Scene theirs, String digest) {
        document.cancel();
        Merge merge = Merge.of(document.saved().base(), document.scene(), theirs);
        document.apply("Merge from disk", current -> Edits.sharing(current, (Scene) merge.withOurs()));
        document.saved().mark(theirs);
        disk.accept(document, digest);
        if (!merge.conflicts().isEmpty()) {
            workspace
                    .notices()
                    .post(
                            document,
                            TOPIC,
                            "Merged. You both changed "
                                    + Words.count(merge.conflicts().size(), "value") + ", where yours was kept.",
                            new Notices.Offer(
                                    "Take Theirs",
                                    () -> document.apply(
                                            "Take their values",
                                            current -> (Scene) Merge.of(merge.withOurs(), current, merge.withTheirs())
                                                    .withOurs())));
        }
    }

    private void reload(SceneDocument document, Scene scene, String digest) {
        document.cancel();
        document.apply("Reload from disk", current -> Edits.sharing(current, scene));
        document.saved().mark(document.scene());
        disk.accept(document, digest);
        workspace.notices().withdraw(document, TOPIC);
        workspace.status().say("Reloaded " + document.file().fileName() + ". Undo brings back what you had.");
    }
}
