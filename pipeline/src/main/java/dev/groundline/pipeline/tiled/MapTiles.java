package dev.groundline.pipeline.tiled;

import dev.groundline.format.Words;
import dev.groundline.pipeline.tiled.Decisions.MapTopic;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileLayer.Place;
import dev.groundline.scene.TileLayer.WalkRule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns tile layers into painted ones. Where the layer that is drawn cannot say what blocks, as one on a plane or over
 * the actors cannot, an undrawn one beside it does.
 */
final class MapTiles {
    private static final Cell MARKER = Cell.of(Tilesets.MARKER_SHEET, 0, 0);

    /** In cells. A tile that rises higher than this stands on the ground, and does not lie on it. */
    private static final double TALL = 1.5;

    /** Tiles that cover less of a square map than this only decorate its floor. */
    private static final double LEAST_FLOOR_SHARE = 0.25;

    /** From the bottom up. */
    final List<TileLayer> ofLevel = new ArrayList<>();

    /** Every tile that a layer holds. */
    final Set<Cell> used = new HashSet<>();

    private final MapConversion draft;
    private final MapGrid grid;
    private final Tilesets tilesets;
    private final MapArt art;

    /** Whether the map has a collision layer, which then outranks the names of its art. */
    private final boolean marked;

    private final Set<String> floorIds = new HashSet<>();
    private final Set<String> onlyGroundIds = new HashSet<>();
    private int largestFloor;
    private boolean floorIsWhole;

    /** A layer's cells, and the tile of each global id among them. */
    private record LayerTiles(MapLayer layer, TiledCells cells, Map<Integer, TiledTile> tiles) {}

    MapTiles(MapConversion draft, MapGrid grid, Tilesets tilesets, MapArt art, boolean marked) {
        this.draft = draft;
        this.grid = grid;
        this.tilesets = tilesets;
        this.art = art;
        this.marked = marked;
    }

    /** Whether all of a layer's tiles stand up from their cells, as trees and walls do. In a "fringe" layer, one will do. */
    boolean standsUp(MapLayer layer) throws IOException {
        Collection<TiledTile> tiles = read(layer).tiles.values();
        int tall = 0;
        for (TiledTile tile : tiles) {
            tall += tile.size().height() - tile.offset().y()
                            > TALL * grid.tileset.size().height()
                    ? 1
                    : 0;
        }
        return tall > 0 && (tall == tiles.size() || layer.name().matches("(?i).*fringe.*"));
    }

