package dev.groundline.editor.panels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.groundline.art.Bitmap;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

class TilesTest extends PanelTest {
    private static final int SIDE = 16;
    private static final int SAND = 0xffe0c880;
    private static final int WATER = 0xff3060c0;

    @Test
    void aSheetIsAddedAndAShoreAndAHouseArePainted() {
        writeSheet();
        open(Scene.DEFAULT.withView(new Size(10 * SIDE, 8 * SIDE)));
        text("#assets", "beach");
        showPanel("tiles");
        click("#addSheet");
        pick("beach.png");
        enter(node("#tile-width .text-field"), "16");
        enter(node("#tile-height .text-field"), "16");
        hands.click(text(".dialog-pane", "Add Tiles"));

        hands.click(text("#tiles", "sand"));
        click("#family-fill");
        onMap(5, 5).press().release();
        hands.click(text("#tiles", "water"));
        click("#family-brush");
        onMap(2.1, 5.1).press();
        onMap(4.1, 5.1).release();
        dragOnSheet(5.5, 0.5, 6.5, 2.5);
        onMap(6.5, 4.5).press().release();

        assertThat(layers())
                .extracting(TileLayer::id, TileLayer::place)
                .containsExactly(tuple("ground", TileLayer.Place.UNDER), tuple("things", TileLayer.Place.SORTED));
        CellGrid ground = layers().get(0).cells();
        assertThat(IntStream.rangeClosed(1, 4)
                        .mapToObj(column -> ground.at(column, 4).name()))
                .containsExactly("A1", "B1", "B1", "C1");
        assertThat(IntStream.rangeClosed(1, 4)
                        .mapToObj(column -> ground.at(column, 5).name()))
                .containsExactly("A3", "B3", "B3", "C3");
        assertThat(ground.at(7, 3).name()).as("the sand under the house").isEqualTo("D3");
        assertThat(layers().get(1).rows()).containsExactly("", "", "", ".*6 F1^2 G1^2", ".*6 F2^1 G2^1", ".*6 F3 G3");
        assertThat(steps()).isEqualTo(4);
        undo();
        assertThat(layers()).hasSize(1);
    }

    @Test
    void aSheetThatIsDraggedFromTheAssetsCanBeCutWithTheMouse() {
        writeSheet();
        open(Scene.DEFAULT);
        showPanel("tiles");

        hands.dragFiles(text("#assets", "beach"), node("#tiles"));
        if (OperatingSystem.current() == OperatingSystem.LINUX) {
            hands.click(text(".notice", "Cut into Tiles…"));
        }
        hands.click(text(".dialog-pane", "Add Tiles"));

        await(() -> scene().tileset() != null);
        assertThat(sheet().id()).isEqualTo("beach");
    }

    @Test
    void walkingShapesAndTerrainsAreMarkedOnTheSheet() {
        openBeach();
        hands.click(text("#tiles", "Walking"));
        dragOnSheet(0.5, 0.5, 2.5, 1.5);
        hands.click(text("#tiles", "Up"));
        dragOnSheet(3.5, 0.5, 3.5, 0.5);
        hands.click(text("#tiles", "Shape"));
        dragOnSheet(5.5, 2.5, 6.5, 2.75);
        assertThat(sheet().walk()).containsExactly("###.", "###");
        assertThat(sheet().tiles()).containsOnlyKeys("D1", "F3", "G3");
        assertThat(sheet().tiles().get("D1").up()).isTrue();
        assertThat(Bounds.of(sheet().tiles().get("G3").shapes().get(0))).isEqualTo(new Bounds(0, 8, 8, 12));

        showPanel("tiles");
        hands.click(text("#tiles", "Terrains"));
        click("#addTerrain");
        hands.click(text(".context-menu", "Mark Corners by Hand"));
        dragOnSheet(0.9, 0.9, 2.1, 0.9);
        assertThat(sheet().terrains().get(0).tiles())
                .containsOnly(
                        entry("A1", "0 0 0 1 0 0 0 0"), entry("B1", "0 0 0 1 0 1 0 0"), entry("C1", "0 0 0 0 0 1 0 0"));
    }

