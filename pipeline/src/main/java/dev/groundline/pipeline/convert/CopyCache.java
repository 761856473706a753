package dev.groundline.pipeline.convert;

import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.image.ImageFormat;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.scene.FilePath;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** PNG copies of photographs, named by the content of the original, so that a copy is never out of date. */
final class CopyCache {
    /** About a dozen photographs in 4K. */
    static final long USUAL_BYTES = 256L << 20;

    private static final Duration KEPT_UNUSED = Duration.ofDays(30);
    private static final Pattern COPY_NAME = Pattern.compile("\\p{XDigit}{64}(-\\p{XDigit}{16})?\\.png");

    private final Path folder;
    private final long mostBytes;

    CopyCache(Path folder, long mostBytes) {
        this.folder = folder;
        this.mostBytes = mostBytes;
    }

    /** Under the property {@code groundline.cache}, or else the system's own place for caches. */
    static Path usualFolder() {
        String chosen = System.getProperty("groundline.cache");
        Path cache =
                chosen != null ? Path.of(chosen) : OperatingSystem.current().cacheFolder(System.getenv());
        return cache.resolve("pictures");
    }

    /** @param source where the original lies: its new copy takes the place of those of its earlier saves */
    Path of(ImageFormat format, byte[] original, FilePath source) throws IOException {
        String content = Digest.of(original);
        for (File copy : copies()) {
            if (copy.getName().startsWith(content)) {
                Files.setLastModifiedTime(copy.toPath(), FileTime.from(Instant.now()));
                return copy.toPath();
            }
        }
        String ending =
                "-" + Digest.of(source.value().getBytes(StandardCharsets.UTF_8)).substring(0, 16) + ".png";
        Path copy = folder.resolve(content + ending);
        PhotoConverter.run(format, original, copy);
        makeRoom(copy.toFile(), ending);
        return copy;
    }

    /** Keeps the latest copy whatever its size, and then the most recently used ones that fit. */
    private void makeRoom(File latest, String superseded) {
        long oldest = Instant.now().minus(KEPT_UNUSED).toEpochMilli();
        Map<File, Long> used = copies().stream().collect(Collectors.toMap(copy -> copy, File::lastModified));
        used.remove(latest);
        long total = latest.length();
        for (Map.Entry<File, Long> entry : used.entrySet().stream()
                .sorted(Map.Entry.<File, Long>comparingByValue().reversed())
                .toList()) {
            File copy = entry.getKey();
            boolean wanted = entry.getValue() >= oldest && !copy.getName().endsWith(superseded);
            // Windows deletes no file that another game is reading; the next new copy tries again.
            if ((wanted && total + copy.length() <= mostBytes) || !copy.delete()) {
                total += copy.length();
            }
        }
    }

    private List<File> copies() {
        File[] copies = folder.toFile()
                .listFiles((parent, name) -> COPY_NAME.matcher(name).matches());
        return copies == null ? List.of() : List.of(copies);
    }
}
