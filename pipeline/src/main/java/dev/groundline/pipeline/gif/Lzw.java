package dev.groundline.pipeline.gif;

import dev.groundline.pipeline.binary.FormatErrors;
import java.io.IOException;

/** GIF's compression. A code stands for an earlier stretch of the output, so the table holds only places in that. */
final class Lzw {
    private static final int MOST_BITS = 12;

    private Lzw() {}

    /** Unpacks {@code count} colour indices, which have {@code rootBits} bits. */
    static byte[] unpack(byte[] packed, int rootBits, int count) throws IOException {
        if (rootBits < 1 || rootBits > Byte.SIZE) {
            throw FormatErrors.of("its colours have " + rootBits + " bits");
        }
        byte[] out = new byte[count];
        int[] starts = new int[1 << MOST_BITS];
        int[] lengths = new int[1 << MOST_BITS];
        int clear = 1 << rootBits;
        int next = clear + 2;
        int bits = rootBits + 1;
        int lastLength = 0;
        int buffer = 0;
        int buffered = 0;
        int read = 0;
        for (int done = 0; done < count; ) {
            for (; buffered < bits; buffered += Byte.SIZE) {
                if (read == packed.length) {
                    throw FormatErrors.cutShort();
                }
                buffer |= (packed[read++] & 255) << buffered;
            }
            int code = buffer & ((1 << bits) - 1);
            buffer >>>= bits;
            buffered -= bits;
            if (code == clear) {
                next = clear + 2;
                bits = rootBits + 1;
                lastLength = 0;
                continue;
            }
            if (lastLength > 0 && next < starts.length) {
                starts[next] = done - lastLength;
                lengths[next++] = lastLength + 1;
            }
            if (code == clear + 1 || code >= next) {
                throw FormatErrors.undecodable();
            }
            lastLength = code < clear ? 1 : Math.min(lengths[code], count - done);
            for (int i = 0; i < lastLength; i++) {
                out[done++] = code < clear ? (byte) code : out[starts[code] + i];
            }
            if (next >= 1 << bits && bits < MOST_BITS) {
                bits++;
            }
        }
        return out;
    }
}
