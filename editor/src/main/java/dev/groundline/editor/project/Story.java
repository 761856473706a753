package dev.groundline.editor.project;

import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.Documents;
import dev.groundline.format.FileKind;
import dev.groundline.format.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The files that share flags with a scene: the scenes that exits join it to, either way round, the games and
 * playthroughs that start in any of them, and the templates that they use.
 *
 * @param files each as it was when it was read, by located path, the scene's own aside
 */
public record Story(Map<FilePath, Document> files) {
    static final Story NONE = new Story(Map.of());

    /** Reads files through {@code reader}, so it runs off the JavaFX thread. */
    static Story around(FilePath home, Scene scene, List<Asset> assets, Function<FilePath, @Nullable Document> reader) {
        Map<FilePath, Document> read = new HashMap<>(Map.of(home, scene));
        Map<FilePath, Set<FilePath>> joined = new HashMap<>();
        Deque<FilePath> unread = new ArrayDeque<>(List.of(home));
        assets.stream()
                .filter(asset -> Set.of(FileType.SCENE, FileType.GAME, FileType.PLAYTHROUGH)
                        .contains(asset.type()))
                .forEach(asset -> unread.add(asset.file()));
        Set<FilePath> seen = new HashSet<>();
        while (!unread.isEmpty()) {
            FilePath file = unread.remove();
            Document document = seen.add(file) ? read.computeIfAbsent(file, reader) : null;
            if (document != null) {
                References.forEach(document, named -> {
                    if (named.refers() == Refers.SCENE_FILE || named.refers() == Refers.PROP_FILE) {
                        FilePath other = named.path().from(file);
                        if (join(joined, file, other)) {
                            unread.add(other);
                        }
                        if (named.refers() == Refers.SCENE_FILE) {
                            join(joined, other, file);
                        }
                    }
                });
            }
        }
        read.keySet().retainAll(reachable(home, joined));
        read.remove(home);
        return new Story(Map.copyOf(read));
    }

    /** A file of any kind, or null where it cannot be read whole. */
    static @Nullable Document read(FilePath file, Documents documents) {
        return FileKind.of(file)
                .<Document>map(kind -> documents.read(file, kind.type()).value())
                .orElse(null);
    }

    private static boolean join(Map<FilePath, Set<FilePath>> joined, FilePath from, FilePath to) {
        return joined.computeIfAbsent(from, same -> new HashSet<>()).add(to);
    }

    private static Set<FilePath> reachable(FilePath home, Map<FilePath, Set<FilePath>> joined) {
        Set<FilePath> reached = new HashSet<>(Set.of(home));
        Deque<FilePath> edge = new ArrayDeque<>(reached);
        while (!edge.isEmpty()) {
            joined.getOrDefault(edge.remove(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(edge::add);
        }
        return reached;
    }
}
