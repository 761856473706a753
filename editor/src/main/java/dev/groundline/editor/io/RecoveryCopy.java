package dev.groundline.editor.io;

import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.io.repair.ConflictSides;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.Parsed;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * One scene's unsaved work, as the journal keeps it: a zip archive of the files as they would be saved, the scene
 * first, then as they were before the edits, the sides of each open conflict, and typed text. An entry's name is only
 * ever a label: nothing is unpacked to disk.
 *
 * @param bases what the scene and its linked files held before the edits, by located path. A new file has none
 */
record RecoveryCopy(
        FilePath file,
        SceneDraft draft,
        Map<FilePath, Document> bases,
        List<ConflictSides> conflicts,
        List<TypedText> typed) {
    private static final String BASE = "BASE-";
    private static final String MINE = "MINE-";
    private static final String THEIRS = "THEIRS-";
    private static final String TEXT = "TEXT-";

    static RecoveryCopy of(SceneDocument document, TypedTextTracker.Outcome typing, List<ConflictSides> conflicts) {
        LinkedFiles linked = document.linkedFiles();
        Map<FilePath, Document> files = new HashMap<>(linked.unsaved());
        typing.draft().files().forEach((file, content) -> {
            if (!content.equals(document.committed().files().get(file))) {
                files.put(file, content);
            }
        });
        Map<FilePath, Document> bases = new HashMap<>();
        files.forEach(
                (file, content) -> linked.baseOf(file, content.getClass()).ifPresent(base -> bases.put(file, base)));
        if (document.saved().wasOnDisk()) {
            bases.put(document.file(), document.saved().base());
        }
        return new RecoveryCopy(
                document.file(), new SceneDraft(typing.draft().scene(), files), bases, conflicts, typing.rest());
    }

    void writeTo(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            put(zip, "", file, draft.scene());
            putAll(zip, "", draft.files());
            putAll(zip, BASE, bases);
            for (int i = 0; i < conflicts.size(); i++) {
                put(
                        zip,
                        MINE + i + "-",
                        conflicts.get(i).file(),
                        conflicts.get(i).mine());
                put(
                        zip,
                        THEIRS + i + "-",
                        conflicts.get(i).file(),
                        conflicts.get(i).theirs());
            }
            for (int i = 0; i < typed.size(); i++) {
                zip.putNextEntry(new ZipEntry(TEXT + i + "@" + typed.get(i).place()));
                zip.write(typed.get(i).text().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    static RecoveryCopy read(Path archive) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(archive))) {
            ZipEntry first = zip.getNextEntry();
            if (first == null) {
                throw new IOException("It is empty.");
            }
            Scene scene = content(zip, first, Scene.class);
            Map<FilePath, Document> linked = new HashMap<>();
            Map<FilePath, Document> bases = new HashMap<>();
            List<ConflictSides> conflicts = new ArrayList<>();
            List<TypedText> typed = new ArrayList<>();
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String tag = tagOf(entry);
                if (tag.startsWith(TEXT)) {
                    typed.add(new TypedText(subjectOf(entry), new String(zip.readAllBytes(), StandardCharsets.UTF_8)));
                    continue;
                }
                Class<? extends Document> type = FileKind.valueOf(tag.substring(tag.lastIndexOf('-') + 1))
                        .type();
                Document content = content(zip, entry, type);
                if (!tag.startsWith(MINE)) {
                    (tag.startsWith(BASE) ? bases : linked).put(fileOf(entry), content);
                } else if (zip.getNextEntry() != null) {
                    conflicts.add(new ConflictSides(fileOf(entry), content, content(zip, entry, type)));
                }
            }
            return new RecoveryCopy(fileOf(first), new SceneDraft(scene, linked), bases, conflicts, typed);
        } catch (IllegalArgumentException e) {
            throw new IOException("It is damaged.", e);
        }
    }

    private static void putAll(ZipOutputStream zip, String prefix, Map<FilePath, Document> files) throws IOException {
        for (Map.Entry<FilePath, Document> each : files.entrySet()) {
            put(zip, prefix, each.getKey(), each.getValue());
        }
    }

    private static void put(ZipOutputStream zip, String prefix, FilePath file, Document content) throws IOException {
        zip.putNextEntry(new ZipEntry(prefix + FileKind.of(content).name() + "@" + file));
        DocumentWriter.write(content, zip);
    }

    private static <T extends Document> T content(InputStream in, ZipEntry entry, Class<T> type) throws IOException {
        Parsed<T> parsed = DocumentReader.read(fileOf(entry), in.readAllBytes(), type);
        T value = parsed.salvaged();
        // Work in progress may break a rule, and is recovered all the same, with whatever is wrong in it.
        if (value == null) {
            throw new IOException(ErrorMessages.list(parsed.problems()));
        }
        return value;
    }

    private static String tagOf(ZipEntry entry) {
        return entry.getName().substring(0, Math.max(0, entry.getName().indexOf('@')));
    }

    private static String subjectOf(ZipEntry entry) {
        return entry.getName().substring(entry.getName().indexOf('@') + 1);
    }

    private static FilePath fileOf(ZipEntry entry) {
        return new FilePath(subjectOf(entry));
    }
}
