package dev.groundline.editor.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TilesTest extends PanelTest {
    @Test
    void theScenesRowTakesTheInspectorBackFromATile() {
        open(Scene.DEFAULT.withName("Yard"));
        showPanel("tiles");
        click("#addColor");
        node("#key-walk .check-box");

        hands.click(text("#outline", "Yard"));
        enter(node("#key-name .text-field"), "Quay");

        assertThat(scene().name()).isEqualTo("Quay");
    }

    @Test
    void aPaletteIsMadeFromASheetAndColoursEditedAndShared() {
        int[] pixels = new int[48 * 16];
        IntStream.range(0, pixels.length).filter(i -> i % 48 / 16 != 1).forEach(i -> pixels[i] = 0xff408020);
        write("sheet.png", PngWriter.write(new Bitmap(48, 16, pixels)));
        open(Scene.DEFAULT.withLevels(List.of(Level.MAIN.withTiles(List.of(".#a")))));
        text("#assets", "sheet");
        click("#tab-tiles");

        click("#addSheet");
        pick("sheet.png");
        enter(node("#tile-width .text-field"), "14");
        enter(node("#tile-spacing .text-field"), "2");
        assertThat(all(".frame-box")).hasSize(3);
        hands.click(text(".dialog-pane", "Add Tiles"));
        node(".tile-kind", 1);
        click("#addColor");
        Tileset tileset = (Tileset) scene().tileset();
        assertThat(tileset.size()).isEqualTo(new Size(14, 16));
        assertThat(tileset.kinds().values())
                .extracting(kind -> kind.picture().region())
                .containsExactly(new Region(0, 0, 14, 16), new Region(32, 0, 14, 16), null);

        dialogs.answer("~");
        menu(node(".tile-kind", 2), "Rename…");
        assertThat(scene().levels().get(0).tiles()).containsExactly(".#~");

        dialogs.answer(folder.resolve("sets/town"));
        click("#more");
        hands.click(text(".context-menu", "Share as a File…"));
        hands.click(node(".tile-kind", 1));
        assertThat(fx(workspace.tools().tileKind()::get)).isEqualTo("#");
        assertThat(fx(workspace.tools().active()::get)).isEqualTo("brush");
        click("#key-walk .check-box");
        save();

        assertThat(scene().tileset()).isEqualTo(new TilesetSource.Shared(new FilePath("sets/town.tileset.json")));
        TileKind wall = onDisk("sets/town.tileset.json", Tileset.class).kinds().get("#");
        assertThat(wall.walk()).isFalse();
        assertThat(wall.picture().image()).isEqualTo(new FilePath("../sheet.png"));
    }
}
