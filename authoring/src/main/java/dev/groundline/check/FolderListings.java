package dev.groundline.check;

import dev.groundline.scene.FilePath;
import java.io.File;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The names that files really have on disk. Asking whether a file exists would ignore letter case on some systems. */
final class FolderListings {
    private final Map<String, NavigableSet<String>> listings = new ConcurrentHashMap<>();
    private final Map<String, Map<String, String>> looseListings = new ConcurrentHashMap<>();

    /** The path of a located file's folder, ending in a slash. It is empty above the root. */
    static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
    }

    /** The names in a folder, in order; none where it cannot be listed. */
    NavigableSet<String> list(String folder) {
        return listings.computeIfAbsent(folder, unused -> {
            String[] names = new File(folder).list();
            return new TreeSet<>(names == null ? List.of() : Arrays.asList(names));
        });
    }

    /** A relative path from the located file {@code namer}, spelled as on disk. Empty if there is no such file. */
    Optional<FilePath> spelling(FilePath relative, FilePath namer) {
        String folder = folderOf(namer.value());
        StringBuilder spelled = new StringBuilder();
        for (String part : relative.value().split("/", -1)) {
            Optional<String> name = part.equals("..") ? Optional.of(part) : find(part, folder);
            if (name.isEmpty()) {
                return Optional.empty();
            }
            folder = part.equals("..") ? folderOf(folder) : folder + name.get() + "/";
            spelled.append(spelled.isEmpty() ? "" : "/").append(name.get());
        }
        return Optional.of(new FilePath(spelled.toString()));
    }

    private Optional<String> find(String name, String folder) {
        if (list(folder).contains(name)) {
            return Optional.of(name);
        }
        return Optional.ofNullable(looseListings
                .computeIfAbsent(folder, unused -> list(folder).stream()
                        .collect(Collectors.toMap(FolderListings::loose, own -> own, (first, later) -> first)))
                .get(loose(name)));
    }

    /** A name as macOS compares it: whatever its case, and however its accents are encoded. */
    private static String loose(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
