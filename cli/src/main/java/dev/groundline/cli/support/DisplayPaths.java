package dev.groundline.cli.support;

import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.nio.file.Path;

/** Spells paths for users: from the working folder where they lie under it, and in full elsewhere. */
public final class DisplayPaths {
    private static final FilePath HERE = FilePath.of(Path.of(""));

    private DisplayPaths() {}

    public static String path(FilePath located) {
        return path(located, HERE);
    }

    /** As {@link #path(FilePath)}, for a line of text, which no name may break. */
    public static String line(FilePath located) {
        return Words.oneLine(path(located));
    }

    /** The path from {@code folder}, where it lies under it. */
    public static String path(FilePath located, FilePath folder) {
        if (located.equals(folder)) {
            return ".";
        }
        String prefix = folder.value() + "/";
        return located.value().startsWith(prefix) ? located.value().substring(prefix.length()) : located.value();
    }

    /** A remark on a file that has no lines, such as a painting. */
    public static String warning(FilePath located, String warning) {
        return Words.oneLine(path(located) + ": warning: " + warning);
    }

    /** As {@code file:line:column: severity code: message}. */
    public static String problem(Problem problem) {
        return problem.describe(path(problem.file()));
    }
}
