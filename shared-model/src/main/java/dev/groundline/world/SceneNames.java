package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.SavedNames;
import org.jspecify.annotations.Nullable;

/** Names files in a saved game by their first paths from the located game file, so that the game may be moved. */
public record SceneNames(FilePath game, SavedNames savedAs) {
    public FilePath keep(SaveData data, String key, FilePath located) {
        FilePath kept = keepOptional(data, key, data.isReading() ? null : located);
        return kept != null ? kept : located;
    }

    public @Nullable FilePath keepOptional(SaveData data, String key, @Nullable FilePath located) {
        String name = data.optionalName(
                key, located == null ? null : located.relativeTo(game).value(), savedAs.files());
        // A scene whose name another has taken is a file that the game does not have.
        return name == null ? null : new FilePath(name.isEmpty() ? "!.scene.json" : name).from(game);
    }

    /** The same data, for the ids and levels of a located scene. */
    public SaveData inScene(SaveData data, FilePath scene) {
        return data.in(savedAs.scene(scene.relativeTo(game)));
    }
}
