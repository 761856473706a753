package dev.groundline.pipeline.photo;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.binary.FormatErrors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A JPEG, split into its segments. Nearly all that paint programs save are <i>plain</i>: upright, in sRGB or grey, and
 * packed in a usual way. A game's decoder, which is libGDX's, reads those to within 3/255 of ImageIO.
 */
public final class JpegFile {
    private static final int BASELINE = 0xc0;
    private static final int PROGRESSIVE = 0xc2;
    private static final int HUFFMAN_TABLES = 0xc4;
    private static final int FIRST_RESTART = 0xd0;
    private static final int START = 0xd8;
    private static final int END = 0xd9;
    private static final int SCAN = 0xda;
    private static final int QUANTISERS = 0xdb;
    private static final int RESTART_INTERVAL = 0xdd;
    private static final int EXIF = 0xe1;
    private static final int PROFILE = 0xe2;
    private static final int ADOBE = 0xee;
    private static final Set<Integer> ESSENTIAL =
            Set.of(BASELINE, PROGRESSIVE, HUFFMAN_TABLES, SCAN, QUANTISERS, RESTART_INTERVAL);

    /** A frame's header in hexadecimal: 8 bits, any size, then grey, or YCbCr at 4:4:4, 4:2:2, 4:4:0 or 4:2:0. */
    private static final Pattern USUAL_FRAME = Pattern.compile("08.{8}(010111..|0301[12][12]..0211..0311..)");

    /** The first channel's sampling factors, across and down, in a frame whose colour is halved both ways. */
    private static final int SAMPLING_420 = 0x22;

    private static final int SAMPLING_422 = 0x21;

    /** ImageIO does not smooth the halved colour of a narrower picture, and libGDX does. */
    private static final int LEAST_SMOOTHED_WIDTH = 5;

    /** An id and 64 values of 8 bits. */
    private static final int QUANTISER_BYTES = 65;

    /** Each block of 64 pixels takes at least a bit, so a file that claims more is refused before it is decoded. */
    private static final int MOST_PIXELS_A_BYTE = 512;

    private final byte[] file;
    private final List<Segment> segments = new ArrayList<>();

    /** Its marker is at {@code start}, and its content follows that and a length. A scan's takes in its packed pixels. */
    private record Segment(int marker, int start, int end) {}

    public JpegFile(byte[] file) throws IOException {
        this.file = file;
        for (int at = nextMarker(2); byteAt(at + 1) != END; ) {
            int marker = byteAt(at + 1);
            int end = at + 2 + Math.max(2, byteAt(at + 2) << 8 | byteAt(at + 3));
            int next = nextMarker(end);
            segments.add(new Segment(marker, at, marker == SCAN ? next : end));
            at = next;
        }
    }

    public boolean isPlain() throws IOException {
        if (!isUsual()) {
            return false;
        }
        ByteBuffer frame = ByteBuffer.wrap(frames().get(0));
        int width = frame.getChar(3);
        int sampling = frame.get(7);
        checkSize(width, frame.getChar(1), file);
        // At 4:2:2, libGDX gives the last column but one a wrong colour.
        return sampling != SAMPLING_422 && (sampling != SAMPLING_420 || width >= LEAST_SMOOTHED_WIDTH);
    }

    /** libGDX forgives few flaws in the packed pixels. Looking for them takes decoding the file, with AWT. */
    public boolean isPlainAndFlawless() throws IOException {
        if (!isPlain()) {
            return false;
        }
        List<String> warnings = new ArrayList<>();
        ImageIoJpeg.read(stripped(), warnings);
        return warnings.isEmpty();
    }

    /** Whether libGDX can be given the file unchecked. A flaw in a progressive one makes it abort the whole process. */
    public boolean isPlainBaseline() throws IOException {
        return isPlain() && contents(PROGRESSIVE, "").isEmpty();
    }

    /** Whether the file is packed in a usual way, and means the same without its metadata. */
    private boolean isUsual() {
        List<byte[]> frames = frames();
        if (frames.size() != 1
                || !USUAL_FRAME.matcher(HexFormat.of().formatHex(frames.get(0))).matches()) {
            return false;
        }
        boolean grey = frames.get(0)[5] == 1;
        long scans = segments.stream().filter(segment -> segment.marker == SCAN).count();
        // The last byte of Adobe's segment is 1 for YCbCr.
        boolean yCbCr = contents(ADOBE, "Adobe").stream().allMatch(adobe -> adobe.length > 6 && adobe[6] == 1);
        return (contents(BASELINE, "").isEmpty() || scans == 1)
                && contents(QUANTISERS, "").stream().allMatch(tables -> tables.length % QUANTISER_BYTES == 0)
                && HuffmanTables.suit(contents(HUFFMAN_TABLES, ""), contents(SCAN, ""))
                && orientation() == Orientation.UPRIGHT
                && (grey || (yCbCr && ColourProfile.isSrgb(profile())));
    }

    /** A plain file with only what decides its pixels. Cameras and paint programs also store places, names and dates. */
    public byte[] stripped() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(new byte[] {-1, (byte) START});
        for (Segment segment : segments) {
            if (ESSENTIAL.contains(segment.marker)) {
                out.write(file, segment.start, segment.end - segment.start);
            }
        }
        out.writeBytes(new byte[] {-1, (byte) END});
        return out.toByteArray();
    }

    /** Upright, and in sRGB. */
    public Bitmap decode() throws IOException {
        return isUsual() ? ImageIoJpeg.read(stripped()) : Orientation.apply(orientation(), ImageIoJpeg.read(file));
    }

    static void checkSize(int width, int height, byte[] file) throws IOException {
        FormatErrors.checkSize(width, height);
        if ((long) width * height > (long) file.length * MOST_PIXELS_A_BYTE) {
            throw FormatErrors.cutShort();
        }
    }

    private List<byte[]> frames() {
        return Stream.concat(contents(BASELINE, "").stream(), contents(PROGRESSIVE, "").stream())
                .toList();
    }

    private int orientation() {
        return contents(EXIF, "Exif\0\0").stream()
                .findFirst()
                .map(Orientation::inExif)
                .orElse(Orientation.UPRIGHT);
    }

    /** A profile comes in pieces, each after its number and the count of pieces. Empty where there is none. */
    private byte[] profile() {
        ByteArrayOutputStream profile = new ByteArrayOutputStream();
        contents(PROFILE, "ICC_PROFILE\0").stream()
                .filter(piece -> piece.length > 2)
                .forEach(piece -> profile.write(piece, 2, piece.length - 2));
        return profile.toByteArray();
    }

    /** What follows {@code name} in each segment of a kind that starts with it. */
    private List<byte[]> contents(int marker, String name) {
        return segments.stream()
                .filter(segment -> segment.marker == marker)
                .map(segment -> new String(
                        file, segment.start + 4, segment.end - segment.start - 4, StandardCharsets.ISO_8859_1))
                .filter(content -> content.startsWith(name))
                .map(content -> content.substring(name.length()).getBytes(StandardCharsets.ISO_8859_1))
                .toList();
    }

    /** Passes over packed pixels, in which 255 is followed by 0 or by a restart marker, and over padding. */
    private int nextMarker(int from) throws IOException {
        for (int at = from; ; at++) {
            int marker = byteAt(at) == 255 ? byteAt(at + 1) : 0;
            if (marker != 0 && marker != 255 && (marker < FIRST_RESTART || marker > START)) {
                return at;
            }
        }
    }

    private int byteAt(int at) throws IOException {
        if (at >= file.length) {
            throw FormatErrors.cutShort();
        }
        return file[at] & 255;
    }
}
