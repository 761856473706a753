package dev.groundline.check;

import dev.groundline.format.Documents;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What can come before each scene, in the story of some first files and all that they lead to. */
final class StoryMap {
    private final ProjectGraph graph;
    private final Map<FilePath, List<String>> flagsSet = new HashMap<>();
    private final Map<FilePath, GameSpec> games = new LinkedHashMap<>();
    private final Map<String, List<FilePath>> settersOfFlag = new HashMap<>();
    private final Map<String, List<FilePath>> homesOfProp = new HashMap<>();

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
            }
        }
        flagsSet.forEach((file, flags) -> index(file, flags, settersOfFlag));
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

    /** Whether the player may bring a prop of this id to a scene from another. */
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

    /** The located fonts of the games that lead to a scene. */
    List<FilePath> fontsFor(FilePath scene) {
        return before(scene, games.keySet())
                .flatMap(file -> Stream.ofNullable(
                                Objects.requireNonNull(games.get(file)).font())
                        .map(font -> font.from(file)))
                .toList();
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
