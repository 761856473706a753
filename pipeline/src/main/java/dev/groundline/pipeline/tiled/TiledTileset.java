package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Cell;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileSheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One of a map's tilesets: a sheet that is cut by a grid, or a collection of tiles with their own images. */
final class TiledTileset {
    /** A collection has no layout, so its tiles are named by their ids, this many to a row. */
    private static final int COLLECTION_COLUMNS = 16;

    private static final Element NO_DETAILS = new Element("tile", Map.of(), List.of(), "");

    final String sheetId;

    /** Without its tiles, so that finding one of its settings does not pass over them all. */
    final Element settings;

    /** The elements of the tiles that have any, by id. */
    final Map<Integer, Element> details = new TreeMap<>();

    private final FilePath file;
    private final TiledFiles files;
    private final MapArt art;

    /** The size that layers stretch its tiles to, or null where they keep their own. */
    private final @Nullable Size stretchedTo;

    TiledTileset(Element tileset, Element map, FilePath file, UniqueNames sheetIds, TiledFiles files, MapArt art)
            throws IOException {
        this.file = file;
        this.files = files;
        this.art = art;
        stretchedTo = tileset.get("tilerendersize", "").equals("grid") && map.has("tilewidth")
                ? new Size(map.whole("tilewidth", 0), map.whole("tileheight", 0))
                : null;
        for (Element tile : tileset.all("tile")) {
            details.put(tile.whole("id", 0), tile);
        }
        List<Element> rest = tileset.children().stream()
                .filter(child -> !child.name().equals("tile"))
                .toList();
        settings = new Element(tileset.name(), tileset.attributes(), rest, "");
        sheetId = sheetIds.claim(UniqueNames.safe(tileset.get("name", "").toLowerCase(Locale.ROOT), "tiles"));
    }

    /** The sheet that layers take its tiles from. That of a collection has no picture. */
    TileSheet sheet() throws IOException {
        Element image = settings.first("image").orElse(null);
        Picture picture = image == null ? null : art.picture(image, file, "tileset", settings);
        TileSheet bare = TileSheet.DEFAULT.withId(sheetId).withOffset(TiledTile.offsetOf(settings));
        if (image == null || picture == null) {
            return bare;
        }
        TileSheet layout = layout();
        Size whole = art.sizeOf(image, file);
        Size size = layout.tileSize(whole);
        if (stretchedTo == null || stretchedTo.equals(size)) {
            return layout.withPicture(picture).withOffset(bare.offset());
        }
        FormatErrors.checkSize(size.width(), size.height());
        Size count = layout.tilesIn(whole, size);
        List<Region> tiles = IntStream.range(0, count.width() * count.height())
                .mapToObj(id -> layout.regionOf(id % count.width(), id / count.width(), size))
                .toList();
        Region box = boxIn(stretchedTo, size);
        return bare.withPicture(art.stretched(picture, tiles, count.width(), stretchedTo, box))
                .withOffset(scaled(bare.offset(), size, box));
    }

    /** A tile as a layer lays it, which may be stretched to the grid. */
    @Nullable
    TiledTile laid(int id) throws IOException {
        TiledTile tile = tile(id);
        if (tile == null || stretchedTo == null) {
            return tile;
        }
        Region box = boxIn(stretchedTo, tile.size());
        List<List<Point>> shapes = tile.collisionShapes().stream()
                .map(shape -> shape.stream()
                        .map(corner -> scaled(corner, tile.size(), box).plus(box.x(), box.y()))
                        .toList())
                .toList();
        Picture picture =
                tile.details().first("image").isPresent() ? art.stretched(tile, stretchedTo, box) : tile.picture();
        return new TiledTile(tile.cell(), picture, stretchedTo, tile.details(), settings, shapes);
    }

    /** The part of a cell that a stretched tile fills. */
    private Region boxIn(Size cell, Size tile) {
        boolean fits = settings.get("fillmode", "").equals("preserve-aspect-fit");
        int width = fits ? Math.min(cell.width(), cell.height() * tile.width() / tile.height()) : cell.width();
        int height = fits ? Math.min(cell.height(), cell.width() * tile.height() / tile.width()) : cell.height();
        return new Region(
                (cell.width() - width) / 2, (cell.height() - height) / 2, Math.max(1, width), Math.max(1, height));
    }

