package dev.groundline.editor.document.edit;

import dev.groundline.scene.Identified;
import dev.groundline.scene.Level;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds and reorders levels. Whatever names no level stays on the level that it was on. */
public final class LevelEdits {
    private LevelEdits() {}

    /** Puts a new level at an index, counted from the bottom. A scene that listed none keeps its main level. */
    public static Scene add(Scene scene, String id, int index) {
        List<Level> levels = new ArrayList<>(scene.allLevels());
        levels.add(index, Level.DEFAULT.withId(id));
        return withLevels(scene, levels);
    }

    public static Scene move(Scene scene, int from, int to) {
        List<Level> levels = new ArrayList<>(scene.allLevels());
        levels.add(to, levels.remove(from));
        return withLevels(scene, levels);
    }

    /** The items that are on a level, and the links that end on it. */
    static List<ItemRef> contents(Scene scene, String id) {
        int index = scene.findLevel(id);
        Predicate<@Nullable String> here = level -> scene.levelIndex(level) == index;
        return Stream.<Stream<? extends Identified>>of(
                        scene.planes().stream().filter(plane -> id.equals(plane.level())),
                        scene.props().stream()
                                .filter(prop ->
                                        prop.plane() == null && prop.parent() == null && here.test(prop.level())),
                        scene.actors().stream().filter(actor -> here.test(actor.level())),
                        scene.walk().stream().filter(area -> here.test(area.level())),
                        scene.links().stream()
                                .filter(link -> here.test(link.from().level())
                                        || here.test(link.to().level())),
                        scene.hotspots().stream().filter(spot -> !spot.points().isEmpty() && here.test(spot.level())),
                        scene.entries().stream().filter(entry -> here.test(entry.level())),
                        scene.shades().stream().filter(shade -> here.test(shade.level())),
                        scene.mirrors().stream().filter(mirror -> here.test(mirror.level())),
                        Mount.itemsIn(scene).filter(item -> {
                            Mount mount = Objects.requireNonNull(Mount.of(item));
                            // With no level of its own, it is on that of what it follows, and goes with that.
                            return (mount.on() == null || mount.level() != null) && here.test(mount.level());
                        }))
                .flatMap(items -> items.map(ItemRef::of))
                .toList();
    }

    private static Scene withLevels(Scene scene, List<Level> levels) {
        String home = scene.allLevels().get(scene.levelIndex(null)).id();
        return scene.withLevels(levels).withDefaultLevel(levels.get(0).id().equals(home) ? null : home);
    }
}
