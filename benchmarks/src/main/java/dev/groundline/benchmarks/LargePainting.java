package dev.groundline.benchmarks;

import dev.groundline.art.Bitmap;
import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.png.PngWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** An OpenRaster painting of 4,096 pixels and 50 grainy layers: four of scenery that span it, and 46 things. */
final class LargePainting {
    static final int SIDE = 4096;
    static final int LAYERS = 50;
    private static final int SCENERY = 4;

    private final byte[][] layers = new byte[LAYERS][];
    private final StringBuilder stack = new StringBuilder();
    private final SplittableRandom random = new SplittableRandom(1);

    LargePainting() {
        for (int i = 0; i < LAYERS; i++) {
            repaint(i);
            int x = i < SCENERY ? 0 : random.nextInt(SIDE - 900);
            int y = i < SCENERY ? i * SIDE / SCENERY : random.nextInt(SIDE - 900);
            stack.insert(0, "<layer name='layer " + i + "' src='" + i + ".png' x='" + x + "' y='" + y + "'/>");
        }
    }

    void repaint(int layer) {
        boolean scenery = layer < SCENERY;
        int width = scenery ? SIDE : 300 + random.nextInt(600);
        int height = scenery ? SIDE - layer * SIDE / SCENERY : width;
        int colour = 0xff000000 | (random.nextInt() & 0x7f7f7f);
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean painted = scenery || Math.hypot(2.0 * x - width, 2.0 * y - height) < width;
                pixels[y * width + x] = painted ? colour + (x + y) / 80 * 0x010100 + random.nextInt(4) * 0x010101 : 0;
            }
        }
        layers[layer] = PngWriter.write(new Bitmap(width, height, pixels));
    }

    void save(Path file) throws IOException {
        SafeFiles.write(file, out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                zip.setLevel(Deflater.NO_COMPRESSION);
                zip.putNextEntry(new ZipEntry("stack.xml"));
                String xml = "<image w='" + SIDE + "' h='" + SIDE + "'><stack>" + stack + "</stack></image>";
                zip.write(xml.getBytes(StandardCharsets.UTF_8));
                for (int i = 0; i < LAYERS; i++) {
                    zip.putNextEntry(new ZipEntry(i + ".png"));
                    zip.write(layers[i]);
                }
            }
        });
    }
}
