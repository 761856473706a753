package dev.groundline.editor.panels.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.editor.document.edit.SheetCut;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileSizeGuessTest {
    private static final Size USUAL = new Size(5, 7);

    @ParameterizedTest
    @CsvSource({"16, 16, 8, 8", "32, 24, 8, 6", "48, 64, 3, 2"})
    void theSizeOfGrainyTilesIsFound(int width, int height, int columns, int rows) {
        assertThat(TileSizeGuess.cellOf(sheet(width, height, columns, rows), USUAL))
                .isEqualTo(new Size(width, height));
    }

    @Test
    void aPictureWithNoSeamsKeepsTheUsualSize() {
        assertThat(TileSizeGuess.cellOf(sheet(128, 96, 1, 1), USUAL)).isEqualTo(USUAL);
    }

    @Test
    void linesBetweenTilesGiveTheMarginAndTheSpacing() {
        int side = 4 * 17 + 1;
        Random random = new Random(1);
        int[] pixels = IntStream.range(0, side * side)
                .map(i -> 0xff000000 | ((i % side % 17 == 0 || i / side % 17 == 0) ? 0 : random.nextInt()))
                .toArray();

        assertThat(TileSizeGuess.cutOf(Frame.of(new Bitmap(side, side, pixels)), Tileset.DEFAULT))
                .isEqualTo(new SheetCut(new Size(16, 16), 1, 1));
    }

    @Test
    void diamondsGiveAnIsometricGrid() {
        int[] pixels = IntStream.range(0, 192 * 72)
                .map(i -> Math.abs(i % 48 - 23.5) + 2 * Math.abs(i / 192 % 24 - 11.5) < 24 ? 0xff408020 : 0)
                .toArray();
        Frame sheet = Frame.of(new Bitmap(192, 72, pixels));

        SheetCut cut = TileSizeGuess.cutOf(sheet, Tileset.DEFAULT);

        assertThat(cut.cell()).isEqualTo(new Size(48, 24));
        assertThat(TileSizeGuess.clearRowsOf(
                        new Frame(192, 80, sheet.bitmap(), 0, 0, 0), new SheetCut(new Size(48, 80), 0, 0)))
                .isEqualTo(8);
        assertThat(TileSizeGuess.gridOf(sheet, cut)).isEqualTo(GridShape.ISOMETRIC);
    }

    /** Each tile has a colour of its own, and each pixel some grain. */
    private static Frame sheet(int width, int height, int columns, int rows) {
        Random random = new Random(1);
        int[] colours = random.ints((long) columns * rows).toArray();
        int across = width * columns;
        int[] pixels = new int[across * height * rows];
        for (int i = 0; i < pixels.length; i++) {
            int tile = i / across / height * columns + i % across / width;
            pixels[i] = 0xff000000 | (colours[tile] ^ (random.nextInt() & 0x1f1f1f));
        }
        return Frame.of(new Bitmap(across, height * rows, pixels));
    }
}
