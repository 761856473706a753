package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that saved games know one scene, and what is in it, by. */
@RecordBuilder
public record SavedScene(
        @Key(value = "The scene's path in saved games, if its file has been renamed.", absent = "its path") @Nullable
                String file,
        @Key("For each renamed prop, plane, actor or hotspot, its id in saved games.") Map<String, String> ids,
        @Key("For each renamed level, its id in saved games.") Map<String, String> levels)
        implements SavedSceneBuilder.With {
    public static final SavedScene DEFAULT = new SavedScene(null, Map.of(), Map.of());

    public SavedScene {
        ids = Collections.unmodifiableMap(new LinkedHashMap<>(ids));
        levels = Collections.unmodifiableMap(new LinkedHashMap<>(levels));
    }

    public NameTable idTable() {
        return new NameTable(ids);
    }

    public NameTable levelTable() {
        return new NameTable(levels);
    }
}
