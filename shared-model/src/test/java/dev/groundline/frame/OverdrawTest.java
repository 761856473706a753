package dev.groundline.frame;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.Pixels;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OverdrawTest {
    @Property(tries = 150, seed = "9")
    void aTrimmedListPaintsTheSamePixels(@ForAll long seed) {
        DrawList whole = randomList(new Random(seed));
        DrawList trimmed = new DrawList();

        new Overdraw().trim(whole, trimmed);

        assertThat(Arrays.mismatch(paint(trimmed), paint(whole))).isEqualTo(-1);
    }

    @Test
    void tilesHideWhatIsUnderThemWithNoSeam() {
        Bitmap tile = disc(25, 25, 100);
        DrawList list = new DrawList();
        list.begin(3, 5, 190, 110);
        list.fill(0xff000000);
        list.image(disc(300, 300, 140), -20, -20);
        for (int i = 0; i < 8 * 5; i++) {
            list.image(tile, i % 8 * 25, Math.floor(i / 8.0) * 25);
        }
        DrawList trimmed = new DrawList();

        new Overdraw().trim(list, trimmed);

        assertThat(area(trimmed)).isEqualTo(190 * 110);
        assertThat(IntStream.range(0, trimmed.size())).allMatch(i -> trimmed.get(i).opaque);
    }

    @Test
    void aPileOfDiscsShadesLittleMoreThanTheWindow() {
        DrawList list = new DrawList();
        list.begin(0, 0, 800, 600);
        Bitmap disc = disc(300, 300, 140);
        Random random = new Random(4);
        for (int i = 0; i < 60; i++) {
            list.image(disc, random.nextInt(800) - 150, random.nextInt(600) - 150);
        }
        DrawList trimmed = new DrawList();

        new Overdraw().trim(list, trimmed);

        assertThat(area(trimmed)).isLessThan(800 * 600 * 3 / 2);
        assertThat(trimmed.size()).isLessThan(800);
    }

    @Test
    void soDoesAPileOfScaledDiscs() {
        DrawList list = new DrawList();
        list.begin(0, 0, 800, 600);
        Bitmap disc = disc(300, 300, 140);
        Random random = new Random(4);
        for (int i = 0; i < 60; i++) {
            double scale = 0.7 + 0.6 * random.nextDouble();
            list.image(disc, scale, 0, 0, scale, random.nextInt(800) - 150, random.nextInt(600) - 150);
        }
        DrawList trimmed = new DrawList();

        new Overdraw().trim(list, trimmed);

        RectList shown = trimmed.shown();
        assertThat(IntStream.range(0, trimmed.size())).allMatch(i -> trimmed.get(i).shownCount > 0);
        assertThat(IntStream.range(0, shown.size())
                        .map(i -> (shown.right(i) - shown.left(i)) * (shown.bottom(i) - shown.top(i)))
                        .sum())
                .isLessThan(800 * 600 * 3 / 2);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        DrawList list = randomList(new Random(2));
        DrawList trimmed = new DrawList();
        Overdraw overdraw = new Overdraw();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        overdraw.trim(list, trimmed);

        long before = threads.getCurrentThreadAllocatedBytes();
        overdraw.trim(list, trimmed);
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;

        assertThat(allocated).isZero();
    }

    private static DrawList randomList(Random random) {
        DrawList list = new DrawList();
        list.begin(random.nextInt(40) - 20, random.nextInt(40) - 20, 1 + random.nextInt(200), 1 + random.nextInt(90));
        list.fill(0xff102030);
        for (int i = 0; i < 14; i++) {
            int x = random.nextInt(260) - 60;
            int y = random.nextInt(140) - 40;
            Bitmap bitmap = disc(1 + random.nextInt(150), 1 + random.nextInt(80), random.nextInt(70));
            list.style(null, random.nextInt(5) == 0 ? 0.5 : 1, false);
            switch (random.nextInt(10)) {
                case 0 -> list.fill(random.nextInt() | (random.nextBoolean() ? 0xff000000 : 0), x, y, x + 70, y + 30);
                case 1 -> list.image(bitmap, 0.8, 0.3, -0.3, 0.8, x + 0.25, y);
                case 2 -> list.image(bitmap, 0, 1, -1, 0, x, y);
                case 3, 4 -> list.image(bitmap, scale(random), 0, 0, scale(random), x + random.nextDouble(), y + 0.3);
                default -> list.image(bitmap, random.nextBoolean() ? 1 : -1, 0, 0, random.nextBoolean() ? 1 : -1, x, y);
            }
        }
        return list;
    }

    private static double scale(Random random) {
        return (0.3 + 2 * random.nextDouble()) * (random.nextInt(3) == 0 ? -1 : 1);
    }

    private static boolean isAmongShown(DrawList list, Quad quad, double x, double y) {
        RectList shown = list.shown();
        return IntStream.range(quad.firstShown, quad.firstShown + quad.shownCount)
                .anyMatch(i -> x > shown.left(i) && x < shown.right(i) && y > shown.top(i) && y < shown.bottom(i));
    }

    /** An off-centre disc with a soft edge, in which every pixel has its own colour. */
    private static Bitmap disc(int width, int height, int radius) {
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int row = i / width;
            double inside = radius - Math.hypot(i % width - width * 0.48, row - height * 0.52);
            int alpha = (int) Pixels.clamp(inside * 90, 0, 255);
            pixels[i] = Bitmap.premultiply(alpha << 24 | (i * 7919 & 0xffffff));
        }
        return new Bitmap(width, height, pixels);
    }

    private static int area(DrawList list) {
        return IntStream.range(0, list.size())
                .map(i -> list.get(i).width * list.get(i).height)
                .sum();
    }

    /** Gives each pixel a hash of every colour that reaches the eye through it, in order. */
    private static int[] paint(DrawList list) {
        int[] window = new int[list.width() * list.height()];
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            for (int at = 0; at < window.length; at++) {
                int row = at / list.width();
                double x = list.left() + at % list.width() + 0.5;
                double y = list.top() + row + 0.5;
                if (x < quad.left() || x > quad.right() || y < quad.top() || y > quad.bottom()) {
                    continue;
                }
                int alpha = quad.shownCount == 0 || isAmongShown(list, quad, x, y) ? quad.alphaAt(x, y) : 0;
                if (quad.opaque || (alpha == 255 && quad.opacity == 1)) {
                    window[at] = colorAt(quad, x, y);
                } else if (alpha > 0) {
                    window[at] = window[at] * 31 + colorAt(quad, x, y);
                }
            }
        }
        return window;
    }

    private static int colorAt(Quad quad, double x, double y) {
        if (quad.bitmap == null) {
            return quad.color;
        }
        if (!quad.isAligned()) {
            return quad.alphaAt(x, y);
        }
        int u = quad.sourceX + (int) Math.abs(x - quad.x);
        int v = quad.sourceY + (int) Math.abs(y - quad.y);
        return quad.bitmap.pixels()[v * quad.bitmap.width() + u];
    }
}
