package dev.groundline.editor.files;

import dev.groundline.editor.document.Draft;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.repair.Settling;
import dev.groundline.editor.repair.Sides;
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
final class Recovery {
    private static final String RECOVER = "Recover";

    private final Workspace workspace;
    private final Journal journal;
    private final Opening opening;
    private final TypedWork typed;
    private final Reloading reloading;

    Recovery(Workspace workspace, Journal journal, Opening opening, TypedWork typed, Reloading reloading) {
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
                            rescue -> rescue.ifPresentOrElse(work -> ask(archive, work, rest), rest));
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

    private void ask(Path archive, Rescue rescue, Runnable then) {
        String time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(Instant.ofEpochMilli(archive.toFile().lastModified()).atZone(ZoneId.systemDefault()));
        boolean edited =
                opening.find(rescue.file()).filter(SceneDocument::isModified).isPresent();
        String detail = "Groundline stopped before your changes to " + rescue.file() + " were saved. The last is from "
                + time + ".\n\nRecovering " + (edited ? "merges them with the unsaved work that is open. It " : "")
                + "changes no file until you save, and can be undone. Cancel keeps the work for the next start.";
        Optional<String> answer = workspace
                .dialogs()
                .ask("Recover unsaved work in " + rescue.file().fileName() + "?", detail, RECOVER, "Discard");
        if (answer.equals(Optional.of(RECOVER))) {
            workspace.jobs().start("Recovering", progress -> load(rescue), loaded -> {
                SceneDocument document = opening.show(loaded);
                restore(rescue, document);
                journal.adopt(document, archive);
                then.run();
            });
        } else {
            answer.ifPresent(discard -> Journal.delete(archive));
            then.run();
        }
    }

    /** Where the file is gone or broken, the scene starts as the work found it. */
    private static Loaded load(Rescue rescue) {
        try {
            return Loaded.scene(rescue.file());
        } catch (DamagedFile missingOrBroken) {
            if (!(rescue.bases().get(rescue.file()) instanceof Scene base)) {
                return Loaded.unsaved(rescue.file(), rescue.draft().scene());
            }
            Loaded loaded = Loaded.unsaved(rescue.file(), base);
            loaded.document().saved().mark(base);
            loaded.document().saved().markStale();
            return loaded;
        }
    }

    private void restore(Rescue rescue, SceneDocument document) {
        document.cancel();
        List<Sides> conflicts = new ArrayList<>(rescue.conflicts());
        Document scene = merge(
                rescue.bases().get(rescue.file()),
                new Sides(document.file(), rescue.draft().scene(), document.scene()),
                conflicts);
        Map<FilePath, Document> files = new HashMap<>(document.committed().files());
        rescue.draft().files().forEach((file, mine) -> {
            Document theirs = document.linkedFiles()
                    .shown(file)
                    .or(() -> workspace.diskCache().read(file))
                    .orElse(mine);
            files.put(file, merge(rescue.bases().get(file), new Sides(file, mine, theirs), conflicts));
        });
        document.applyDraft("Recover unsaved work", now -> new Draft(Edits.sharing(now.scene(), (Scene) scene), files));
        conflicts.forEach(sides -> Settling.start(workspace, document, sides));
        rescue.typed().forEach(text -> typed.keep(document, text));
        reloading.check(document);
    }

    /** Both sides' changes, with the recovered value where they disagree. That adds to {@code conflicts}. */
    private static Document merge(@Nullable Document base, Sides sides, List<Sides> conflicts) {
        if (sides.theirs().equals(base) || sides.theirs().equals(sides.mine())) {
            return sides.mine();
        }
        Merge merge = Merge.of(base, sides.mine(), sides.theirs());
        conflicts.add(new Sides(sides.file(), merge.withOurs(), merge.withTheirs()));
        return merge.withOurs();
    }
}
