package dev.groundline.wang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.Size;
import dev.groundline.scene.Stagger;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WangSet;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WangBrushTest {
    private static final int SIDE = 12;
    private static final CellIndex ORIGIN = new CellIndex(0, 0);
    private static final CellIndex CENTRE = new CellIndex(6, 6);
    private static final int WATER = 1;
    private static final int SAND = 2;
    private static final int GRASS = 3;

    /** Only sand meets both water and grass. */
    private static final WangSet SHORE = WangLayout.CORNERS_16.addTo(
            WangLayout.CORNERS_16.addTo(named(WangSet.Match.CORNERS, "water", "sand", "grass"), ORIGIN, SAND, WATER),
            new CellIndex(4, 0),
            GRASS,
            SAND);

    private final Map<CellIndex, Cell> map = new HashMap<>();
    private final WangCanvas canvas = new WangCanvas(
            map::get, at -> Math.min(at.column(), at.row()) >= 0 && Math.max(at.column(), at.row()) < SIDE);

    @Test
    void onEveryGridTheTilesThatMeetAtAPointAgreeOnIt() {
        List<WangSet> sets = new ArrayList<>(List.of(SHORE));
        Stream.of(WangLayout.CORNERS_16, WangLayout.BLOCK_INNER_RIGHT, WangLayout.EDGES_16, WangLayout.BLOB_GODOT)
                .forEach(layout -> sets.add(alone(layout)));
        for (GridProjection grid : grids()) {
            for (WangSet set : sets) {
                WangBrush brush = brush(set, grid);
                Random random = new Random(grid.toString().hashCode());
                map.clear();
                paint(brush, everywhere(), 1);
                for (int stroke = 0; stroke < 25; stroke++) {
                    Point at = grid.centre(1 + random.nextInt(SIDE - 2), 1 + random.nextInt(SIDE - 2))
                            .plus(random.nextInt(9) - 4, random.nextInt(5) - 2);
                    WangSpot spot = random.nextBoolean()
                            ? brush.spotAt(at)
                            : WangSpot.whole(brush.spotAt(at).cell());
                    int terrain = set.names().size() == 1 ? random.nextInt(2) : 1 + random.nextInt(3);
                    paint(brush, List.of(spot), terrain);

                    String what = grid + " " + set.tiles().size() + " tiles, stroke " + stroke;
                    assertThat(brush.terrainAt(map.get(spot.cell()), spot.place()))
                            .as(what)
                            .isEqualTo(terrain);
                    assertThat(seams(brush, set)).as(what).isEmpty();
                    assertThat(brush.paint(canvas, List.of(spot), terrain))
                            .as(what)
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void aSpotOfADiamondLiesOnItsOutline() {
        for (GridProjection grid : grids().stream()
                .filter(each -> each.shape() == GridShape.STAGGERED || each.shape() == GridShape.ISOMETRIC)
                .toList()) {
            for (CellIndex cell : List.of(CENTRE, new CellIndex(-3, -3))) {
                Point centre = grid.centre(cell.column(), cell.row());
                assertThat(brush(SHORE, grid).pointOf(new WangSpot(cell, 0))).isEqualTo(centre.plus(16, -8));
                assertThat(brush(SHORE, grid).pointOf(new WangSpot(cell, 3))).isEqualTo(centre.plus(0, 16));
            }
        }
    }

    @Test
    void waterOnGrassGetsABeach() {
        WangBrush brush = brush(SHORE, grids().get(0));
        paint(brush, everywhere(), GRASS);
        paint(brush, List.of(WangSpot.whole(CENTRE)), WATER);

        assertThat(IntStream.range(3, 11).map(column -> brush.terrainAt(map.get(new CellIndex(column, 6)), 7)))
                .containsExactly(GRASS, GRASS, SAND, WATER, WATER, SAND, GRASS, GRASS);
    }

    @Test
    void aSetThatFillsItsTilesPaintsAndErasesOnlyWhatIsTouched() {
        WangBrush brush = brush(SHORE, grids().get(0));
        paint(brush, List.of(WangSpot.whole(CENTRE)), GRASS);
        assertThat(map).containsOnlyKeys(CENTRE);

        Cell stranger = Cell.of("other", 0, 0);
        map.put(ORIGIN, stranger);
        paint(brush, everywhere(), 0);
        assertThat(map).isEqualTo(Map.of(ORIGIN, stranger));
    }

    @ParameterizedTest
    @EnumSource(names = "BLOB.*", mode = EnumSource.Mode.MATCH_ALL)
    void aBlobHasATileForEachNeighbourhood(WangLayout layout) {
        WangBrush brush = brush(alone(layout), grids().get(0));
        Set<Cell> used = new HashSet<>();
        for (int neighbours = 0; neighbours < 256; neighbours++) {
            List<WangSpot> spots = new ArrayList<>(List.of(WangSpot.whole(CENTRE)));
            for (int place = 0; place < 8; place++) {
                if (WangLayout.isInside(neighbours, place)) {
                    spots.add(
                            WangSpot.whole(new CellIndex(6 + WangLattice.across(place), 6 + WangLattice.down(place))));
                }
            }
            Map<CellIndex, Cell> painted = brush.paint(canvas, spots, 1);
            assertThat(painted).hasSameSizeAs(spots);
            used.add(painted.get(CENTRE));
        }
        assertThat(used).hasSize(47);
    }

    @Test
    void aMissingTileIsStoodInForByOneWithTheSameEdges() {
        WangSet blob = alone(WangLayout.BLOB_GODOT);
        WangBrush brush = brush(WangId.NONE.putIn(blob, "C2"), grids().get(0));
        paint(
                brush,
                Stream.of(CENTRE, new CellIndex(5, 6), new CellIndex(7, 6), new CellIndex(6, 5), new CellIndex(6, 7))
                        .map(WangSpot::whole)
                        .toList(),
                1);

        assertThat(IntStream.of(0, 2, 4, 6).map(edge -> brush.terrainAt(map.get(CENTRE), edge)))
                .containsOnly(1);
    }

    @Test
    void variationsFollowTheirWeightsAndTheSeed() {
        WangId full = WangId.parse("0 1 0 1 0 1 0 1");
        WangSet set = full.putIn(full.putIn(full.putIn(named(WangSet.Match.CORNERS, "grass"), "A1"), "B1"), "C1");
        TileSheet sheet = TileSheet.DEFAULT
                .withId("s")
                .withTiles(Map.of("B1", SheetTile.DEFAULT.withWeight(0.25), "C1", SheetTile.DEFAULT.withWeight(0)));
        Function<Integer, Map<CellIndex, Cell>> field =
                seed -> new WangBrush(sheet, set, grids().get(0), seed).paint(canvas, everywhere(), 1);

        assertThat(field.apply(1)).isEqualTo(field.apply(1)).isNotEqualTo(field.apply(2));
        assertThat(field.apply(1).values())
                .map(Cell::name)
                .containsOnly("A1", "B1")
                .filteredOn("B1"::equals)
                .hasSizeBetween(18, 40);
    }

    @Test
    void aFlippedTileShowsItsTerrainsFlipped() {
        Cell topRight = Cell.named("s", "A3");
        WangBrush square = brush(alone(WangLayout.CORNERS_16), grids().get(0));
        WangBrush diamond = brush(alone(WangLayout.CORNERS_16), grids().get(1));

        assertThat(List.of(
                        square.terrainAt(topRight.flippedX(), 7),
                        square.terrainAt(topRight.flippedY(), 3),
                        square.terrainAt(topRight.turned(), 3),
                        diamond.terrainAt(topRight.flippedX(), 5),
                        diamond.terrainAt(topRight.flippedY(), 1)))
                .containsOnly(1);
    }

    @Test
    void aStrokeWithAnyTilesAtAllEndsNearWhereItWasMade() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            WangSet set = named(List.of(WangSet.Match.values()).get(seed % 3), "a", "b");
            for (int tile = 1 + random.nextInt(12); tile > 0; tile--) {
                set = WangId.of(place -> random.nextInt(3)).putIn(set, "A" + tile);
            }
            everywhere().forEach(spot -> map.put(spot.cell(), Cell.of("s", 0, random.nextInt(12))));

            assertThat(brush(set, grids().get(0))
                            .paint(new WangCanvas(map::get, at -> true), List.of(WangSpot.whole(CENTRE)), seed % 4)
                            .keySet())
                    .allMatch(at -> Math.abs(at.column() - 6) <= 4 && Math.abs(at.row() - 6) <= 4);
        }
    }

    /** The points at which two cells show different terrains. */
    private Set<Point> seams(WangBrush brush, WangSet set) {
        Map<Point, Integer> shown = new HashMap<>();
        Set<Point> seams = new HashSet<>();
        for (WangSpot whole : everywhere()) {
            for (int place : WangId.placesOf(set.match())) {
                Point point = brush.pointOf(new WangSpot(whole.cell(), place));
                int terrain = brush.terrainAt(map.get(whole.cell()), place);
                if (shown.computeIfAbsent(point, first -> terrain) != terrain) {
                    seams.add(point);
                }
            }
        }
        return seams;
    }

    private void paint(WangBrush brush, List<WangSpot> spots, int terrain) {
        brush.paint(canvas, spots, terrain).forEach((at, cell) -> map.compute(at, (same, old) -> cell));
    }

    private static List<WangSpot> everywhere() {
        return IntStream.range(0, SIDE * SIDE)
                .mapToObj(i -> WangSpot.whole(new CellIndex(i % SIDE, i / SIDE)))
                .toList();
    }

    private static List<GridProjection> grids() {
        return Stream.of(GridShape.values())
                .flatMap(shape -> Stream.of(Stagger.values())
                        .limit(shape == GridShape.SQUARE || shape == GridShape.ISOMETRIC ? 1 : 4)
                        .map(stagger -> Tileset.DEFAULT
                                .withSize(new Size(64, 32))
                                .withGrid(shape)
                                .withStagger(stagger)))
                .map(tileset -> GridProjection.of(tileset, Scene.DEFAULT))
                .toList();
    }

    private static WangBrush brush(WangSet set, GridProjection grid) {
        return new WangBrush(TileSheet.DEFAULT.withId("s"), set, grid, 0);
    }

    private static WangSet alone(WangLayout layout) {
        return layout.addTo(named(layout.match(), "wall"), ORIGIN, 1, 0);
    }

    private static WangSet named(WangSet.Match match, String... names) {
        return WangSet.DEFAULT.withId("set").withMatch(match).withNames(List.of(names));
    }
}
