package dev.groundline.editor.document.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Level;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WangSet;
import dev.groundline.tiles.GridProjection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TilePaintingTest {
    private static final ItemRef MAIN = ItemRef.of(Level.MAIN);
    private static final TileLayer GROUND = TileLayer.DEFAULT.withId("ground");
    private static final GridProjection SQUARES = GridProjection.square(new Size(16, 16));

    @ParameterizedTest
    @EnumSource
    void tilesStayWhereTheyWerePaintedWhenCellsBeforeTheFirstAre(GridShape shape) {
        Tileset tileset = tileset(shape);
        Scene scene = Scene.DEFAULT
                .withTileset(tileset)
                .withLevels(List.of(Level.MAIN, Level.DEFAULT.withId("loft").withTiles(List.of("#"))));
        GridProjection grid = GridProjection.of(tileset, scene);
        TileSurface surface = TileSurface.of(scene, grid, MAIN, GROUND);
        Map<CellIndex, Cell> painted = new HashMap<>();
        Random random = new Random(1);
        for (int i = 0; i < 40; i++) {
            Map<CellIndex, Cell> dab =
                    Map.of(new CellIndex(random.nextInt(30) - i, random.nextInt(30) - i), Cell.of("s", i, 0));
            painted.putAll(dab);
            surface = surface.with(dab);
        }

        GridProjection after = GridProjection.of(tileset, surface.scene());
        TileSurface reopened = TileSurface.of(
                surface.scene(), after, MAIN, surface.stack().layers().get(0));
        painted.forEach((at, cell) ->
                assertThat(reopened.at(after.cellAt(Cells.centre(grid, at)))).isEqualTo(cell));
        TileSurface loft =
                TileSurface.of(surface.scene(), after, new ItemRef(ItemKind.LEVEL, "loft"), TileStack.LETTERS);
        assertThat(Cells.letterOf(loft.at(after.cellAt(grid.centre(0, 0))))).isEqualTo("#");
    }

    @ParameterizedTest
    @EnumSource
    void aStampKeepsItsShapeOnEveryCellAndComesRoundAgain(GridShape shape) {
        GridProjection grid = GridProjection.of(tileset(shape), Point.ZERO);
        TileStamp stamp = block(3, 2);
        TileStamp turned = stamp;
        for (int turn = 0; turn < (shape == GridShape.HEXAGONAL ? 6 : 4); turn++) {
            turned = turned.turned(grid);
            assertThat(turned.cells()).hasSize(6);
        }

        assertThat(shapeOf(turned.cells(), grid)).isEqualTo(shapeOf(stamp.cells(), grid));
        assertThat(shapeOf(stamp.flippedX(grid).flippedX(grid).cells(), grid)).isEqualTo(shapeOf(stamp.cells(), grid));
        Cells.in(new Region(-1, -1, 3, 3)).forEach(target -> assertThat(shapeOf(stamp.placedAt(target, grid), grid))
                .isEqualTo(shapeOf(stamp.cells(), grid)));
    }

    @Test
    void aStampIsFlippedAndTurnedAsAPictureAndSortsByItsNewBottom() {
        TileLayer sorted = GROUND.withPlace(TileLayer.Place.SORTED);

        assertThat(block(2, 1).flippedX(SQUARES).text()).isEqualTo("B1h A1h");
        assertThat(block(2, 1).turned(SQUARES).preparedFor(sorted, SQUARES).text())
                .isEqualTo("A1hd^1\nB1hd");
    }

    @Test
    void aLayerThatBecomesSortedStandsItsBlocksUp() {
        TileLayer trees = GROUND.withSheet("s").withRows(List.of("A1 C1", "A2 C1", "A3"));

        TileStack placed =
                LayerEdits.place(new TileStack(List.of(), List.of(trees)), trees, TileLayer.Place.SORTED, SQUARES);

        assertThat(placed.layers().get(0).rows()).containsExactly("A1^2 C1", "A2^1 C1", "A3");
    }

    @Test
    void aLayerThatIsMovedBesideAnotherTakesItsPlace() {
        TileLayer roofs = GROUND.withId("roofs").withPlace(TileLayer.Place.OVER);
        TileLayer paths = GROUND.withId("paths");

        TileStack moved =
                LayerEdits.move(new TileStack(List.of(), List.of(GROUND, paths, roofs)), roofs, paths, false, SQUARES);

        assertThat(moved.layers()).containsExactly(GROUND, roofs.withPlace(TileLayer.Place.UNDER), paths);
    }

    @Test
    void setsThatShareATerrainAreJoinedAndPartedAgain() {
        WangSet pond = WangSet.DEFAULT
                .withId("pond")
                .withNames(List.of("water", "grass"))
                .withTiles(Map.of("A1", "0 1 0 2 0 2 0 2"));
        WangSet path = WangSet.DEFAULT
                .withId("path")
                .withNames(List.of("earth", "grass"))
                .withTiles(Map.of("B1", "0 1 0 1 0 2 0 2"));

        List<WangSet> sets = TerrainEdits.join(TileSheet.DEFAULT.withTerrains(List.of(pond)), path)
                .terrains();

        assertThat(sets).hasSize(1);
        assertThat(sets.get(0).tiles().get("B1")).isEqualTo("0 3 0 3 0 2 0 2");
        assertThat(TerrainEdits.without(sets.get(0), 1))
                .isEqualTo(pond.withNames(List.of("grass", "earth")).withTiles(Map.of("B1", "0 2 0 2 0 1 0 1")));
    }

    private static Tileset tileset(GridShape shape) {
        return Tileset.DEFAULT
                .withSize(new Size(32, shape == GridShape.HEXAGONAL ? 32 : 16))
                .withGrid(shape);
    }

    private static TileStamp block(int columns, int rows) {
        return TileStamp.ofSheet(Cells.in(new Region(0, 0, columns, rows))
                .collect(Collectors.toMap(at -> at, at -> Cell.of("s", at.column(), at.row()))));
    }

    /** Each tile's offset in pixels from the first. */
    private static Map<Cell, Point> shapeOf(Map<CellIndex, Cell> cells, GridProjection grid) {
        Map<Cell, Point> places = new HashMap<>();
        cells.forEach((at, cell) -> places.put(cell, Cells.centre(grid, at)));
        Point first = places.get(Cell.of("s", 0, 0));
        places.replaceAll((cell, place) -> place.minus(first));
        return places;
    }
}
