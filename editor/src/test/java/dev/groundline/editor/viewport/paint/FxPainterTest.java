package dev.groundline.editor.viewport.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.scene.image.PixelReader;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class FxPainterTest {
    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @Test
    void aPictureWiderThanATextureIsCutUpAndShowsNoSeam() {
        Bitmap wide = new Bitmap(
                9000,
                2,
                IntStream.range(0, 18_000).map(i -> 0xff000000 | i % 9000).toArray());
        DrawList list = new DrawList();
        list.begin(4000, 0, 200, 2);
        list.image(wide, 0, 0);

        PixelReader painted = paint(list, 1);

        assertThat(FxImages.piecesOf(wide)).allMatch(piece -> piece.image().getWidth() <= 4096);
        assertThat(IntStream.range(0, 200)).allMatch(x -> painted.getArgb(x, 1) == (0xff000000 | (4000 + x)));
    }

    @Test
    void neighboursLeaveNoGapAtAnUnevenZoom() {
        Bitmap green = new Bitmap(1, 1, new int[] {0xff00ff00});
        DrawList list = new DrawList();
        list.begin(0, 0, 70, 7);
        list.fill(0xffff00ff);
        for (int x = 0; x < 70; x += 14) {
            list.image(green, 7, 0, 0, 7, x, 0);
            list.fill(0xff00ff00, x + 7, 0, x + 14, 7);
        }

        PixelReader painted = paint(list, 1.37);

        assertThat(IntStream.range(0, 96)).allMatch(x -> painted.getArgb(x, 4) == 0xff00ff00);
    }

    @Test
    void fineDetailShrinksToItsMean() {
        Bitmap checks = new Bitmap(
                64,
                64,
                IntStream.range(0, 64 * 64)
                        .map(i -> (i + i / 64) % 2 == 0 ? 0xff000000 : 0xffffffff)
                        .toArray());
        DrawList list = new DrawList();
        list.begin(0, 0, 64, 64);
        list.image(checks, 0, 0);

        PixelReader painted = paint(list, 0.2);

        assertThat(IntStream.range(0, 12)).allMatch(x -> Math.abs((painted.getArgb(x, 5) & 255) - 128) <= 1);
    }

    private static PixelReader paint(DrawList list, double scale) {
        return WaitForAsyncUtils.waitForAsyncFx(
                30_000, () -> FxPainter.snapshot(list, scale).getPixelReader());
    }
}
