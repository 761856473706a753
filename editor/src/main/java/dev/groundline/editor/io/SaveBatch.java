package dev.groundline.editor.io;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.HistoryEntry;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one save writes. It is taken on the JavaFX thread, and compared and written on the disk's.
 *
 * @param scene null where only linked files have changed
 */
record SaveBatch(SceneDocument document, HistoryEntry version, @Nullable Scene scene, List<Linked> linked) {
    /**
     * An edited character, prop template, tileset or other file.
     *
     * @param base what the edits began from; null for a new file
     */
    record Linked(FilePath file, Document content, @Nullable Document base) {}

    /** A linked file that something else has saved since its edits began. */
    record Clash(Linked ours, Parsed<? extends Document> theirs) {}

    static SaveBatch of(SceneDocument document) {
        LinkedFiles files = document.linkedFiles();
        List<Linked> linked = files.unsaved().entrySet().stream()
                .map(file -> new Linked(
                        file.getKey(),
                        file.getValue(),
                        files.lastOnDisk(file.getKey()).orElse(null)))
                .toList();
        return new SaveBatch(
                document,
                document.history().current(),
                document.saved().isSceneModified() ? document.scene() : null,
                linked);
    }

    SaveBatch without(List<Clash> clashes) {
        List<Linked> rest = new ArrayList<>(linked);
        clashes.forEach(clash -> rest.remove(clash.ours()));
        return new SaveBatch(document, version, scene, rest);
    }

    /** The scene's file, where it holds something that the user has not seen. */
    Optional<DiskCopy> unseenScene(DiskWorker disk) {
        FilePath file = document.file();
        if (scene == null || !Files.isRegularFile(file.toPath())) {
            return Optional.empty();
        }
        String digest = DiskCopy.digestOf(file);
        return !digest.isEmpty() && disk.isAccepted(document, digest)
                ? Optional.empty()
                : Optional.of(DiskCopy.read(file));
    }

    List<Clash> clashes() {
        List<Clash> clashes = new ArrayList<>();
        for (Linked ours : linked) {
            Parsed<? extends Document> theirs = DocumentReader.read(
                    ours.file(), FileSource.DISK, ours.content().getClass());
            Document there = LinkedFiles.editable(theirs);
            boolean expected = there != null && (there.equals(ours.base()) || there.equals(ours.content()));
            if (!expected && Files.exists(ours.file().toPath())) {
                clashes.add(new Clash(ours, theirs));
            }
        }
        return clashes;
    }

    /** Writes every file that can be written, the scene last, and says why the others could not. */
    List<String> write(DiskWorker disk) {
        List<String> failures = new ArrayList<>();
        Map<FilePath, Document> written = new HashMap<>();
        for (Linked file : linked) {
            if (write(file.file(), file.content(), failures).isPresent()) {
                written.put(file.file(), file.content());
            }
        }
        if (!written.isEmpty()) {
            disk.executor().back(() -> document.saved().mark(written));
        }
        if (scene != null) {
            write(document.file(), scene, failures).ifPresent(digest -> {
                disk.accept(document, digest);
                disk.executor().back(() -> document.saved().mark(scene));
            });
        }

        return failures;
    }

    /** Gives the digest of what was written. It streams, so that work can be saved when memory has run short. */
    private static Optional<String> write(FilePath file, Document content, List<String> failures) {
        StringBuilder digest = new StringBuilder();
        try {
            SafeFiles.write(
                    file.toPath(), out -> digest.append(Digest.writing(to -> DocumentWriter.write(content, to), out)));
            return Optional.of(digest.toString());
        } catch (IOException | OutOfMemoryError e) {
            failures.add(ErrorMessages.explain(e));
            return Optional.empty();
        }
    }
}
