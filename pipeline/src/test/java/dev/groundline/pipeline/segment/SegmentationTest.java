package dev.groundline.pipeline.segment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.pipeline.Pictures;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SegmentationTest {
    private static final Region BOX = new Region(28, 18, 64, 64);

    /** A brown ring round 60, 50 on green, with a second that touches it. */
    private static Frame rings(boolean painted) {
        Random random = new Random(1);
        return Frame.of(Pictures.draw(150, 100, (x, y) -> {
            double cover = Math.max(cover(x, y), Pixels.clamp(20.5 - Math.hypot(x - 106, y - 62), 0, 1));
            double share = painted ? cover : Math.rint(cover);
            int grain = painted ? random.nextInt(7) * 0x10000 + random.nextInt(7) * 0x100 + random.nextInt(7) : 0;
            return 0xff000028 + ((int) (60 + 90 * share) << 16) + ((int) (160 - 80 * share) << 8) + grain;
        }));
    }

    private static double cover(int x, int y) {
        return Pixels.clamp(9.5 - Math.abs(Math.hypot(x - 60, y - 50) - 21), 0, 1);
    }

    private static IntStream levels(Matte matte) {
        return IntStream.range(0, 150 * 100).map(i -> matte.at(i % 150, i / 150));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBoxFindsTheThingWithEdgesAsSoftAsThePictures(boolean painted) {
        Matte found = Segmentation.inBox(rings(painted), BOX)
                .with(Hint.click(new Point(60, 50), false))
                .matte();

        double wrong = IntStream.range(0, 150 * 100)
                .mapToDouble(i -> Math.abs(found.at(i % 150, i / 150) / 255.0 - cover(i % 150, i / 150)))
                .sum();
        assertThat(wrong).as("of 2,375 pixels").isLessThan(140);
        assertThat(levels(found).anyMatch(level -> level > 40 && level < 215)).isEqualTo(painted);
    }

    @Test
    void aHintHasItsWayAndChangesNothingTheOtherWay() {
        Random random = new Random(2);
        Segmentation found = Segmentation.inBox(rings(true), BOX);
        for (int i = 0; i < 40; i++) {
            Point at = new Point(random.nextInt(150), random.nextInt(100));
            boolean keep = random.nextBoolean();
            int[] before = levels(found.matte()).toArray();
            found = found.with(i % 2 == 0 ? Hint.click(at, keep) : new Hint(List.of(at.plus(-9, 30), at), 3, keep));
            int[] after = levels(found.matte()).toArray();

            assertThat(found.matte().at((int) at.x(), (int) at.y())).isEqualTo(keep ? 255 : 0);
            assertThat(IntStream.range(0, after.length).filter(k -> keep ? after[k] < before[k] : after[k] > before[k]))
                    .isEmpty();
        }
    }

    @Test
    void anyBoxThatTouchesThePictureHasAnAnswer() {
        for (Region box : List.of(new Region(0, 0, 1, 1), new Region(149, -5, 9, 200), new Region(-9, -9, 999, 999))) {
            Matte found = Segmentation.inBox(rings(true), box)
                    .with(Hint.click(new Point(149, 0), true))
                    .matte();
            assertThat(found.at(149, 0)).isEqualTo(255);
        }
    }

    @Test
    void clearPixelsAreNeverPartOfIt() {
        Frame sprite = Frame.of(
                Pictures.draw(150, 100, (x, y) -> Bitmap.premultiply((int) (255 * cover(x, y)) << 24 | 0x804020)));

        Matte found = Segmentation.inBox(sprite, BOX).matte();

        assertThat(levels(found).toArray())
                .isEqualTo(Arrays.stream(sprite.bitmap().pixels())
                        .map(pixel -> pixel >>> 24 >= 250 ? 255 : 0)
                        .toArray());
    }

    @Test
    void theCutIsTheBestOfAllChoices() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            PatchGraph graph =
                    new PatchGraph(Colours.of(Pictures.solid(8, 6, Pictures.RED)), 8, new Region(0, 0, 8, 6), true);
            float[] gains = graph.perPatch(patch -> random.nextInt(21) - 10);
            float[] costs = graph.perArc(arc -> random.nextInt(6));
            boolean[] taken = MinCut.of(graph, gains, costs);

            assertThat(worth(graph, gains, costs, patch -> taken[patch]))
                    .isEqualTo(IntStream.range(0, 1 << graph.count)
                            .map(set -> worth(graph, gains, costs, patch -> (set >> patch & 1) != 0))
                            .max()
                            .orElseThrow());
        }
    }

    private static int worth(PatchGraph graph, float[] gains, float[] costs, IntPredicate taken) {
        int worth = 0;
        for (int patch = 0; patch < graph.count; patch++) {
            worth += taken.test(patch) ? (int) gains[patch] : 0;
        }
        for (int arc = 0; arc < costs.length; arc++) {
            worth -= taken.test(graph.origin(arc)) && !taken.test(graph.target[arc]) ? (int) costs[arc] : 0;
        }
        return worth;
    }
}
