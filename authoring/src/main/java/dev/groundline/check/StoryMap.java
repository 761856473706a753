package dev.groundline.check;

import dev.groundline.check.Deadlocks.Way;
import dev.groundline.format.Documents;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Language;
import dev.groundline.scene.Light;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Scripted;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can come before each scene, in the story of some first files and all that they lead to. */
final class StoryMap {
    private final ProjectGraph graph;
    private final Map<FilePath, List<Goal>> won = new HashMap<>();
    private final Map<FilePath, GameSpec> games = new LinkedHashMap<>();
    private final Map<Goal, List<FilePath>> winners = new HashMap<>();
    /** By the prop that a {@code carry} action names. */
    private final Map<String, List<FilePath>> filesPickingUp = new HashMap<>();
    /** By each prop that may leave its own scene: one that is picked up, or is attached to one that is. */
    private final Map<String, List<FilePath>> filesCarrying = new HashMap<>();

    private final Map<FilePath, List<Light>> carriedLights = new HashMap<>();
    private final Map<FilePath, List<Way>> ways = new LinkedHashMap<>();
    private final List<List<Way>> circles;

    StoryMap(Documents documents, List<FilePath> firstFiles) {
        graph = withExitsFromAnywhere(ProjectGraph.ofExits(documents, firstFiles), documents);
        for (FilePath file : graph.files()) {
            Document document = ProjectGraph.sceneOrGame(documents, file);
            if (document instanceof GameSpec game) {
                games.put(file, game);
                won.put(
                        file,
                        Stream.concat(game.flags().stream().map(Goal::flag), Goal.wonIn(game, file).stream())
                                .toList());
                index(file, propsCarriedIn(game), filesPickingUp);
                index(file, propsCarriedIn(game), filesCarrying);
                ways.put(file, Deadlocks.waysIn(file, game));
            } else if (document instanceof Scene scene) {
                won.put(file, Goal.wonIn(scene, file));
                index(file, propsCarriedIn(scene), filesPickingUp);
                Set<String> carried = PropTree.carriedIn(scene);
                // Only its own, or two scenes that pick up a prop which neither has would excuse each other.
                index(
                        file,
                        scene.props().stream()
                                .map(Prop::id)
                                .filter(carried::contains)
                                .toList(),
                        filesCarrying);
                carriedLights.put(
                        file,
                        scene.lights().stream()
                                .filter(light -> light.on() != null && carried.contains(light.on()))
                                .toList());
                ways.put(file, Deadlocks.waysIn(file, scene));
            }
        }
        won.forEach((file, goals) -> index(file, goals, winners));
        circles = circlesAmong(ways);
    }

    /** An exit among a game file's own actions may be taken from any of its scenes. */
    private static ProjectGraph withExitsFromAnywhere(ProjectGraph plain, Documents documents) {
        Map<FilePath, List<FilePath>> ownExits = new HashMap<>();
        for (FilePath file : plain.files()) {
            if (ProjectGraph.sceneOrGame(documents, file) instanceof GameSpec game) {
                game.effects(Effect.GoTo.class)
                        .forEach(exit -> ownExits.computeIfAbsent(file, unused -> new ArrayList<>())
                                .add(exit.scene().from(file)));
            }
        }
        return ownExits.isEmpty()
                ? plain
                : new ProjectGraph(plain.files(), file -> {
                    List<FilePath> exits =
                            new ArrayList<>(ProjectGraph.exitsOf(ProjectGraph.sceneOrGame(documents, file), file));
                    ownExits.forEach(
                            (game, anywhere) -> exits.addAll(plain.leadsTo(game, file) ? anywhere : List.of()));
                    return exits;
                });
    }

    static List<String> propsCarriedIn(Scripted scripts) {
        return scripts.effects(Effect.Carry.class).stream()
                .map(Effect.Carry::prop)
                .toList();
    }

    /** Whether a goal can be won before the player arrives in a scene, or at any time in the story of a game file. */
    boolean isWonBefore(FilePath scene, Goal goal) {
        return isAnyBefore(scene, winners.get(goal));
    }

