package dev.groundline.check;

import dev.groundline.check.Deadlocks.Goal;
import dev.groundline.check.Deadlocks.Way;
import dev.groundline.format.Documents;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Language;
import dev.groundline.scene.Light;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can come before each scene, in the story of some first files and all that they lead to. */
final class StoryMap {
    private final ProjectGraph graph;
    private final Map<FilePath, List<String>> flagsSet = new HashMap<>();
    private final Map<FilePath, GameSpec> games = new LinkedHashMap<>();
    private final Map<String, List<FilePath>> settersOfFlag = new HashMap<>();
    private final Map<String, List<FilePath>> homesOfProp = new HashMap<>();
    private final Map<String, List<FilePath>> homesOfLoad = new HashMap<>();
    private final Map<FilePath, List<Light>> carriedLights = new HashMap<>();
    private final Map<FilePath, List<Way>> ways = new LinkedHashMap<>();
    private final List<List<Way>> circles;

    StoryMap(Documents documents, List<FilePath> firstFiles) {
        graph = ProjectGraph.ofExits(documents, firstFiles);
        for (FilePath file : graph.files()) {
            Document document = ProjectGraph.sceneOrGame(documents, file);
            if (document instanceof GameSpec game) {
                games.put(file, game);
                flagsSet.put(file, game.flags());
            } else if (document instanceof Scene scene) {
                flagsSet.put(file, flagsSetIn(scene));
                index(file, propsCarriedIn(scene), homesOfProp);
                List<String> loads = List.copyOf(PropTree.carriedIn(scene));
                index(file, loads, homesOfLoad);
                carriedLights.put(
                        file,
                        scene.lights().stream()
                                .filter(light -> light.on() != null && loads.contains(light.on()))
                                .toList());
                ways.put(file, Deadlocks.waysIn(file, scene));
            }
        }
        flagsSet.forEach((file, flags) -> index(file, flags, settersOfFlag));
        circles = circlesAmong(ways);
    }

    static List<String> flagsSetIn(Scene scene) {
        return scene.effects(Effect.SetFlag.class).stream()
                .map(Effect.SetFlag::flag)
                .toList();
    }

    static List<String> propsCarriedIn(Scene scene) {
        return scene.effects(Effect.Carry.class).stream()
                .map(Effect.Carry::prop)
                .toList();
    }

    /** Whether a flag can be set before the player arrives in a scene. */
    boolean isSetBefore(FilePath scene, String flag) {
        return before(scene, settersOfFlag.getOrDefault(flag, List.of()))
                .findAny()
                .isPresent();
    }

    /** Whether the player may bring a prop of this id to a scene from another, in hand or attached to one that is. */
    boolean isBroughtTo(FilePath scene, String prop) {
        return before(scene, homesOfLoad.getOrDefault(prop, List.of()))
                .findAny()
                .isPresent();
    }

    /** The lights of other scenes that are on props which the player may bring to a scene. */
    List<Light> lightsBroughtTo(FilePath scene) {
        return before(scene, carriedLights.keySet())
                .flatMap(file -> carriedLights.getOrDefault(file, List.of()).stream())
                .toList();
    }

    /** Whether the player may come to a scene with a prop of this id in hand. */
    boolean isCarriedBefore(FilePath scene, String prop) {
        return before(scene, homesOfProp.getOrDefault(prop, List.of()))
                .findAny()
                .isPresent();
    }

    /** The flags that can be set before the player arrives in a scene. */
    List<String> flagsSetBefore(FilePath scene) {
        return before(scene, graph.files())
                .flatMap(file -> flagsSet.getOrDefault(file, List.of()).stream())
                .toList();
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
            return games.values().stream().anyMatch(game -> game.flags().contains(goal.name()));
        }
        FilePath scene = new FilePath(goal.name());
        return games.entrySet().stream()
                        .anyMatch(game ->
                                game.getValue().scene().from(game.getKey()).equals(scene))
                || games.keySet().stream().noneMatch(game -> graph.leadsTo(game, scene));
    }

    private static void index(FilePath file, List<String> names, Map<String, List<FilePath>> filesByName) {
        names.forEach(name ->
                filesByName.computeIfAbsent(name, unused -> new ArrayList<>()).add(file));
    }

    /** Those of some files, other than a scene itself, that lead to it, however indirectly. */
    private Stream<FilePath> before(FilePath scene, Collection<FilePath> files) {
        return files.stream().filter(file -> !file.equals(scene) && graph.leadsTo(file, scene));
    }
}