    @Test
    void manyTilesAndALayerAreEditedInTheInspector() {
        openBeach();
        dragOnSheet(0.5, 0.5, 1.5, 0.5);
        onMap(2.5, 2.5).press().release();
        onSheet(0.5, 0.5);
        fx(() -> new Robot().mouseClick(MouseButton.SECONDARY));
        hands.click(text(".context-menu", "Settings"));
        enter(node("#key-weight .text-field"), "0.5");
        assertThat(sheet().tiles())
                .containsOnly(
                        entry("A1", SheetTile.DEFAULT.withWeight(0.5)), entry("B1", SheetTile.DEFAULT.withWeight(0.5)));

        showPanel("tiles");
        click(".layer-place");
        hands.click(text(".context-menu", "Over the Actors"));
        click(".layer-eye");
        click(".layer-settings");
        enter(node("#key-id .text-field"), "roof");
        assertThat(layers())
                .extracting(TileLayer::id, TileLayer::place, TileLayer::visible)
                .containsExactly(tuple("roof", TileLayer.Place.OVER, false));

        hands.click(text("#outline", "Beach"));
        enter(node("#key-name .text-field"), "Quay");
        assertThat(scene().name())
                .as("the scene's row takes the inspector back")
                .isEqualTo("Quay");
    }

    @Test
    void aPlainColourIsRenamedSharedAndMadeAWall() {
        open(Scene.DEFAULT.withLevels(List.of(Level.MAIN.withTiles(List.of(". .")))));
        showPanel("tiles");
        click("#addSheet");
        pick("A tile of plain colour");
        assertThat(fx(workspace.tools().active()::get)).isEqualTo("brush");
        dialogs.answer("~");
        menu(node("#sheet"), "Rename…");
        assertThat(scene().levels().get(0).tiles()).containsExactly("~ ~");

        dialogs.answer(folder.resolve("sets/town"));
        click("#more");
        hands.click(text(".context-menu", "Share as a File…"));
        hands.click(text("#tiles", "Walking"));
        click("#sheet");
        save();

        assertThat(scene().tileset()).isEqualTo(new TilesetSource.Shared(new FilePath("sets/town.tileset.json")));
        assertThat(onDisk("sets/town.tileset.json", Tileset.class)
                        .kinds()
                        .get("~")
                        .walk())
                .isFalse();
    }

    /** A pond of 3 by 3 tiles, its inner corners and plain sand, and a house of 2 by 3 with clear edges. */
    private void writeSheet() {
        int width = 8 * SIDE;
        int[] pixels = new int[width * 3 * SIDE];
        for (int i = 0; i < pixels.length; i++) {
            double x = (i % width + 0.5) / SIDE;
            double y = (Math.floorDiv(i, width) + 0.5) / SIDE;
            boolean pond = x > 0.5 && x < 2.5 && y > 0.5 && y < 2.5;
            boolean roundIsland = x > 3 && y < 2 && (Math.abs(x - 4) > 0.5 || Math.abs(y - 1) > 0.5);
            boolean ground = x < 4 || (x < 5 && y < 2);
            pixels[i] = ground ? (pond || roundIsland ? WATER : SAND) : x > 5.2 && x < 6.8 ? 0xffa04030 : 0;
        }
        write("beach.png", PngWriter.write(new Bitmap(width, 3 * SIDE, pixels)));
    }

    private void openBeach() {
        writeSheet();
        TileSheet beach = TileSheet.DEFAULT.withId("beach").withPicture(Picture.of("beach.png"));
        open(Scene.DEFAULT
                .withName("Beach")
                .withView(new Size(10 * SIDE, 8 * SIDE))
                .withTileset(Tileset.DEFAULT.withSize(new Size(SIDE, SIDE)).withSheets(List.of(beach))));
        showPanel("tiles");
    }

    private void dragOnSheet(double column, double row, double toColumn, double toRow) {
        onSheet(column, row).press();
        onSheet(toColumn, toRow).release();
    }

    /** Places are in tiles. */
    private Hands onSheet(double column, double row) {
        Node sheet = node("#sheet");
        return hands.moveTo(fx(() -> {
            double side = sheet.getLayoutBounds().getWidth() / 8;
            return sheet.localToScreen(column * side, row * side);
        }));
    }

    private Hands onMap(double column, double row) {
        SceneCanvas canvas = (SceneCanvas) node(".scene-canvas");
        return hands.moveTo(fx(() -> canvas.screenPointOf(new Point(column * SIDE, row * SIDE))));
    }

    private List<TileLayer> layers() {
        return scene().levels().get(0).layers();
    }

    private TileSheet sheet() {
        return ((Tileset) scene().tileset()).sheets().get(0);
    }
}
