package dev.groundline.pipeline.binary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** A zlib stream, unpacked a row at a time, so that memory follows the row and not the claims of a header. */
public final class InflatingRows implements AutoCloseable {
    /** Deflate cannot pack more bytes than this into one. */
    private static final int BEST_RATIO = 1032;

    private final Inflater inflater;
    private final Iterator<ByteBuffer> pieces;

    /** @param expected how many bytes the header says that the pieces unpack to */
    public InflatingRows(List<ByteBuffer> pieces, long expected) throws IOException {
        long packed = 0;
        for (ByteBuffer piece : pieces) {
            packed += piece.remaining();
        }
        if (expected > packed * BEST_RATIO) {
            throw FormatErrors.of("it holds too few pixels for its size");
        }
        this.pieces = pieces.iterator();
        inflater = new Inflater();
    }

    public InflatingRows(byte[] packed, long expected) throws IOException {
        this(List.of(ByteBuffer.wrap(packed)), expected);
    }

    /** Fills {@code row} with the next bytes. */
    public void read(byte[] row) throws IOException {
        try {
            for (int filled = 0; filled < row.length; ) {
                int count = inflater.inflate(row, filled, row.length - filled);
                filled += count;
                if (count == 0) {
                    if (inflater.finished() || !inflater.needsInput() || !pieces.hasNext()) {
                        throw FormatErrors.of("its pixels end early");
                    }
                    inflater.setInput(pieces.next());
                }
            }
        } catch (DataFormatException e) {
            throw FormatErrors.of("its pixels do not unpack: " + e.getMessage());
        }
    }

    @Override
    public void close() {
        inflater.end();
    }
}
