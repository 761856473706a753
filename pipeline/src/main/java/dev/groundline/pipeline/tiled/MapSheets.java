package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.TileSheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a map's tilesets into sheets, with the walls, animations, weights and terrains of all their tiles. */
final class MapSheets {
    private static final int MOST_WEIGHT = 1000;

    private final MapGrid grid;

    MapSheets(MapGrid grid) {
        this.grid = grid;
    }

    /** Those that layers use, and any other that is there to paint from. A collection for objects is not one. */
    List<TileSheet> of(Tilesets tilesets, Set<Cell> used) throws IOException {
        Set<String> named = used.stream().map(Cell::sheet).collect(Collectors.toSet());
        List<TileSheet> sheets = new ArrayList<>();
        for (TiledTileset tileset : tilesets.all()) {
            if (named.contains(tileset.sheetId)
                    || (tileset.settings.first("image").isPresent() && tileset.canShow(0))) {
                sheets.add(sheet(tileset, used));
            }
        }
        if (named.contains(Tilesets.MARKER_SHEET)) {
            sheets.add(TileSheet.DEFAULT
                    .withId(Tilesets.MARKER_SHEET)
                    .withWalk(List.of(String.valueOf(TileSheet.BLOCKS))));
        }
        return sheets;
    }

    private TileSheet sheet(TiledTileset tileset, Set<Cell> used) throws IOException {
        Map<String, SheetTile> tiles = new LinkedHashMap<>();
        Map<CellIndex, Character> walls = new HashMap<>();
        for (int id : tileset.details.keySet()) {
            TiledTile tile = tileset.laid(id);
            if (tile != null
                    && (tileset.canShow(id) || tileset.settings.has(MapExtras.MARKERS) || used.contains(tile.cell()))) {
                // The wall of a tile that is larger than a square cell is all of its picture.
                boolean ownShapes = !tile.collisionShapes().isEmpty()
                        || (grid.projection.isSquare() && !tile.size().equals(grid.tileset.size()));
                List<List<Point>> shapes = tile.walls(false);
                if (!shapes.isEmpty() && !ownShapes) {
                    walls.put(new CellIndex(tile.cell().column(), tile.cell().row()), TileSheet.BLOCKS);
                }
                tiles.put(tile.cell().name(), special(tile, tileset).withShapes(ownShapes ? shapes : List.of()));
            }
        }
        tiles.values().removeIf(SheetTile.DEFAULT::equals);
        TileSheet sheet = tileset.sheet();
        return sheet.with()
                .size(grid.tileset.size().equals(sheet.size()) ? null : sheet.size())
                .tiles(tiles)
                .terrains(TiledTerrains.of(tileset))
                .notes(CustomProperties.of(List.of(tileset.settings)))
                .build()
                .withWalkAt(walls);
    }

    private static SheetTile special(TiledTile tile, TiledTileset tileset) throws IOException {
        List<String> animation = new ArrayList<>();
        List<Integer> millis = new ArrayList<>();
        for (TiledTile.TileFrame frame : tile.frames()) {
            TiledTile shown = tileset.tile(frame.tileId());
            if (shown != null) {
                animation.add(shown.cell().name());
                millis.add(frame.millis());
            }
        }
        Element details = tile.details();
        return SheetTile.DEFAULT
                .with()
                .picture(
                        details.first("image").isPresent() || details.has(MapExtras.FILL)
                                ? tile.picture()
                                : Picture.DEFAULT)
                .offset(TiledTile.offsetOf(details))
                .animation(animation)
                .millis(Set.copyOf(millis).size() == 1 ? millis.subList(0, 1) : millis)
                .weight(Pixels.clamp(details.number("probability", 1), 0, MOST_WEIGHT))
                .notes(CustomProperties.of(List.of(details)))
                .build();
    }
}
