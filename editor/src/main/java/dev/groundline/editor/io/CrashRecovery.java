package dev.groundline.editor.io;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.io.repair.ConflictResolver;
import dev.groundline.editor.io.repair.ConflictSides;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.revision.Merge;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Offers the work that a crash left in the journal. It is merged into the scene as that is by now, so it replaces
 * neither a later save, nor edits in an open tab, nor another copy.
 */
final class CrashRecovery {
    private static final String RECOVER = "Recover";

    private final Workspace workspace;
    private final RecoveryJournal journal;
    private final SceneOpener opening;
    private final TypedTextTracker typed;
    private final SceneReloader reloading;

    CrashRecovery(
            Workspace workspace,
            RecoveryJournal journal,
            SceneOpener opening,
            TypedTextTracker typed,
            SceneReloader reloading) {
        this.workspace = workspace;
        this.journal = journal;
        this.opening = opening;
        this.typed = typed;
        this.reloading = reloading;
    }

    /** Asks about each copy in turn. Cancel keeps its work for the next start. */
    void offer() {
        workspace.jobs().quietly(journal::abandoned, this::offer);
    }

    private void offer(List<Path> archives) {
        if (!archives.isEmpty()) {
            Path archive = archives.get(0);
            Runnable rest = () -> offer(archives.subList(1, archives.size()));
            workspace
                    .jobs()
                    .start(
                            "Reading unsaved work",
                            progress -> read(archive),
                            copy -> copy.ifPresentOrElse(work -> ask(archive, work, rest), rest));
        }
    }

    /** An archive that cannot be read is set aside, where its files can still be taken out with any zip tool. */
    private Optional<RecoveryCopy> read(Path archive) throws IOException {
        try {
            return Optional.of(RecoveryCopy.read(archive));
        } catch (IOException e) {
            Path kept = Files.move(archive, archive.resolveSibling(archive.getFileName() + ".unreadable"));
            String why = e.getMessage() + "\n\nIt is a zip archive, and has been kept as " + kept + ".";
            Platform.runLater(() -> workspace.dialogs().error("Some unsaved work cannot be recovered", why));
            return Optional.empty();
        }
    }

    private void ask(Path archive, RecoveryCopy copy, Runnable then) {
        String time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(Instant.ofEpochMilli(archive.toFile().lastModified()).atZone(ZoneId.systemDefault()));
        boolean edited =
                opening.find(copy.file()).filter(SceneDocument::isModified).isPresent();
        String detail = "Groundline stopped before your changes to " + copy.file() + " were saved. The last is from "
                + time + ".\n\nRecovering " + (edited ? "merges them with the unsaved work that is open. It " : "")
                + "changes no file until you save, and can be undone. Cancel keeps the work for the next start.";
        Optional<String> answer = workspace
                .dialogs()
                .ask("Recover unsaved work in " + copy.file().fileName() + "?", detail, RECOVER, "Discard");
        if (answer.equals(Optional.of(RECOVER))) {
            workspace.jobs().start("Recovering", progress -> load(copy), loaded -> {
                SceneDocument document = opening.show(loaded);
                restore(copy, document);
                journal.adopt(document, archive);
                then.run();
            });
        } else {
            answer.ifPresent(discard -> RecoveryJournal.delete(archive));
            then.run();
        }
    }

    /** Where the file is gone or broken, the scene starts as the work found it. */
    private static LoadedScene load(RecoveryCopy copy) {
        try {
            return LoadedScene.scene(copy.file());
        } catch (DamagedFile missingOrBroken) {
            if (!(copy.bases().get(copy.file()) instanceof Scene base)) {
                return LoadedScene.unsaved(copy.file(), copy.draft().scene());
            }
            LoadedScene loaded = LoadedScene.unsaved(copy.file(), base);
            loaded.document().saved().mark(base);
            loaded.document().saved().markStale();
            return loaded;
        }
    }

    private void restore(RecoveryCopy copy, SceneDocument document) {
        document.cancel();
        List<ConflictSides> conflicts = new ArrayList<>(copy.conflicts());
        Document scene = merge(
                copy.bases().get(copy.file()),
                new ConflictSides(document.file(), copy.draft().scene(), document.scene()),
                conflicts);
        Map<FilePath, Document> files = new HashMap<>(document.committed().files());
        copy.draft().files().forEach((file, mine) -> {
            Document theirs = document.linkedFiles()
                    .shown(file)
                    .or(() -> workspace.diskCache().read(file))
                    .orElse(mine);
            files.put(file, merge(copy.bases().get(file), new ConflictSides(file, mine, theirs), conflicts));
        });
        document.applyDraft(
                "Recover unsaved work", now -> new SceneDraft(Edits.sharing(now.scene(), (Scene) scene), files));
        conflicts.forEach(sides -> ConflictResolver.start(workspace, document, sides));
        copy.typed().forEach(text -> typed.keep(document, text));
        reloading.check(document);
    }

    /** Both sides' changes, with the recovered value where they disagree. That adds to {@code conflicts}. */
    private static Document merge(@Nullable Document base, ConflictSides sides, List<ConflictSides> conflicts) {
        if (sides.theirs().equals(base) || sides.theirs().equals(sides.mine())) {
            return sides.mine();
        }
        Merge merge = Merge.of(base, sides.mine(), sides.theirs());
        conflicts.add(new ConflictSides(sides.file(), merge.withOurs(), merge.withTheirs()));
        return merge.withOurs();
    }
}
