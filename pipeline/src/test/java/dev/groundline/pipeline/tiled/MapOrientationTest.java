package dev.groundline.pipeline.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.navigation.Spot;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import dev.groundline.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps on every grid are drawn as Tiled's own rasterizer draws them, and walked as they are drawn. */
class MapOrientationTest {
    private static final int SIDE = 16;
    private static final String TILESETS =
            """
            <tileset firstgid='1' name='flat' tilewidth='16' tileheight='16' margin='1' spacing='2'><image source='flat.png'/></tileset>
            <tileset firstgid='10' name='tall' tilewidth='12' tileheight='30'><tileoffset x='3' y='-2'/><image source='tall.png'/></tileset>
            <tileset firstgid='20' name='loose'><tile id='37'><image source='loose.png'/></tile></tileset>""";

    @TempDir
    Path folder;

    private final Random random = new Random(1);

    @BeforeEach
    void paintTheSheets() throws IOException {
        for (String name : List.of("flat 54 36", "tall 24 30", "loose 20 10")) {
            String[] parts = name.split(" ", -1);
            Pictures.save(
                    folder.resolve(parts[0] + ".png"),
                    Pictures.draw(
                            Integer.parseInt(parts[1]),
                            Integer.parseInt(parts[2]),
                            (x, y) -> random.nextInt(4) == 0 ? 0 : 0xff000000 | random.nextInt()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "orthogonal, y, odd, 16, 0",
        "isometric, y, odd, 8, 0",
        "orthogonal, y, odd, 16, 1",
        "staggered, y, odd, 8, 0",
        "staggered, y, even, 8, 1",
        "staggered, x, odd, 8, 1",
        "staggered, x, even, 8, 0",
        "hexagonal, y, odd, 16, 1",
        "hexagonal, y, even, 16, 0",
        "hexagonal, x, odd, 16, 0",
        "hexagonal, x, even, 16, 1"
    })
    void aMapIsDrawnAsTiledDrawsIt(String orientation, String axis, String index, int height, int infinite)
            throws IOException, InterruptedException {
        // Turns by sixths put pixels between others, where painters may differ.
        int flipBits = orientation.equals("hexagonal") ? 6 : 7;
        String objects = infinite == 1
                ? ""
                : "<objectgroup><object gid='10' x='24' y='32' width='12' height='30'/>"
                        + "<object gid='2147483705' x='40' y='16' width='20' height='10'/></objectgroup>";
        Path map = map(
                "orientation='%s' staggeraxis='%s' staggerindex='%s' hexsidelength='6' tileheight='%d' infinite='%d'"
                        .formatted(orientation, axis, index, height, infinite),
                layer("opacity='1'", infinite, flipBits, 1, 2, 3, 4, 5, 6)
                        + layer("opacity='0.5' tintcolor='#ff80c0'", infinite, flipBits, 0, 0, 0, 2, 57)
                        + layer("", infinite, flipBits, 0, 0, 0, 10, 11)
                        + objects
                        + layer("name='roof'", infinite, flipBits, 0, 0, 0, 0, 3));

        Bitmap ours = Scenes.whole(importOf(map));

        assertThat(Pictures.difference(ours, Maps.rasterized(map, Rgba.BLACK))).isLessThanOrEqualTo(3);
    }

    @Test
    void anIsometricMapsShapesAndWallsLieAlongItsDiagonals() throws IOException {
        String cells = "<layer name='%s' width='7' height='5'><data encoding='csv'>%s</data></layer>";
        Path scene = importOf(
                map(
                        "orientation='isometric' tileheight='8'",
                        cells.formatted("grass", "1,".repeat(35))
                                + cells.formatted("Collision", "0,1," + "0,".repeat(33))
                                + "<objectgroup><object name='pond wall' x='16' y='8' width='16' height='8'/><object name='start' x='4' y='36'><point/></object></objectgroup>"));
        World world = Scenes.open(scene).world();
        GridProjection grid = world.tiles().palette().grid();

        assertThat(world.scene().entries()).extracting(Entry::at).containsExactly(grid.centre(0, 4));
        for (int row = -1; row <= 5; row++) {
            for (int column = -1; column <= 7; column++) {
                Point centre = grid.centre(column, row);
                boolean wall = (row == 0 && column == 1) || (row == 1 && (column == 2 || column == 3));
                assertThat(world.ground(0).contains(new Spot(centre.x(), centre.y(), 0)))
                        .as("%d, %d", column, row)
                        .isEqualTo(!wall && Math.min(column, row) >= 0 && column < 7 && row < 5);
            }
        }
    }

    /** Tiled's rasterizer frames such a map wrongly, so it is held to a finite one. */
    @Test
    void anInfiniteIsometricMapStartsAtItsFirstChunk() throws IOException {
        String cells = "1,2,3,4,5,6";
        String rest = "</data></layer><objectgroup><object gid='10' x='%d' y='%d'/></objectgroup>";
        Bitmap finite = Scenes.whole(importOf(Scenes.write(
                folder.resolve("finite.tmx"),
                "<map orientation='isometric' width='3' height='2' tilewidth='16' tileheight='8'>" + TILESETS
                        + "<layer width='3' height='2'><data encoding='csv'>" + cells + rest.formatted(16, 16)
                        + "</map>")));

        Path infinite = map(
                "orientation='isometric' tileheight='8' infinite='1'",
                "<layer><data encoding='csv'><chunk x='-4' y='7' width='3' height='2'>" + cells + "</chunk>"
                        + rest.formatted(-16, 72));

        assertThat(Pictures.difference(Scenes.whole(importOf(infinite)), finite))
                .isZero();
    }

    @Test
    void anIsometricTilesShapesLieOnItsBaseAndTallTilesAreSorted() throws IOException {
        Path map = Scenes.write(
                folder.resolve("map.tmx"),
                """
                <map orientation='isometric' width='1' height='1' tilewidth='24' tileheight='12'>
                <tileset firstgid='1' tilewidth='24' tileheight='30'><grid orientation='isometric' width='24' height='12'/><image source='tall.png'/>
                <tile id='0'><objectgroup><object width='12' height='6'/></objectgroup></tile></tileset>
                <layer width='1' height='1'><data encoding='csv'>1</data></layer>
                <layer width='1' height='1'><data encoding='csv'>1</data></layer></map>""");

        Scene scene = Scenes.open(importOf(map)).world().scene();

        assertThat(((Tileset) scene.tileset()).sheets().get(0).tiles().get("A1").shapes())
                .containsExactly(List.of(new Point(12, 18), new Point(24, 24), new Point(18, 27), new Point(6, 21)));
        assertThat(Maps.layersOf(scene))
                .extracting(TileLayer::place)
                .containsExactly(TileLayer.Place.UNDER, TileLayer.Place.SORTED);
    }

    @Test
    void hexagonsTurnBySixths() throws IOException {
        Path map = map(
                "orientation='hexagonal' hexsidelength='8' tileheight='16'",
                "<layer width='3' height='1'><data encoding='csv'>536870913,268435457,2952790017</data></layer>");

        assertThat(Maps.layersOf(Scenes.open(importOf(map)).world().scene())
                        .get(0)
                        .rows())
                .containsExactly("A1r1 A1r2 A1hr3");
    }

    /** An infinite map's cells start before the first column and row. */
    private String layer(String attributes, int infinite, int flipBits, int... tiles) {
        String cells = IntStream.range(0, infinite == 1 ? SIDE * SIDE : 35)
                .map(i -> tiles[random.nextInt(tiles.length)])
                .mapToObj(tile -> Integer.toUnsignedString(tile == 0 ? 0 : tile | (random.nextInt(8) & flipBits) << 29))
                .collect(Collectors.joining(","));
        return "<layer width='7' height='5' " + attributes + "><data encoding='csv'>"
                + (infinite == 1 ? "<chunk x='-16' y='-32' width='16' height='16'>" + cells + "</chunk>" : cells)
                + "</data></layer>";
    }

    private Path map(String attributes, String layers) throws IOException {
        return Scenes.write(
                folder.resolve("map.tmx"),
                "<map width='7' height='5' tilewidth='16' " + attributes + ">" + TILESETS + layers + "</map>");
    }

    private Path importOf(Path map) throws IOException {
        FilePath scene = FilePath.of(folder.resolve("map.scene.json"));
        TiledImport.read(FilePath.of(map), scene, Progress.NONE).save(scene);
        return scene.toPath();
    }
}
