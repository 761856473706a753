package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds tiles by the global ids of one map or template. */
final class Tilesets {
    private static final Element NO_DETAILS = new Element("tile", Map.of(), List.of(), "");

    private final MapConversion draft;
    private final MapArt art;
    private final TiledFiles files;
    private final TreeMap<Integer, TilesetFile> byFirstId = new TreeMap<>();
    private final Map<Integer, Optional<TiledTile>> tiles = new HashMap<>(Map.of(0, Optional.empty()));

    /** @param tileset without its tiles, so that finding one of its settings does not pass over them all */
    private record TilesetFile(Element tileset, FilePath file, Map<Integer, Element> details) {}

    /** Reads the tilesets that {@code owner}, the root of a located file, names. */
    Tilesets(Element owner, FilePath file, TiledFiles files, MapConversion draft, MapArt art) throws IOException {
        this.draft = draft;
        this.art = art;
        this.files = files;
        for (Element named : owner.all("tileset")) {
            FilePath home = named.has("source") ? new FilePath(named.get("source", "")).from(file) : file;
            Element tileset = named.has("source") ? files.read(home, "tileset") : named;
            Map<Integer, Element> details = new HashMap<>();
            for (Element tile : tileset.all("tile")) {
                details.put(tile.whole("id", 0), tile);
            }
            List<Element> settings = tileset.children().stream()
                    .filter(child -> !child.name().equals("tile"))
                    .toList();
            Element bare = new Element(tileset.name(), tileset.attributes(), settings, "");
            byFirstId.put(named.whole("firstgid", 1), new TilesetFile(bare, home, details));
        }
    }

    /** The tile with a global id, whatever its flip bits. Null for 0, and for one that no tileset has, which is listed as lost. */
    @Nullable
    TiledTile find(int globalId) throws IOException {
        int id = globalId & TiledTile.ID_BITS;
        Optional<TiledTile> tile = tiles.get(id);
        if (tile == null) {
            Map.Entry<Integer, TilesetFile> source = byFirstId.floorEntry(id);
            tile = Optional.ofNullable(source == null ? null : animated(source.getValue(), id - source.getKey()));
            tiles.put(id, tile);
            if (tile.isEmpty()) {
                draft.warnings.add("Not carried over: the tile " + id + ", which no tileset has a picture for.");
            }
        }
        return tile.orElse(null);
    }

    private @Nullable TiledTile animated(TilesetFile source, int id) throws IOException {
        TiledTile tile = still(source, id);
        List<Element> frames = tile == null ? List.of() : frames(tile.details());
        if (tile == null || frames.isEmpty()) {
            return tile;
        }
        List<Picture> stills = new ArrayList<>();
        List<Integer> millis = new ArrayList<>();
        for (Element frame : frames) {
            TiledTile shown = still(source, frame.whole("tileid", 0));
            if (shown == null || !shown.size().equals(tile.size())) {
                draft.lost("animation over tiles of other sizes", "tileset", source.tileset);
                return tile;
            }
            stills.add(shown.picture());
            millis.add(Math.max(1, (int) frame.number("duration", frame.number("delay", 0) * 10)));
        }
        Picture animation = art.animation(stills, millis);
        return animation == null
                ? tile
                : new TiledTile(animation, tile.size(), tile.details(), source.tileset, tile.collisionShapes());
    }

    /** A tile's animation. Tiled also reads one from numbered properties, whose delays are hundredths of a second. */
    private static List<Element> frames(Element tile) {
        List<Element> frames =
                new ArrayList<>(tile.first("animation").map(Element::children).orElse(List.of()));
        Map<String, String> properties = frames.isEmpty() ? CustomProperties.texts(tile) : Map.of();
        while (true) {
            String id = properties.get("animation-frame" + frames.size());
            String delay = properties.get("animation-delay" + frames.size());
            if (id == null || delay == null) {
                return frames;
            }
            frames.add(new Element("animation property", Map.of("tileid", id, "delay", delay), List.of(), ""));
        }
    }

    private List<List<Point>> collisionShapes(Element tile, FilePath file) throws IOException {
        List<List<Point>> shapes = new ArrayList<>();
        for (Element group : tile.all("objectgroup")) {
            for (Element shape : group.all("object")) {
                shapes.addAll(files.object(shape, file).walls());
            }
        }
        return shapes;
    }

    private @Nullable TiledTile still(TilesetFile source, int id) throws IOException {
        Element tileset = source.tileset;
        Element details = source.details.getOrDefault(id, NO_DETAILS);
        Element image = details.first("image").or(() -> tileset.first("image")).orElse(null);
        Picture picture = image == null ? null : art.picture(image, source.file, "tileset", tileset);
        if (image == null || picture == null) {
            return null;
        }
        Size whole = art.sizeOf(image, source.file);
        boolean ownImage = details.first("image").isPresent();
        Region region = ownImage
                ? new Region(
                        details.whole("x", 0),
                        details.whole("y", 0),
                        details.whole("width", whole.width()),
                        details.whole("height", whole.height()))
                : cell(tileset, id, whole);
        if (region == null || region.width() < 1 || region.height() < 1) {
            return null;
        }
        boolean entire = ownImage && region.equals(new Region(0, 0, whole.width(), whole.height()));
        return new TiledTile(
                entire ? picture : picture.withRegion(region),
                new Size(region.width(), region.height()),
                details,
                tileset,
                collisionShapes(details, source.file));
    }

    private static @Nullable Region cell(Element tileset, int id, Size sheet) throws IOException {
        int width = tileset.whole("tilewidth", 0);
        int height = tileset.whole("tileheight", 0);
        FormatErrors.checkSize(width, height);
        long margin = Math.max(0, tileset.whole("margin", 0));
        long spacing = Math.max(0, tileset.whole("spacing", 0));
        long columns = (sheet.width() - margin + spacing) / (width + spacing);
        if (columns < 1 || id < 0) {
            return null;
        }
        long y = margin + id / columns * (height + spacing);
        return y + height > sheet.height()
                ? null
                : new Region((int) (margin + id % columns * (width + spacing)), (int) y, width, height);
    }
}
