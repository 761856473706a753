package dev.groundline.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes and compares small pictures for tests. */
public final class Pictures {
    public static final int RED = 0xffff0000;
    public static final int GREEN = 0xff00ff00;
    public static final int BLUE = 0xff0000ff;

    private Pictures() {}

    /** A bitmap from a function of x and y that gives straight colours. */
    public static Bitmap draw(int width, int height, IntBinaryOperator colour) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> Bitmap.premultiply(colour.applyAsInt(i % width, i / width)));
        return new Bitmap(width, height, pixels);
    }

    public static Bitmap solid(int width, int height, int colour) {
        return draw(width, height, (x, y) -> colour);
    }

    public static Bitmap noise(int width, int height, long seed) {
        Random random = new Random(seed);
        return draw(width, height, (x, y) -> random.nextInt());
    }

    public static Path save(Path file, Bitmap bitmap) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, PngWriter.write(bitmap));
    }

    public static Bitmap open(Path file) throws IOException {
        return Cropping.canvas(
                new ImageFiles().open(FilePath.of(file), null).frames().get(0));
    }

    public static int at(Bitmap bitmap, int x, int y) {
        return bitmap.pixels()[y * bitmap.width() + x];
    }

    /** The greatest difference in any channel of two colours. */
    public static int difference(int one, int other) {
        int most = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            most = Math.max(most, Math.abs((one >> shift & 255) - (other >> shift & 255)));
        }
        return most;
    }

    /** For each pixel of two bitmaps of one size, the greatest difference in any channel. */
    public static IntStream differences(Bitmap one, Bitmap other) {
        assertThat(new Size(one.width(), one.height())).isEqualTo(new Size(other.width(), other.height()));
        return IntStream.range(0, one.pixels().length).map(i -> difference(one.pixels()[i], other.pixels()[i]));
    }

    public static int difference(Bitmap one, Bitmap other) {
        return differences(one, other).max().orElseThrow();
    }

    /** A file or folder of the outside samples. The test is skipped where they are absent. */
    public static Path sample(String name) {
        Path sample = Path.of(System.getProperty("groundline.samples", "absent"), name);
        assumeTrue(Files.exists(sample), "The samples are absent");
        return sample;
    }

    public static List<Path> samples(String folder, String... extensions) throws IOException {
        try (Stream<Path> files = Files.walk(sample(folder))) {
            List<Path> found = files.filter(file -> Stream.of(extensions).anyMatch(file.toString()::endsWith))
                    .sorted()
                    .toList();
            assertThat(found).isNotEmpty();
            return found;
        }
    }

    public static Path sibling(Path file, String ending) {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("\\.[a-z]+$", ending));
    }
}
