package dev.groundline.editor.io;

import dev.groundline.editor.document.ArtSource;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.io.repair.ConflictResolver;
import dev.groundline.editor.io.repair.ConflictSides;
import dev.groundline.editor.io.repair.RepairFlow;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.SerialExecutor;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Problem;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Brings changes on disk into the open scenes: art and linked files at once, and a scene as a step. */
final class SceneReloader {

    private static final long POLL_MILLIS = 250;

    private final Workspace workspace;
    private final DiskWorker disk;
    private final ExternalChangeMerger merging;
    private final RescaleOffers rescales;
    private final SerialExecutor watcher = new SerialExecutor("watcher");

    SceneReloader(Workspace workspace, DiskWorker disk, ExternalChangeMerger merging) {
        this.merging = merging;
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
            check(document);
        }
        if (!changed.isEmpty()) {
            Map<FilePath, ArtSource.Resize> resized = new HashMap<>();
            changed.forEach(file -> document.live().art().prepare(file).ifPresent(resize -> resized.put(file, resize)));

            // Read here, they are in the cache when the JavaFX thread asks.
            changed.forEach(workspace.diskCache()::read);
            watcher.back(() -> showAssets(document, changed, resized));
        }
    }

    private void showAssets(SceneDocument document, Set<FilePath> changed, Map<FilePath, ArtSource.Resize> resized) {
        if (!workspace.documents().contains(document)) {
            return;
        }
        checkLinked(document, changed);
        document.live().reload(changed);
        document.live().art().dropPrepared();
        rescales.offer(document, resized);
        workspace.diskChanges().send(changed);
    }

    /** A change that conflicts with unsaved edits is asked about on saving. */
    private void checkLinked(SceneDocument document, Set<FilePath> changed) {
        LinkedFiles linked = document.linkedFiles();
        // A save that is under way shows here file by file, and there may be thousands.
        Map<FilePath, Document> asShown = new HashMap<>();
        for (FilePath file : changed) {
            Optional<Document> shown = linked.shown(file);
            Optional<Document> now =
                    shown.flatMap(edited -> workspace.diskCache().read(file));
            if (now.isPresent() && !now.equals(linked.lastOnDisk(file))) {
                if (now.equals(shown)) {
                    asShown.put(file, now.get());
                } else {
                    merging.absorb(document, file, now.get());
                }
            }
        }
        if (!asShown.isEmpty()) {
            document.saved().mark(asShown);
        }
    }

    /** Looks whether a scene's file is still the one that its edits began from. */
    void check(SceneDocument document) {
        disk.executor().run(() -> {
            if (!disk.isAccepted(document, DiskCopy.digestOf(document.file()))) {
                DiskCopy copy = DiskCopy.read(document.file());
                disk.executor().back(() -> showScene(document, copy));
            }
        });
    }

    private void showScene(SceneDocument document, DiskCopy copy) {
        Scene scene = copy.parsed().value();
        String digest = copy.digest();
        if (!workspace.documents().contains(document)) {
            return;
        } else if (scene == null) {
            showUnread(document, copy);
        } else if (!document.saved().wasOnDisk()) {
            warn(
                    document,
                    " has appeared on disk. Save this scene under another name.",
                    new Notices.Offer("Reload", () -> merging.reload(document, scene, digest)));
        } else if (!document.isInGesture()
                && LongWork.compute(
                        scene.props().size(),
                        () -> document.scene().equals(document.saved().base())
                                && !document.scene().equals(scene))) {
            merging.reload(document, scene, digest);
        } else if (!merging.absorb(document, scene, digest)) {
            warn(
                    document,
                    " has changed on disk, and you have unsaved edits.",
                    new Notices.Offer("Merge", () -> merging.merge(document, scene, digest)),
                    new Notices.Offer("Reload", () -> merging.reload(document, scene, digest)),
                    new Notices.Offer("Keep Mine", () -> disk.accept(document, digest)));
        }
    }

    private void showUnread(SceneDocument document, DiskCopy copy) {
        if (copy.digest().isEmpty()) {
            warn(document, " is no longer on disk. Save to put it back.");
            return;
        }
        Problem first = copy.parsed().problems().stream()
                .filter(Problem::isError)
                .findFirst()
                .orElseThrow();
        warn(
                document,
                " has changed on disk and cannot be read. Line " + first.line() + ": " + first.message(),
                new Notices.Offer("Repair…", () -> {
                    showUnread(document, copy);
                    new RepairFlow(workspace, document.file()).offer(sides -> showRepaired(document, sides));
                }));
    }

    /** The scene must show the mended file before its conflicts are put to the user. */
    private void showRepaired(SceneDocument document, ConflictSides sides) {
        check(document);
        disk.afterEarlierWork(() -> ConflictResolver.start(workspace, document, sides));
    }

    /** The open scene is now the only copy of itself, so it counts as unsaved work. */
    private void warn(SceneDocument document, String news, Notices.Offer... offers) {
        disk.accept(document, "");
        document.saved().markStale();
        workspace
                .notices()
                .post(document, ExternalChangeMerger.TOPIC, document.file().fileName() + news, offers);
    }
}
