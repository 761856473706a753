package dev.groundline.pipeline.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileSource;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an imported map's walls, ground and exits are taken from. */
class MapWallsTest {
    @TempDir
    Path folder;

    /** The tiles are 1 plain, 2 blank, 3 with a template's shape on its bottom half, and 4 marked by a property. */
    @BeforeEach
    void writeTheTileset() throws IOException {
        Path art = Files.createDirectory(folder.resolve("art"));
        Pictures.save(art.resolve("tiles.png"), Pictures.draw(40, 10, (x, y) -> x / 10 == 1 ? 0 : Pictures.RED));
        Scenes.write(art.resolve("half.tx"), "<template><object width='10' height='5'/></template>");
        Scenes.write(
                art.resolve("tiles.tsx"),
                """
                <tileset tilewidth='10' tileheight='10'><image source='tiles.png'/>
                 <tile id='2'><objectgroup><object template='half.tx' y='5'/></objectgroup></tile>
                 <tile id='3'><properties><property name='collides' type='bool' value='true'/></properties></tile>
                </tileset>""");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            Things         | warp    | Stairs to top floor | Exits
            Exits          | ''      | top floor           | Exits
            Things         | ''      | Stairs to top floor | Exits
            Collision      | door    | ''                  | Exits
            Events         | ''      | door                | Exits
            Things         | ''      | top floor           | Other hotspots
            Things         | ''      | wall sign           | Other hotspots
            Things         | picture | north wall          | Other hotspots
            Triggers       | ''      | secret wall         | Other hotspots
            Things         | ''      | wallet              | Other hotspots
            No collision   | ''      | bush                | Other hotspots
            Things         | ''      | NorthWall2          | Walls
            Things         | ''      | wall left           | Walls
            collision_1    | tree    | forest floor        | Walls
            Events         | Wall    | exit                | Walls
            Non-walkable   | ''      | ''                  | Walls
            Things         | ''      | Floor 2             | The only ground
            Walkable areas | ''      | by the wall         | The only ground
            """)
    void aShapeGoesByItsClassThenItsLayerThenItsName(String layer, String kind, String name, String heading)
            throws IOException {
        Imported imported = read(
                "<group name='Ground floor'><objectgroup name='%s'><object type='%s' name='%s' width='10' height='10'/>"
                                .formatted(layer, kind, name)
                        + "</objectgroup></group>");

        assertThat(imported.decisions())
                .filteredOn(line -> line.contains(": the "))
                .singleElement()
                .asString()
                .startsWith(heading);
        assertThat(imported.scene().walk())
                .extracting(WalkArea::blocked)
                .isEqualTo(
                        heading.equals("Walls")
                                ? List.of(true)
                                : heading.endsWith("ground") ? List.of(false) : List.of());
        assertThat(imported.scene().hotspots())
                .hasSize(1 - imported.scene().walk().size());
    }

    @Test
    void aRoomyShapeIsGroundByTheLastWordOfItsName() throws IOException {
        Imported imported = read("<objectgroup><object name='Kitchen floor' width='40' height='20'/></objectgroup>");
        assertThat(imported.decisions()).contains("The only ground: the shape \"Kitchen floor\".");
    }

    @Test
    void aCollisionLayerBlocksAndIsNotDrawn() throws IOException {
        Imported imported = read(tiles("Walls", "0,0,0,1") + tiles("Collision", "1,2,3,0"));

        assertWalls(imported, new Bounds(0, 0, 10, 10), new Bounds(20, 5, 30, 10));
        assertThat(Maps.layersOf(imported.scene()))
                .filteredOn(TileLayer::visible)
                .extracting(TileLayer::id)
                .containsExactly("walls");
        assertThat(imported.decisions()).contains("Walls: the undrawn layer \"Collision\".");
    }

    @Test
    void theGroundIsTheFloorsTilesUnlessTheyAreFewOrSomethingElseSaysWhere() throws IOException {
        String floor = tiles("Floor", "1,1,1,0,1,1,1,0");
        String area = "<objectgroup><object name='Walkable' width='10' height='20'/></objectgroup>";
        String marks = tiles("Walkable", "1,1,0,0,1,1,0,0").replace("<layer", "<layer visible='0'");

        assertWalls(read(floor), new Bounds(30, 0, 40, 20));
        assertWalls(read(tiles("Flowers", "1,0,0,4")), new Bounds(30, 0, 40, 10));
        assertWalls(read(floor + area), new Bounds(10, 0, 40, 20));
        assertWalls(read(floor + marks), new Bounds(20, 0, 40, 20));
    }

    @Test
    void tilesBlockOverTheActorsAndUnderPlanesToo() throws IOException {
        Imported imported = read(tiles("Sand", "4,1,1,1") + "<imagelayer><image source='art/tiles.png'/></imagelayer>"
                + tiles("Roof", "0,0,3,1"));

        assertThat(imported.scene().planes()).hasSize(2);
        assertWalls(imported, new Bounds(0, 0, 10, 10), new Bounds(20, 5, 30, 10));
    }

    @Test
    void blankMarkersBlockWhereThereAreNoOthers() throws IOException {
        assertWalls(read(tiles("Blocked", "0,2,2,0")), new Bounds(10, 0, 30, 10));
    }

    @Test
    void aLayerOfWallsIsDrawnAndBlocksUnlessItsTilesSayWhere() throws IOException {
        Imported imported =
                read(tiles("Floor", "1,1,1,1,1,1,1,1") + tiles("Walls", "1,1,0,0") + tiles("Wall lamps", "0,0,0,1"));
        assertThat(Maps.layersOf(imported.scene()))
                .filteredOn(TileLayer::visible)
                .hasSize(3);
        assertWalls(imported, new Bounds(0, 0, 20, 10));
        assertWalls(
                read(tiles("Floor", "1,1,1,1,1,1,1,1") + tiles("Walls", "1,3,1,4")),
                new Bounds(10, 5, 20, 10),
                new Bounds(30, 0, 40, 10));
    }

    @Test
    void aLayersPropertyOutranksItsName() throws IOException {
        String property = "<properties><property name='collides' type='bool' value='%s'/></properties></layer>";
        Imported imported = read(tiles("Walls", "1,0,0,0").replace("</layer>", property.formatted(false))
                + tiles("Water", "0,0,1,0").replace("</layer>", property.formatted(true)));
        assertWalls(imported, new Bounds(20, 0, 30, 10));
        assertThat(Maps.layersOf(imported.scene()))
                .filteredOn(TileLayer::visible)
                .hasSize(2);
    }

    @Test
    void tileObjectsBlockOutsideTheActionLayerToo() throws IOException {
        Imported imported = read(
                """
                <objectgroup draworder='index' offsetx='1'><object gid='3' x='10' y='20' width='20' height='20'/>
                 <object gid='3' visible='0'/></objectgroup>
                <objectgroup name='Collision' visible='0'><object gid='1' rotation='90'/></objectgroup>""");
        assertWalls(imported, new Bounds(11, 10, 31, 20), new Bounds(0, 0, 10, 10));
        assertThat(imported.scene().props()).hasSize(2);
    }

    @Test
    void anOpenLineThatBlocksIsAThinWall() throws IOException {
        Imported imported = read(
                """
                <objectgroup><object x='5' y='5'><polyline points='0,0 10,0 10,8'/>
                 <properties><property name='walkable' type='bool' value='false'/></properties></object></objectgroup>""");
        assertWalls(imported, new Bounds(4.5, 4.5, 15.5, 5.5), new Bounds(14.5, 4.5, 15.5, 13.5));
        assertThat(imported.warnings()).isEmpty();
    }

    private static String tiles(String name, String row) {
        return "<layer name='" + name + "' width='4' height='" + (row.length() + 1) / 8 + "'><data encoding='csv'>"
                + row + "</data></layer>";
    }

    /** Holds the ground that is played on to these, at four points of each pixel. */
    private void assertWalls(Imported imported, Bounds... walls) {
        Ground ground = new World(
                        FilePath.of(folder.resolve("map.scene.json")),
                        imported.scene(),
                        new Assets(FileSource.DISK, new ImageFiles()))
                .ground(0);
        for (double y = 0.25; y < 20; y += 0.5) {
            for (double x = 0.25; x < 40; x += 0.5) {
                Bounds point = new Bounds(x, y, x, y).widened(0.1);
                assertThat(ground.contains(new Spot(x, y, 0)))
                        .as("%s, %s", x, y)
                        .isEqualTo(Stream.of(walls).noneMatch(point::overlaps));
            }
        }
    }

    private Imported read(String layers) throws IOException {
        Path map = Scenes.write(
                folder.resolve("map.tmx"),
                "<map width='4' height='2' tilewidth='10' tileheight='10'><tileset firstgid='1' source='art/tiles.tsx'/>"
                        + layers + "</map>");
        return TiledImport.read(FilePath.of(map), FilePath.of(folder.resolve("map.scene.json")), Progress.NONE);
    }
}
