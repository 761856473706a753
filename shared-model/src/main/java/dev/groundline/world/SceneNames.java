package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.SavedNames;
import org.jspecify.annotations.Nullable;

/** Names files in a saved game by their paths from the located game file, so that the game may be moved, and all else by its first name. */
public record SceneNames(FilePath game, SavedNames savedAs) {
    public FilePath keep(SaveData data, String key, FilePath located) {
        FilePath kept = keepOptional(data, key, data.isReading() ? null : located);
        return kept != null ? kept : located;
    }

    public @Nullable FilePath keepOptional(SaveData data, String key, @Nullable FilePath located) {
        String name = data.optionalText(
                key, located == null ? null : located.relativeTo(game).value());
        return name == null ? null : new FilePath(name).from(game);
    }
}
