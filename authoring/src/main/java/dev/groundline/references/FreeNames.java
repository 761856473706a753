package dev.groundline.references;

import dev.groundline.scene.FilePath;
import java.nio.file.Files;
import java.util.Collection;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds a name that nothing has yet, by trying {@code oak}, {@code oak-2}, {@code oak-3} and so on. */
public final class FreeNames {
    private FreeNames() {}

    public static String first(String stem, Collection<String> taken) {
        return first(stem, name -> !taken.contains(name));
    }

    /** It stops asking at the first name that is free, so {@code free} may also take that name. */
    public static String first(String stem, Predicate<String> free) {
        return candidates(stem).filter(free).findFirst().orElseThrow();
    }

    /** A file beside a located one, which is not on disk. */
    public static FilePath beside(FilePath neighbour, String stem, String ending) {
        return beside(neighbour, stem, ending, file -> !Files.exists(file.toPath()));
    }

    public static FilePath beside(FilePath neighbour, String stem, String ending, Predicate<FilePath> free) {
        return candidates(stem)
                .map(name -> FilePath.of(neighbour.toPath().resolveSibling(name + ending)))
                .filter(free)
                .findFirst()
                .orElseThrow();
    }

    private static Stream<String> candidates(String stem) {
        return Stream.iterate(1, number -> number + 1).map(number -> number == 1 ? stem : stem + "-" + number);
    }
}
