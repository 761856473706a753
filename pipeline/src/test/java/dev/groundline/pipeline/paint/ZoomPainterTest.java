package dev.groundline.pipeline.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.pipeline.Pictures;
import dev.groundline.scene.Region;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZoomPainterTest {
    private final ZoomPainter painter = new ZoomPainter();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 32})
    void aWholeScaleRepeatsEachPixelOfThePictureAtItsOwnSize(int scale) {
        DrawList list = new DrawList();
        list.begin(0, 0, 400, 300);
        scatter(list);
        Bitmap own = RasterPainter.bitmap(list);

        Bitmap expected = Pictures.draw(400, 300, (x, y) -> Pictures.at(own, x / scale, y / scale));
        assertThat(Pictures.difference(paint(ZoomPainterTest::scatter, scale, new Region(0, 0, 400, 300)), expected))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.07, 0.25, 0.3, 0.5, 0.51, 0.75, 1, 1.37, 2, 5.5})
    void aPixelIsTheSameInWhateverAreaItIsPainted(double scale) {
        Bitmap whole = paint(ZoomPainterTest::scatter, scale, new Region(-100, -100, 400, 400));
        Random random = new Random(3);
        for (int i = 0; i < 20; i++) {
            Region area = new Region(
                    random.nextInt(200) - 100,
                    random.nextInt(200) - 100,
                    1 + random.nextInt(200),
                    1 + random.nextInt(200));

            Bitmap expected = Pictures.draw(
                    area.width(), area.height(), (x, y) -> Pictures.at(whole, area.x() + x + 100, area.y() + y + 100));
            assertThat(Pictures.difference(paint(ZoomPainterTest::scatter, scale, area), expected))
                    .as("%s", area)
                    .isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aPartOfABitmapIsStillThatPartFromAfar(int enlarged) {
        Bitmap halves = Pictures.draw(64, 64, (x, y) -> x < 32 || y < 32 ? Pictures.RED : Pictures.BLUE);
        Consumer<DrawList> corner = list -> {
            list.image(halves, enlarged, 0, 0, enlarged, 0, 0);
            Quad quad = list.get(list.size() - 1);
            quad.sourceX = quad.sourceY = quad.width = quad.height = 32;
        };

        assertThat(paint(corner, 0.25, new Region(0, 0, 8 * enlarged, 8 * enlarged))
                        .pixels())
                .containsOnly(Pictures.BLUE);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 0.2, 0.5, 0.7, 1.37})
    void neighboursLeaveNoGapAndDoNotOverlap(double scale) {
        Bitmap glass = Pictures.solid(7, 13, 0x80008000);
        Consumer<DrawList> panes = list -> {
            for (int y = -130; y < 500; y += 13) {
                for (int x = -140; x < 500; x += 14) {
                    list.image(glass, x, y);
                    list.image(glass, -1, 0, 0, 1, x + 14, y);
                }
            }
        };

        Bitmap painted = paint(panes, scale, new Region(0, 0, (int) (400 * scale), (int) (400 * scale)));

        assertThat(Arrays.stream(painted.pixels()).distinct()).containsExactly(glass.pixels()[0]);
    }

    @Test
    void fineDetailShrinksToItsMean() {
        Bitmap checks = Pictures.draw(64, 64, (x, y) -> (x + y) % 2 == 0 ? 0xff000000 : 0xffffffff);

        assertThat(paint(list -> list.image(checks, 0, 0), 0.2, new Region(0, 0, 12, 12))
                        .pixels())
                .containsOnly(0xff808080);
    }

    @Test
    void anUnevenScaleBlendsOnlyThePixelThatAnEdgeCrosses() {
        Bitmap pair = Pictures.draw(2, 1, (x, y) -> x == 0 ? Pictures.RED : Pictures.BLUE);

        assertThat(paint(list -> list.image(pair, 0, 0), 2.5, new Region(0, 0, 5, 1))
                        .pixels())
                .containsExactly(Pictures.RED, Pictures.RED, 0xff800080, Pictures.BLUE, Pictures.BLUE);
    }

    @Test
    void whatIsHiddenIsNotShaded() {
        Bitmap wall = Pictures.solid(100, 100, Pictures.RED);
        Consumer<DrawList> walls = list -> {
            for (int i = 0; i < 20; i++) {
                list.image(wall, 0, 0);
            }
        };

        paint(walls, 1, new Region(0, 0, 100, 100));

        assertThat(painter.pixelsShaded()).isLessThan(3 * 100 * 100);
    }

    private Bitmap paint(Consumer<DrawList> drawing, double scale, Region area) {
        Region window = ZoomPainter.windowFor(area, scale);
        DrawList list = new DrawList();
        list.begin(window.x(), window.y(), window.width(), window.height());
        drawing.accept(list);
        int[] pixels = painter.paint(list, 0, 0, scale, area).pixels();
        return new Bitmap(area.width(), area.height(), Arrays.copyOf(pixels, area.width() * area.height()));
    }

    /** Solid and translucent noise that is flipped, scaled, turned, faded and filtered, among fills. */
    private static void scatter(DrawList list) {
        Random random = new Random(5);
        list.fill(0xff336699);
        for (int i = 0; i < 120; i++) {
            int solid = i % 2 == 0 ? 0xff000000 : 0;
            Bitmap art =
                    Pictures.draw(1 + random.nextInt(90), 1 + random.nextInt(90), (x, y) -> random.nextInt() | solid);
            double size = i % 3 == 0 ? 1 : 0.25 * (1 + random.nextInt(8));
            double turn = i % 5 == 0 ? i : 0;
            double cos = size * Math.cos(turn);
            double sin = size * Math.sin(turn);
            int flip = random.nextBoolean() ? 1 : -1;
            int x = random.nextInt(500) - 150;
            int y = random.nextInt(500) - 150;
            list.style(null, i % 7 == 0 ? 0.4 : 1, random.nextBoolean());
            list.image(art, flip * cos, flip * sin, -sin, cos, x, y);
            list.fill(random.nextInt() | solid, y, x, y + 17, x + 9);
        }
    }
}
