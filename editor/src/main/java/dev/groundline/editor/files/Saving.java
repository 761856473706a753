package dev.groundline.editor.files;

import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Failures;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.DocumentWriter;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.format.References;
import dev.groundline.format.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a scene and its edited linked files, and never over a change that the user has not seen. */
public final class Saving {
    private static final String OVERWRITE = "Overwrite";
    private static final String SAVE_AS = "Save As…";

    private final Workspace workspace;
    private final Disk disk;
    private final Opening opening;
    private final RecentFiles recent;

    /** What one save writes, taken on the JavaFX thread. The scene is null where only linked files have changed. */
    private record Batch(
            SceneDocument document,
            @Nullable Scene scene,
            Map<FilePath, Document> linked,
            Map<FilePath, Optional<Document>> expected) {}

    Saving(Workspace workspace, Disk disk, Opening opening, RecentFiles recent) {
        this.workspace = workspace;
        this.disk = disk;
        this.opening = opening;
        this.recent = recent;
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
        disk.lane().run(() -> disk.lane().back(action));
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

    private void start(SceneDocument document, Runnable elsewhere, Runnable then) {
        document.cancel();
        Map<FilePath, Document> linked = document.linkedFiles().unsaved();
        Map<FilePath, Optional<Document>> expected = new HashMap<>();
        linked.keySet()
                .forEach(file -> expected.put(file, document.linkedFiles().lastOnDisk(file)));
        Batch batch = new Batch(document, document.isSceneModified() ? document.scene() : null, linked, expected);
        disk.lane().run(() -> {
            List<Parsed<?>> changed = changedByOthers(batch);
            if (changed.isEmpty()) {
                write(batch, elsewhere, then);
            } else {
                disk.lane().back(() -> askAbout(batch, changed, elsewhere, then));
            }
        });
    }

    private List<Parsed<?>> changedByOthers(Batch batch) {
        List<Parsed<?>> changed = new ArrayList<>();
        FilePath file = batch.document().file();
        String digest = batch.scene() == null ? "" : DiskCopy.digestOf(file);
        if (!digest.isEmpty() && !disk.isAccepted(batch.document(), digest)) {
            changed.add(DiskCopy.read(file).parsed());
        }
        batch.linked().forEach((path, content) -> {
            Parsed<? extends Document> now = DocumentReader.read(path, FileSource.DISK, content.getClass());
            Document there = LinkedFiles.editable(now);
            if (Files.exists(path.toPath())
                    && (there == null
                            || !Optional.of(there).equals(batch.expected().get(path)))) {
                changed.add(now);
            }
        });
        return changed;
    }

    private void askAbout(Batch batch, List<Parsed<?>> changed, Runnable elsewhere, Runnable then) {
        String names = changed.stream().map(parsed -> parsed.file().fileName()).collect(Collectors.joining(", "));
        Optional<String> answer = changed.stream().anyMatch(Failures::isNewer)
                ? workspace
                        .dialogs()
                        .ask(names + " is from a newer Groundline", "This version will not replace it.", SAVE_AS)
                : workspace
                        .dialogs()
                        .ask(
                                names + " has changed on disk",
                                "Something else saved it while you were editing. Overwriting loses those changes.",
                                SAVE_AS,
                                OVERWRITE);
        if (answer.equals(Optional.of(OVERWRITE))) {
            disk.lane().run(() -> write(batch, elsewhere, then));
        } else if (answer.isPresent()) {
            elsewhere.run();
        }
    }

    /** Linked files go first, so that the saved scene never names a file that is not there. */
    private void write(Batch batch, Runnable elsewhere, Runnable then) {
        SceneDocument document = batch.document();
        try {
            for (Map.Entry<FilePath, Document> file : batch.linked().entrySet()) {
                SafeFiles.write(file.getKey().toPath(), DocumentWriter.write(file.getValue()));
                disk.lane().back(() -> document.markOnDisk(file.getKey(), file.getValue()));
            }
            Scene scene = batch.scene();
            if (scene != null) {
                byte[] bytes = DocumentWriter.write(scene);
                SafeFiles.write(document.file().toPath(), bytes);
                disk.accept(document, Digest.of(bytes));
                document.stamps().note(document.file());
                disk.lane().back(() -> document.markOnDisk(scene));
            }
            disk.lane().back(() -> finish(batch, then));
        } catch (IOException e) {
            String detail = Failures.explain(e) + "\n\nThat file is as it was, and your work is still open.";
            disk.lane().back(() -> workspace
                    .dialogs()
                    .ask(document.file().fileName() + " could not be saved", detail, SAVE_AS)
                    .ifPresent(answer -> elsewhere.run()));
        }
    }

    private void finish(Batch batch, Runnable then) {
        FilePath file = batch.document().file();
        recent.add(file);
        workspace.notices().withdraw(batch.document(), Reloading.TOPIC);
        int others = batch.linked().size();
        workspace.status().say("Saved " + file + (others == 0 ? "" : " and " + Words.count(others, "linked file")));
        then.run();
    }
}
