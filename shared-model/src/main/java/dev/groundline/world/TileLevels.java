package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.LookPass;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.sorting.ActionLayer;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TileMap;
import dev.groundline.tiles.TilePalette;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tiles of each level. Those taller than their cells stand in the level's action layer. */
public final class TileLevels {
    /** A blur needs all flat tiles, since a hidden one shows in its neighbours. */
    private static final TileMap.Filter FLAT = (tile, column, row) -> !tile.isTall();

    private final WorldContext context;
    private final List<TileMap> maps = new ArrayList<>();

    /** For each level and row, the tall tiles. */
    private final List<List<List<TallTile>>> tallTiles = new ArrayList<>();

    private TilePalette palette;
    private List<Appearance> looks = List.of();

    TileLevels(WorldContext context) {
        this.context = context;
        this.palette = new TilePalette(Tileset.DEFAULT, context.file, context.assets.sprites());
    }

    /** The scene's tileset, from wherever it is kept. It has no kinds where the scene has none. */
    public TilePalette palette() {
        return palette;
    }

    public TileMap map(int level) {
        return maps.get(level);
    }

    /** The tile under a point of the scene, or null where the cell is empty. */
    public @Nullable Tile at(int level, double x, double y) {
        return maps.get(level).under(x, y);
    }

    /** Draws the tiles of a level that a filter accepts, with the level's look. */
    public void draw(int level, DrawList list, FrameContext frameContext, TileMap.Filter filter) {
        Appearance look = looks.get(level);
        double x = -frameContext.cameraX();
        double y = -frameContext.cameraY();
        LookPass pass = context.looks.open(look, x, y);
        // The camera never looks past the scene, so a blur does not fade there.
        pass.across().extendPast(x, x + context.scene.extent().width());
        pass.down().extendPast(y, y + context.scene.extent().height());
        DrawList bare = pass.begin(list);
        bare.style(context.scene.allLevels().get(level).id(), 1, false);
        maps.get(level).draw(bare, x, y, frameContext.ticks(), look.deviation() > 0 ? FLAT : filter);
        pass.end(look.alpha());
    }

    /** Follows the scene. With {@code afresh}, the tileset is loaded again. */
    void update(boolean afresh) {
        if (afresh) {
            loadPalette();
        }
        List<Level> levels = context.scene.allLevels();
        for (int level = 0; level < maps.size(); level++) {
            if (!levels.get(level).look().equals(looks.get(level))) {
                // Tall tiles hold their look.
                replace(level, new TileMap(palette, List.of()));
            }
        }
        looks = levels.stream().map(Level::look).toList();
        for (int level = 0; level < levels.size(); level++) {
            if (level == maps.size()) {
                maps.add(new TileMap(palette, List.of()));
                tallTiles.add(new ArrayList<>());
            }
            replace(level, maps.get(level).revisedTo(levels.get(level).tiles()));
        }
    }

    private void loadPalette() {
        for (int level = 0; level < maps.size(); level++) {
            replace(level, new TileMap(palette, List.of()));
        }
        maps.clear();
        tallTiles.clear();
        TilesetSource source = context.scene.tileset();
        FilePath tilesetFile =
                source instanceof TilesetSource.Shared shared ? shared.file().from(context.file) : context.file;
        Tileset tileset =
                source instanceof Tileset own ? own : source == null ? null : context.read(tilesetFile, Tileset.class);
        palette = new TilePalette(
                Objects.requireNonNullElse(tileset, Tileset.DEFAULT), tilesetFile, context.assets.sprites());
    }

    private void replace(int level, TileMap map) {
        TileMap earlier = maps.set(level, map);
        List<List<TallTile>> rows = tallTiles.get(level);
        ActionLayer layer = context.layer(level);
        for (int row = 0; !map.equals(earlier) && row < Math.max(map.rows(), earlier.rows()); row++) {
            if (map.sameRow(earlier, row)) {
                continue;
            }
            if (row == rows.size()) {
                rows.add(new ArrayList<>());
            }
            rows.get(row).forEach(tall -> tall.standIn(null));
            rows.get(row).clear();
            for (int column = 0; column < map.columns(); column++) {
                Tile tile = map.at(column, row);
                if (tile != null && tile.isTall()) {
                    rows.get(row)
                            .add(new TallTile(
                                    tile,
                                    context.scene.allLevels().get(level),
                                    context.looks,
                                    map.grid(),
                                    column,
                                    row));
                }
            }
            rows.get(row).forEach(tall -> tall.standIn(layer));
        }
    }
}
