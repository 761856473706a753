package dev.groundline.editor.files;

import dev.groundline.editor.document.Draft;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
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
import java.util.HashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * One scene's unsaved work, as the journal keeps it: a zip archive of the files as they would be saved, the scene
 * first, and then as they were before the edits. An entry's name is only ever a label: nothing is unpacked to disk.
 *
 * @param digest of the file that the work was based on
 * @param bases what the scene and its linked files held before the edits, by located path. A new file has none
 */
record Rescue(FilePath file, String digest, Draft draft, Map<FilePath, Document> bases) {
    private static final String BASE = "BASE-";

    static Rescue of(SceneDocument document, String digest) {
        LinkedFiles linked = document.linkedFiles();
        Map<FilePath, Document> bases = new HashMap<>();
        linked.unsaved().keySet().forEach(file -> linked.lastOnDisk(file).ifPresent(base -> bases.put(file, base)));
        if (document.saved().wasOnDisk()) {
            bases.put(document.file(), document.saved().base());
        }
        return new Rescue(
                document.file(), digest, new Draft(document.committed().scene(), linked.unsaved()), bases);
    }

    void writeTo(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            put(zip, digest, file, draft.scene());
            putAll(zip, "", draft.files());
            putAll(zip, BASE, bases);
        }
    }

    static Rescue read(Path archive) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(archive))) {
            ZipEntry first = zip.getNextEntry();
            if (first == null) {
                throw new IOException("It is empty.");
            }
            Scene scene = content(zip, first, Scene.class);
            Map<FilePath, Document> linked = new HashMap<>();
            Map<FilePath, Document> bases = new HashMap<>();
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                FileKind kind = FileKind.valueOf(tagOf(entry).replace(BASE, ""));
                (tagOf(entry).startsWith(BASE) ? bases : linked).put(fileOf(entry), content(zip, entry, kind.type()));
            }
            return new Rescue(fileOf(first), tagOf(first), new Draft(scene, linked), bases);
        } catch (IllegalArgumentException e) {
            throw new IOException("It is damaged.", e);
        }
    }

    private static void putAll(ZipOutputStream zip, String prefix, Map<FilePath, Document> files) throws IOException {
        for (Map.Entry<FilePath, Document> each : files.entrySet()) {
            put(zip, prefix + FileKind.of(each.getValue()).name(), each.getKey(), each.getValue());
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
