package dev.groundline.sound;

import static dev.groundline.sound.SoundFile.has;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Rewrites an MP3 file as its frames alone, with zeros for the text that encoders put in their spare room. */
final class MpegFile {
    private static final int ID3_V1 = 128;
    private static final int ID3_V2_HEADER = 10;
    private static final int APE_FOOTER = 32;

    /** Other data may look like one frame by chance, but not like this many in a row. */
    private static final int SURE_RUN = 3;

    /** The lengths of the Xing header's fields, each there if its flag is: frames, bytes, seek table and quality. */
    private static final int[] XING_FIELDS = {4, 4, 100, 4};

    /** LAME's extension has the encoder's name, and then numbers, such as how much silence it added. */
    private static final int ENCODER_NAME = 9;

    private static final int LAME_EXTENSION = 36;

    private MpegFile() {}

    static SoundFile read(byte[] file) throws IOException {
        List<MpegFrame> frames = frames(file);
        if (frames.size() < 2) {
            throw new IOException("it is not Ogg, WAV or a standard MP3 file. " + SoundFile.EXPORT_AGAIN);
        }
        byte[] clean = file.clone();
        if (frames.get(0).isLayer3()) {
            clearSpareRoom(frames, clean);
            keepXingHeader(frames, file, clean);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream(file.length);
        frames.forEach(frame -> out.write(clean, frame.start(), frame.end() - frame.start()));
        return new SoundFile(
                ".mp3", out.toByteArray(), true, frames.size() * frames.get(0).seconds());
    }

    private static List<MpegFrame> frames(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file, 0, endBeforeTags(file));
        List<MpegFrame> frames = new ArrayList<>();
        int expected = 0;
        for (int at = 0; at < bytes.limit(); ) {
            MpegFrame frame = MpegFrame.at(bytes, at);
            boolean fits = frame != null && (frames.isEmpty() || frame.isLike(frames.get(0)));
            if (frame != null && ((fits && at == expected) || startsRun(bytes, frame))) {
                if (!fits) {
                    throw SoundFile.unsupported("MP3 that changes its sample rate or channels part way");
                }
                frames.add(frame);
                expected = frame.end();
            } else if (at == expected && has(file, at, "ID3")) {
                expected += id3Length(bytes.getInt(at + 6));
            }
            at = Math.max(at + 1, expected);
        }
        if (expected > bytes.limit()) {
            throw SoundFile.cutShort();
        }
        return frames;
    }

    private static boolean startsRun(ByteBuffer file, MpegFrame first) {
        MpegFrame frame = first;
        for (int count = 1; count < SURE_RUN; count++) {
            frame = MpegFrame.at(file, frame.end());
            if (frame == null || !frame.isLike(first)) {
                return false;
            }
        }
        return true;
    }

    /** ID3v2 writes a length in seven bits of each byte. */
    private static int id3Length(int word) {
        int length = 0;
        for (int shift = 24; shift >= 0; shift -= Byte.SIZE) {
            length = length << 7 | (word >>> shift & 127);
        }
        return ID3_V2_HEADER + length;
    }

    /** A last frame that is cut short must not be taken to run on into a tag. */
    private static int endBeforeTags(byte[] file) {
        int end = file.length - (has(file, file.length - ID3_V1, "TAG") ? ID3_V1 : 0);
        if (has(file, end - APE_FOOTER, "APETAGEX")) {
            end -= Integer.reverseBytes(ByteBuffer.wrap(file).getInt(end - APE_FOOTER + 12));
            end -= has(file, end - APE_FOOTER, "APETAGEX") ? APE_FOOTER : 0;
        }
        return end;
    }

    /** The rooms of all frames form one run of bytes, of which each frame uses a stretch. */
    private static void clearSpareRoom(List<MpegFrame> frames, byte[] file) {
        BitSet used = new BitSet();
        int room = 0;
        for (MpegFrame frame : frames) {
            int from = room - frame.borrowed(file);
            used.set(Math.max(0, from), Math.max(0, from + frame.codedBytes(file)));
            room += frame.end() - frame.roomStart();
        }
        room = 0;
        for (MpegFrame frame : frames) {
            for (int at = frame.roomStart(); at < frame.end(); at++) {
                if (!used.get(room++)) {
                    file[at] = 0;
                }
            }
        }
    }

    /** Its numbers tell a file that is cut short, and let other decoders loop with no gap, if they find "LAME". */
    private static void keepXingHeader(List<MpegFrame> frames, byte[] file, byte[] clean) throws IOException {
        MpegFrame first = frames.get(0);
        int start = first.start() + MpegFrame.HEADER + first.sideBytes();
        if (!has(file, start, "Xing") && !has(file, start, "Info")) {
            return;
        }
        int flags = ByteBuffer.wrap(file).getInt(start + 4);
        if ((flags & 1) != 0 && ByteBuffer.wrap(file).getInt(start + 8) > frames.size()) {
            throw SoundFile.cutShort();
        }
        int end = start + 8;
        for (int field = 0; field < XING_FIELDS.length; field++) {
            end += (flags >>> field & 1) * XING_FIELDS[field];
        }
        System.arraycopy(file, start, clean, start, Math.min(end, first.end()) - start);
        if ((has(file, end, "LAME") || has(file, end, "Lav")) && end + LAME_EXTENSION <= first.end()) {
            ByteBuffer.wrap(clean, end, LAME_EXTENSION)
                    .put("LAME     ".getBytes(StandardCharsets.US_ASCII))
                    .put(file, end + ENCODER_NAME, LAME_EXTENSION - ENCODER_NAME);
        }
    }
}
