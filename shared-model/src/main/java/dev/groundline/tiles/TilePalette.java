package dev.groundline.tiles;

import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tileset with its art loaded. */
public final class TilePalette {
    /** Marks a letter that the tileset lacks, so that the fault shows and nobody walks through it. */
    private static final TileKind UNKNOWN = TileKind.DEFAULT.withColor(new Rgba(0xffd6409f));

    private final Tileset tileset;
    private final Map<Integer, Tile> tiles = new HashMap<>();
    private final GridProjection grid;
    private final Tile unknown;
    private int widest;
    private int tallest;

    /** Loads a tileset whose paths are relative to the located {@code file}. */
    public TilePalette(Tileset tileset, FilePath file, Sprites sprites) {
        this.tileset = tileset;
        this.grid = GridProjection.square(tileset.size());
        this.unknown = new Tile(UNKNOWN, tileset.size(), null);
        this.widest = unknown.width();
        this.tallest = unknown.height();
        tileset.kinds().forEach((name, kind) -> {
            Sprite sprite = kind.picture().image() == null
                    ? null
                    : sprites.get(kind.picture().from(file));
            Tile tile = new Tile(kind, tileset.size(), sprite);
            tiles.put(name.isEmpty() ? ' ' : name.codePointAt(0), tile);
            widest = Math.max(widest, tile.width());
            tallest = Math.max(tallest, tile.height());
        });
    }

    public Tileset tileset() {
        return tileset;
    }

    public GridProjection grid() {
        return grid;
    }

    /** The tile that a letter names, or null for a space. */
    public @Nullable Tile tile(int codePoint) {
        return codePoint == ' ' ? null : tiles.getOrDefault(codePoint, unknown);
    }

    int widest() {
        return widest;
    }

    int tallest() {
        return tallest;
    }
}
