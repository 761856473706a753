package dev.groundline.pipeline.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.format.Problem;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imports Tiled's {@code .world} files. */
class WorldImportTest {
    @TempDir
    Path folder;

    @BeforeEach
    void paintATile() throws IOException {
        Pictures.save(folder.resolve("grass.png"), Pictures.solid(10, 10, Pictures.GREEN));
    }

    @Test
    void neighboursAreJoinedWhereBothHaveGround() throws IOException {
        map("west", "orthogonal", "0,0,1, 0,0,0, 0,0,0");
        map("east", "orthogonal", "0,0,0, 1,0,0, 0,0,0");
        map("far", "orthogonal", "0,0,0, 0,0,0, 0,0,0");
        List<Scene> scenes = world(
                "'maps': [{'fileName': 'west.tmx', 'x': -30, 'y': 0}, {'fileName': 'east.tmx', 'x': 0, 'y': 10}, {'fileName': 'far.tmx', 'x': 30, 'y': 40}, {'fileName': 'gone.tmx'}]");

        assertThat(scenes.get(0).hotspots())
                .map(DocumentWriter::inline)
                .containsExactly(
                        json(
                                "{'id': 'to-east', 'on': 'enter', 'points': [[10, 10], [30, 10], [30, 20], [10, 20]], 'do': [{'goTo': 'east.scene.json', 'entry': 'from-west'}]}"));
        assertThat(scenes.get(1).entries())
                .map(DocumentWriter::inline)
                .containsExactly(json("{'id': 'from-west', 'at': [25, 5]}"));
        assertThat(scenes.get(0).entries())
                .map(DocumentWriter::inline)
                .containsExactly(json("{'id': 'from-east', 'at': [5, 15], 'facing': 'left'}"));
        assertThat(scenes.get(2).hotspots()).isEmpty();
        assertThat(Scenes.problems(folder.resolve("out/west.scene.json"))).noneMatch(Problem::isError);
    }

    @Test
    void patternsPlaceMapsAndIsometricOnesJoinAlongTheirDiagonals() throws IOException {
        map("m0_0", "isometric", "0,".repeat(9));
        map("m1_1", "isometric", "0,".repeat(9));

        List<Scene> scenes = world(
                "'patterns': [{'regexp': 'm(\\\\d+)_(\\\\d+)\\\\.tmx', 'multiplierX': 15, 'multiplierY': 15, 'offsetX': 7}]");

        assertThat(scenes.get(0).hotspots())
                .singleElement()
                .extracting(Hotspot::points)
                .isEqualTo(List.of(new Point(15, 0), new Point(30, 15), new Point(15, 30), new Point(0, 15)));
        assertThat(scenes.get(1).entries()).extracting(Entry::at).containsExactly(new Point(20, 20));
    }

    @Test
    void aSceneThatCameFromOneMapJoinsTheWorldWithItsEdits() throws IOException {
        FilePath scene = FilePath.of(folder.resolve("out/a.scene.json"));
        MapImport.saveAll(
                MapImport.read(FilePath.of(map("a", "orthogonal", "0,".repeat(9))), scene, Progress.NONE), false);
        Files.writeString(
                scene.toPath(),
                Files.readString(scene.toPath()).replace("\"version\": 1", "\"version\": 1, \"name\": \"Mine\""));
        map("b", "orthogonal", "0,".repeat(9));

        Scene joined = world("'maps': [{'fileName': 'a.tmx', 'x': 0, 'y': 0}, {'fileName': 'b.tmx', 'x': 0, 'y': 30}]")
                .get(0);

        assertThat(joined.name()).isEqualTo("Mine");
        assertThat(joined.hotspots()).extracting(Hotspot::id).containsExactly("to-b");
        assertThat(joined.imported()).containsOnlyKeys("../land.world");
    }

    @ParameterizedTest
    @CsvSource({"day, night", "night, day"})
    void aSceneAndItsCopyEachTakeTheMapsChanges(String first, String second) throws IOException {
        FilePath map = FilePath.of(map("town", "orthogonal", "0,".repeat(9)));
        Path day = folder.resolve("day.scene.json");
        MapImport.saveAll(MapImport.read(map, FilePath.of(day), Progress.NONE), false);
        Files.copy(day, folder.resolve("night.scene.json"));
        map("town", "orthogonal", "1," + "0,".repeat(8));

        for (String name : List.of(first, second)) {
            FilePath file = FilePath.of(folder.resolve(name + ".scene.json"));
            List<MapImport.MapScene> fresh = MapImport.read(map, file, Progress.NONE);
            assertThat(MapImport.saveAll(fresh, false).get(0).imported().scene().levels())
                    .isEqualTo(fresh.get(0).fresh().scene().levels());
        }
        assertThat(folder.resolve("day-tiles").toFile().list()).hasSize(1);
    }

    @Test
    void nothingIsWrittenWhileOneSceneWouldBeLost() throws IOException {
        map("a", "orthogonal", "0,".repeat(9));
        map("b", "orthogonal", "0,".repeat(9));
        Scenes.write(Files.createDirectory(folder.resolve("out")).resolve("b.scene.json"), "{'version': 1}");

        assertThatThrownBy(() -> world("'maps': [{'fileName': 'a.tmx'}, {'fileName': 'b.tmx', 'x': 30}]"))
                .hasMessageContaining("\"b.scene.json\" differs");
        assertThat(folder.resolve("out").toFile().list()).containsExactly("b.scene.json");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'maps': []|names no map",
                "'maps': [{'fileName': 'gone.tmx'}]|\"gone.tmx\" does not exist",
                "'patterns': [{'regexp': '('}]|two numbers",
                "'maps': [|broken at line 1"
            })
    void aWorldThatCannotBeReadIsNamedWithTheCause(String content, String words) {
        assertThatThrownBy(() -> world(content)).hasMessageContaining(words);
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }

    private Path map(String name, String orientation, String walls) throws IOException {
        return Scenes.write(
                folder.resolve(name + ".tmx"),
                """
                <map orientation='%s' width='3' height='3' tilewidth='10' tileheight='10'>
                <tileset firstgid='1' tilewidth='10' tileheight='10'><image source='grass.png'/></tileset>
                <layer width='3' height='3'><data encoding='csv'>1,1,1,1,1,1,1,1,1</data></layer>
                <layer name='Collision' width='3' height='3'><data encoding='csv'>%s</data></layer></map>"""
                        .formatted(orientation, walls));
    }

    private List<Scene> world(String content) throws IOException {
        FilePath file = FilePath.of(Scenes.write(folder.resolve("land.world"), "{" + content + "}"));
        return MapImport.saveAll(MapImport.read(file, FilePath.of(folder.resolve("out")), Progress.NONE), false)
                .stream()
                .map(saved -> saved.imported().scene())
                .toList();
    }
}
