package dev.groundline.check;

import dev.groundline.format.Documents;
import dev.groundline.format.FileKind;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Which scenes and games lead to which, among some first files and all that they lead to. */
final class StoryMap {
    private final Map<FilePath, List<FilePath>> sources = new HashMap<>();
    private final Map<FilePath, List<String>> flagsSet = new HashMap<>();
    private final Map<FilePath, List<String>> propsCarried = new HashMap<>();
    private final Map<FilePath, GameSpec> games = new LinkedHashMap<>();

    /** Each file's place in {@link #numbered}, which is also its bit in a set of files. */
    private final Map<FilePath, Integer> numbers = new HashMap<>();

    private final List<FilePath> numbered = new ArrayList<>();
    private final Map<String, List<FilePath>> settersOfFlag = new HashMap<>();
    private final Map<String, List<FilePath>> homesOfProp = new HashMap<>();
    private final Map<FilePath, BitSet> leadingTo = new ConcurrentHashMap<>();

    StoryMap(Documents documents, List<FilePath> firstFiles) {
        Deque<FilePath> unread = new ArrayDeque<>(firstFiles);
        while (!unread.isEmpty()) {
            FilePath file = unread.remove();
            if (numbers.putIfAbsent(file, numbered.size()) == null) {
                numbered.add(file);
                for (FilePath target : read(documents, file)) {
                    sources.computeIfAbsent(target, unused -> new ArrayList<>()).add(file);
                    unread.add(target);
                }
            }
        }
        flagsSet.forEach((file, flags) -> index(file, flags, settersOfFlag));
        propsCarried.forEach((file, props) -> index(file, props, homesOfProp));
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

    /** Returns the files that a file leads straight to. */
    private List<FilePath> read(Documents documents, FilePath file) {
        flagsSet.put(file, List.of());
        if (FileKind.of(file).orElse(FileKind.SCENE) == FileKind.GAME) {
            GameSpec game = documents.read(file, GameSpec.class).salvaged();
            if (game == null) {
                return List.of();
            }
            games.put(file, game);
            flagsSet.put(file, game.flags());
            return List.of(game.scene().from(file));
        }
        Scene scene = documents.read(file, Scene.class).salvaged();
        if (scene == null) {
            return List.of();
        }
        flagsSet.put(file, flagsSetIn(scene));
        propsCarried.put(file, propsCarriedIn(scene));
        return scene.effects(Effect.GoTo.class).stream()
                .map(exit -> exit.scene().from(file))
                .toList();
    }

    /** Every file on the map. */
    Set<FilePath> files() {
        return flagsSet.keySet();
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
        return before(scene, numbered)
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
        return files.stream()
                .filter(file -> !file.equals(scene) && leadingTo(scene).get(numberOf(file)));
    }

    /** The search stops at each file whose answer is known, so the scenes of a long story share their work. */
    private BitSet leadingTo(FilePath scene) {
        BitSet found = leadingTo.get(scene);
        if (found != null) {
            return found;
        }
        found = new BitSet();
        Deque<FilePath> open = new ArrayDeque<>(sources.getOrDefault(scene, List.of()));
        while (!open.isEmpty()) {
            FilePath source = open.remove();
            if (!found.get(numberOf(source))) {
                found.set(numberOf(source));
                BitSet known = leadingTo.get(source);
                if (known != null) {
                    found.or(known);
                } else {
                    open.addAll(sources.getOrDefault(source, List.of()));
                }
            }
        }
        leadingTo.put(scene, found);
        return found;
    }

    private int numberOf(FilePath file) {
        return Objects.requireNonNull(numbers.get(file));
    }
}
