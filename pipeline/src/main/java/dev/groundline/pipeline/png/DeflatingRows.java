package dev.groundline.pipeline.png;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Packs rows into one zlib stream. Strips of rows are packed side by side, and each ends on a whole byte, so that the
 * next can follow it.
 *
 * @param rows fills in the row of a number. The rows of one strip are asked for in order
 */
record DeflatingRows(int level, int rowBytes, ObjIntConsumer<byte[]> rows) {
    private static final int OUTPUT_BYTES = 1 << 14;
    private static final int ADLER_MODULUS = 65_521;

    private record PackedStrip(ByteArrayOutputStream packed, long checksum, long length) {}

    byte[] pack(int height, int stripRows) {
        List<PackedStrip> strips = IntStream.range(0, 1 + (height - 1) / stripRows)
                .parallel()
                .mapToObj(i -> strip(i * stripRows, Math.min(height, (i + 1) * stripRows), height))
                .toList();
        ByteBuffer stream = ByteBuffer.allocate(Short.BYTES
                + strips.stream().mapToInt(strip -> strip.packed.size()).sum()
                + Integer.BYTES);
        stream.putShort((short) (level == Deflater.BEST_SPEED ? 0x7801 : 0x789c));
        // Adler-32 is the sum of the bytes and 1, and the sum of those sums.
        long sum = 1;
        long sums = 0;
        for (PackedStrip strip : strips) {
            stream.put(strip.packed.toByteArray());
            sums = Math.floorMod(sums + (strip.checksum >> 16) + (sum - 1) * strip.length, ADLER_MODULUS);
            sum = Math.floorMod(sum + (strip.checksum & 0xffff) - 1, ADLER_MODULUS);
        }
        return stream.putInt((int) (sums << 16 | sum)).array();
    }

    private PackedStrip strip(int top, int bottom, int height) {
        Deflater deflater = new Deflater(level, true);
        Adler32 checksum = new Adler32();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] row = new byte[rowBytes];
        byte[] piece = new byte[OUTPUT_BYTES];
        // Off the heap, for the reason that InflatingRows gives.
        ByteBuffer input = ByteBuffer.allocateDirect(rowBytes);
        ByteBuffer output = ByteBuffer.allocateDirect(OUTPUT_BYTES);
        for (int y = top; y < bottom; y++) {
            rows.accept(row, y);
            checksum.update(input.clear().put(0, row));
            deflater.setInput(input.rewind());
            if (y == height - 1) {
                deflater.finish();
            }
            int flush = y == bottom - 1 ? Deflater.SYNC_FLUSH : Deflater.NO_FLUSH;
            do {
                int count = deflater.deflate(output.clear(), flush);
                output.get(0, piece, 0, count);
                packed.write(piece, 0, count);
            } while (!output.hasRemaining());
        }
        deflater.end();
        return new PackedStrip(packed, checksum.getValue(), (long) rowBytes * (bottom - top));
    }
}
