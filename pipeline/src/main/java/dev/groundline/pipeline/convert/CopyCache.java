package dev.groundline.pipeline.convert;

import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.image.ImageFormat;
import dev.groundline.platform.OperatingSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;

/** PNG copies of photographs, named by the content of the original, so that a copy is never out of date. */
final class CopyCache {
    private static final Duration KEPT_UNUSED = Duration.ofDays(30);

    private final Path folder;

    CopyCache(Path folder) {
        this.folder = folder;
    }

    /** Under the property {@code groundline.cache}, or else the system's own place for caches. */
    static Path usualFolder() {
        String chosen = System.getProperty("groundline.cache");
        Path cache =
                chosen != null ? Path.of(chosen) : OperatingSystem.current().cacheFolder(System.getenv());
        return cache.resolve("pictures");
    }

    Path of(ImageFormat format, byte[] original) throws IOException {
        Path copy = folder.resolve(Digest.of(original) + ".png");
        if (Files.exists(copy)) {
            Files.setLastModifiedTime(copy, FileTime.from(Instant.now()));
        } else {
            PhotoConverter.run(format, original, copy);
            dropUnused();
        }
        return copy;
    }

    private void dropUnused() throws IOException {
        long oldest = Instant.now().minus(KEPT_UNUSED).toEpochMilli();
        try (Stream<Path> copies = Files.list(folder)) {
            for (Path copy : copies.toList()) {
                if (copy.getFileName().toString().matches("\\p{XDigit}{64}\\.png")
                        && copy.toFile().lastModified() < oldest) {
                    Files.deleteIfExists(copy);
                }
            }
        }
    }
}
