package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.SavedNames;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All of a game's tables of renames, each indexed once for the writing or reading of a save. */
public final class NameTables {
    /** The located game file. A save has paths from here, so that the game may be moved. */
    public final FilePath game;

    public final NameTable flags;
    public final NameTable counters;
    public final NameTable items;

    private final NameTable files;

    // By the scene's path from the game file.
    private final Map<String, NameTable> ids = new HashMap<>();
    private final Map<String, NameTable> levels = new HashMap<>();

    public NameTables(FilePath game, SavedNames savedAs) {
        this.game = game;
        flags = savedAs.flagTable();
        counters = savedAs.counterTable();
        items = savedAs.itemTable();
        files = savedAs.fileTable();
        savedAs.scenes().forEach((path, scene) -> {
            ids.put(path, scene.idTable());
            levels.put(path, scene.levelTable());
        });
    }

    /** As {@link SaveData#name}, for a located file. */
    public @Nullable FilePath keepFile(SaveData data, String key, @Nullable FilePath located) {
        String name =
                data.name(key, located == null ? null : located.relativeTo(game).value(), files);
        return name == null ? null : new FilePath(name).from(game);
    }

    /** The same data, for the ids and levels of a located scene. */
    public SaveData inScene(SaveData data, FilePath scene) {
        String path = scene.relativeTo(game).value();
        return data.in(ids.getOrDefault(path, NameTable.EMPTY), levels.getOrDefault(path, NameTable.EMPTY));
    }
}
