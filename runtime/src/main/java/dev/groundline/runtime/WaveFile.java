package dev.groundline.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Rewrites a WAV file for libGDX, which refuses 24-bit samples, the extensible header, and chunks of odd length. */
final class WaveFile {
    private static final int FIRST_CHUNK = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int FORMAT_BYTES = 16;
    private static final int WHOLE_NUMBERS = 1;
    private static final int FLOATS = 3;
    private static final int EXTENSIBLE = 0xfffe;

    /** Where the extensible header has the real encoding. */
    private static final int SUBFORMAT_AT = 24;

    private WaveFile() {}

    /**
     * The same sound under the simplest header, with wide whole numbers cut to 16 bits.
     *
     * @throws IndexOutOfBoundsException where the file lacks its format or its samples
     */
    static byte[] simplified(byte[] file) {
        ByteBuffer format = chunk(file, "fmt ");
        int encoding = format.getChar(format.getChar(0) == EXTENSIBLE ? SUBFORMAT_AT : 0);
        if (encoding != WHOLE_NUMBERS && encoding != FLOATS) {
            return file;
        }
        int channels = format.getChar(2);
        int rate = format.getInt(4);
        int given = format.getChar(14) / Byte.SIZE;
        int kept = encoding == WHOLE_NUMBERS ? Math.min(Short.BYTES, given) : given;
        ByteBuffer samples = chunk(file, "data");
        int count = samples.limit() / (given * channels) * channels;

        int length = FIRST_CHUNK + 2 * CHUNK_HEADER + FORMAT_BYTES + count * kept;
        ByteBuffer out = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        out.put(ascii("RIFF")).putInt(length - CHUNK_HEADER).put(ascii("WAVE"));
        out.put(ascii("fmt ")).putInt(FORMAT_BYTES).putChar((char) encoding).putChar((char) channels);
        out.putInt(rate).putInt(rate * channels * kept);
        out.putChar((char) (channels * kept)).putChar((char) (kept * Byte.SIZE));
        out.put(ascii("data")).putInt(count * kept);
        for (int sample = 1; sample <= count; sample++) {
            // A sample's most significant bytes come last.
            for (int at = sample * given - kept; at < sample * given; at++) {
                out.put(samples.get(at));
            }
        }
        return out.array();
    }

    /** A recorder that streams its file leaves the last length too large, so a chunk ends with the file at the latest. */
    private static ByteBuffer chunk(byte[] file, String name) {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = FIRST_CHUNK; ; ) {
            int start = at + CHUNK_HEADER;
            int length = (int) Math.min(Integer.toUnsignedLong(bytes.getInt(at + 4)), file.length - start);
            if (Arrays.equals(file, at, at + 4, ascii(name), 0, 4)) {
                return bytes.slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
            }
            at = start + length + length % 2;
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
