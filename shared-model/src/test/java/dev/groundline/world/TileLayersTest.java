package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.frame.ScratchList;
import dev.groundline.navigation.Spot;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Level;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Stagger;
import dev.groundline.scene.TileLayer;
import dev.groundline.sorting.ActionLayer;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TileLayersTest {
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;
    private static final int BLUE = 0x0000ff;
    private static final int WHITE = 0xffffff;

    /** Green sand says nothing, a blue bush blocks, and a white plank is open. */
    private static final String SQUARES =
            """
            'view': [200, 200], 'tileset': {'size': [20, 20], 'kinds': {'~': {'color': '#000080'}}, 'sheets': [
              {'id': 'sand', 'image': '40x20-00ff00.png', 'tiles': {'B1': {'up': true, 'down': true}}},
              {'id': 'bush', 'image': '40x20-0000ff.png', 'walk': ['#'], 'tiles': {'B1': {'shapes': [[[0, 0], [8, 0], [8, 12], [0, 12]]]}}},
              {'id': 'plank', 'image': '20x20.png', 'walk': ['.']}]},
            """;

    private static final String DIAMONDS =
            """
            'view': [800, 600], 'tileOrigin': [368, 100], 'tileset': {'size': [64, 32], 'grid': 'isometric', 'sheets': [
              {'id': 'wall', 'image': '64x96-0000ff.png', 'size': [64, 96], 'walk': ['#']},
              {'id': 'house', 'walk': ['#'], 'tiles': {'A1': {'image': '160x200-0000ff.png', 'span': [3, 2]}}}]},
            """;

    private final Studio studio = new Studio();

    @Test
    void aSheetIsCutByItsGridAndFlipsAsTiledDoes() {
        int[] pixels = new int[7 * 4];
        Arrays.setAll(pixels, i -> 0xff000000 | i);
        studio.picture("sheet.png", new Bitmap(7, 4, pixels));
        World world = studio.world(
                "'tileset': {'size': [2, 2], 'sheets': [{'id': 's', 'image': 'sheet.png', 'margin': 1, 'spacing': 1}]},"
                        + layers("{'id': 'a', 'sheet': 's', 'rows': ['B1 B1h B1v B1d B1hd B1r3']}"));

        // B1 holds the pixels 11 and 12, over 18 and 19.
        assertThat(IntStream.range(0, 12).map(x -> pixel(world, x, 0)))
                .containsExactly(11, 12, 12, 11, 18, 19, 11, 18, 18, 11, 19, 18);
    }

    @ParameterizedTest
    @CsvSource({"square", "isometric", "staggered", "hexagonal"})
    void fromAfarALayerIsOnePictureOfItsTilesColours(String grid) {
        String row = "'A1*30 .*20 blue:A1*30'";
        World world = studio.world("'view': [800, 600], 'tileset': {'size': [8, 8], 'grid': '" + grid + "', 'sheets': ["
                + "{'id': 'green', 'image': '8x8-00ff00.png'}, {'id': 'blue', 'image': '8x8-0000ff.png'}]},"
                + layers("{'id': 'a', 'sheet': 'green', 'rows': [" + (row + ",").repeat(59) + row + "]}"));
        DrawList far = Studio.frame(world, new Viewpoint().coarseness(4));
        int[] whole = picture(far);

        assertThat(Studio.quadsOf(far, "main")).hasSize(1);
        for (int[] expected : new int[][] {{10, GREEN}, {28, GREEN}, {32, 0}, {48, 0}, {52, BLUE}, {70, BLUE}}) {
            Point at = world.tiles().palette().grid().centre(expected[0], 8);
            assertThat(whole[((int) at.y()) * 800 + (int) at.x()] & WHITE).isEqualTo(expected[1]);
        }
        int[] part = picture(Studio.frame(world, new Viewpoint().coarseness(4).window(205, 37, 300, 100)));
        for (int i = 0; i < part.length; i++) {
            assertThat(part[i]).isEqualTo(whole[(37 + i / 300) * 800 + 205 + i % 300]);
        }
    }

    @ParameterizedTest
    @CsvSource({"under, 30, true", "under, 50, true", "sorted, 39, false", "sorted, 40, true", "over, 50, false"})
    void aLayerIsUnderAmongOrOverTheActors(String place, int feet, boolean heroShows) {
        World world = studio.world(SQUARES
                + layers("{'id': 'a', 'sheet': 'sand', 'place': '" + place + "', 'rows': ['', 'A1']}")
                + "," + Studio.hero(10, feet));

        assertThat(pixel(world, 10, 25)).isEqualTo(heroShows ? RED : GREEN);
    }

    @ParameterizedTest
    @CsvSource({"45, false", "51, false", "53, true"})
    void aStampSortsAsOneByTheShapeAtItsBase(int feet, boolean heroShows) {
        World world = studio.world(SQUARES
                + layers("{'id': 'a', 'sheet': 'bush', 'place': 'sorted', 'rows': ['A1^2', 'A1^1', 'B1']}")
                + "," + Studio.hero(10, feet));

        assertThat(List.of(pixel(world, 10, 15), pixel(world, 10, 30), pixel(world, 10, 42)))
                .containsOnly(heroShows ? RED : BLUE);
    }

    @ParameterizedTest
    @CsvSource({"A1 B1, 51, false", "A1 B1, 53, true", ". B1, 53, true", "B1h A1h, 53, true"})
    void allColumnsOfAStampTakeTheLineOfItsTrunk(String bottomRow, int feet, boolean heroShows) {
        String crown = bottomRow.endsWith("h") ? "B1h^%d A1h^%1$d" : "A1^%d B1^%1$d";
        World world = studio.world(SQUARES
                + layers("{'id': 'a', 'sheet': 'bush', 'place': 'sorted', 'rows': ['%s', '%s', '%s']}"
                        .formatted(crown.formatted(2), crown.formatted(1), bottomRow))
                + "," + Studio.hero(20, feet));

        assertThat(overlappingTiles(world).values()).hasSizeGreaterThan(4).containsOnly(heroShows);
    }

    @Test
    void theTopmostTileThatSaysAnythingDecidesTheGround() {
        World world = studio.world(
                SQUARES
                        + """
                'levels': [{'id': 'main', 'tiles': ['~~'], 'layers': [
                  {'id': 'ground', 'sheet': 'sand', 'rows': ['. A1*7']},
                  {'id': 'things', 'place': 'sorted', 'rows': ['plank:A1 . bush:A1 sand:A1 . . bush:B1h bush:B1 sand:A1']},
                  {'id': 'planks', 'rows': ['.*7 plank:A1']},
                  {'id': 'crowns', 'place': 'over', 'rows': ['.*4 bush:A1']},
                  {'id': 'collision', 'visible': false, 'walk': 'blocked', 'rows': ['.*5 plank:A1']}]}]""");

        assertThat(IntStream.range(0, 9).mapToObj(column -> isGround(world, 20 * column + 5, 5)))
                .containsExactly(true, false, false, true, true, false, true, true, false);
        assertThat(isGround(world, 135, 5)).as("a shape follows its flip").isFalse();
        assertThat(pixel(world, 105, 5)).as("a hidden layer").isEqualTo(GREEN);
    }

    @Test
    void tilesThatLayNoGroundLeaveTheRestOfAPaintingOpen() {
        World world = studio.world(SQUARES + layers("{'id': 'a', 'walk': 'walls', 'rows': ['bush:A1']}"));

        assertThat(isGround(world, 5, 5)).isFalse();
        assertThat(isGround(world, 150, 150)).isTrue();
    }

    @Test
    void layersTakeLooksAndLight() {
        World world = studio.world(
                SQUARES
                        + """
                'moods': [{'id': 'dim', 'ambient': '#808080'}],
                'planes': [{'id': 'p', 'type': 'tiles', 'layers': [{'id': 'a', 'sheet': 'plank', 'unlit': true, 'rows': ['.*4 A1']}]}],
                'levels': [{'id': 'main', 'tint': '#ffff00', 'layers': [
                  {'id': 'a', 'sheet': 'plank', 'tint': '#ff00ff', 'rows': ['A1']},
                  {'id': 'b', 'sheet': 'plank', 'unlit': true, 'offset': [20, 0], 'rows': ['A1']},
                  {'id': 'c', 'sheet': 'plank', 'unlit': true, 'place': 'sorted', 'tint': '#00ffff', 'rows': ['. . A1']},
                  {'id': 'd', 'sheet': 'plank', 'place': 'over', 'rows': ['.*3 A1']}]}]""");

        assertThat(IntStream.range(0, 5).map(column -> pixel(world, 20 * column + 5, 5)))
                .containsExactly(0x800000, 0xffff00, GREEN, 0x808000, WHITE);
    }

    @Test
    void shadowsFallOnTilesUnderTheActorsAndNotOnThoseOverThem() {
        String scene = SQUARES + "'moods': [{'id': 'day', 'sun': {'shadow': [0, 1], 'strength': 0.5}}],"
                + layers("{'id': 'a', 'sheet': 'plank', 'place': '%s', 'rows': ['', '', '', 'A1*3']}")
                + "," + Studio.hero(30, 50);

        assertThat(pixel(studio.world(scene.formatted("under")), 30, 70) & 255).isLessThan(150);
        assertThat(pixel(studio.world(scene.formatted("over")), 30, 70)).isEqualTo(WHITE);
    }

    /** Each wall has its front corner in column 6 and row 6, and the hero keeps to one of its long sides. */
    @ParameterizedTest
    @CsvSource({"columns, 7.02, true", "columns, 5.98, false", "rows, 7.02, true", "rows, 5.98, false"})
    void someoneWhoBrushesADiagonalWallIsWhollyOnOneSideOfIt(String along, double side, boolean inFront) {
        String rows = along.equals("columns") ? "'', ".repeat(6) + "'A1*7'" : "'.*6 A1', ".repeat(6) + "'.*6 A1'";
        World world = studio.world(
                DIAMONDS + layers("{'id': 'a', 'sheet': 'wall', 'place': 'sorted', 'rows': [" + rows + "]}") + ","
                        + Studio.hero(0, 0));
        for (double step = 1; step < 6; step += 0.13) {
            standAt(world, along.equals("columns") ? step : side, along.equals("columns") ? side : step);

            assertThat(overlappingTiles(world).values()).as("at %s", step).containsOnly(inFront);
        }
    }

    @ParameterizedTest
    @CsvSource({"isometric, 20", "isometric, 120", "staggered, 120"})
    void someoneInARoomIsBeforeItsBackWallsAndBehindItsFrontOnes(String shape, int width) {
        studio.file(
                "hero.character.json",
                "{'version': 1, 'variants': [{'id': 'a', 'states': {'idle': {'image': '" + width + "x40.png'}}}]}");
        String keys = DIAMONDS.replace("isometric", shape).replace("368", shape.equals("staggered") ? "48" : "368");
        GridProjection grid =
                studio.world(keys + Studio.hero(0, 0)).tiles().palette().grid();
        Map<CellIndex, Cell> walls = new HashMap<>();
        for (int i = 0; i < 49; i++) {
            if (i % 7 % 6 == 0 || i / 7 % 6 == 0) {
                walls.put(grid.cellAt(onDiamonds(i % 7 + 0.5, Math.floorDiv(i, 7) + 0.5)), Cell.of("wall", 0, 0));
            }
        }
        World world = studio.world(keys
                + layers(
                        layer(new CellGrid(null, List.of()).with(walls)).replace("'rows'", "'place': 'sorted', 'rows'"))
                + "," + Studio.hero(0, 0));
        Random random = new Random(5);
        for (int i = 0; i < 200; i++) {
            standAt(
                    world,
                    Pixels.clamp(7 * random.nextDouble(), 1.02, 5.98),
                    Pixels.clamp(7 * random.nextDouble(), 1.02, 5.98));

            // The room's side corners are at a height of 212, and belong to a back and a front wall alike.
            overlappingTiles(world).forEach((tile, heroInFront) -> {
                double centre = tile.bottom() - 16;
                assertThat(heroInFront)
                        .as("%s, %s", world.player().spot(), tile)
                        .isIn(centre < 212, centre <= 212);
            });
        }
    }

    @Test
    void aHouseStandsOnAllItsCellsAndSortsAlongBothWalls() {
        World world = studio.world(DIAMONDS
                + layers("{'id': 'a', 'sheet': 'house', 'place': 'sorted', 'rows': ['', '', '', '', '.*4 A1']}") + ","
                + Studio.hero(0, 0));

        for (double[] place : new double[][] {{2.2, 5.1}, {4.9, 5.1}, {5.1, 3.2}, {1.9, 4.6}, {4.6, 2.9}, {2, 3}}) {
            standAt(world, place[0], place[1]);
            assertThat(overlappingTiles(world).values()).containsOnly(place[0] > 5 || place[1] > 5);
            assertThat(world.ground(0).contains(world.player().spot())).isTrue();
        }
        standAt(world, 2.1, 3.1);
        assertThat(world.ground(0).contains(world.player().spot())).isFalse();
        assertThat(Studio.drawn(world, "main").left()).isEqualTo(368 - 64);
    }

    @ParameterizedTest
    @EnumSource(GridShape.class)
    void aRouteGoesRoundWallsAndUpStairsOnEveryGrid(GridShape shape) {
        World world = studio.world(onGrid(shape, Stagger.ODD_ROWS)
                + """
                'levels': [{'id': 'low', 'layers': [{'id': 'a', 'sheet': 'sand', 'rows': ['A1*5', 'A1*5', 'bush:A1*3 A1*2', 'A1*5', 'A1*5', 'B1 A1*4']}]},
                  {'id': 'high', 'layers': [{'id': 'a', 'sheet': 'sand', 'rows': ['', '', '', '', 'A1*3', 'B1 A1*2']}]}],"""
                + Studio.hero(0, 0));
        GridProjection grid = world.tiles().palette().grid();
        world.player().placeAt(new Spot(grid.centre(1, 0), 0));
        Spot goal = new Spot(grid.centre(2, 5), 1);

        List<Spot> steps = Studio.walk(world, goal);

        assertThat(steps).endsWith(goal).anyMatch(step -> grid.columnAt(step.x(), step.y()) >= 2 && step.level() == 0);
        assertThat(world.levels().goalOfClick(grid.centre(0, 5), 1).level()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "SQUARE, ODD_ROWS",
        "ISOMETRIC, ODD_ROWS",
        "STAGGERED, EVEN_ROWS",
        "STAGGERED, ODD_COLUMNS",
        "HEXAGONAL, ODD_ROWS",
        "HEXAGONAL, EVEN_COLUMNS"
    })
    void anEditedWorldDrawsAndWalksAsAFreshOneDoes(GridShape shape, Stagger stagger) {
        Random random = new Random(3);
        World world = studio.world(onGrid(shape, stagger)
                        .replace("'image': '20x20.png',", "'image': '20x20.png', 'tiles': {'A1': {'span': [2, 2]}},")
                + layers("{'id': 'a', 'sheet': 'sand'}, {'id': 'b', 'sheet': 'bush', 'place': 'sorted'}"));
        List<String> spellings = List.of("sand:A1", "sand:A1", "bush:A1", "bush:B1", "bush:B1h^1", "plank:A1");
        for (int edit = 0; edit < 12; edit++) {
            Level level = world.scene().levels().get(0);
            List<TileLayer> layers = new ArrayList<>(level.layers());
            Map<CellIndex, Cell> stroke = new HashMap<>();
            for (int i = 0; i < 12; i++) {
                stroke.put(
                        new CellIndex(random.nextInt(7), edit / 2 + random.nextInt(2)),
                        i % 6 == 0 ? null : Cell.read(spellings.get(random.nextInt(6)), ""));
            }
            layers.set(
                    edit % 2,
                    layers.get(edit % 2).withCells(layers.get(edit % 2).cells().with(stroke)));
            TileMap earlier = world.tiles().map(0);
            int[] before = picture(world);
            world.update(world.scene().withLevels(List.of(level.withLayers(layers))));
            World fresh = studio.world(world.scene());

            int[] after = picture(world);
            assertThat(Arrays.mismatch(after, picture(fresh))).isEqualTo(-1);
            List<Bounds> areas = world.tiles().map(0).changedSince(earlier);
            assertThat(IntStream.range(0, after.length).filter(i -> after[i] != before[i]))
                    .allMatch(i -> areas.stream()
                            .anyMatch(
                                    new Bounds(i % 200, Math.floorDiv(i, 200), i % 200 + 1, Math.floorDiv(i, 200) + 1)
                                            ::overlaps));
            for (int i = 0; i < 100; i++) {
                Point point = new Point(random.nextDouble() * 160, random.nextDouble() * 160);
                assertThat(isGround(world, point.x(), point.y())).isEqualTo(isGround(fresh, point.x(), point.y()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(GridShape.class)
    void theGroundIsExactlyTheOpenCells(GridShape shape) {
        Random random = new Random(2);
        CellGrid cells = CellGrid.of(
                "sand", 40, 40, (column, row) -> Cell.of(column < 30 || random.nextInt(4) > 0 ? "sand" : "bush", 0, 0));
        World world = studio.world(onGrid(shape, Stagger.EVEN_COLUMNS) + layers(layer(cells)));
        GridProjection grid = world.tiles().palette().grid();
        for (int i = 0; i < 500; i++) {
            Point point = new Point(random.nextDouble() * 900 - 100, random.nextDouble() * 900 - 50);
            Cell cell = cells.at(grid.cellAt(point).column(), grid.cellAt(point).row());

            assertThat(isGround(world, point.x(), point.y()))
                    .isEqualTo(cell != null && cell.sheet().equals("sand"));
        }
    }

    @ParameterizedTest
    @EnumSource(GridShape.class)
    void aGameThatScrollsShowsThePixelsOfThePlainFrame(GridShape shape) {
        Random random = new Random(4);
        studio.picture(
                "noise.png",
                new Bitmap(72, 30, random.ints(72 * 30).map(Bitmap::premultiply).toArray()));
        CellGrid sand = CellGrid.of("sand", 70, 90, (column, row) -> Cell.of("sand", 0, 0));
        CellGrid noise = CellGrid.of(
                "noise",
                70,
                90,
                (column, row) -> random.nextBoolean()
                        ? null
                        : new Cell("noise", column == 60 ? 2 : random.nextInt(2), 0, random.nextInt(8), 0, 0));
        World world = studio.world(
                "'size': [1600, 900], 'lights': [{'id': 'lamp', 'at': [600, 400], 'radius': 80, 'height': 9}], "
                        + onGrid(shape, Stagger.ODD_ROWS)
                                .replace(
                                        "'sheets': [",
                                        "'sheets': [{'id': 'noise', 'image': 'noise.png', 'size': [24, 30], 'tiles': {'C1': {'animation': ['A1', 'B1']}}}, ")
                        + layers(layer(sand) + ", " + layer(noise)));
        Composer game = new Composer(world);
        DrawList list = new DrawList();
        boolean patched = false;
        for (int frame = 0; frame < 30; frame++) {
            world.camera().holdAt(47 * frame, 15 * frame + 100);
            world.seek(7L * frame);
            game.compose(new Viewpoint().trim(true).bakeStills(true), list);
            patched |= Studio.quadsOf(list, "main").stream().anyMatch(quad -> quad.bitmap.isLive());

            assertThat(Arrays.mismatch(picture(list), picture(world)))
                    .as("frame %d", frame)
                    .isEqualTo(-1);
        }
        assertThat(patched).isTrue();
    }

    @Test
    void aDimMapsFirstFrameIsLikeItsNext() {
        studio.picture(
                "mist.png",
                new Bitmap(
                        20, 20, new Random(1).ints(400).map(Bitmap::premultiply).toArray()));
        Composer game = new Composer(studio.world(SQUARES.replace("20x20.png", "mist.png")
                + "'moods': [{'id': 'dusk', 'ambient': '#7385a9'}], "
                + layers(layer(CellGrid.of("sand", 14, 14, (column, row) -> Cell.of("sand", 0, 0)))
                        + ", {'id': 'b', 'sheet': 'plank', 'rows': ['A1']}")));
        DrawList list = new DrawList();
        game.compose(new Viewpoint().trim(true).bakeStills(true), list);
        int[] first = picture(list);
        game.compose(new Viewpoint().trim(true).bakeStills(true), list);

        assertThat(Arrays.mismatch(picture(list), first)).isEqualTo(-1);
    }

    @Test
    void aTileOfAPaintedLayerPlaysItsAnimation() {
        World world = studio.world(
                """
                'tileset': {'size': [32, 32], 'sheets': [{'id': 's', 'tiles': {'A1': {'image': '32x32.png', 'animation': ['B1', 'A1'], 'millis': [500, 250]},
                  'B1': {'image': '32x32-00ff00.png'}}}]},"""
                        + layers("{'id': 'a', 'sheet': 's', 'rows': ['A1']}"));

        assertThat(IntStream.of(0, 29, 30, 44, 45).map(tick -> {
                    world.seek(tick);
                    return pixel(world, 5, 5);
                }))
                .containsExactly(GREEN, GREEN, WHITE, WHITE, GREEN);
    }

    @Test
    void whereTilesAndPropsFormACycleTheirOrderIsTheSameFromEveryCamera() {
        Random random = new Random(1);
        int cycles = 0;

        for (int round = 0; round < 60; round++) {
            CellGrid cells = CellGrid.of(
                    "wall",
                    16,
                    16,
                    (column, row) ->
                            random.nextInt(4) > 0 ? null : Cell.of(random.nextInt(4) == 0 ? "house" : "wall", 0, 0));
            List<String> props = IntStream.range(0, 30)
                    .mapToObj(i -> "{'id': 'p%d', 'image': '120x60.png', 'at': [%d, %d]}"
                            .formatted(i, random.nextInt(700), random.nextInt(600)))
                    .toList();
            World world = studio.world(DIAMONDS + layers(layer(cells).replace("'rows'", "'place': 'sorted', 'rows'"))
                    + ", 'props': " + props);
            ActionLayer layer = world.levels().layer(0);
            cycles += layer.brokenPairs().size();
            List<DepthSortable> whole = sorted(layer, new Bounds(-999, -999, 1999, 1999));
            for (int i = 0; i < 30; i++) {
                int x = random.nextInt(700);
                int y = random.nextInt(600);
                List<DepthSortable> seen = sorted(layer, new Bounds(x, y, x + 40, y + 40));

                for (int later = 1; later < seen.size(); later++) {
                    DepthSortable front = seen.get(later);
                    assertThat(seen.subList(0, later))
                            .noneMatch(back -> back.bounds().overlaps(front.bounds())
                                    && whole.indexOf(back) > whole.indexOf(front));
                }
            }
        }
        assertThat(cycles).isGreaterThan(10);
    }

    private static List<DepthSortable> sorted(ActionLayer layer, Bounds view) {
        ScratchList<DepthSortable> things = new ScratchList<>();
        layer.collect(view.left(), view.top(), view.right(), view.bottom(), things);
        layer.sort(things);
        return IntStream.range(0, things.size()).mapToObj(things::get).toList();
    }

    private static String onGrid(GridShape shape, Stagger stagger) {
        return SQUARES.replace(
                "'tileset': {",
                "'tileOrigin': [30, 5], 'tileset': {'grid': '" + Words.word(shape) + "', 'stagger': '"
                        + Words.word(stagger) + "', ");
    }

    private static String layer(CellGrid cells) {
        return "{'id': '%s', 'sheet': '%1$s', 'rows': ['%s']}"
                .formatted(cells.sheet(), String.join("', '", cells.text()));
    }

    private static String layers(String layers) {
        return "'levels': [{'id': 'main', 'layers': [" + layers + "]}]";
    }

    /** Puts the hero at a place that is counted in columns and rows of {@link #DIAMONDS}. */
    private static void standAt(World world, double column, double row) {
        world.player().placeAt(new Spot(onDiamonds(column, row), 0));
    }

    private static Point onDiamonds(double column, double row) {
        return new Point(400 + 32 * (column - row), 100 + 16 * (column + row));
    }

    /** For each tile whose picture overlaps the hero's, whether he is drawn after it. */
    private static Map<Bounds, Boolean> overlappingTiles(World world) {
        DrawList list = Studio.frame(world);
        Bounds hero = Studio.drawn(list, "hero").widened(-1);
        Map<Bounds, Boolean> sides = new HashMap<>();
        boolean heroToCome = true;
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            heroToCome &= !"hero".equals(quad.owner);
            Bounds box = new Bounds(quad.left(), quad.top(), quad.right(), quad.bottom());
            if ("main".equals(quad.owner) && hero.overlaps(box)) {
                sides.put(box, heroToCome);
            }
        }
        return sides;
    }

    private static boolean isGround(World world, double x, double y) {
        return world.ground(0).contains(new Spot(new Point(x, y), 0));
    }

    private static int pixel(World world, int x, int y) {
        return picture(world)[y * world.scene().view().width() + x] & WHITE;
    }

    private static int[] picture(World world) {
        return picture(Studio.frame(world));
    }

    private static int[] picture(DrawList list) {
        int[] pixels = new int[list.width() * list.height()];
        new BandPainter().paint(list, pixels, list.top(), list.bottom());
        return pixels;
    }
}
