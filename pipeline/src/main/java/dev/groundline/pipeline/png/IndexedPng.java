package dev.groundline.pipeline.png;

import dev.groundline.art.Bitmap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;

/** Encodes a bitmap of few colours as a PNG with a palette, which is about half the size of one without. */
public final class IndexedPng {
    private static final int MOST_COLOURS = 256;

    private IndexedPng() {}

    /** Empty where it has too many colours. */
    public static Optional<byte[]> write(Bitmap bitmap) throws IOException {
        Map<Integer, Integer> indices = new LinkedHashMap<>();
        int[] pixels = bitmap.pixels();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream rows = new DeflaterOutputStream(packed)) {
            // The first byte of a row says that it has no filter.
            byte[] row = new byte[1 + bitmap.width()];
            for (int y = 0; y < bitmap.height(); y++) {
                for (int x = 0, at = y * bitmap.width(); x < bitmap.width(); x++, at++) {
                    // Most pixels are like the one before, and need no search.
                    int index = x > 0 && pixels[at] == pixels[at - 1]
                            ? row[x] & 255
                            : indices.computeIfAbsent(pixels[at], absent -> indices.size());
                    if (index == MOST_COLOURS) {
                        return Optional.empty();
                    }
                    row[1 + x] = (byte) index;
                }
                rows.write(row);
            }
        }
        ByteBuffer colours = ByteBuffer.allocate(3 * indices.size());
        ByteBuffer alphas = ByteBuffer.allocate(indices.size());
        for (int premultiplied : indices.keySet()) {
            int argb = Bitmap.unpremultiply(premultiplied);
            colours.put((byte) (argb >> 16)).putShort((short) argb);
            alphas.put((byte) (argb >>> 24));
        }
        ByteBuffer header = ByteBuffer.allocate(PngChunks.HEADER_LENGTH)
                .putInt(bitmap.width())
                .putInt(bitmap.height());
        ByteArrayOutputStream file = PngChunks.start();
        PngChunks.append(
                file, "IHDR", header.put((byte) 8).put((byte) PngChunks.INDEXED).rewind());
        PngChunks.append(file, "PLTE", colours.flip());
        PngChunks.append(file, "tRNS", alphas.flip());
        PngChunks.append(file, "IDAT", ByteBuffer.wrap(packed.toByteArray()));
        PngChunks.append(file, "IEND", ByteBuffer.allocate(0));
        return Optional.of(file.toByteArray());
    }
}