    /** Adds a layer to the level, or as a plane where it must lie among planes. */
    void add(MapLayer layer, Place place, boolean asPlane) throws IOException {
        LayerTiles source = read(layer);
        boolean solid = layer.isCollision()
                || Purpose.declaredBlocking(layer.lineage()).orElse(false)
                || (layer.purpose().equals(Optional.of(Purpose.WALL))
                        && !marked
                        && place != Place.OVER
                        && source.tiles.values().stream()
                                .allMatch(tile -> tile.walls(false).isEmpty()));
        Map<Integer, Cell> own = new HashMap<>();
        source.tiles.forEach((id, tile) -> own.put(id, grid.oriented(tile.cell(), id)));
        Map<Integer, Cell> walls = layer.movesWithMap() ? wallsOf(source, solid) : Map.of();
        boolean plainWalls =
                solid && walls.size() == own.size() && walls.values().stream().allMatch(MARKER::equals);
        if (!walls.isEmpty()) {
            describeWalls(source, walls.keySet(), solid);
        }
        boolean shifted = grid.projection.isSquare() && !layer.offset().equals(Point.ZERO);
        if (shifted) {
            // A painted layer's offset leaves its ground where it is.
            Point corner = layer.offset().plus(grid.shift());
            for (List<Point> wall :
                    new TileWalls(grid.tileset.size()).of(source.cells, source.tiles, walls.keySet(), corner)) {
                draft.addArea(layer.name() + " wall", wall, true, Notes.DEFAULT);
            }
        }
        WalkRule rule = shifted ? WalkRule.NONE : plainWalls && !own.isEmpty() ? WalkRule.BLOCKED : WalkRule.WALLS;
        if (layer.marksCells()) {
            addMarks(source, own, walls, rule);
            return;
        }
        boolean floor = place == Place.UNDER && !solid && layer.visible() && layer.movesWithMap();
        boolean saysItsWalls = !asPlane && place != Place.OVER && (!solid || plainWalls);
        TileLayer painted = painted(source, own::get).withWalk(saysItsWalls ? rule : WalkRule.NONE);
        if (asPlane) {
            TileLayer only = painted.withId("tiles").withWalk(WalkRule.TILES);
            draft.planes.add(
                    layer.toPlane(draft, PlaneContent.Tiles.DEFAULT.withLayers(List.of(only)), place == Place.OVER));
        } else {
            addToLevel(layer, painted.withPlace(place).withWalk(place == Place.OVER ? WalkRule.TILES : painted.walk()));
        }
        boolean needsGround = floor && asPlane && !grid.projection.isSquare();
        if (!saysItsWalls && !shifted && (needsGround || !walls.isEmpty())) {
            ofLevel.add(undrawn(source, needsGround ? own::get : walls::get, layer.name() + " walls", rule));
        }
        if (floor && !shifted && (needsGround || !asPlane)) {
            floorIds.add(ofLevel.get(ofLevel.size() - 1).id());
            floorIsWhole |= source.cells.count(own::containsKey) >= grid.cells.width() * grid.cells.height();
            largestFloor =
                    Math.max(largestFloor, source.cells.count(id -> own.containsKey(id) && !walls.containsKey(id)));
        }
    }

    /** Settles where the ground is: where a layer or areas say, else on the tiles of the floor, else everywhere. */
    void layGround() {
        boolean floorless = marked
                || largestFloor < LEAST_FLOOR_SHARE * grid.cells.width() * grid.cells.height()
                || draft.planes.stream().anyMatch(Plane::isGround);
        boolean given = !onlyGroundIds.isEmpty() || draft.walk.stream().anyMatch(area -> !area.blocked());
        Set<String> ground = given || (floorless && grid.projection.isSquare()) ? onlyGroundIds : floorIds;
        ofLevel.replaceAll(layer -> {
            if (ground.contains(layer.id()) && (!floorIsWhole || given || !grid.projection.isSquare())) {
                draft.decisions.add(MapTopic.GROUND, "the tiles of the layer", layer.id());
            }
            boolean usual =
                    ground.contains(layer.id()) || (layer.place() == Place.SORTED && layer.walk() == WalkRule.WALLS);
            return usual ? layer.withWalk(WalkRule.TILES) : layer;
        });
    }

    private LayerTiles read(MapLayer layer) throws IOException {
        TiledCells cells = TiledCells.read(layer.element());
        Map<Integer, TiledTile> tiles = new LinkedHashMap<>();
        for (int id : cells.distinct()) {
            TiledTile tile = tilesets.find(id);
            if (tile != null) {
                tiles.put(id, tile);
            } else if (layer.marksCells() && (id & TiledTile.ID_BITS) != 0) {
                tiles.put(id, TiledTile.unknown(MARKER, grid.tileset.size()));
            }
        }
        return new LayerTiles(layer, cells, tiles);
    }

    /** What stands for each global id that blocks: the tile itself where it says how, and otherwise the marker. */
    private Map<Integer, Cell> wallsOf(LayerTiles source, boolean solid) {
        Map<Integer, Cell> walls = new HashMap<>();
        List<Integer> blank = new ArrayList<>();
        source.tiles.forEach((id, tile) -> {
            if (!tile.walls(false).isEmpty()) {
                walls.put(id, grid.oriented(tile.cell(), id));
            } else if (solid && !tile.walls(true).isEmpty()) {
                walls.put(id, MARKER);
                if (art.isBlank(tile.picture())) {
                    blank.add(id);
                }
            }
        });
        // Among markers that can be seen, a blank tile is the one that means "free".
        if (blank.size() < walls.size()) {
            blank.forEach(walls::remove);
        }
        return walls;
    }

