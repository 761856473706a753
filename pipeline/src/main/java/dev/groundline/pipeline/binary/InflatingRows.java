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

    /**
     * Zlib works between these, off the heap. While it works on an array, Java 17 and 21 cannot collect garbage, and
     * another thread that wants a picture's worth is told that there is no memory.
     */
    private static final ThreadLocal<ByteBuffer> INPUT =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(1 << 12));

    private static final ThreadLocal<ByteBuffer> OUTPUT =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(1 << 16));

    private final Inflater inflater;
    private final Iterator<ByteBuffer> pieces;
    private ByteBuffer piece = ByteBuffer.allocate(0);

    /** @param expected how many bytes the header says that the pieces unpack to */
    public InflatingRows(List<ByteBuffer> pieces, long expected) throws IOException {
        long packed = 0;
        for (ByteBuffer each : pieces) {
            packed += each.remaining();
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
                int count = inflate(row, filled);
                filled += count;
                if (count == 0 && (!piece.hasRemaining() || !inflater.needsInput() || inflater.finished())) {
                    if (inflater.finished() || !inflater.needsInput() || !pieces.hasNext()) {
                        throw FormatErrors.of("its pixels end early");
                    }
                    piece = pieces.next();
                }
            }
        } catch (DataFormatException e) {
            throw FormatErrors.of("its pixels do not unpack: " + e.getMessage());
        }
    }

    private int inflate(byte[] row, int from) throws DataFormatException {
        ByteBuffer input = INPUT.get().clear();
        ByteBuffer output = OUTPUT.get().clear();
        input.limit(Math.min(input.capacity(), piece.remaining())).put(0, piece, piece.position(), input.limit());
        inflater.setInput(input);
        int count = inflater.inflate(output.limit(Math.min(output.capacity(), row.length - from)));
        piece.position(piece.position() + input.position());
        output.get(0, row, from, count);
        return count;
    }

    @Override
    public void close() {
        inflater.end();
    }
}
