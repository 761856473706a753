package dev.groundline.editor.files;

import dev.groundline.editor.document.Draft;
import dev.groundline.editor.workspace.Failures;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.DocumentWriter;
import dev.groundline.format.FileKind;
import dev.groundline.format.Parsed;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * One scene's unsaved work, as the journal keeps it: a zip archive of the files as they would be saved, the scene
 * first. An entry's name is only ever a label: nothing is unpacked to disk.
 *
 * @param digest of the file that the work was based on
 */
record Rescue(FilePath file, String digest, Draft draft) {
    void writeTo(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            put(zip, digest, file, draft.scene());
            for (Map.Entry<FilePath, Document> linked : draft.files().entrySet()) {
                put(zip, FileKind.of(linked.getValue()).name(), linked.getKey(), linked.getValue());
            }
        }
    }

    static Rescue read(Path archive) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(archive))) {
            ZipEntry first = zip.getNextEntry();
            if (first == null) {
                throw new IOException("It is empty.");
            }
            Draft draft = Draft.of(content(zip, first, Scene.class));
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Class<? extends Document> type = FileKind.valueOf(tagOf(entry)).type();
                draft = draft.withFile(fileOf(entry), content(zip, entry, type));
            }
            return new Rescue(fileOf(first), tagOf(first), draft);
        } catch (IllegalArgumentException e) {
            throw new IOException("It is damaged.", e);
        }
    }

    private static void put(ZipOutputStream zip, String tag, FilePath file, Document content) throws IOException {
        zip.putNextEntry(new ZipEntry(tag + "@" + file));
        zip.write(DocumentWriter.write(content));
    }

    private static <T extends Document> T content(InputStream in, ZipEntry entry, Class<T> type) throws IOException {
        Parsed<T> parsed = DocumentReader.read(fileOf(entry), in.readAllBytes(), type);
        T value = parsed.salvaged();
        // Work in progress may break a rule, and is recovered all the same, with whatever is wrong in it.
        if (value == null) {
            throw new IOException(Failures.list(parsed.problems()));
        }
        return value;
    }

    private static String tagOf(ZipEntry entry) {
        return entry.getName().substring(0, Math.max(0, entry.getName().indexOf('@')));
    }

    private static FilePath fileOf(ZipEntry entry) {
        return new FilePath(entry.getName().substring(entry.getName().indexOf('@') + 1));
    }
}
