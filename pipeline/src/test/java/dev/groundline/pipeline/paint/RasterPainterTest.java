package dev.groundline.pipeline.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.pipeline.Pictures;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RasterPainterTest {
    private static final Bitmap ART = Pictures.draw(5, 4, (x, y) -> 0xff000000 | x << 20 | y << 4);

    private final DrawList list = new DrawList();

    @BeforeEach
    void beginAWindowAwayFromTheOrigin() {
        list.begin(-10, 20, 30, 30);
        list.fill(0xffffffff);
    }

    @ParameterizedTest
    @CsvSource({"1,0,0,1", "-1,0,0,1", "1,0,0,-1", "0,1,-1,0", "2,0,0,3", "-3,0,0,2", "1.4,0,0,0.8"})
    void eachPixelShowsTheSourcePixelUnderItsCentre(double a, double b, double c, double d) {
        list.image(ART, a, b, c, d, 6, 33);
        Quad quad = list.get(1);
        quad.sourceX = 1;
        quad.sourceY = 2;
        quad.width = 3;
        quad.height = 2;

        Bitmap expected = Pictures.draw(30, 30, (x, y) -> {
            double u = (d * (x - 15.5) - c * (y - 12.5)) / (a * d - b * c);
            double v = (a * (y - 12.5) - b * (x - 15.5)) / (a * d - b * c);
            return u >= 0 && u < 3 && v >= 0 && v < 2 ? Pictures.at(ART, 1 + (int) u, 2 + (int) v) : 0xffffffff;
        });
        assertThat(Pictures.difference(RasterPainter.bitmap(list), expected)).isZero();
    }

    @Test
    void alphaAndOpacityMultiply() {
        list.style(null, 0.5, false);
        list.image(Pictures.solid(1, 1, 0x800000ff), -10, 20);
        list.fill(0x80ff0000, -9, 20, -8, 21);
        Bitmap painted = RasterPainter.bitmap(list);
        assertThat(Pictures.difference(Pictures.at(painted, 0, 0), 0xffbfbfff)).isLessThanOrEqualTo(1);
        assertThat(Pictures.difference(Pictures.at(painted, 1, 0), 0xffffbfbf)).isLessThanOrEqualTo(1);
    }

    @Test
    void everyProductOfTwoChannelsIsRoundedToTheNearest() {
        list.begin(0, 0, 256, 256);
        list.image(Pictures.draw(256, 256, (x, y) -> 0xff000000 | x * 0x010101), 0, 0);
        list.image(Pictures.draw(256, 256, (x, y) -> y << 24), 0, 0);

        Bitmap expected = Pictures.draw(256, 256, (x, y) -> 0xff000000 | (x * (255 - y) + 127) / 255 * 0x010101);
        assertThat(Pictures.difference(RasterPainter.bitmap(list), expected)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0,1", "1e-300,1", "1e-9,1e9", "NaN,1"})
    void aQuadTooThinToSeeIsLeftOut(double across, double down) {
        list.image(ART, across, across, -down, down, 0.5, 30.25);

        assertThat(RasterPainter.bitmap(list).pixels()).containsOnly(0xffffffff);
    }

    @Test
    void smoothScalingBlendsInsideAndClampsAtTheEdges() {
        list.style(null, 1, true);
        list.image(Pictures.draw(2, 1, (x, y) -> x == 0 ? Pictures.RED : Pictures.BLUE), 5, 0, 0, 5, -10, 20);
        Bitmap painted = RasterPainter.bitmap(list);
        assertThat(Pictures.at(painted, 0, 0)).isEqualTo(Pictures.RED);
        assertThat(Pictures.difference(Pictures.at(painted, 4, 0), 0xff990066)).isLessThanOrEqualTo(2);
        assertThat(Pictures.at(painted, 9, 4)).isEqualTo(Pictures.BLUE);
    }
}
