package dev.groundline.pipeline.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.groundline.art.Bitmap;
import dev.groundline.format.Problem;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.tiled.Maps;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LdtkImportTest {
    private static final int BACKGROUND = 0xff102030;

    /** Three by two tiles of 8 pixels, inside a padding of 1 and 2 apart, and more that its edges cut short. */
    private static final Bitmap SHEET =
            Pictures.draw(34, 25, (x, y) -> (x + y) % 5 == 0 ? 0 : 0xff000040 | x << 18 | y << 11);

    private static final String DEFINITIONS =
            """
            'defs': {
              'tilesets': [{'uid': 1, 'identifier': 'Sheet', 'relPath': 'sheet.png', 'pxWid': 34, 'pxHei': 25, '__cWid': 4, 'tileGridSize': 8, 'padding': 1, 'spacing': 2,
                 'enumTags': [{'enumValueId': 'Solid', 'tileIds': [6]}], 'customData': [{'tileId': 1, 'data': 'wet'}]},
                {'uid': 9, 'identifier': 'Internal_Icons', 'relPath': null}],
              'layers': [{'uid': 2, 'intGridValues': [{'value': 2, 'identifier': 'ladder', 'color': '#00FF00'}, {'value': 1, 'identifier': 'dirt', 'color': '#804000'}, {'value': 3, 'identifier': null}]},
                {'uid': 3, 'intGridValues': [{'value': 1, 'identifier': 'floor'}, {'value': 2, 'identifier': 'deep_water'}]},
                {'uid': 4, 'parallaxFactorX': 0.25, 'parallaxScaling': false}],
              'entities': [{'uid': 5, 'tileRenderMode': 'FitInside'}, {'uid': 6, 'tileRenderMode': 'Repeat'}, {'uid': 7, 'resizableX': true}]}""";

    @TempDir
    Path folder;

    @BeforeEach
    void paintTheSheet() throws IOException {
        Pictures.save(folder.resolve("sheet.png"), SHEET);
    }

    @Test
    void tilesAreDrawnInTheirOrderHoweverTheyAreStackedFlippedFadedAndShifted() throws IOException {
        Random random = new Random(1);
        int[] expected = Pictures.solid(32, 20, BACKGROUND).pixels();
        List<String> tiles = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            int jitter = random.nextInt(3) == 0 ? random.nextInt(11) - 5 : 0;
            Point at = new Point(8 * random.nextInt(4) + jitter, 8 * random.nextInt(3) - jitter);
            Point source = new Point(1 + 10 * random.nextInt(4), 1 + 10 * random.nextInt(3));
            int flips = random.nextInt(4);
            boolean faint = random.nextInt(5) == 0;
            tiles.add("{'px': [%s, %s], 'src': [%s, %s], 'f': %d, 'a': %s}"
                    .formatted(at.x(), at.y(), source.x(), source.y(), flips, faint ? 0.5 : 1));
            for (int pixel = 0; pixel < 64; pixel++) {
                int x = (int) at.x() + pixel % 8;
                int y = (int) at.y() + pixel / 8;
                int u = (int) source.x() + (flips % 2 == 0 ? pixel % 8 : 7 - pixel % 8);
                int v = (int) source.y() + (flips < 2 ? pixel / 8 : 7 - pixel / 8);
                int colour = u < SHEET.width() && v < SHEET.height() ? Pictures.at(SHEET, u, v) : 0;
                if (colour != 0 && x >= 0 && x < 32 && y >= 0 && y < 20) {
                    expected[y * 32 + x] = faint
                            ? 0xff000000 | ((colour >> 1 & 0x7f7f7f) + (expected[y * 32 + x] >> 1 & 0x7f7f7f))
                            : colour;
                }
            }
        }

        read("'levels': [" + level("Room", "'pxHei': 20", tileLayer("Art", "'autoLayerTiles': " + tiles)) + "]");

        assertThat(Pictures.difference(Scenes.whole(sceneOf("Room")), new Bitmap(32, 20, expected)))
                .isLessThanOrEqualTo(3);
        assertThat(Scenes.problems(sceneOf("Room"))).noneMatch(Problem::isError);
    }

    @Test
    void valuesBlockByTheirOwnNamesElseTheirLayersAndTheirArtIsDrawn() throws IOException {
        String art = "'autoLayerTiles': [{'px': [0, 0], 'src': [1, 1]}], '__tilesetDefUid': 1";
        Imported imported = read("'levels': [" + level("Room", "", intGrid("Collisions", 2, "1,2,3,0, 0,0,0,0", art))
                        + "]")
                .get(0);

        assertThat(groundOf("Room")).isEqualTo("#.#. ....");
        assertThat(Pictures.at(Scenes.whole(sceneOf("Room")), 0, 0)).isEqualTo(Pictures.at(SHEET, 1, 1));
        assertThat(imported.decisions().get(0))
                .isEqualTo(
                        "Walls: the value \"dirt\" of the layer \"Collisions\", the value \"3\" of the layer \"Collisions\".");
    }

    @Test
    void whereAValueIsFloorEmptyCellsAreNotGroundAndTaggedTilesBlock() throws IOException {
        read("'levels': ["
                + level(
                        "Room",
                        "",
                        tileLayer("Art", "'gridTiles': [{'px': [0, 8], 'src': [21, 11]}]"),
                        intGrid("Land", 3, "1,1,2,0, 1,1,0,1", ""))
                + "]");

        assertThat(groundOf("Room")).isEqualTo("..## #.#.");
    }

    @Test
    void valuesShowInTheirColoursOnlyWhereALevelHasNoArt() throws IOException {
        String values = intGrid("Collisions", 2, "1,2,0,0, 0,0,0,0", "");
        String art = tileLayer("Art", "'gridTiles': [{'px': [24, 8], 'src': [1, 1]}]");
        read("'levels': [" + level("Plan", "", values) + ", " + level("Room", "'worldX': 99", values, art) + "]");

        Bitmap plan = Scenes.whole(sceneOf("Plan"));
        assertThat(IntStream.of(7, 8, 16).map(x -> Pictures.at(plan, x, 7)))
                .containsExactly(0xff804000, 0xff00ff00, BACKGROUND);
        assertThat(groundOf("Plan")).isEqualTo("#... ....");
        assertThat(Pictures.at(Scenes.whole(sceneOf("Room")), 7, 7)).isEqualTo(BACKGROUND);
    }

    @Test
    void aCoarserLayerCoversSeveralCells() throws IOException {
        read("'levels': ["
                + level(
                        "Room",
                        "",
                        tileLayer("Art", "'gridTiles': []"),
                        intGrid("Walls", 2, "0,1", "'__gridSize': 16, '__cWid': 2, '__cHei': 1"))
                + "]");

        assertThat(groundOf("Room")).isEqualTo("..## ..##");
    }

    @Test
    void entitiesBecomePropsHotspotsAndEntriesWithTheirFields() throws IOException {
        String tile = "'__tile': {'tilesetUid': 1, 'x': 1, 'y': 1, 'w': 8, 'h': 8}";
        String art = "'gridTiles': [{'px': [0, 0], 'src': [1, 1]}]";
        Imported imported = read("'levels': ["
                        + level(
                                "Room",
                                "'fieldInstances': [{'__identifier': 'dark', '__value': true}]",
                                tileLayer("Leaves", art),
                                entities(
                                        entity(
                                                "Chest",
                                                5,
                                                tile
                                                        + ", 'px': [16, 16], '__pivot': [0.5, 1], 'width': 20, 'height': 16, 'fieldInstances': [{'__identifier': 'loot', '__value': ['Key', null]}]"),
                                        entity("Chain", 6, tile + ", 'width': 12"),
                                        entity("PlayerStart", 5, tile + ", 'px': [8, 8]"),
                                        entity("Secret", 7, "'px': [24, 0]"),
                                        entity("Bat", 5, "'__tile': {'tilesetUid': 9, 'w': 8, 'h': 8}")),
                                tileLayer("Grass", art))
                        + "]")
                .get(0);
        Scene scene = imported.scene();

        assertThat(scene.props())
                .extracting(Prop::id, prop -> prop.picture().region().width(), Prop::position, Prop::scale)
                .containsExactly(
                        tuple("chain", 8, Point.ZERO, null),
                        tuple("chain-part", 4, new Point(8, 0), null),
                        tuple("chest", 8, new Point(8, 8), new Factor(2, 2)));
        assertThat(scene.props().get(2).notes().properties().json())
                .isEqualToIgnoringWhitespace("{\"class\": \"Chest\", \"iid\": \"Chest\", \"loot\": [\"Key\", null]}");
        assertThat(scene.entries())
                .extracting(Entry::id, Entry::at)
                .containsExactly(tuple("bat", new Point(4, 4)), tuple("playerstart", new Point(12, 12)));
        assertThat(scene.hotspots()).extracting(Hotspot::id).containsExactly("secret");
        assertThat(scene.notes().properties().json()).contains("dark");
        assertThat(Maps.layersOf(scene))
                .extracting(TileLayer::id, TileLayer::place)
                .containsExactly(tuple("grass", TileLayer.Place.UNDER), tuple("leaves", TileLayer.Place.OVER));
        assertThat(imported.warnings()).singleElement().asString().contains("Internal_Icons");
    }

    @Test
    void aBackgroundIsCroppedAndScaledAndALayerKeepsItsParallax() throws IOException {
        String background =
                "'bgRelPath': 'sheet.png', '__bgPos': {'topLeftPx': [2, 0], 'scale': [2, 2], 'cropRect': [3, 1.5, 15, 7.9]}";
        Scene scene = read("'levels': ["
                        + level(
                                "Room",
                                background,
                                tileLayer(
                                        "Hills",
                                        "'layerDefUid': 4, '__pxTotalOffsetY': 3, '__opacity': 0.5, 'gridTiles': [{'px': [0, 0], 'src': [11, 1]}]"))
                        + "]")
                .get(0)
                .scene();

        assertThat(scene.planes())
                .map(plane -> DocumentWriter.inline(plane).replace('"', '\''))
                .containsExactly(
                        "{'id': 'background', 'image': '../sheet.png', 'region': [3, 1, 15, 8], 'scale': 2, 'at': [2, 0]}",
                        "{'id': 'hills', 'type': 'tiles', 'layers': [{'id': 'tiles', 'sheet': 'sheet', 'rows': ['B1']}], 'at': [0, 3], 'parallax': [0.75, 1], 'opacity': 0.5}");
    }

    @Test
    void levelsInTheirOwnFilesAndWorldsAreJoinedByTheirEdgesAndByDoors() throws IOException {
        String door = entities(
                entity("Door", 7, "'fieldInstances': [{'__identifier': 'to', '__value': {'entityIid': 'Mat'}}]"));
        Scenes.write(
                Files.createDirectory(folder.resolve("game")).resolve("East.ldtkl"),
                level("East", "", tileLayer("Art", "'gridTiles': [{'px': [0, 0], 'src': [1, 1]}]")));
        List<Imported> scenes = read(
                """
                'levels': [], 'worlds': [
                  {'identifier': 'Town', 'worldLayout': 'Free', 'levels': [%s, {'identifier': 'East', 'worldX': 32, 'layerInstances': null, 'externalRelPath': 'game/East.ldtkl'}, %s]},
                  {'identifier': 'Cave', 'worldLayout': 'LinearVertical', 'levels': [%s, %s]}]"""
                        .formatted(
                                level("West", "", door),
                                level("Attic", "'worldX': -32, 'worldDepth': 1"),
                                level("West", "'worldX': -1", entities(entity("Mat", 5, ""))),
                                level("Deep", "'worldX': -1")));

        assertThat(scenes)
                .map(each -> each.scene().effects(Effect.GoTo.class).stream()
                        .map(exit -> exit.scene().stem())
                        .toList())
                .containsExactly(
                        List.of("Cave-West", "East"),
                        List.of("West"),
                        List.of(),
                        List.of("Deep"),
                        List.of("Cave-West"));
        for (String name : List.of("West", "East", "Cave-West", "Deep")) {
            assertThat(Scenes.problems(sceneOf(name))).noneMatch(Problem::isError);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            'levels': []                                             | it has no levels
            'levels': [], 'jsonVersion': '0.9.3'                     | before LDtk 1.0
            'levels': [{'identifier': 'A', 'layerInstances': []}]    | the level "A" lacks
            'levels': [{'externalRelPath': 'gone.ldtkl'}]            | "gone.ldtkl" does not exist
            'levels': [{'worldX': null}]                             | "worldX" at line 8, column 155 must be a number
            'levels': [{'layerInstances': [{'intGridCsv': [1, '2']}]}] | must be a list of numbers
            'levels': [{'layerInstances': [{'gridTiles': 'none'}]}]  | must be a list of objects
            'levels': [{'pxWid': 1e10}]                              | is too large
            'tiles': []                                              | not an LDtk project
            'levels': [                                              | Save it again from LDtk
            """)
    void aProjectThatCannotBeReadIsNamedWithTheCause(String content, String words) {
        assertThatThrownBy(() -> read(content)).hasMessageContaining(words);
    }

    /** Keys come after the usual ones, and so replace them. Layers are from the top down. */
    private static String level(String name, String keys, String... layers) {
        return object(
                "'identifier': '%s', 'pxWid': 32, 'pxHei': 16, '__bgColor': '#102030', 'layerInstances': %s"
                        .formatted(name, List.of(layers)),
                keys);
    }

    private static String tileLayer(String name, String keys) {
        return object("'__type': 'Tiles', '__identifier': '" + name + "', '__gridSize': 8, '__tilesetDefUid': 1", keys);
    }

    private static String intGrid(String name, int definition, String values, String keys) {
        return object(
                "'__type': 'IntGrid', '__identifier': '%s', '__gridSize': 8, '__cWid': 4, '__cHei': 2, 'layerDefUid': %d, 'intGridCsv': [%s]"
                        .formatted(name, definition, values),
                keys);
    }

    private static String entities(String... entities) {
        return "{'__type': 'Entities', '__identifier': 'Things', 'entityInstances': " + List.of(entities) + "}";
    }

    private static String entity(String name, int definition, String keys) {
        return object(
                "'__identifier': '%s', 'iid': '%s', 'defUid': %d, 'width': 8, 'height': 8"
                        .formatted(name, name, definition),
                keys);
    }

    private static String object(String usual, String keys) {
        return "{" + usual + (keys.isEmpty() ? "" : ", " + keys) + "}";
    }

    private String groundOf(String level) {
        Ground ground = Scenes.open(sceneOf(level)).world().ground(0);
        return IntStream.range(0, 8)
                .mapToObj(i ->
                        (i == 4 ? " " : "") + (ground.contains(new Spot(i % 4 * 8 + 4, i < 4 ? 4 : 12, 0)) ? "." : "#"))
                .collect(Collectors.joining());
    }

    private Path sceneOf(String level) {
        return folder.resolve("out/" + level + ".scene.json");
    }

    private List<Imported> read(String content) throws IOException {
        FilePath file =
                FilePath.of(Scenes.write(folder.resolve("game.ldtk"), "{" + DEFINITIONS + ", " + content + "}"));
        return MapImport.saveAll(MapImport.read(file, FilePath.of(folder.resolve("out")), Progress.NONE), false)
                .stream()
                .map(MapImport.ImportedSceneFile::imported)
                .toList();
    }
}
