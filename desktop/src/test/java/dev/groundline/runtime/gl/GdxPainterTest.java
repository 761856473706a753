package dev.groundline.runtime.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.sun.management.ThreadMXBean;
import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Overdraw;
import dev.groundline.runtime.GlWindow;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GdxPainterTest {
    private static final int GREEN = 0xff00ff00;
    private static final int MAGENTA = 0xffff00ff;

    private static Bitmap flat(int width, int height, int color) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, color);
        return new Bitmap(width, height, pixels);
    }

    private static Bitmap noise(int width, int height) {
        return new Bitmap(
                width,
                height,
                new Random(1)
                        .ints((long) width * height)
                        .map(rgb -> rgb | 0xff000000)
                        .toArray());
    }

    private static DrawList list(int background) {
        DrawList list = new DrawList();
        list.begin(0, 0, 160, 120);
        list.fill(background);
        return list;
    }

    private static Bitmap paint(GdxPainter painter, DrawList list) {
        painter.paint(list);
        return GlWindow.pixels();
    }

    @Test
    void aBitmapWiderThanTheCardsLimitIsExact() {
        GlWindow.open(160, 120, () -> {
            Bitmap wide = noise(GdxPainter.maxTextureSide() + 100, 4);
            int left = wide.width() - 170;
            DrawList list = list(0xff000000);
            list.image(wide, -left, 7);

            Bitmap shown = paint(new GdxPainter(), list);

            for (int x = 0; x < 160; x++) {
                assertThat(GlWindow.pixel(shown, x, 9)).isEqualTo(GlWindow.pixel(wide, left + x, 2));
            }
        });
    }

    @Test
    void aFilteredBitmapHasNoSeamsWhereItIsCutIntoPages() {
        GlWindow.open(160, 120, () -> {
            DrawList list = list(0xff000000);
            list.style(null, 1, true);
            list.image(noise(100, 70), 1.5, 0, 0, 1.5, 3, 2);

            Bitmap whole = paint(new GdxPainter(), list);
            Bitmap cut = paint(new GdxPainter(16), list);

            for (int i = 0; i < whole.pixels().length; i++) {
                assertThat(cut.pixels()[i] & 255).isCloseTo(whole.pixels()[i] & 255, within(2));
            }
        });
    }

    @Test
    void scaledBitmapsLookTheSameWhenOnlyWhatShowsIsPainted() {
        Bitmap diamond = noise(61, 47);
        for (int i = 0; i < diamond.pixels().length; i++) {
            int row = i / 61;
            diamond.pixels()[i] &= Math.abs(i % 61 - 30) + Math.abs(row - 23) < 34 ? -1 : 0;
        }
        double[] scales = {0.5, 0.75, 1.5, 2, -1.25};
        GlWindow.open(160, 120, () -> {
            GdxPainter painter = new GdxPainter(32);
            Random random = new Random(3);
            for (int round = 0; round < 20; round++) {
                boolean smooth = round % 2 == 0;
                DrawList list = list(0xff000000);
                list.style(null, 1, smooth);
                for (int i = 0; i < 12; i++) {
                    double scale = scales[random.nextInt(scales.length)];
                    list.image(
                            diamond,
                            scale,
                            0,
                            0,
                            Math.abs(scale),
                            random.nextInt(140) + 0.125,
                            random.nextInt(100) - 19.875);
                }
                DrawList trimmed = new DrawList();
                new Overdraw().trim(list, trimmed);

                int[] whole = paint(painter, list).pixels();
                int[] cut = paint(painter, trimmed).pixels();

                for (int i = 0; i < whole.length; i++) {
                    assertThat(cut[i] & 255).isCloseTo(whole[i] & 255, within(smooth ? 2 : 0));
                }
            }
        });
    }

    @Test
    void turnedBitmapsLookTheSameWhenTheyAreClippedToTiles() {
        Bitmap art = flat(61, 47, GREEN);
        Arrays.setAll(art.pixels(), i -> 0x80000000 | (2 * (i % 61)) << 16 | 2 * (i / 61));
        GlWindow.open(160, 120, () -> {
            GdxPainter painter = new GdxPainter();
            DrawList whole = list(0xff000000);
            DrawList tiled = list(0xff000000);
            DrawList tile = new DrawList();
            drawTurned(whole, art);
            for (int i = 0; i < 12; i++) {
                tile.begin(i % 4 * 40, i / 4 * 40, 40, 40);
                drawTurned(tile, art);
                tiled.addClipped(tile, 0);
            }

            int[] expected = paint(painter, whole).pixels();
            int[] actual = paint(painter, tiled).pixels();

            assertThat(expected[60 * 160 + 80]).isNotEqualTo(0xff000000);
            for (int i = 0; i < expected.length; i++) {
                assertThat(actual[i] >> 16 & 255).isCloseTo(expected[i] >> 16 & 255, within(1));
            }
        });
    }

    private static void drawTurned(DrawList list, Bitmap art) {
        list.style(null, 1, true);
        list.image(art, 1.5, 0.5, -0.5, 1.5, 45.25, 5.375);
        list.image(art, 0, 1, -1, 0, 110, 30);
    }

    @Test
    void greenPackedBesideMagentaShowsNoMagentaAndNoDarkFringe() {
        GlWindow.open(160, 120, () -> {
            GdxPainter painter = new GdxPainter();
            Bitmap green = flat(20, 20, GREEN);
            green.pixels()[10 * 20 + 10] = 0;
            DrawList packing = list(0xff000000);
            List.of(flat(20, 20, MAGENTA), green, flat(20, 20, MAGENTA), flat(100, 50, MAGENTA))
                    .forEach(bitmap -> packing.image(bitmap, 0, 0));
            painter.paint(packing);
            DrawList list = list(GREEN);
            list.style(null, 1, true);
            list.image(green, 1.5, 0, 0, 1.5, 10.3, 10.3);
            list.image(green, 1.2, 0.9, -0.9, 1.2, 90, 40);

            assertThat(Arrays.stream(paint(painter, list).pixels()).distinct())
                    .allMatch(color -> (color & 0xff00ff) == 0 && (color >> 8 & 255) >= 254);
        });
    }

    @Test
    void manyBitmapsAndFillsShareOneDrawCallAndAllocateNothing() {
        GlWindow.open(160, 120, () -> {
            GdxPainter painter = new GdxPainter();
            DrawList list = list(0xff000000);
            for (int i = 0; i < 100; i++) {
                list.image(flat(5 + i % 9, 4 + i % 13, GREEN), i, i);
                list.fill(0x80ff0000, i, 0, i + 3, 5);
            }
            for (int i = 0; i < 3; i++) {
                painter.paint(list);
            }

            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long before = threads.getCurrentThreadAllocatedBytes();
            painter.paint(list);
            long allocated = threads.getCurrentThreadAllocatedBytes() - before;
            GLProfiler profiler = new GLProfiler(Gdx.graphics);
            profiler.enable();
            painter.paint(list);

            assertThat(allocated).isZero();
            assertThat(profiler.getDrawCalls()).isEqualTo(1);
        });
    }

    @Test
    void texturesGoWhenUnusedAndComeBackWhenWanted() {
        GlWindow.open(160, 120, () -> {
            GdxPainter painter = new GdxPainter();
            DrawList list = list(0xff000000);
            list.image(flat(10, 10, GREEN), 0, 0);
            painter.paint(list);
            assertThat(painter.textureBytes()).isPositive();

            for (int i = 0; i < Atlas.IDLE_FRAMES; i++) {
                painter.paint(list(0xff000000));
            }

            assertThat(painter.textureBytes()).isZero();
            assertThat(GlWindow.pixel(paint(painter, list), 5, 5)).isEqualTo(GREEN);
        });
    }
}
