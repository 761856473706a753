package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.CutOutMoves;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CutOutToolTest extends CanvasTest {
    /** The lawn, with a wooden frame from 200, 120 to 300, 260, and a red block at its right. */
    private Scene painted() {
        Scene yard = yard().withProps(List.of());
        paint();
        return yard;
    }

    private void paint() {
        int[] pixels = new int[560 * 400];
        Arrays.setAll(pixels, i -> {
            int x = i % 560;
            int y = i / 560;
            boolean hole = x >= 230 && x < 270 && y >= 150 && y < 200;
            return x >= 200 && x < 300 && y >= 120 && y < 260 && !hole
                    ? WOOD
                    : x >= 310 && x < 322 && y >= 240 && y < 270 ? NEAR : GRASS;
        });
        try {
            SafeFiles.write(folder.resolve("lawn.png"), PngWriter.write(new Bitmap(560, 400, pixels)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void cutOutTheFrame() {
        show(painted());
        take(KeyCode.C, "cutOut");
        stroke(196, 116, 304, 264);
    }

    private int alphaAt(int x, int y) {
        Frame frame =
                fx(() -> document().world().prop("cut-out").sprite().frames().get(0));
        return frame.bitmap().alphaAt(x - frame.x(), y - frame.y());
    }

    private String[] masksOnDisk() {
        return folder.resolve("masks").toFile().list();
    }

    @Test
    void aBoxMakesAWalkBehindAndEachCorrectionIsAStep() {
        cutOutTheFrame();
        assertThat(steps()).containsExactly("Add cut-out");
        assertThat(prop("cut-out").baseline()).isEqualTo(new Baseline.Flat(260));
        assertThat(prop("cut-out").footprint()).isNotEmpty();
        assertThat(List.of(alphaAt(200, 120), alphaAt(199, 120), alphaAt(299, 259)))
                .containsExactly(255, 0, 255);

        click(316, 250);
        assertThat(alphaAt(320, 268)).isEqualTo(255);
        assertThat(prop("cut-out").baseline()).as("it follows the mask").isEqualTo(new Baseline.Flat(270));
        with(KeyCode.ALT, () -> stroke(210, 230, 240, 230));
        assertThat(List.of(alphaAt(225, 230), alphaAt(285, 135))).containsExactly(0, 255);
        assertThat(steps()).containsExactly("Add cut-out", "Add to cut-out", "Take from cut-out");
    }

    @Test
    void onlyMasksThatWereSavedStayAndUndoBringsBackTheOthers() {
        cutOutTheFrame();
        click(316, 250);
        assertThat(masksOnDisk())
                .as("recovery and the game read them from disk")
                .hasSize(2);

        save();
        String saved = prop("cut-out").mask().fileName();
        assertThat(masksOnDisk()).containsExactly(saved);

        fx(() -> document().undo());
        assertThat(masksOnDisk())
                .containsExactlyInAnyOrder(saved, prop("cut-out").mask().fileName());
        assertThat(List.of(alphaAt(210, 130), alphaAt(316, 250))).containsExactly(255, 0);

        fx(() -> workspace.documents().clear());
        assertThat(masksOnDisk()).containsExactly(saved);
    }

    @Test
    void aCutOutMovesOnlyWithItsPaintingOrWhenAskedTo() {
        cutOutTheFrame();
        take(KeyCode.V, "select");
        stroke(215, 220, 255, 230);
        push(KeyCode.RIGHT);
        assertThat(steps()).containsExactly("Add cut-out");

        fx(() -> document().select(ItemRef.of(scene().planes().get(0))));
        push(KeyCode.DOWN);
        await(() -> prop("cut-out").position().equals(new Point(0, 1)));

        with(KeyCode.CONTROL, () -> stroke(215, 220, 255, 230));
        assertThat(prop("cut-out").position()).isEqualTo(new Point(40, 11));
    }

    @Test
    void aCutOutOfAScaledAndFlippedPaintingLiesOnItAfterACorrection() {
        Scene scene = painted();
        Plane lawn = scene.planes().get(0);
        show(scene.withPlanes(
                List.of(lawn.withContent(new PlaneContent.Image(Picture.of("lawn.png"), new Factor(0.5, 1), Axes.X)))));
        take(KeyCode.C, "cutOut");
        stroke(127, 116, 183, 264);
        click(122, 250);

        assertThat(alphaAt(316, 250)).isEqualTo(255);
        assertThat(fx(() -> document().world().prop("cut-out").toScene(new Point(200, 120))))
                .isEqualTo(new Point(180, 120));
        assertThat(fx(() ->
                        CutOutMoves.moving(document(), document().selection()).refs()))
                .as("it is known to lie there")
                .isEmpty();
    }

    @Test
    void aFloorBecomesAWalkAreaWithItsHoles() {
        show(painted());
        fx(() -> workspace.commands().run("tool.cutFloor"));
        stroke(196, 116, 304, 264);

        assertThat(scene().walk()).extracting(WalkArea::blocked).containsExactly(false, true);
        assertThat(Bounds.of(scene().walk().get(0).points())).isEqualTo(new Bounds(200, 120, 300, 260));
        assertThat(Polygons.contains(scene().walk().get(1).points(), 250, 175)).isTrue();
    }
}
