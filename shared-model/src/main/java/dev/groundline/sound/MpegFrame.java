package dev.groundline.sound;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One frame of an MP3 file, of a kind that libGDX decodes: layer III, or layer II of MPEG-1, at a listed bit rate.
 *
 * @param start in the file's bytes
 */
record MpegFrame(int start, int header) {
    static final int HEADER = 4;

    private static final int SYNC = 0x7ff;
    private static final int MPEG_1 = 3;
    private static final int MPEG_2 = 2;
    private static final int NO_VERSION = 1;
    private static final int LAYER_3 = 1;
    private static final int LAYER_2 = 2;
    private static final int MONO = 3;

    private static final int[] MPEG_1_RATES = {44_100, 48_000, 32_000};

    /** Kilobits a second. */
    private static final int[] LAYER_2_BITS = {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 0};

    private static final int[] LAYER_3_BITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    private static final int[] LOW_RATE_BITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};

    /** Null where no such frame starts there. It may run past the end. */
    static @Nullable MpegFrame at(ByteBuffer file, int start) {
        if (start > file.limit() - HEADER || file.getInt(start) >>> 21 != SYNC) {
            return null;
        }
        MpegFrame frame = new MpegFrame(start, file.getInt(start));
        boolean isKnown =
                frame.isLayer3() ? frame.field(19) != NO_VERSION : frame.field(17) == LAYER_2 && frame.isMpeg1();
        return isKnown && frame.field(10) < MPEG_1_RATES.length && frame.kilobits() > 0 ? frame : null;
    }

    boolean isLayer3() {
        return field(17) == LAYER_3;
    }

    /** Whether they have one version, layer, sample rate and number of channels. */
    boolean isLike(MpegFrame other) {
        return ((header ^ other.header) & 0x1e0c00) == 0 && channels() == other.channels();
    }

    int end() {

        return start + (isMpeg1() ? 144_000 : 72_000) * kilobits() / rate() + (header >>> 9 & 1);
    }

    double seconds() {
        return (isMpeg1() ? 1152.0 : 576.0) / rate();
    }

    /** Layer III's side information says where the coded samples are. Room for those follows it. */
    int sideBytes() {
        return isMpeg1() ? (channels() == 1 ? 17 : 32) : (channels() == 1 ? 9 : 17);
    }

    int roomStart() {
        return sideStart() + sideBytes();
    }

    /** How many bytes before its own room, in that of earlier frames, its coded samples start. */
    int borrowed(byte[] file) {
        return sideBits(file, 0, isMpeg1() ? 9 : 8);
    }

    int codedBytes(byte[] file) {
        int parts = channels() * (isMpeg1() ? 2 : 1);
        int partBits = isMpeg1() ? 59 : 63;
        int total = 0;
        // The side information ends with a part for each granule and channel, which starts with its length in bits.
        for (int part = 1; part <= parts; part++) {
            total += sideBits(file, sideBytes() * Byte.SIZE - part * partBits, 12);
        }
        return (total + Byte.SIZE - 1) / Byte.SIZE;
    }

    private int sideBits(byte[] file, int from, int count) {
        int word = ByteBuffer.wrap(file).getInt(sideStart() + from / Byte.SIZE);
        return (word << (from % Byte.SIZE)) >>> (Integer.SIZE - count);
    }

    private int sideStart() {
        boolean hasChecksum = (header >>> 16 & 1) == 0;
        return start + HEADER + (hasChecksum ? 2 : 0);
    }

    private int rate() {
        return MPEG_1_RATES[field(10)] / (isMpeg1() ? 1 : field(19) == MPEG_2 ? 2 : 4);
    }

    private int kilobits() {
        return (!isLayer3() ? LAYER_2_BITS : isMpeg1() ? LAYER_3_BITS : LOW_RATE_BITS)[header >>> 12 & 15];
    }

    private boolean isMpeg1() {
        return field(19) == MPEG_1;
    }

    private int channels() {
        return field(6) == MONO ? 1 : 2;
    }

    /** Two bits of the header. */
    private int field(int lowestBit) {
        return header >>> lowestBit & 3;
    }
}
