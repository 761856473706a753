package dev.groundline.cli.painters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.cli.painters.Subjects.Likeness;
import dev.groundline.cli.painters.Subjects.Subject;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.pipeline.paint.RenderTarget;
import dev.groundline.pipeline.paint.ZoomPainter;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Region;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The raster painter and the game's show the same pixels, with the overdraw pass or without it. */
class PainterAgreementTest {
    /** Sampling one place over can skip a lone pixel of the art altogether, so this share may have no match nearby. */
    private static final double STRAYS = 0.002;

    @TempDir
    static Path fromGdx;

    @BeforeAll
    static void paintWithGdx() throws Exception {
        GdxPictures.fork(GdxPictures.class, fromGdx);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.groundline.cli.painters.Subjects#all")
    void theTwoPaintersAgree(Subject subject) throws Exception {
        DrawList list = subject.list().get();
        Bitmap raster = RasterPainter.bitmap(list);
        Bitmap gdx = PngReader.read(Files.readAllBytes(fromGdx.resolve(subject.name())));

        assertThat(Arrays.stream(raster.pixels()).distinct().limit(3))
                .as("colours in the subject")
                .hasSize(3);
        assertThat(difference(raster, RasterPainter.bitmap(subject.trimmed()), Likeness.EXACT))
                .as("trimmed")
                .isNull();
        assertThat(difference(raster, gdx, subject.likeness()))
                .as("raster and libGDX")
                .isNull();
    }

    @ParameterizedTest
    @EnumSource(BlendMode.class)
    void bothBlendAsTheStandardSays(BlendMode mode) throws Exception {
        Bitmap expected = BlendSums.expected(mode);
        Bitmap gdx = PngReader.read(Files.readAllBytes(fromGdx.resolve("blended by " + mode)));

        assertThat(difference(expected, RasterPainter.bitmap(BlendSums.list(mode)), Likeness.CLOSE))
                .isNull();
        assertThat(difference(expected, gdx, Likeness.CLOSE)).isNull();
    }

    @ParameterizedTest
    @EnumSource(LitScenes.class)
    void bothLightAsTheManualSays(LitScenes scene) throws Exception {
        LightSums sums = new LightSums(scene);
        Bitmap raster = RasterPainter.bitmap(scene.list());
        Bitmap gdx = PngReader.read(Files.readAllBytes(fromGdx.resolve("lit " + scene)));

        int compared = 0;
        int inShadow = 0;
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < raster.pixels().length; i++) {
            int x = i % raster.width();
            int y = i / raster.width();
            int expected = sums.at(x, y);
            if (expected != 0) {
                compared++;
                inShadow += sums.isInShadow(x, y) ? 1 : 0;
                if (Math.max(gap(expected, raster, x, y, 0), gap(expected, gdx, x, y, 0)) > 8 && wrong.size() < 9) {
                    wrong.add("%d,%d: %08x, not %08x and %08x"
                            .formatted(x, y, expected, raster.pixels()[i], gdx.pixels()[i]));
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(compared).isGreaterThan(raster.pixels().length * 2 / 3);
        assertThat(inShadow).isGreaterThanOrEqualTo(scene == LitScenes.POND ? 0 : 2000);
    }

    @ParameterizedTest
    @EnumSource(LitScenes.class)
    void lightStaysInPlaceWhenZoomedOut(LitScenes scene) {
        Bitmap whole = RasterPainter.bitmap(scene.list());
        Region area = new Region(20, 0, 150, 120);
        RenderTarget half = new ZoomPainter().paint(scene.list(), LitScenes.CAMERA_X, 0, 0.5, area);

        assertThat(IntStream.range(0, area.width() * area.height())
                        .filter(i -> gap(
                                        half.pixels()[i],
                                        whole,
                                        2 * (area.x() + i % area.width()) - LitScenes.CAMERA_X,
                                        2 * (i / area.width()),
                                        1)
                                > 8)
                        .count())
                .isLessThan(area.width() * area.height() / 50);
    }

    /** The soft edges too. {@code -Dregenerate} paints the golden pictures afresh. */
    @ParameterizedTest
    @EnumSource(LitScenes.class)
    void bothLightAsTheGoldenPicturesShow(LitScenes scene) throws Exception {
        Path file =
                Call.ROOT.resolve("cli/src/test/resources/lit/" + scene.name().toLowerCase(Locale.ROOT) + ".png");
        Bitmap raster = RasterPainter.bitmap(scene.list());
        if (System.getProperty("regenerate") != null) {
            Files.write(file, PngWriter.write(raster));
        }
        Bitmap golden = PngReader.read(Files.readAllBytes(file));

        assertThat(difference(golden, raster, Likeness.CLOSE)).isNull();
        assertThat(difference(
                        golden, PngReader.read(Files.readAllBytes(fromGdx.resolve("lit " + scene))), Likeness.LIT))
                .isNull();
    }

    /** The worst pixel, in words, or null where the two are alike enough. */
    private static String difference(Bitmap one, Bitmap other, Likeness likeness) {
        int allowed =
                switch (likeness) {
                    case EXACT -> 0;
                    case CLOSE, NEARBY -> 2;
                    case LIT -> 4;
                    case LIT_STACK -> 5;
                };
        int reach = likeness == Likeness.NEARBY ? 1 : 0;
        int worst = allowed;
        int count = 0;
        String place = null;
        for (int i = 0; i < one.pixels().length; i++) {
            int x = i % one.width();
            int y = i / one.width();
            int gap = one.pixels()[i] == other.pixels()[i]
                    ? 0
                    : Math.max(gap(one.pixels()[i], other, x, y, reach), gap(other.pixels()[i], one, x, y, reach));
            count += gap > allowed ? 1 : 0;
            if (gap > worst) {
                worst = gap;
                place = "%d,%d: %08x and %08x".formatted(x, y, one.pixels()[i], other.pixels()[i]);
            }
        }
        return count <= reach * STRAYS * one.pixels().length
                ? null
                : count + " pixels differ, by up to " + worst + "/255 at " + place;
    }

    /** How far a colour lies outside the range of the pixels within reach of a point, in its worst channel. */
    private static int gap(int color, Bitmap picture, int x, int y, int reach) {
        int gap = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int least = 255;
            int most = 0;
            for (int row = Math.max(0, y - reach); row <= Math.min(picture.height() - 1, y + reach); row++) {
                for (int column = Math.max(0, x - reach);
                        column <= Math.min(picture.width() - 1, x + reach);
                        column++) {
                    int channel = picture.pixels()[row * picture.width() + column] >>> shift & 255;
                    least = Math.min(least, channel);
                    most = Math.max(most, channel);
                }
            }
            int channel = color >>> shift & 255;
            gap = Math.max(gap, Math.max(least - channel, channel - most));
        }
        return gap;
    }
}