    private static Point scaled(Point point, Size tile, Region box) {
        return MapObject.tidy(
                new Point(point.x() * box.width() / tile.width(), point.y() * box.height() / tile.height()));
    }

    /** Whether its own image, or else that of a tile of a collection, is there to be shown. */
    boolean canShow(int id) {
        return imageOf(id).filter(image -> art.canRead(image, file)).isPresent();
    }

    /** Its keys that say where each tile is. */
    private TileSheet layout() throws IOException {
        return TileSheet.DEFAULT
                .with()
                .id(sheetId)
                .size(new Size(settings.whole("tilewidth", 0), settings.whole("tileheight", 0)))
                .margin(Math.max(0, settings.whole("margin", 0)))
                .spacing(Math.max(0, settings.whole("spacing", 0)))
                .build();
    }

    /** A tile as it stands still. Null where there is no picture for the id. */
    @Nullable
    TiledTile tile(int id) throws IOException {
        Element own = details.getOrDefault(id, NO_DETAILS);
        Element image = imageOf(id).orElse(null);
        Cell cell = Cell.of(sheetId, id % COLLECTION_COLUMNS, id / COLLECTION_COLUMNS);
        if (id < 0 || image == null) {
            return id >= 0 && settings.has(MapExtras.MARKERS) ? marker(cell, own) : null;
        }
        Picture picture = art.picture(image, file, "tileset", settings);
        Size whole = art.sizeOf(image, file);
        Region region = new Region(
                own.whole("x", 0),
                own.whole("y", 0),
                own.whole("width", whole.width()),
                own.whole("height", whole.height()));
        boolean entire = region.equals(new Region(0, 0, whole.width(), whole.height()));
        if (own.first("image").isEmpty()) {
            TileSheet layout = layout();
            Size size = layout.tileSize(whole);
            FormatErrors.checkSize(size.width(), size.height());
            Size count = layout.tilesIn(whole, size);
            if (id >= count.width() * count.height()) {
                return null;
            }
            cell = Cell.of(sheetId, id % count.width(), id / count.width());
            region = layout.regionOf(cell.column(), cell.row(), size);
            entire = false;
        }
        if (picture == null
                || Math.min(region.width(), region.height()) < 1
                || Math.max(region.width(), region.height()) > Limits.PICTURE_SIDE) {
            return null;
        }
        Size size = new Size(region.width(), region.height());
        return new TiledTile(
                cell, entire ? picture : picture.withRegion(region), size, own, settings, collisionShapes(own, size));
    }

    private TiledTile marker(Cell cell, Element own) throws IOException {
        Size size = layout().tileSize(new Size(1, 1));
        FormatErrors.checkSize(size.width(), size.height());
        Picture picture = MapLayer.colour(own, MapExtras.FILL)
                .map(fill -> art.swatch(fill, size))
                .orElse(Picture.DEFAULT);
        return new TiledTile(cell, picture, size, own, settings, List.of());
    }

    private Optional<Element> imageOf(int id) {
        return details.getOrDefault(id, NO_DETAILS).first("image").or(() -> settings.first("image"));
    }

    /** An isometric tileset's shapes are drawn on one cell of its own grid, at the bottom left of the tile. */
    private List<List<Point>> collisionShapes(Element tile, Size size) throws IOException {
        UnaryOperator<Point> space = UnaryOperator.identity();
        for (Element grid : settings.all("grid")) {
            Size cell = new Size(grid.whole("width", 0), grid.whole("height", 0));
            if (grid.get("orientation", "").equals("isometric") && cell.height() > 0) {
                space = MapGrid.alongDiagonals(cell, new Point(cell.width() / 2.0, size.height() - cell.height()));
            }
        }
        List<List<Point>> shapes = new ArrayList<>();
        for (Element group : tile.all("objectgroup")) {
            for (Element shape : group.all("object")) {
                shapes.addAll(files.object(shape, file, space).walls());
            }
        }
        return shapes;
    }
}
