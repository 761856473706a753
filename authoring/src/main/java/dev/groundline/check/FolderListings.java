package dev.groundline.check;

import dev.groundline.format.FileKind;
import dev.groundline.rename.ProjectFolder;
import dev.groundline.scene.FilePath;
import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The names that files really have on disk. Asking whether a file exists would ignore letter case on some systems. */
final class FolderListings {
    /** It bounds the search where a scene lies in a folder such as the user's home. */
    private static final int MOST_FOLDERS = 300;

    private final Map<String, NavigableSet<String>> listings = new ConcurrentHashMap<>();
    private final Map<String, List<FilePath>> gamesAround = new ConcurrentHashMap<>();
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

    List<FilePath> filesIn(String folder, FileKind kind) {
        return list(folder).stream()
                .map(name -> new FilePath(folder + name))
                .filter(kind::names)
                .toList();
    }

    /** The game files in a folder, and in those above, beside and below it that its project may reach to. */
    List<FilePath> gamesAround(String folder) {
        return gamesAround.computeIfAbsent(folder, unused -> around(folder).stream()
                .flatMap(each -> filesIn(each, FileKind.GAME).stream())
                .toList());
    }

    /** The nearest come first. */
    private List<String> around(String start) {
        Path widest = ProjectFolder.widestAround(Path.of(start));
        List<String> found = new ArrayList<>(List.of(start));
        Set<String> known = new HashSet<>(found);
        for (int i = 0; i < found.size() && found.size() < MOST_FOLDERS; i++) {
            String folder = found.get(i);
            if (!Path.of(folder).equals(widest) && known.add(folderOf(folder))) {
                found.add(folderOf(folder));
            }
            for (String name : list(folder)) {
                if (found.size() < MOST_FOLDERS && isOwnFolder(folder, name) && known.add(folder + name + "/")) {
                    found.add(folder + name + "/");
                }
            }
        }
        return found;
    }

    private static boolean isOwnFolder(String parent, String name) {
        // Art may fill a folder with thousands of files, so the disk is not asked about a name with an ending.
        int dot = name.lastIndexOf('.');
        return (dot < 0 || dot == name.length() - 1 || !Character.isLetter(name.charAt(dot + 1)))
                && new File(parent, name).isDirectory()
                && !ProjectFolder.isIgnored(Path.of(name));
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
