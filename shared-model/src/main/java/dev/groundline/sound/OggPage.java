package dev.groundline.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One page of an Ogg file, as RFC 3533 has it.
 *
 * @param granule for Vorbis, how many samples of each channel have ended by the end of the page; -1 for no change
 * @param segments the pieces of packets. One that is not {@link #FULL} ends its packet
 */
record OggPage(int flags, long granule, int stream, int number, List<byte[]> segments) {
    static final int CONTINUED = 1;
    static final int FIRST = 2;
    static final int LAST = 4;
    static final int FULL = 255;

    private static final int SIGNATURE = 0x5367674f;
    private static final int CHECKSUM_AT = 22;
    private static final int HEADER = 27;
    private static final int[] REMAINDERS = remainders();

    static OggPage read(byte[] file, int start) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        if (in.getInt(start) != SIGNATURE) {
            throw SoundFile.damaged();
        }
        int count = file[start + HEADER - 1] & 255;
        List<byte[]> segments = new ArrayList<>(count);
        int at = start + HEADER + count;
        for (int i = 0; i < count; i++) {
            int end = at + (file[start + HEADER + i] & 255);
            if (end > file.length) {
                throw SoundFile.cutShort();
            }
            segments.add(Arrays.copyOfRange(file, at, end));
            at = end;
        }
        if (checksum(file, start, at) != in.getInt(start + CHECKSUM_AT)) {
            throw SoundFile.damaged();
        }
        return new OggPage(
                file[start + 5], in.getLong(start + 6), in.getInt(start + 14), in.getInt(start + 18), segments);
    }

    boolean is(int flag) {
        return (flags & flag) != 0;
    }

    boolean startsWith(String text) {
        return !segments.isEmpty() && SoundFile.has(segments.get(0), 0, text);
    }

    int length() {
        return HEADER
                + segments.stream().mapToInt(segment -> 1 + segment.length).sum();
    }

    byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(length()).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(SIGNATURE).put((byte) 0).put((byte) flags).putLong(granule);
        out.putInt(stream).putInt(number).putInt(0).put((byte) segments.size());
        segments.forEach(segment -> out.put((byte) segment.length));
        segments.forEach(out::put);
        return out.putInt(CHECKSUM_AT, checksum(out.array(), 0, out.limit())).array();
    }

    /** The checksum's own place counts as zeros. This is not zip's CRC: its bits run the other way. */
    private static int checksum(byte[] bytes, int start, int end) {
        int sum = 0;
        for (int at = start; at < end; at++) {
            boolean isOwnPlace = at >= start + CHECKSUM_AT && at < start + CHECKSUM_AT + Integer.BYTES;
            sum = sum << 8 ^ REMAINDERS[sum >>> 24 ^ (isOwnPlace ? 0 : bytes[at] & 255)];
        }
        return sum;
    }

    private static int[] remainders() {
        int[] table = new int[256];
        for (int value = 0; value < table.length; value++) {
            int remainder = value << 24;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                remainder = remainder << 1 ^ (remainder < 0 ? 0x04c11db7 : 0);
            }
            table[value] = remainder;
        }
        return table;
    }
}
