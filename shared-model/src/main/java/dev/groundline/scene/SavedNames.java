package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The names that saved games know renamed things by. A table indexes its map, so keep it for many look-ups. */
@RecordBuilder
public record SavedNames(
        @Key("For each renamed flag, its name in saved games.") Map<String, String> flags,
        @Key("For each renamed counter, its name in saved games.") Map<String, String> counters,
        @Key("For each renamed item, its id in saved games.") Map<String, String> items,
        @Key("What was renamed in each scene, by the scene's path from this file.") Map<String, SavedScene> scenes)
        implements SavedNamesBuilder.With {
    public static final SavedNames DEFAULT = new SavedNames(Map.of(), Map.of(), Map.of(), Map.of());

    public SavedNames {
        flags = Collections.unmodifiableMap(new LinkedHashMap<>(flags));
        counters = Collections.unmodifiableMap(new LinkedHashMap<>(counters));
        items = Collections.unmodifiableMap(new LinkedHashMap<>(items));
        scenes = Collections.unmodifiableMap(new LinkedHashMap<>(scenes));
    }

    public SavedScene scene(FilePath fromGame) {
        return scenes.getOrDefault(fromGame.value(), SavedScene.DEFAULT);
    }

    public SavedNames withScene(FilePath fromGame, UnaryOperator<SavedScene> change) {
        Map<String, SavedScene> changed = new LinkedHashMap<>(scenes);
        changed.put(fromGame.value(), change.apply(scene(fromGame)));
        changed.remove(fromGame.value(), SavedScene.DEFAULT);
        return withScenes(changed);
    }

    public NameTable flagTable() {
        return new NameTable(flags);
    }

    public NameTable counterTable() {
        return new NameTable(counters);
    }

    public NameTable itemTable() {
        return new NameTable(items);
    }

    /** The table of the scenes' own paths. */
    public NameTable fileTable() {
        Map<String, String> first = new LinkedHashMap<>();
        scenes.forEach((path, scene) -> {
            if (scene.file() != null) {
                first.put(path, scene.file());
            }
        });
        return new NameTable(first);
    }
}
