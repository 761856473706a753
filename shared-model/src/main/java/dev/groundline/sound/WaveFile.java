package dev.groundline.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Rewrites a WAV file as its samples under the simplest header. libGDX refuses the extensible header, chunks of odd
 * length, whole numbers of over 16 bits and surround sound in doubles, so wide samples are narrowed.
 */
final class WaveFile {
    private static final int FIRST_CHUNK = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int FORMAT_BYTES = 16;

    private static final int WHOLE_NUMBERS = 1;
    private static final int FLOATS = 3;
    private static final int MP3 = 0x55;
    private static final int EXTENSIBLE = 0xfffe;

    /** Where the extensible header has the real encoding. */
    private static final int SUBFORMAT_AT = 24;

    /** A program that writes to a pipe cannot go back to fill in the length, and leaves one at least this large. */
    private static final long UNKNOWN_LENGTH = 0x7ff00000L;

    private WaveFile() {}

    static SoundFile read(byte[] file) throws IOException {
        ByteBuffer format = chunk(file, "fmt ");
        ByteBuffer samples = chunk(file, "data");
        int encoding = format.getChar(format.getChar(0) == EXTENSIBLE ? SUBFORMAT_AT : 0);
        if (encoding == MP3) {
            byte[] frames = new byte[samples.limit()];
            samples.get(frames);
            return MpegFile.read(frames);
        } else if (encoding != WHOLE_NUMBERS && encoding != FLOATS) {
            throw SoundFile.unsupported(nameOf(encoding) + " in a WAV file");
        }
        int channels = format.getChar(2);
        int rate = format.getInt(4);
        int given = (format.getChar(14) + Byte.SIZE - 1) / Byte.SIZE;
        SoundFile.requirePlayable(channels, rate);
        if (encoding == FLOATS ? given != Float.BYTES && given != Double.BYTES : given == 0) {
            throw SoundFile.unsupported("a WAV file of " + (int) format.getChar(14) + "-bit samples");
        }
        int kept = Math.min(given, encoding == FLOATS ? Float.BYTES : Short.BYTES);
        int count = samples.limit() / (given * channels) * channels;
        if (count == 0) {
            throw SoundFile.empty();
        }

        int length = FIRST_CHUNK + 2 * CHUNK_HEADER + FORMAT_BYTES + count * kept;
        ByteBuffer out = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        out.put(ascii("RIFF")).putInt(length - CHUNK_HEADER).put(ascii("WAVE"));
        out.put(ascii("fmt ")).putInt(FORMAT_BYTES).putChar((char) encoding).putChar((char) channels);
        out.putInt(rate).putInt(rate * channels * kept);
        out.putChar((char) (channels * kept)).putChar((char) (kept * Byte.SIZE));
        out.put(ascii("data")).putInt(count * kept);
        if (kept == given) {
            out.put(samples.limit(count * given));
        }
        for (int at = 0; out.hasRemaining(); at += given) {
            if (encoding == FLOATS) {
                out.putFloat((float) samples.getDouble(at));
            } else {
                // A sample's most significant bytes come last.
                out.putShort(samples.getShort(at + given - kept));
            }
        }
        return new SoundFile(".wav", out.array(), channels <= 2, (double) count / channels / rate);
    }

    private static String nameOf(int encoding) {
        return switch (encoding) {
            case 0x02, 0x11 -> "ADPCM";
            case 0x06 -> "A-law";
            case 0x07 -> "mu-law";
            case 0x31 -> "GSM";
            default -> "compressed sound";
        };
    }

    private static ByteBuffer chunk(byte[] file, String name) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = FIRST_CHUNK; ; ) {
            int start = at + CHUNK_HEADER;
            long claimed = Integer.toUnsignedLong(bytes.getInt(at + 4));
            int length = (int) Math.min(claimed, file.length - start);
            if (length < claimed && claimed < UNKNOWN_LENGTH) {
                throw SoundFile.cutShort();
            } else if (SoundFile.has(file, at, name)) {
                return ByteBuffer.wrap(file, start, length).slice().order(ByteOrder.LITTLE_ENDIAN);
            }
            at = start + length + length % 2;
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
