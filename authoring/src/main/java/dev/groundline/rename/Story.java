package dev.groundline.rename;

import dev.groundline.format.FileKind;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.PropTemplate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

    static Map<FilePath, Document> filesOf(ProjectFiles project) {
        return filesOf(project, project.home());
    }

    /** The files of a located scene's story, with the scene's own. */
    public static Map<FilePath, Document> filesOf(ProjectFiles project, FilePath scene) {
        Map<FilePath, Document> all = project.all(List.of());
        ProjectGraph graph = new ProjectGraph(all.keySet(), file -> project.linksOf(file).stream()
                .filter(named -> sharesFlags(named, all.get(named)))
                .toList());
        all.keySet().retainAll(Set.copyOf(graph.connectedTo(scene)));
        return all;
    }

    private static boolean sharesFlags(FilePath file, @Nullable Document content) {
        return FileKind.SCENE.names(file)
                || FileKind.GAME.names(file)
                || (content instanceof PropTemplate template && template.prop().when() != null);
    }
}
