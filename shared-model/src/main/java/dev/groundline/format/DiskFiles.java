package dev.groundline.format;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.stream.Stream;

/** {@link FileSource#DISK}: the one class of the engine that reads a disk, and only for a caller that picks it. */
final class DiskFiles implements FileSource {
    @Override
    public byte[] read(FilePath file) throws IOException {
        Path path;
        try {
            if (FileRun.isRun(file)) {
                return listing(new FileRun(file));
            }
            path = file.toPath();
        } catch (InvalidPathException e) {
            throw new FileSystemException(file.value(), null, "this system does not allow such a name");
        }
        BasicFileAttributes facts = Files.readAttributes(path, BasicFileAttributes.class);
        if (!facts.isRegularFile()) {
            String what = facts.isDirectory() ? "it is a folder" : "it is not an ordinary file";
            throw new FileSystemException(file.value(), null, what);
        }
        long limit = file.hasEnding(".json") ? FileLimits.BYTES : FileLimits.OTHER_BYTES;
        if (facts.size() > limit) {
            String sizes = "it has " + Words.count(facts.size()) + " bytes, and the limit is " + Words.count(limit);
            throw new FileSystemException(file.value(), null, sizes);
        }
        return Files.readAllBytes(path);
    }

    private static byte[] listing(FileRun run) throws IOException {
        try (Stream<Path> files = Files.list(run.folder().toPath())) {
            return run.listing(files.map(each -> FilePath.of(each).fileName()).toList());
        }
    }
}
