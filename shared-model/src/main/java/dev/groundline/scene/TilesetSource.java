package dev.groundline.scene;

/** A scene's tileset: written out in place, or kept in a file that scenes share. */
public sealed interface TilesetSource permits Tileset, TilesetSource.Shared {
    /** Written as the file's path. */
    record Shared(FilePath file) implements TilesetSource {}
}
