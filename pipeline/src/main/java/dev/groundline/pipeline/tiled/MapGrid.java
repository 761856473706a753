package dev.groundline.pipeline.tiled;

import dev.groundline.art.Cropping;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.scene.Stagger;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** Where a map's cells and objects lie in its scene, whose top left is that of the box round the cells. */
final class MapGrid {
    private static final long MOST_CELLS = 1 << 25;

    /** The grid's own keys, with no sheets. */
    final Tileset tileset;

    /** The map's columns and rows that the scene holds. The scene counts from their first. */
    final Region cells;

    /** The scene, in the pixels that Tiled draws the map in. */
    final Bounds box;

    /** In the scene's columns, rows and pixels. */
    final GridProjection projection;

    /** Where Tiled draws the point that objects are measured from. */
    private final Point objectOrigin;

    MapGrid(Element map, List<MapLayer> layers) throws IOException {
        tileset = tilesetOf(map);
        Size cell = tileset.size();
        boolean isometric = tileset.grid() == GridShape.ISOMETRIC;
        objectOrigin = new Point(isometric ? Math.floor(map.whole("height", 0) / 2.0 * cell.width()) : 0, 0);
        GridProjection drawn =
                GridProjection.of(tileset, isometric ? objectOrigin.plus(-cell.width() / 2.0, 0) : Point.ZERO);
        cells = extent(map, layers, drawn.zigzags());
        box = map.has(MapExtras.WIDTH)
                ? new Bounds(0, 0, map.whole(MapExtras.WIDTH, 0), map.whole(MapExtras.HEIGHT, 0))
                : drawn.boundsOf(cells);
        if (Math.min(cells.width(), cells.height()) < 1 || Math.max(box.width(), box.height()) > Limits.SCENE_SIDE) {
            throw new IOException("it is " + (long) box.width() + "x" + (long) box.height()
                    + " pixels. A map may have from 1 to " + Words.count(Limits.SCENE_SIDE) + " pixels a side.");
        }
        projection = drawn.movedBy(new Point(
                drawn.left(cells.x(), cells.y()) - drawn.left(0, 0) - box.left(),
                drawn.top(cells.x(), cells.y()) - drawn.top(0, 0) - box.top()));
    }

    /** An isometric object's x and y run along the columns and the rows, each at a cell's height to a cell. */
    static UnaryOperator<Point> alongDiagonals(Size cell, Point origin) {
        return point ->
                origin.plus((point.x() - point.y()) * cell.width() / cell.height() / 2, (point.x() + point.y()) / 2);
    }

    /** From the place of an object to where Tiled draws it. */
    UnaryOperator<Point> objectSpace() {
        return isIsometric() ? alongDiagonals(tileset.size(), objectOrigin) : UnaryOperator.identity();
    }

    /** What takes a point from where Tiled draws it to the scene. */
    Point shift() {
        return new Point(-box.left(), -box.top());
    }

    boolean isIsometric() {
        return tileset.grid() == GridShape.ISOMETRIC;
    }

    Size size() {
        return new Size((int) Math.ceil(box.width()), (int) Math.ceil(box.height()));
    }

    /** The tile of a global id, with that id's flips. On hexagons, two of its bits are turns. */
    Cell oriented(Cell tile, int globalId) {
        boolean hexagonal = tileset.grid() == GridShape.HEXAGONAL;
        boolean diagonal = (globalId & TiledTile.FLIP_DIAGONAL) != 0;
        int flips = ((globalId & TiledTile.FLIP_X) != 0 ? Cell.H : 0)
                | ((globalId & TiledTile.FLIP_Y) != 0 ? Cell.V : 0)
                | (diagonal && !hexagonal ? Cell.D : 0);
        int sixths = (diagonal ? 1 : 0) + ((globalId & TiledTile.THIRD_TURN) != 0 ? 2 : 0);
        return new Cell(tile.sheet(), tile.column(), tile.row(), flips, hexagonal ? sixths : 0, 0);
    }

    private static Tileset tilesetOf(Element map) throws IOException {
        Size cell = new Size(map.whole("tilewidth", 0), map.whole("tileheight", 0));
        FormatErrors.checkSize(cell.width(), cell.height());
        Tileset square = Tileset.DEFAULT.withSize(cell);
        boolean even = map.get("staggerindex", "odd").equals("even");
        Tileset staggered = square.withStagger(
                map.get("staggeraxis", "y").equals("x")
                        ? (even ? Stagger.EVEN_COLUMNS : Stagger.ODD_COLUMNS)
                        : (even ? Stagger.EVEN_ROWS : Stagger.ODD_ROWS));
        String orientation = map.get("orientation", "orthogonal");
        return switch (orientation) {
            case "orthogonal" -> square;
            case "isometric" -> square.withGrid(GridShape.ISOMETRIC);
            case "staggered" -> staggered.withGrid(GridShape.STAGGERED);
            case "hexagonal" ->
                staggered.withGrid(GridShape.HEXAGONAL).withSide(Math.max(0, map.whole("hexsidelength", 0)));
            default ->
                throw new IOException("its orientation is " + Words.quote(orientation)
                        + ". In Map Properties, make it orthogonal, isometric, staggered or hexagonal.");
        };
    }

    /** An infinite map is as large as what is drawn on it. Where cells zigzag, it starts on an even one. */
    private static Region extent(Element map, List<MapLayer> layers, boolean zigzags) throws IOException {
        Region drawn = null;
        long count = 0;
        for (MapLayer layer : layers) {
            Region part = TiledCells.extent(layer.element());
            count += (long) part.width() * part.height();
            drawn = part.width() == 0 ? drawn : drawn == null ? part : Cropping.union(drawn, part);
        }
        if (count > MOST_CELLS) {
            throw new IOException(
                    "it has " + Words.count(count, "tile") + ", and a map may have " + Words.count(MOST_CELLS) + ".");
        }
        if (drawn == null || map.whole("infinite", 0) == 0) {
            return new Region(0, 0, Math.max(0, map.whole("width", 0)), Math.max(0, map.whole("height", 0)));
        }
        return zigzags ? Cropping.union(drawn, new Region(drawn.x() & ~1, drawn.y() & ~1, 1, 1)) : drawn;
    }
}