    /** Whether the player may bring a prop of this id to a scene from another, in hand or attached to one that is. */
    boolean isBroughtTo(FilePath scene, String prop) {
        return isAnyBefore(scene, filesCarrying.get(prop));
    }

    /** The lights of other scenes that are on props which the player may bring to a scene. */
    List<Light> lightsBroughtTo(FilePath scene) {
        return before(scene, carriedLights.keySet())
                .flatMap(file -> carriedLights.getOrDefault(file, List.of()).stream())
                .toList();
    }

    /** Whether the player may come to a scene with a prop of this id in hand. */
    boolean isCarriedBefore(FilePath scene, String prop) {
        return isAnyBefore(scene, filesPickingUp.get(prop));
    }

    /** All that {@link #isWonBefore}. */
    List<Goal> wonBefore(FilePath scene) {
        return before(scene, graph.files())
                .flatMap(file -> won.getOrDefault(file, List.of()).stream())
                .toList();
    }

    boolean has(FilePath file) {
        return won.containsKey(file);
    }

    /** Whether a file is a game file, or one leads to it. */
    boolean isInAGame(FilePath file) {
        return games.containsKey(file) || !gamesOf(file).isEmpty();
    }

    /** The game files that lead to a scene. */
    List<GameSpec> gamesOf(FilePath scene) {
        return before(scene, games.keySet()).map(games::get).toList();
    }

    /** The located fonts in which the games that are, or lead to, a file show its texts as they are written. */
    List<FilePath> fontsFor(FilePath scene) {
        return (games.containsKey(scene) ? Stream.of(scene) : before(scene, games.keySet()))
                .flatMap(file -> Stream.ofNullable(untranslatedFont(Objects.requireNonNull(games.get(file))))
                        .map(font -> font.from(file)))
                .toList();
    }

    private static @Nullable FilePath untranslatedFont(GameSpec game) {
        return game.languages().stream()
                .filter(language -> language.file() == null)
                .findFirst()
                .map(Language::font)
                .orElse(game.font());
    }

    /** The story's deadlocks, given a scene's own ways, which may not have been saved yet. */
    List<List<Way>> circles(FilePath scene, List<Way> own) {
        if (own.equals(ways.get(scene))) {
            return circles;
        }
        Map<FilePath, List<Way>> edited = new LinkedHashMap<>(ways);
        edited.put(scene, own);
        return circlesAmong(edited);
    }

    private List<List<Way>> circlesAmong(Map<FilePath, List<Way>> byFile) {
        return new Deadlocks(byFile.values().stream().flatMap(List::stream).toList(), this::isGiven).circles();
    }

    /** A story starts as its game file says. With none, it may start in any scene. */
    private boolean isGiven(Goal goal) {
        if (!goal.isScene()) {
            return goal.kind() == Refers.FLAG
                    && games.values().stream().anyMatch(game -> game.flags().contains(goal.name()));
        }
        FilePath scene = new FilePath(goal.name());
        return games.entrySet().stream()
                        .anyMatch(game ->
                                game.getValue().scene().from(game.getKey()).equals(scene))
                || games.keySet().stream().noneMatch(game -> graph.leadsTo(game, scene));
    }

    private static <T> void index(FilePath file, List<T> names, Map<T, List<FilePath>> filesByName) {
        names.forEach(name ->
                filesByName.computeIfAbsent(name, unused -> new ArrayList<>()).add(file));
    }

    private boolean isAnyBefore(FilePath scene, @Nullable List<FilePath> files) {
        return files != null && before(scene, files).findAny().isPresent();
    }

    /** Those of some files, other than a scene itself, that lead to it, however indirectly. All of its scenes may come before an action of a game file. */
    private Stream<FilePath> before(FilePath scene, Collection<FilePath> files) {
        return files.stream()
                .filter(file -> !file.equals(scene)
                        && (games.containsKey(scene) ? graph.leadsTo(scene, file) : graph.leadsTo(file, scene)));
    }
}
