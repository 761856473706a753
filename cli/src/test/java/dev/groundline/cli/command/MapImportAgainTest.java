package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.importing.MapUpdate;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imports a changed Tiled map into a scene that has been edited meanwhile. */
class MapImportAgainTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;

    /** The map's tiles as earlier releases imported them. */
    private static final String OF_LETTERS =
            """
    {"version": 1, "view": [2, 1], "tileset": {"size": [1, 1], "kinds": {
      "a": {"image": "tiles.png", "region": [0, 0, 1, 1]}, "b": {"image": "tiles.png", "region": [1, 0, 1, 1]}}},
     "planes": [{"id": "lawn", "type": "tiles", "tiles": ["ab"]}]}""";

    @TempDir
    Path folder;

    private Path map;
    private Path scene;

    @BeforeEach
    void importAMap() throws IOException {
        paintTiles(RED, GREEN);
        scene = folder.resolve("town.scene.json");
        map = Files.writeString(
                folder.resolve("town.tmx"),
                """
                <map width='2' height='1' tilewidth='1' tileheight='1'>
                  <tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='2' columns='2'>
                    <image source='tiles.png' trans='ff00ff' width='2' height='1'/>
                  </tileset>
                  <layer name='lawn' width='2' height='1'><data encoding='csv'>1,2</data></layer>
                  <objectgroup name='things'>
                    <object id='1' name='door' x='0' y='0' width='1' height='1'/>
                    <object id='2' name='sign' x='10' y='0' width='1' height='1'/>
                    <object id='3' name='sign' x='20' y='0' width='1' height='1'/>
                  </objectgroup>
                </map>""");
        importAgain().exits(0);
    }

    @Test
    void theMapsChangesArriveAndWhatWasTypedStays() throws IOException {
        note("door");
        note("sign-2");
        assertThat(importAgain().exits(0).out())
                .contains("Nothing is new", "Walls: none", "no actions yet: the shape \"door\".");
        edit(map, "1,2<", "2,1<");
        edit(map, "name='door' x='0'", "name='door' x='77'");
        paintTiles(RED, BLUE);

        importAgain().exits(0);

        assertThat(Files.readString(scene)).contains("On door", "On sign-2", "[77, 0]");
        Path picture = folder.resolve("shot.png");
        Call.of("render", scene, "-o", picture).exits(0);
        assertThat(PngReader.read(Files.readAllBytes(picture)).pixels()).containsExactly(BLUE, RED);
        assertThat(folder.resolve("town-tiles").toFile().list())
                .filteredOn(name -> name.endsWith(".imported"))
                .hasSize(1);
    }

    @Test
    void aValueThatBothHaveChangedIsRefused() throws IOException {
        edit(scene, "[0, 0]", "[-5, 0]");
        edit(map, "name='door' x='0'", "name='door' x='77'");
        assertRefused("door");
    }

    @Test
    void anEditNeverFollowsANumberedIdToAnotherObject() throws IOException {
        note("sign-2");
        edit(map, "<object id='2'", "<object id='4' name='sign' x='5' y='0' width='1' height='1'/><object id='2'");
        assertRefused("\"sign-2\"");
    }

    @Test
    void cellsThatWerePaintedHereStayBesideThoseOfTheMap() throws IOException {
        edit(scene, "\"A1 B1\"", "\"A1 B1h\"");
        edit(map, "1,2<", "0,2<");

        importAgain().exits(0);

        assertThat(Files.readString(scene)).contains("\". B1h\"");
        edit(map, "0,2<", "0,1<");
        assertRefused("lawn");
    }

    @Test
    void whatWasAddedMovesWithAMapThatGrowsAtItsTopOrLeft() throws IOException {
        edit(map, "<map", "<map infinite='1' orientation='isometric'");
        edit(map, "tilewidth='1' tileheight='1'>", "tilewidth='4' tileheight='2'>");
        edit(map, "1,2<", "<chunk x='0' y='0' width='2' height='1'>1,2</chunk><");
        Call.of("import", map, "-o", scene, "--replace").exits(0);
        note("sign-2");
        edit(scene, "\"A1 B1\"", "\"A1 B1h\"");
        edit(
                scene,
                "\"hotspots\"",
                """
                "entries": [{"id": "mine", "at": [2, 1]}], "bands": [{"variant": "near", "top": 1}],
                "lights": [{"id": "lamp", "at": [4, 2]}], "hotspots\"""");

        edit(map, "</chunk>", "</chunk><chunk x='-2' y='0' width='2' height='1'>2,2</chunk>");

        assertThat(importAgain().exits(0).out()).contains("moved by [4, 2]");
        assertThat(Files.readString(scene))
                .contains("B1*2 A1 B1h", "\"at\": [6, 3]", "\"at\": [8, 4]", "\"top\": 3", "On sign-2");
        assertThat(importAgain().exits(0).out()).contains("Nothing is new");
    }

    @Test
    void aSceneFromTheFirstReleaseHasNoRecordOfItsImportAndIsLeftAlone() throws IOException {
        Files.writeString(scene, OF_LETTERS);

        assertRefused("no record of an import");
    }

    @Test
    void aRecordedImportOfLettersBecomesLayersAndKeepsWhatWasAdded() throws IOException {
        Files.writeString(folder.resolve("town-tiles/old.imported"), OF_LETTERS);
        String edited = OF_LETTERS.replace(
                "\"planes\"",
                """
    "imported": {"town.tmx": {"base": "town-tiles/old.imported"}},
    "entries": [{"id": "mine", "at": [1, 0]}], "planes\"""");
        Files.writeString(scene, edited.replace("\"ab\"", "\"bb\""));
        assertRefused("lawn");

        Files.writeString(scene, edited);
        importAgain().exits(0);

        assertThat(Files.readString(scene)).contains("\"mine\"", "\"A1 B1\"").doesNotContain("kinds", "planes");
    }

    @Test
    void aSceneThatIsSavedInAnotherFolderKeepsItsEditsAndLeavesTheOriginalsBase() throws IOException {
        addNumberedTileObjects();
        Path copy = Files.createDirectory(folder.resolve("act2")).resolve("square.scene.json");
        Scene original = Imported.sceneAt(FilePath.of(scene));
        Files.write(copy, DocumentWriter.write(References.rebase(original, FilePath.of(scene), FilePath.of(copy))));
        edit(map, "name='door' x='0'", "name='door' x='77'");

        for (Path each : List.of(copy, scene)) {
            Call.of("import", map, "-o", each).exits(0);
            assertThat(Files.readString(each)).contains("On tree-2", "[77, 0]");
            assertThat(MapUpdate.sourcesOf(Imported.sceneAt(FilePath.of(each)), FilePath.of(each)))
                    .containsExactly(FilePath.of(map));
        }
    }

    @Test
    void aSceneThatHasFollowedItsMapToAnotherFolderKeepsItsEdits() throws IOException {
        edit(map, " trans='ff00ff'", "");
        addNumberedTileObjects();
        Path maps = Files.createDirectory(folder.resolve("maps"));
        map = Files.move(map, maps.resolve("town.tmx"));
        Files.move(folder.resolve("tiles.png"), maps.resolve("tiles.png"));
        Scene relinked = References.rewritePaths(
                Imported.sceneAt(FilePath.of(scene)),
                path -> path.value().contains("/") ? path : new FilePath("maps/" + path));
        Files.write(scene, DocumentWriter.write(relinked));
        edit(map, "name='door' x='0'", "name='door' x='77'");

        importAgain().exits(0);

        assertThat(Files.readString(scene)).contains("On tree-2", "[77, 0]");
    }

    @Test
    void aWorldGoesToAFolder() throws IOException {
        Path world = Files.writeString(folder.resolve("land.world"), "{\"maps\": [{\"fileName\": \"town.tmx\"}]}");

        assertThat(Call.of("import", world, "-o", scene).exits(2).err()).contains("must name a folder");
        assertThat(Call.of("import", world, "-o", folder.resolve("land"))
                        .exits(0)
                        .out())
                .contains("Added 1 tile layer to", "town.scene.json");
    }

    private void addNumberedTileObjects() throws IOException {
        String tree = "<object id='%d' name='tree' gid='1' x='1' y='1' width='1' height='1'/>";
        edit(map, "</objectgroup>", tree.formatted(4) + tree.formatted(5) + "</objectgroup>");
        importAgain().exits(0);
        note("tree-2");
    }

    private void assertRefused(String subject) throws IOException {
        String before = Files.readString(scene);
        assertThat(importAgain().exits(1).err()).contains(subject, "--replace");
        assertThat(scene).hasContent(before);
    }

    private Call importAgain() {
        return Call.of("import", map, "-o", scene);
    }

    private void paintTiles(int... colours) throws IOException {
        Files.write(folder.resolve("tiles.png"), PngWriter.write(new Bitmap(2, 1, colours)));
    }

    private void note(String id) throws IOException {
        edit(scene, "\"id\": \"" + id + "\"", "\"id\": \"" + id + "\", \"note\": \"On " + id + "\"");
    }

    private static void edit(Path file, String from, String to) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(from);
        Files.writeString(file, text.replace(from, to));
    }
}
