package dev.groundline.pipeline.png;

import dev.groundline.art.Bitmap;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.ObjIntConsumer;
import java.util.zip.Deflater;

/** Encodes a bitmap as a plain PNG, which reads back to the very same premultiplied pixels. */
public final class PngWriter {
    private static final int CHUNK_BYTES = 1 << 16;

    private final ByteArrayOutputStream file = PngChunks.start();
    private final ByteBuffer packed = ByteBuffer.allocateDirect(CHUNK_BYTES);

    private PngWriter() {}

    /** Encodes as fast as it can. */
    public static byte[] write(Bitmap bitmap) {
        return new PngWriter().encode(bitmap, false);
    }

    /** Takes a few times longer to make a smaller file, for art that is kept or sent on. */
    public static byte[] writeSmall(Bitmap bitmap) {
        return new PngWriter().encode(bitmap, true);
    }

    /** Encodes levels of grey, row by row, as fast as it can. */
    public static byte[] writeGrey(int width, int height, byte[] levels) {
        return new PngWriter()
                .encode(width, height, 1, false, (row, y) -> System.arraycopy(levels, y * width, row, 1, width));
    }

    private byte[] encode(Bitmap bitmap, boolean small) {
        int channels = isOpaque(bitmap.pixels()) ? 3 : 4;
        return encode(
                bitmap.width(),
                bitmap.height(),
                channels,
                small,
                (row, y) -> unpack(bitmap.pixels(), y * bitmap.width(), row, channels));
    }

    /** {@code rows} fills in a row's samples, after its filter byte. */
    private byte[] encode(int width, int height, int channels, boolean small, ObjIntConsumer<byte[]> rows) {
        ByteBuffer header =
                ByteBuffer.allocate(PngChunks.HEADER_LENGTH).putInt(width).putInt(height);
        header.put((byte) 8)
                .put((byte) (channels == 1 ? PngChunks.GREY : channels == 3 ? PngChunks.RGB : PngChunks.RGBA));
        PngChunks.append(file, "IHDR", header.rewind());

        Deflater deflater = new Deflater(small ? Deflater.DEFAULT_COMPRESSION : Deflater.BEST_SPEED);
        byte[] row = new byte[1 + width * channels];
        byte[] above = new byte[row.length];
        byte[] filtered = new byte[row.length];
        // Off the heap, for the reason that InflatingRows gives.
        ByteBuffer input = ByteBuffer.allocateDirect(row.length);
        for (int y = 0; y < height; y++) {
            rows.accept(row, y);
            if (small) {
                filterPaeth(row, above, filtered, channels);
            } else {
                filterUp(row, above, filtered);
            }
            deflater.setInput(input.clear().put(0, filtered));
            while (!deflater.needsInput()) {
                drain(deflater);
            }
            byte[] spare = above;
            above = row;
            row = spare;
        }
        deflater.finish();
        while (!deflater.finished()) {
            drain(deflater);
        }
        deflater.end();
        PngChunks.append(file, "IDAT", packed.flip());
        PngChunks.append(file, "IEND", ByteBuffer.allocate(0));
        return file.toByteArray();
    }

    private void drain(Deflater deflater) {
        if (!packed.hasRemaining()) {
            PngChunks.append(file, "IDAT", packed.flip());
            packed.clear();
        }
        deflater.deflate(packed);
    }

    private static boolean isOpaque(int[] pixels) {
        int all = -1;
        for (int pixel : pixels) {
            all &= pixel;
        }
        return all >>> 24 == 255;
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

    private static void filterUp(byte[] row, byte[] above, byte[] filtered) {
        filtered[0] = RowFilters.UP;
        for (int i = 1; i < row.length; i++) {
            filtered[i] = (byte) (row[i] - above[i]);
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
