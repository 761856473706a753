package dev.groundline.pipeline.psd;

import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.InflatingRows;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Unpacks the rows of a channel, one after another, as 8-bit samples. */
final class PsdRows implements AutoCloseable {
    static final int RAW = 0;
    static final int PACK_BITS = 1;
    private static final int ZIP_WITH_PREDICTION = 3;

    /** A run packs at most 128 bytes into two. */
    private static final int BEST_PACK_BITS_RATIO = 64;

    private final PsdHeader header;
    private final FileCursor data;
    private final int compression;
    private final FileCursor rowLengths;
    private final @Nullable InflatingRows zipped;
    private final byte[] row;

    /** Checks first that the data could hold so many rows. */
    PsdRows(PsdHeader header, FileCursor packed, int width, long rows) throws IOException {
        this.header = header;
        data = packed.copy();
        compression = data.u16();
        row = new byte[width * header.depth() / 8];
        rowLengths = data.part(compression == PACK_BITS ? rows * (header.large() ? 4 : 2) : 0);
        long expected = rows * row.length;
        if (compression > ZIP_WITH_PREDICTION) {
            throw FormatErrors.of("a channel has the unknown compression " + compression);
        }
        if (compression <= PACK_BITS) {
            data.copy().skip(compression == RAW ? expected : expected / BEST_PACK_BITS_RATIO);
        }
        zipped = compression > PACK_BITS ? new InflatingRows(data.bytes(data.remaining()), expected) : null;
    }

    /** The next row, in an array that is used again for the one after. */
    byte[] next() throws IOException {
        if (zipped != null) {
            zipped.read(row);
        } else if (compression == PACK_BITS) {
            unpackBits(data.bytes(header.rowLength(rowLengths)));
        } else {
            data.fill(row);
        }
        boolean predicted = compression == ZIP_WITH_PREDICTION;
        if (header.depth() == 16) {
            int sample = 0;
            for (int x = 0; x < row.length / 2; x++) {
                sample = ((predicted ? sample : 0) + (row[2 * x] << 8 | (row[2 * x + 1] & 255))) & 0xffff;
                row[x] = (byte) ((sample + 128) / 257);
            }
        } else {
            for (int x = 1; predicted && x < row.length; x++) {
                row[x] += row[x - 1];
            }
        }
        return row;
    }

    private void unpackBits(byte[] packed) throws IOException {
        for (int from = 0, to = 0; to < row.length; ) {
            int code = from + 1 < packed.length ? packed[from++] : Integer.MAX_VALUE - 1;
            if (code == Byte.MIN_VALUE) {
                continue;
            }
            int count = Math.abs(code) + 1;
            if (count > row.length - to || (code >= 0 && count > packed.length - from)) {
                throw FormatErrors.of("a row of pixels has the wrong length");
            }
            if (code >= 0) {
                System.arraycopy(packed, from, row, to, count);
                from += count;
            } else {
                Arrays.fill(row, to, to + count, packed[from++]);
            }
            to += count;
        }
    }

    @Override
    public void close() {
        if (zipped != null) {
            zipped.close();
        }
    }
}
