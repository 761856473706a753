package dev.groundline.solve;

import dev.groundline.disk.OwnFiles;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.DocumentReader;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * Writes the playthroughs that the solver finds. A checksum in its note tells one that nobody has changed, which alone
 * may be replaced. Layout and line ends make no difference.
 */
public final class SolvedFile {
    private static final String MARK = " Written by solve ";

    private SolvedFile() {}

    /** Throws where a located file holds anything else. */
    public static void requireReplaceable(FilePath file) throws IOException {
        OwnFiles.requireReplaceable(file.toPath(), bytes -> {
            Playthrough old =
                    DocumentReader.read(file, bytes, Playthrough.class).value();
            String note = old == null ? null : old.notes().note();
            return old != null
                    && note != null
                    && note.contains(MARK)
                    && old.equals(signed(old, note.substring(0, note.lastIndexOf(MARK))));
        });
    }

    /** Writes over whatever is in a located file. */
    public static void write(FilePath file, Solution solution) throws IOException {
        Playthrough located = Objects.requireNonNull(solution.way()).playthrough();
        Playthrough relative = References.rewritePaths(located, path -> path.relativeTo(file));
        SafeFiles.write(file.toPath(), DocumentWriter.write(signed(relative, solution.detail())));
    }

    private static Playthrough signed(Playthrough playthrough, String note) {
        CRC32 sum = new CRC32();
        sum.update(
                DocumentWriter.write(playthrough.withNotes(playthrough.notes().withNote(note))));
        return playthrough.withNotes(
                playthrough.notes().withNote(note + MARK + HexFormat.of().toHexDigits((int) sum.getValue()) + "."));
    }
}
