package dev.groundline.check;

import dev.groundline.format.Documents;
import dev.groundline.format.FileKind;
import dev.groundline.scene.Action;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Which scenes and games lead to which, among some first files and all that they lead to. */
final class StoryMap {
    private final Map<FilePath, List<FilePath>> sources = new HashMap<>();
    private final Map<FilePath, List<String>> flagsSet = new HashMap<>();
    private final Map<FilePath, List<String>> propsCarried = new HashMap<>();
    private final Map<FilePath, GameSpec> games = new HashMap<>();

    StoryMap(Documents documents, List<FilePath> firstFiles) {
        Deque<FilePath> unread = new ArrayDeque<>(firstFiles);
        while (!unread.isEmpty()) {
            FilePath file = unread.remove();
            if (!flagsSet.containsKey(file)) {
                for (FilePath target : read(documents, file)) {
                    sources.computeIfAbsent(target, unused -> new ArrayList<>()).add(file);
                    unread.add(target);
                }
            }
        }
    }

    /** A scene's effects of one kind. */
    static <T extends Effect> List<T> effects(Scene scene, Class<T> kind) {
        List<T> effects = new ArrayList<>();
        for (Hotspot hotspot : scene.hotspots()) {
            for (Action action : hotspot.actions()) {
                if (kind.isInstance(action.effect())) {
                    effects.add(kind.cast(action.effect()));
                }
            }
        }
        return effects;
    }

    static List<String> flagsSetIn(Scene scene) {
        return effects(scene, Effect.SetFlag.class).stream()
                .map(Effect.SetFlag::flag)
                .toList();
    }

    static List<String> propsCarriedIn(Scene scene) {
        return effects(scene, Effect.Carry.class).stream()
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
        return effects(scene, Effect.GoTo.class).stream()
                .map(exit -> exit.scene().from(file))
                .toList();
    }

    /** Every file on the map. */
    Set<FilePath> files() {
        return flagsSet.keySet();
    }

    /** The flags that can be set before the player arrives in a scene. */
    List<String> flagsSetBefore(FilePath scene) {
        return gather(scene, file -> flagsSet.getOrDefault(file, List.of()));
    }

    /** The ids of the props that the player may bring to a scene from others. */
    List<String> propsCarriedBefore(FilePath scene) {
        return gather(scene, file -> propsCarried.getOrDefault(file, List.of()));
    }

    /** The located fonts of the games that lead to a scene. */
    List<FilePath> fontsFor(FilePath scene) {
        return gather(scene, file -> {
            GameSpec game = games.get(file);
            return game == null || game.font() == null
                    ? List.of()
                    : List.of(game.font().from(file));
        });
    }

    /** Collects something from each other file that leads to a scene, however indirectly. */
    private <T> List<T> gather(FilePath scene, Function<FilePath, List<T>> from) {
        List<T> found = new ArrayList<>();
        Set<FilePath> seen = new LinkedHashSet<>(List.of(scene));
        Deque<FilePath> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            for (FilePath source : sources.getOrDefault(open.remove(), List.of())) {
                if (seen.add(source)) {
                    found.addAll(from.apply(source));
                    open.add(source);
                }
            }
        }
        return found;
    }
}
