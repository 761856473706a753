package dev.groundline.pipeline.export;

import dev.groundline.format.FileKind;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.FilePath;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What scenes, characters and tilesets are called in an export, which has them all in one folder. */
final class DocumentNames {

    private final UniqueNames names = new UniqueNames();

    /** By the located source. */
    private final Map<FilePath, String> exportedAs = new HashMap<>();

    /** A file's own name may tell of what is hidden, so it keeps that only if it is {@code seen}. */
    String of(FilePath located, FileKind kind, boolean seen) {
        String stem = UniqueNames.safe(seen ? located.stem() : PlainArt.UNSEEN, "file");
        return exportedAs.computeIfAbsent(located, absent -> names.claim(stem, kind.ending()));
    }

    /**
     * Saved games know scenes by name, so a name must not hang on which others a game has. One that cannot be the
     * file's own is told apart by a hash of its path, and not by a number.
     */
    void nameScenes(Set<FilePath> scenes, FilePath start, boolean hasSaves) {
        Set<String> stems = new HashSet<>();
        List<FilePath> files = scenes.stream()
                .sorted(Comparator.comparing((FilePath file) ->
                                file.relativeTo(start).value().contains("/"))
                        .thenComparing(FilePath::value))
                .toList();
        for (FilePath file : files) {
            FilePath path = file.relativeTo(start);
            boolean own = mayKeepName(path, hasSaves) && stems.add(path.stem().toLowerCase(Locale.ROOT));
            exportedAs.put(file, names.claim(stemOf(path, !own), FileKind.SCENE.ending()));
        }
    }

    /** What a scene at a path from {@code start} is called, or would have been while it was there. */
    String ofScene(FilePath path, FilePath start, boolean hashed) {
        String stem = stemOf(path, hashed && !mayKeepName(path, true));
        return exportedAs.getOrDefault(path.from(start), stem + FileKind.SCENE.ending());
    }

    /** In another folder than the start's, an update could add a namesake, which matters where there are saves. */
    private static boolean mayKeepName(FilePath path, boolean hasSaves) {
        return stemOf(path, false).equals(path.stem())
                && !(hasSaves && path.value().contains("/"));
    }

    private static String stemOf(FilePath path, boolean hashed) {
        String stem = UniqueNames.safe(path.stem(), "file");
        return hashed ? stem + "-" + Integer.toHexString(path.value().hashCode()) : stem;
    }
}