    private void describeWalls(LayerTiles source, Set<Integer> blocking, boolean solid) {
        MapLayer layer = source.layer;
        if (!layer.element().has(MapExtras.ROLE) || !layer.marksCells()) {
            String what = layer.isCollision()
                    ? "the undrawn layer"
                    : solid ? "every tile of the layer" : "the blocking tiles of the layer";
            draft.decisions.add(MapTopic.WALLS, what, layer.name());
            return;
        }
        source.tiles.forEach((id, tile) -> {
            if (blocking.contains(id)) {
                String value = Words.quote(CustomProperties.classOf(tile.details()));
                draft.decisions.add(
                        MapTopic.WALLS, "the value " + Words.oneLine(value) + " of the layer", layer.name());
            }
        });
    }

    /** Another editor's marks have meanings besides blocking, so all are kept. */
    private void addMarks(LayerTiles source, Map<Integer, Cell> own, Map<Integer, Cell> walls, WalkRule rule)
            throws IOException {
        MapLayer layer = source.layer;
        boolean allKept = layer.element().has(MapExtras.ROLE) || !layer.isCollision();
        boolean markersOnly =
                !allKept && rule == WalkRule.WALLS && walls.values().stream().allMatch(MARKER::equals);
        TileLayer marks = undrawn(
                source,
                allKept ? own::get : walls::get,
                layer.name() + (layer.element().has(MapExtras.ROLE) ? " values" : ""),
                markersOnly ? WalkRule.BLOCKED : rule);
        if (layer.element().has(MapExtras.FILL) && layer.visible()) {
            marks = marks.withVisible(true).withOffset(layer.offset()).withLook(layer.look(draft));
        }
        ofLevel.add(marks.withNotes(CustomProperties.of(layer.lineage())));
        if (!layer.isCollision()) {
            onlyGroundIds.add(marks.id());
        }
    }

    private void addToLevel(MapLayer layer, TileLayer painted) throws IOException {
        if (painted.place() != Place.UNDER) {
            draft.decisions.add(
                    painted.place() == Place.OVER ? MapTopic.FRONT : MapTopic.SORTED, "the layer", layer.name());
        }
        ofLevel.add(painted.with()
                .id(draft.id(layer.name(), "layer"))
                .visible(layer.visible())
                .offset(layer.offset())
                .look(layer.look(draft))
                .notes(CustomProperties.of(layer.lineage()))
                .build());
    }

    private TileLayer undrawn(LayerTiles source, IntFunction<@Nullable Cell> cellOf, String name, WalkRule rule) {
        return painted(source, cellOf)
                .withId(draft.id(name, "layer"))
                .withVisible(false)
                .withWalk(rule);
    }

    private TileLayer painted(LayerTiles source, IntFunction<@Nullable Cell> cellOf) {
        List<Cell> cells = source.tiles.keySet().stream()
                .map(cellOf::apply)
                .filter(Objects::nonNull)
                .toList();
        cells.forEach(cell -> used.add(cell.plain()));
        Region box = source.cells.box().intersection(grid.cells);
        return TileLayer.DEFAULT.withCells(CellGrid.of(
                cells.isEmpty() ? null : cells.get(0).sheet(),
                cells.isEmpty() ? 0 : Math.max(0, box.right() - grid.cells.x()),
                cells.isEmpty() ? 0 : Math.max(0, box.bottom() - grid.cells.y()),
                (column, row) -> cellOf.apply(source.cells.at(grid.cells.x() + column, grid.cells.y() + row))));
    }
}
