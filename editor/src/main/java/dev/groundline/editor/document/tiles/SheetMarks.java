package dev.groundline.editor.document.tiles;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNG;

/** Says things of many tiles at once: how they walk, where they block, and how often they are picked. */
public final class SheetMarks {
    /** What a tile means for walking. */
    public enum WalkMark {
        BLOCKED(TileSheet.BLOCKS),
        OPEN(TileSheet.OPEN),
        STAIRS_UP(TileSheet.OPEN),
        STAIRS_DOWN(TileSheet.OPEN),
        NONE(TileSheet.SILENT);

        private final char letter;

        WalkMark(char letter) {
            this.letter = letter;
        }

        /** A tile may lead both ways, so one stair mark leaves the other. */
        private boolean leads(WalkMark way, boolean before) {
            return this == way || (before && (this == STAIRS_UP || this == STAIRS_DOWN));
        }
    }

    private SheetMarks() {}

    /** Marks letters or tiles of sheets. {@link WalkMark#NONE} takes away a tile's shapes too. */
    public static Tileset walk(Tileset tileset, Collection<Cell> cells, WalkMark mark) {
        Map<String, TileKind> kinds = new LinkedHashMap<>(tileset.kinds());
        cells.stream()
                .filter(Cells::isLetter)
                .forEach(cell -> kinds.computeIfPresent(
                        Cells.letterOf(cell), (name, kind) -> kind.withWalk(mark != WalkMark.BLOCKED)
                                .withUp(mark.leads(WalkMark.STAIRS_UP, kind.up()))
                                .withDown(mark.leads(WalkMark.STAIRS_DOWN, kind.down()))));
        Tileset lettered = TileEdits.changeSheets(
                tileset.withKinds(kinds),
                sheet -> sheet.withWalkAt(on(sheet, cells)
                        .collect(Collectors.toMap(
                                cell -> new CellIndex(cell.column(), cell.row()), cell -> mark.letter))));
        return change(lettered, cells, (cell, tile) -> tile.withUp(mark.leads(WalkMark.STAIRS_UP, tile.up()))
                .withDown(mark.leads(WalkMark.STAIRS_DOWN, tile.down()))
                .withShapes(mark == WalkMark.NONE ? List.of() : tile.shapes()));
    }

    /** Gives each tile the part of a polygon that lies on it. {@code boxes} says where the tiles are, in the polygon's pixels. */
    public static Tileset addShape(Tileset tileset, Map<Cell, Bounds> boxes, List<Point> polygon) {
        Geometry whole = GeometryFixer.fix(polygonOf(polygon));
        return change(tileset, boxes.keySet(), (cell, tile) -> {
            Bounds box = Objects.requireNonNull(boxes.get(cell));
            List<List<Point>> shapes = new ArrayList<>(tile.shapes());
            Geometry parts =
                    OverlayNG.overlay(whole, polygonOf(box.corners()), OverlayNG.INTERSECTION, new PrecisionModel(1));
            for (int i = 0; i < parts.getNumGeometries(); i++) {
                if (parts.getGeometryN(i) instanceof Polygon part && !part.isEmpty()) {
                    shapes.add(Stream.of(part.getExteriorRing().getCoordinates())
                            .skip(1)
                            .map(corner -> new Point(corner.x - box.left(), corner.y - box.top()))
                            .toList());
                }
            }
            return tile.withShapes(shapes.stream().distinct().toList());
        });
    }

    /** Changes what is special about some tiles. One that has nothing special left loses its entry. */
    public static Tileset change(
            Tileset tileset, Collection<Cell> cells, BiFunction<Cell, SheetTile, SheetTile> change) {
        return TileEdits.changeSheets(tileset, sheet -> {
            Map<String, SheetTile> tiles = new LinkedHashMap<>(sheet.tiles());
            on(sheet, cells).forEach(cell -> {
                SheetTile changed = change.apply(cell, sheet.tile(cell));
                tiles.compute(cell.name(), (name, old) -> changed.equals(SheetTile.DEFAULT) ? null : changed);
            });
            return sheet.withTiles(tiles);
        });
    }

    private static Stream<Cell> on(TileSheet sheet, Collection<Cell> cells) {
        return cells.stream()
                .filter(cell -> cell.sheet().equals(sheet.id()))
                .map(Cell::plain)
                .distinct();
    }

    private static Geometry polygonOf(List<Point> corners) {
        return new GeometryFactory()
                .createPolygon(Stream.concat(corners.stream(), corners.stream().limit(1))
                        .map(corner -> new Coordinate(corner.x(), corner.y()))
                        .toArray(Coordinate[]::new));
    }
}
