package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds tiles by the global ids of one map or template. */
final class Tilesets {
    /** The sheet of the tile that stands for a plain wall, in a layer that is not drawn. */
    static final String MARKER_SHEET = "blocked";

    private final MapConversion draft;
    private final MapArt art;
    private final TreeMap<Integer, TiledTileset> byFirstId = new TreeMap<>();
    private final Map<Integer, Optional<TiledTile>> stills = new HashMap<>(Map.of(0, Optional.empty()));
    private final Map<Integer, TiledTile> animated = new HashMap<>();

    /** Reads the tilesets that {@code owner}, the root of a located file, names. */
    Tilesets(Element owner, FilePath file, TiledFiles files, MapConversion draft, MapArt art) throws IOException {
        this.draft = draft;
        this.art = art;
        UniqueNames sheetIds = new UniqueNames();
        sheetIds.reserve(MARKER_SHEET);
        for (Element named : owner.all("tileset")) {
            FilePath home = named.has("source") ? new FilePath(named.get("source", "")).from(file) : file;
            Element tileset = named.has("source") ? files.read(home, "tileset") : named;
            byFirstId.put(named.whole("firstgid", 1), new TiledTileset(tileset, owner, home, sheetIds, files, art));
        }
    }

    Collection<TiledTileset> all() {
        return byFirstId.values();
    }

    /** The tile that a layer lays for a global id, whatever its flip bits. Null for 0, and for one that no tileset has, which is listed as lost. */
    @Nullable
    TiledTile find(int globalId) throws IOException {
        int id = globalId & TiledTile.ID_BITS;
        Optional<TiledTile> tile = stills.get(id);
        if (tile == null) {
            Map.Entry<Integer, TiledTileset> source = byFirstId.floorEntry(id);
            tile = Optional.ofNullable(source == null ? null : source.getValue().laid(id - source.getKey()));
            stills.put(id, tile);
            if (tile.isEmpty()) {
                draft.warnings.add("Not carried over: the tile " + id + ", which no tileset has a picture for.");
            }
        }
        return tile.orElse(null);
    }

    /** Like {@link #find}, for a prop, which has its own size, and whose picture must hold any animation itself. */
    @Nullable
    TiledTile findAnimated(int globalId) throws IOException {
        int id = globalId & TiledTile.ID_BITS;
        if (find(id) != null && !animated.containsKey(id)) {
            Map.Entry<Integer, TiledTileset> source = Objects.requireNonNull(byFirstId.floorEntry(id));
            TiledTile tile = Objects.requireNonNull(source.getValue().tile(id - source.getKey()));
            animated.put(id, tile.withPicture(animation(tile, source.getValue())));
        }
        return animated.get(id);
    }

    private Picture animation(TiledTile tile, TiledTileset source) throws IOException {
        List<Picture> frames = new ArrayList<>();
        List<Integer> millis = new ArrayList<>();
        for (TiledTile.TileFrame frame : tile.frames()) {
            TiledTile shown = source.tile(frame.tileId());
            if (shown != null) {
                Size size = tile.size();
                frames.add(art.stretched(shown, size, new Region(0, 0, size.width(), size.height())));
                millis.add(frame.millis());
            }
        }
        return Objects.requireNonNullElse(frames.isEmpty() ? null : art.animation(frames, millis), tile.picture());
    }
}
