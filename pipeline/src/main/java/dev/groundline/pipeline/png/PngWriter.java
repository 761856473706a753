package dev.groundline.pipeline.png;

import dev.groundline.art.Bitmap;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.zip.Deflater;

/** Encodes a bitmap as a plain PNG, which reads back to the very same premultiplied pixels. */
public final class PngWriter {
    private static final int CHUNK_BYTES = 1 << 16;

    /** About this many pixels are packed at a time on each core. */
    private static final int STRIP_PIXELS = 1 << 18;

    private static final byte[] ZEROS = new byte[4096];

    private PngWriter() {}

    /** Encodes as fast as it can. The bytes do not depend on the number of cores. */
    public static byte[] write(Bitmap bitmap) {
        return write(bitmap, 1 + STRIP_PIXELS / bitmap.width());
    }

    /** As {@link #write(Bitmap)}, in strips of so many rows. */
    public static byte[] write(Bitmap bitmap, int stripRows) {
        int channels = channelsOf(bitmap);
        DeflatingRows rows = new DeflatingRows(
                Deflater.BEST_SPEED, 1 + bitmap.width() * channels, (row, y) -> filterUp(bitmap, y, channels, row));
        return file(bitmap.width(), bitmap.height(), channels, rows.pack(bitmap.height(), stripRows));
    }

    /** Takes a few times longer to make a smaller file, for art that is kept or sent on. */
    public static byte[] writeSmall(Bitmap bitmap) {
        int channels = channelsOf(bitmap);
        int length = 1 + bitmap.width() * channels;
        byte[][] samples = new byte[2][length];
        DeflatingRows rows = new DeflatingRows(Deflater.DEFAULT_COMPRESSION, length, (row, y) -> {
            unpack(bitmap.pixels(), y * bitmap.width(), samples[y & 1], channels);
            filterPaeth(samples[y & 1], samples[~y & 1], row, channels);
        });
        return file(bitmap.width(), bitmap.height(), channels, rows.pack(bitmap.height(), bitmap.height()));
    }

    /** Encodes levels of grey, row by row, as fast as it can. */
    public static byte[] writeGrey(int width, int height, byte[] levels) {
        ObjIntConsumer<byte[]> filterUp = (row, y) -> {
            row[0] = RowFilters.UP;
            for (int i = 1, at = y * width; i < row.length; i++, at++) {
                row[i] = (byte) (levels[at] - (y == 0 ? 0 : levels[at - width]));
            }
        };
        return file(width, height, 1, new DeflatingRows(Deflater.BEST_SPEED, 1 + width, filterUp).pack(height, height));
    }

    private static byte[] file(int width, int height, int channels, byte[] packed) {
        ByteArrayOutputStream file = PngChunks.start();
        ByteBuffer header =
                ByteBuffer.allocate(PngChunks.HEADER_LENGTH).putInt(width).putInt(height);
        header.put((byte) 8)
                .put((byte) (channels == 1 ? PngChunks.GREY : channels == 3 ? PngChunks.RGB : PngChunks.RGBA));
        PngChunks.append(file, "IHDR", header.rewind());
        for (int at = 0; at < packed.length; at += CHUNK_BYTES) {
            PngChunks.append(file, "IDAT", ByteBuffer.wrap(packed, at, Math.min(CHUNK_BYTES, packed.length - at)));
        }
        PngChunks.append(file, "IEND", ByteBuffer.allocate(0));
        return file.toByteArray();
    }

    private static int channelsOf(Bitmap bitmap) {
        return IntStream.range(0, bitmap.height()).parallel().allMatch(y -> isOpaque(bitmap, y)) ? 3 : 4;
    }

    private static boolean isOpaque(Bitmap bitmap, int y) {
        int[] pixels = bitmap.pixels();
        int all = -1;
        for (int at = y * bitmap.width(), end = at + bitmap.width(); at < end; at++) {
            all &= pixels[at];
        }
        return all >>> 24 == 255;
    }

    /** Most pixels of most pictures are as those above them, and need only be compared. */
    private static void filterUp(Bitmap bitmap, int y, int channels, byte[] row) {
        // Copying is vectorised under every compiler, and filling is not.
        for (int at = 0; at < row.length; at += ZEROS.length) {
            System.arraycopy(ZEROS, 0, row, at, Math.min(ZEROS.length, row.length - at));
        }
        row[0] = RowFilters.UP;
        int[] pixels = bitmap.pixels();
        int width = bitmap.width();
        if (y == 0) {
            unpack(pixels, 0, row, channels);
            return;
        }
        for (int start = y * width, at = start, end = start + width; at < end; at++) {
            int pixel = pixels[at];
            int above = pixels[at - width];
            if (pixel != above) {
                int i = 1 + (at - start) * channels;
                if (channels == 4) {
                    pixel = Bitmap.unpremultiply(pixel);
                    above = Bitmap.unpremultiply(above);
                    row[i + 3] = (byte) ((pixel >> 24) - (above >> 24));
                }
                row[i] = (byte) ((pixel >> 16) - (above >> 16));
                row[i + 1] = (byte) ((pixel >> 8) - (above >> 8));
                row[i + 2] = (byte) (pixel - above);
            }
        }
    }

    private static void unpack(int[] pixels, int start, byte[] row, int channels) {
        for (int i = 1, from = start; i < row.length; i += channels, from++) {
            int argb = pixels[from];
            if (channels == 4) {
                argb = Bitmap.unpremultiply(argb);
                row[i + 3] = (byte) (argb >>> 24);
            }
            row[i] = (byte) (argb >> 16);
            row[i + 1] = (byte) (argb >> 8);
            row[i + 2] = (byte) argb;
        }
    }

    private static void filterPaeth(byte[] row, byte[] above, byte[] filtered, int stride) {
        filtered[0] = RowFilters.PAETH;
        for (int i = 1; i < row.length; i++) {
            int up = above[i] & 255;
            int guess = i > stride ? RowFilters.paeth(row[i - stride] & 255, up, above[i - stride] & 255) : up;
            filtered[i] = (byte) (row[i] - guess);
        }
    }
}
