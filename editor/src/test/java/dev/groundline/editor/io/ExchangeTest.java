package dev.groundline.editor.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ExchangeTest extends EditorWindowTest {
    private static final int GREEN = 0xff40a040;
    private static final int RED = 0xffd03030;

    private record Layer(String name, int x, int y, int width, int height, int colour) {}

    private static final Layer LAWN = new Layer("Lawn", 0, 0, 200, 120, GREEN);
    private static final Layer TREE = new Layer("Tree", 20, 30, 20, 50, GREEN);
    private static final Layer GRASS = new Layer("Grass", 100, 90, 30, 20, GREEN);

    @Test
    void anImportedPaintingStaysLinkedAndGainsItsNewLayers() throws IOException {
        dialogs.answer(paint(GRASS, TREE, LAWN));
        push(KeyCode.SHORTCUT, KeyCode.I);
        clickOnceFocused("#front-plane-0");
        clickOnceFocused("Make a New Scene");
        await(() -> workspace.active().isPresent());
        assertThat(document().file().fileName()).isEqualTo("yard.scene.json");
        assertThat(scene().planes()).extracting(Plane::front).containsExactly(false, true);
        Prop tree = scene().props().get(0).withBaseline(new Baseline.Flat(70));
        assertThat(tree.picture().layer()).isEqualTo("Tree");
        fx(() -> document().apply("Baseline", scene -> Edits.replace(scene, ItemRef.of(tree), tree)));

        paint(new Layer("Rock", 150, 40, 20, 20, RED), new Layer("Tree", 20, 30, 20, 50, RED), LAWN);
        await(() -> Arrays.stream(document()
                        .world()
                        .prop(tree.id())
                        .sprite()
                        .frames()
                        .get(0)
                        .bitmap()
                        .pixels())
                .anyMatch(pixel -> pixel == RED));
        run("file.importAgain");
        clickOnceFocused("Add to yard");
        await(() -> scene().props().size() == 2);

        assertThat(scene().props()).contains(tree);
        assertThat(fx(() -> workspace.notices().all()))
                .anyMatch(notice -> notice.text().contains("\"Grass\" is no longer"));
        run("edit.undo");
        assertThat(scene().props()).containsExactly(tree);
    }

    @Test
    void aLayerThatWasLeftOutIsOfferedButStaysOut() throws IOException {
        dialogs.answer(paint(GRASS, TREE, LAWN));
        run("file.import");
        clickOnceFocused("#left-out-0");
        clickOnceFocused("Make a New Scene");
        await(() -> workspace.active().isPresent());

        paint(new Layer("Rock", 150, 40, 20, 20, RED), GRASS, TREE, LAWN);
        run("file.importAgain");
        clickOnceFocused("Add to yard");
        await(() -> scene().props().size() > 1);
        assertThat(scene().props()).extracting(Prop::id).containsExactly("tree", "rock");

        run("file.importAgain");
        clickOnceFocused("#prop-0");
        clickOnceFocused("Add to yard");
        await(() -> scene().props().size() == 3);
    }

    @Test
    void aPropKeepsItsLayerWhenANamesakeAppearsAndOnlyThenShowsItsFingerprint() throws IOException {
        dialogs.answer(paint(TREE, LAWN));
        run("file.import");
        clickOnceFocused("Make a New Scene");
        await(() -> workspace.active().isPresent());
        Selection tree = Selection.of(List.of(ItemRef.of(scene().props().get(0))));
        fx(() -> document().select(tree));
        await(() -> lookup("Layer").tryQuery().isPresent());
        assertThat(lookup("Fingerprint").tryQuery()).isEmpty();

        paint(TREE, new Layer("Tree", 150, 40, 20, 20, RED), LAWN);
        await(() -> lookup("Fingerprint").tryQuery().isPresent());
        assertThat(fx(() -> document()
                        .world()
                        .prop("tree")
                        .sprite()
                        .frames()
                        .get(0)
                        .bitmap()
                        .pixels()))
                .contains(GREEN)
                .doesNotContain(RED);
    }

    @Test
    void aTiledMapBecomesAScene() {
        picture("sky.png", 64, 32, GREEN);
        String map =
                """
                <map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
                  <imagelayer id="1" name="sky"><image source="sky.png" width="64" height="32"/></imagelayer>
                  <objectgroup name="Collision"><object width="16" height="16"/></objectgroup>
                </map>""";
        dialogs.answer(write("cave.tmx", map.getBytes(StandardCharsets.UTF_8)));
        run("file.import");
        await(() -> workspace.active().isPresent());

        assertThat(scene().extent()).isEqualTo(new Size(64, 32));
        assertThat(scene().planes()).extracting(Plane::id).containsExactly("sky");
        await(() -> workspace.notices().all().stream()
                .anyMatch(notice -> notice.text().equals("Walls: the shapes of the layer \"Collision\".")));
    }

    @Test
    void aWorldIsSavedAsScenesAndAMapsChangesCanBeUndone() {
        String map =
                "<map width='2' height='2' tilewidth='32' tileheight='32'><objectgroup><object name='%s'/></objectgroup></map>";
        String world = "{'maps': [{'fileName': 'a.tmx'}, {'fileName': 'b.tmx', 'x': 64}]}".replace('\'', '"');
        write("a.tmx", map.formatted("well").getBytes(StandardCharsets.UTF_8));
        write("b.tmx", map.formatted("mill").getBytes(StandardCharsets.UTF_8));
        dialogs.answer(write("land.world", world.getBytes(StandardCharsets.UTF_8)));
        run("file.import");
        await(() -> workspace.active().isPresent());
        assertThat(scene().hotspots()).extracting(hotspot -> hotspot.id()).containsExactly("to-b");

        write("a.tmx", map.formatted("pond").getBytes(StandardCharsets.UTF_8));
        run("file.importAgain");

        await(() ->
                workspace.active().orElseThrow().scene().entries().get(0).id().equals("pond"));
        run("edit.undo");
        assertThat(scene().entries()).extracting(entry -> entry.id()).containsExactly("well", "from-b");
    }

    @Test
    void anExportStartsFromTheScenesGameWhereverThatIs() {
        write(
                "tale.game.json",
                GameSpec.DEFAULT.withScene(new FilePath("act1/yard.scene.json")).withTitle("A Tale"));
        open(write("act1/yard.scene.json", Scene.DEFAULT));

        run("file.export");
        clickOnceFocused("#export-assets");
        clickOnceFocused("Export");
        await(() -> lookup("Show Folder").tryQuery().isPresent());

        assertThat(fx(() -> workspace.notices().all().get(0).text())).contains("tale.game.json");
    }

    @Test
    void exportSavesFirstAndRefusesABrokenScene() throws IOException {
        SceneDocument document = open(picture("yard.png", 80, 60, GREEN));
        push(KeyCode.SHORTCUT, KeyCode.E);
        clickOnceFocused("#export-assets");
        clickOnceFocused("Save and Export");
        await(() -> lookup("Show Folder").tryQuery().isPresent());
        assertThat(document.isModified()).isFalse();
        try (Stream<Path> files = Files.walk(folder.resolve("yard-game"))) {
            assertThat(files.map(Path::toString))
                    .anyMatch(name -> name.endsWith(".scene.json"))
                    .anyMatch(name -> name.endsWith(".png"));
        }

        fx(() -> document.apply("Add", scene -> Edits.add(scene, Prop.of("oak", "lost.png", Point.ZERO))));
        run("file.export");
        clickOnceFocused("Save and Export");
        await(() -> !dialogs.errors.isEmpty());
        assertThat(dialogs.errors.remove(0)).contains("yard.scene.json, line", "\"lost.png\" does not exist");
    }

    /** Clicks something in a dialog, once that has come up. */
    /** Writes an OpenRaster painting, from the top layer down. */
    private Path paint(Layer... layers) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("mimetype"));
            zip.write("image/openraster".getBytes(StandardCharsets.UTF_8));
            StringBuilder stack = new StringBuilder("<image w=\"200\" h=\"120\"><stack>");
            for (Layer layer : layers) {
                zip.putNextEntry(new ZipEntry(layer.name() + layer.x() + ".png"));
                zip.write(Files.readAllBytes(picture("layer.png", layer.width(), layer.height(), layer.colour())));
                stack.append("<layer name=\"%s\" src=\"%1$s%2$s.png\" x=\"%2$s\" y=\"%3$s\"/>"
                        .formatted(layer.name(), layer.x(), layer.y()));
            }
            zip.putNextEntry(new ZipEntry("stack.xml"));
            zip.write((stack + "</stack></image>").getBytes(StandardCharsets.UTF_8));
        }
        return write("yard.ora", bytes.toByteArray());
    }
}
