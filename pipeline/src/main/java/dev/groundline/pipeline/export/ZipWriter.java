package dev.groundline.pipeline.export;

import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.work.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a zip whose bytes depend on nothing but its files' names and contents. */
final class ZipWriter {
    private static final Pattern PACKED_ALREADY = Pattern.compile(".*\\.(png|jpg|webp)|(data|player)\\.\\w+\\.bin");
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** What has been packed and not yet saved. */
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();

    private final ZipOutputStream zip = new ZipOutputStream(packed);

    /** Starts a file that is held in memory until the zip is saved, and returns where to write it. */
    OutputStream begin(String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(FIXED_TIME);
        zip.setLevel(PACKED_ALREADY.matcher(name).matches() ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
        zip.putNextEntry(entry);
        return zip;
    }

    /** Adds files, by their names after a prefix and one at a time, and saves the zip. */
    void save(String prefix, SortedMap<String, Path> files, Path target, Progress progress) throws IOException {
        SafeFiles.write(target, out -> {
            int done = 0;
            for (Map.Entry<String, Path> file : files.entrySet()) {
                progress.step(done++, files.size(), String.valueOf(target.getFileName()));
                packed.writeTo(out);
                packed.reset();
                Files.copy(file.getValue(), begin(prefix + file.getKey()));
            }
            zip.close();
            packed.writeTo(out);
        });
    }
}
