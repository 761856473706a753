package dev.groundline.rename;

import dev.groundline.format.FileKind;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.PropTemplate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The files that share flags with a scene: the scenes that exits join it to, either way round, the games and
 * playthroughs that start in any of them, and the templates that test a flag, with every scene that uses one.
 *
 * @param files each as it was when it was read, by located path, the scene's own aside
 */
public record Story(Map<FilePath, Document> files) {
    public static final Story NONE = new Story(Map.of());

    /** This reads the project's files. */
    public static Story around(ProjectFiles project) {
        Map<FilePath, Document> others = filesOf(project);
        others.remove(project.home());
        return new Story(Map.copyOf(others));
    }

    /** The files of the story, with the scene's own. */
    static Map<FilePath, Document> filesOf(ProjectFiles project) {
        Map<FilePath, Document> all = project.all(List.of());
        Map<FilePath, Set<FilePath>> joined = new HashMap<>();
        for (FilePath file : all.keySet()) {
            for (FilePath named : project.linksOf(file)) {
                FileKind kind = FileKind.of(named).orElseThrow();
                boolean leads = kind == FileKind.SCENE || kind == FileKind.GAME;
                if (leads
                        || (all.get(named) instanceof PropTemplate template
                                && template.prop().when() != null)) {
                    join(joined, file, named);
                    join(joined, named, file);
                }
            }
        }

        all.keySet().retainAll(reachable(project.home(), joined));
        return all;
    }

    private static void join(Map<FilePath, Set<FilePath>> joined, FilePath from, FilePath to) {
        joined.computeIfAbsent(from, same -> new HashSet<>()).add(to);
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
