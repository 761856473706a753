package dev.groundline.scene;

import org.jspecify.annotations.Nullable;

/** The content of a whole file. Its {@code version} belongs to the reader and the writer. */
public sealed interface Document permits Scene, CharacterSpec, PropTemplate, Tileset, GameSpec, Playthrough {
    /** The version of the format that is written, and the newest that is read. */
    int VERSION = 1;

    /** The description of the {@code $schema} key that every file may have. */
    String SCHEMA = "Where a text editor finds the JSON Schema for this file.";

    @Nullable
    String schema();
}
