package dev.groundline.editor.io;

import dev.groundline.editor.document.HistoryMerges;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.io.repair.ConflictResolver;
import dev.groundline.editor.io.repair.ConflictSides;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.revision.Merge;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.Optional;

/** Joins what something else has saved with the edits in an open scene. */
final class ExternalChangeMerger {
    /** Of the notices that say that a scene's file has changed. */
    static final String TOPIC = "disk";

    private final Workspace workspace;
    private final DiskWorker disk;

    ExternalChangeMerger(Workspace workspace, DiskWorker disk) {
        this.workspace = workspace;
        this.disk = disk;
    }

    /** Accepts a file that holds no change that the open scene lacks, and says whether it was one. */
    boolean absorb(SceneDocument document, Scene theirs, String digest) {
        Scene mine = document.committed().scene();
        Merge merge = mergeOf(document, theirs);
        boolean known = merge.conflicts().isEmpty() && merge.withOurs().equals(mine);
        if (known) {
            accept(document, theirs, digest);
        }
        return known;
    }

    /** Takes theirs in place of the open scene, as a step. */
    void reload(SceneDocument document, Scene theirs, String digest) {
        document.cancel();
        applyShared(document, "Reload from disk", theirs);
        accept(document, document.scene(), digest);
        workspace.status().say("Reloaded " + document.file().fileName() + ". Undo brings back what you had.");
    }

    /** Keeps both sides' changes, as a step. Says whether that settled all, or the user has conflicts to see to. */
    boolean merge(SceneDocument document, Scene theirs, String digest) {
        document.cancel();
        Merge merge = mergeOf(document, theirs);
        applyShared(document, "Merge from disk", (Scene) merge.withOurs());
        accept(document, theirs, digest);
        return settle(document, document.file(), merge);
    }

    /** Takes in a change to an edited linked file, unless it conflicts with unsaved edits. Says whether it did. */
    boolean absorb(SceneDocument document, FilePath file, Document theirs) {
        Optional<Merge> merge = mergeOf(document, file, theirs)
                .filter(clean -> clean.conflicts().isEmpty());
        merge.ifPresent(clean -> takeIn(document, file, clean, theirs));
        return merge.isPresent();
    }

    /** Takes in a change to an edited linked file, and puts its conflicts to the user. */
    void merge(SceneDocument document, FilePath file, Document theirs) {
        mergeOf(document, file, theirs).ifPresent(merge -> {
            takeIn(document, file, merge, theirs);
            settle(document, file, merge);
        });
    }

    private static Merge mergeOf(SceneDocument document, Scene theirs) {
        Scene mine = document.committed().scene();
        return LongWork.compute(
                mine.props().size(), () -> Merge.of(document.saved().base(), mine, theirs));
    }

    private static void applyShared(SceneDocument document, String label, Scene next) {
        Scene shared = LongWork.compute(next.props().size(), () -> Edits.sharing(document.scene(), next));
        document.apply(label, current -> shared);
    }

    /** Empty where the scene has not edited the file, or has made one that something else has made differently. */
    private static Optional<Merge> mergeOf(SceneDocument document, FilePath file, Document theirs) {
        LinkedFiles linked = document.linkedFiles();
        return linked.shown(file).flatMap(mine -> linked.lastOnDisk(file)
                .or(() -> Optional.of(mine).filter(theirs::equals))
                .map(base -> Merge.of(base, mine, theirs)));
    }

    private static void takeIn(SceneDocument document, FilePath file, Merge merge, Document theirs) {
        document.linkedFiles()
                .shown(file)
                .filter(mine -> !mine.equals(merge.withOurs()))
                .ifPresent(mine -> HistoryMerges.takeIn(document, file, mine, merge.withOurs()));
        document.saved().mark(file, theirs);
    }

    private void accept(SceneDocument document, Scene theirs, String digest) {
        disk.accept(document, digest);
        document.saved().mark(theirs);
        workspace.notices().withdraw(document, TOPIC);
    }

    private boolean settle(SceneDocument document, FilePath file, Merge merge) {
        ConflictResolver.start(workspace, document, new ConflictSides(file, merge.withOurs(), merge.withTheirs()));
        return merge.conflicts().isEmpty();
    }
}
