package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.LayerPainter;
import dev.groundline.tiles.LoadedLayer;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TileMap;
import dev.groundline.tiles.TilePalette;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tiles of each level. Those that sort with the actors stand in the level's action layer. */
public final class TileLevels {
    private final WorldContext context;
    private final LayerPainter painter;
    private final List<TileMap> maps = new ArrayList<>();

    /** For each level, one for each layer of its map. */
    private final List<List<SortedTiles>> sorted = new ArrayList<>();

    private TilePalette palette;

    /** What each map was made from. */
    private List<Level> sources = List.of();

    private long revision;

    TileLevels(WorldContext context) {
        this.context = context;
        this.painter = new LayerPainter(context.looks);
        this.palette = paletteOf(Tileset.DEFAULT, context.file);
    }

    /** The scene's tileset, from wherever it is kept. It has no tiles where the scene has none. */
    public TilePalette palette() {
        return palette;
    }

    public TileMap map(int level) {
        return maps.get(level);
    }

    /** The topmost tile that is drawn under a point of the scene, or null where the cell is empty. */
    public @Nullable Tile at(int level, double x, double y) {
        return maps.get(level).under(x, y);
    }

    /** Draws the tiles that a filter accepts, of a level's layers under or over the actors, with the level's look. */
    public void draw(
            int level, TileLayer.Place place, DrawList list, FrameContext frameContext, TileMap.Filter filter) {
        painter.begin(
                context.scene.allLevels().get(level).id(),
                frameContext.smooth(),
                frameContext.ticks(),
                frameContext.coarseness(),
                -frameContext.cameraX(),
                -frameContext.cameraY(),
                context.scene.extent());
        painter.draw(list, maps.get(level), place, sources.get(level).look(), filter);
    }

    /** It changes whenever a level's tiles do. */
    public long revision() {
        return revision;
    }

    /** Drops the tiles' art, so that the next update afresh loads it again. */
    void forgetArt() {
        palette = paletteOf(Tileset.DEFAULT, context.file);
        sources = List.of();
    }

    /** Follows the scene. Only with {@code afresh} may its levels, its tileset or its grid be other than before. */
    void update(boolean afresh) {
        List<Level> levels = context.scene.allLevels();
        if (afresh) {
            followTileset();
            restack(levels);
        }
        for (int level = 0; level < levels.size(); level++) {
            Level source = levels.get(level);
            TileMap map = maps.get(level).revisedTo(source.tiles(), source.layers());
            TileMap earlier = maps.set(level, map);
            boolean sameLook =
                    !afresh && source.look().equals(sources.get(level).look());
            if (!sameLook || !map.equals(earlier)) {
                stand(level, sameLook ? earlier.layers() : List.of());
            }
        }
        sources = levels;
    }

    /** Each level starts from the map that it had, since reading a million cells again is slow. */
    private void restack(List<Level> levels) {
        Map<String, TileMap> earlier = new HashMap<>();
        for (int level = 0; level < sources.size(); level++) {
            earlier.put(sources.get(level).id(), maps.get(level));
        }
        sorted.forEach(level -> level.forEach(SortedTiles::clear));
        sorted.clear();
        maps.clear();
        for (Level level : levels) {
            maps.add(earlier.getOrDefault(level.id(), new TileMap(palette)));
            sorted.add(new ArrayList<>());
        }
    }

    /** {@code earlier} are the layers whose tiles stand there now, where those may be kept. */
    private void stand(int level, List<LoadedLayer> earlier) {
        revision++;
        List<SortedTiles> standing = sorted.get(level);
        List<LoadedLayer> layers = maps.get(level).layers();
        while (standing.size() > layers.size()) {
            standing.remove(standing.size() - 1).clear();
        }
        for (int i = 0; i < layers.size(); i++) {
            if (i < earlier.size() && layers.get(i).hasKeysOf(earlier.get(i))) {
                standing.get(i).update(layers.get(i));
            } else if (i < standing.size()) {
                standing.set(i, new SortedTiles(this, context, level, i)).clear();
            } else {
                standing.add(new SortedTiles(this, context, level, i));
            }
        }
    }

    private void followTileset() {
        TilesetSource source = context.scene.tileset();
        FilePath file =
                source instanceof TilesetSource.Shared shared ? shared.file().from(context.file) : context.file;
        Tileset tileset =
                source instanceof Tileset own ? own : source == null ? null : context.read(file, Tileset.class);
        TilePalette next = paletteOf(Objects.requireNonNullElse(tileset, Tileset.DEFAULT), file);
        if (!next.hasKeysOf(palette)) {
            palette = next;
            sources = List.of();
        }
    }

    private TilePalette paletteOf(Tileset tileset, FilePath file) {
        return new TilePalette(tileset, GridProjection.of(tileset, context.scene), file, context.assets.sprites());
    }
}
