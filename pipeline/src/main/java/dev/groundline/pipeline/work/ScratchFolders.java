package dev.groundline.pipeline.work;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Clears away the folders that work was done in. */
public final class ScratchFolders {
    private ScratchFolders() {}

    /** Removes as much of a folder as it can, without following links. */
    public static void remove(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            // Unlike Files.delete, this removes a read-only file on Windows, such as jpackage's launcher.
            paths.sorted(Comparator.reverseOrder())
                    .forEach(path -> path.toFile().delete());
        } catch (IOException | UncheckedIOException gone) {
            // It was never made, or is being removed already.
        }
    }
}
