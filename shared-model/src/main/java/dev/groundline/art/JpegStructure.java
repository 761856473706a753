package dev.groundline.art;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A JPEG's segments, and the one decision on whether libGDX may be given them. ImageIO makes up for an odd or missing
 * table, where libGDX may abort the whole process.
 */
public final class JpegStructure {
    public static final int SCAN = 0xda;
    private static final int BASELINE = 0xc0;
    private static final int EXTENDED = 0xc1;
    private static final int PROGRESSIVE = 0xc2;
    private static final int HUFFMAN_TABLES = 0xc4;
    private static final int FIRST_RESTART = 0xd0;
    private static final int START = 0xd8;
    private static final int END = 0xd9;
    private static final int QUANTISERS = 0xdb;
    private static final int RESTART_INTERVAL = 0xdd;
    private static final Set<Integer> ESSENTIAL =
            Set.of(BASELINE, EXTENDED, PROGRESSIVE, HUFFMAN_TABLES, SCAN, QUANTISERS, RESTART_INTERVAL);

    /** In a table's first byte, beside its id: it is for AC coefficients, or it is a quantiser of 16 bits. */
    private static final int SECOND_KIND = 0x10;

    private static final int MOST_ID = 3;
    private static final int MOST_DC_BITS = 15;
    private static final int LONGEST_CODE = 16;
    private static final int HIGHEST_BIT = 13;

    /** How many bytes libjpeg may take in past those that it needs. */
    private static final int READ_AHEAD = 16;

    private final byte[] file;
    private final List<Segment> segments = new ArrayList<>();

    /** Its marker is at {@code start}, and its content follows that and a length. A scan's takes in its packed pixels. */
    private record Segment(int marker, int start, int end) {}

    public JpegStructure(byte[] file) throws EOFException {
        this.file = file;
        for (int at = nextMarker(2); byteAt(at + 1) != END; ) {
            int marker = byteAt(at + 1);
            int end = at + 2 + Math.max(2, byteAt(at + 2) << 8 | byteAt(at + 3));
            int next = nextMarker(end);
            segments.add(new Segment(marker, at, marker == SCAN ? next : end));
            at = next;
        }
    }

    /** The header of its one frame: precision, height, width, and a count of channels. Empty where there is not one. */
    public ByteBuffer frame() {
        List<Segment> frames = segments.stream()
                .filter(segment -> segment.marker >= BASELINE && segment.marker <= PROGRESSIVE)
                .toList();
        return frames.size() == 1 ? contentOf(frames.get(0)) : ByteBuffer.allocate(0);
    }

    /** Whether every header is in good order, and each scan follows the frame and the tables that it uses. */
    public boolean isSound() {
        Map<Integer, ByteBuffer> codes = new HashMap<>();
        int restartInterval = 0;
        if (frame().limit() <= 6 || frame().limit() != 6 + 3 * frame().get(5)) {
            return false;
        }
        int process = 0;
        try {
            for (Segment segment : segments) {
                ByteBuffer in = contentOf(segment);
                process = segment.marker >= BASELINE && segment.marker <= PROGRESSIVE ? segment.marker : process;
                boolean sound =
                        switch (segment.marker) {
                            case HUFFMAN_TABLES -> readCodes(in, codes);
                            case QUANTISERS -> readQuantisers(in);
                            case RESTART_INTERVAL -> {
                                restartInterval = in.getChar();
                                yield !in.hasRemaining();
                            }
                            case SCAN -> process != 0 && readScan(in, codes, process == PROGRESSIVE, restartInterval);
                            default -> true;
                        };
                if (!sound) {
                    return false;
                }
            }
            return true;
        } catch (BufferUnderflowException e) {
            return false;
        }
    }

    public boolean isProgressive() {
        return segments.stream().anyMatch(segment -> segment.marker == PROGRESSIVE);
    }

    /** The file with only its tables, its frame and its scans. */
    public byte[] stripped() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(file, 0, 2);
        for (Segment segment : segments) {
            if (ESSENTIAL.contains(segment.marker)) {
                out.write(file, segment.start, segment.end - segment.start);
            }
        }
        out.write(255);
        out.write(END);
        return out.toByteArray();
    }

    /** For each scan that has a 255 in its last few bytes, a copy of the file in which the scan stops before it. */
    public Stream<byte[]> withScansCutAtLast255() {
        return segments.stream().filter(segment -> segment.marker == SCAN).flatMap(scan -> IntStream.iterate(
                        scan.end - 2, at -> at >= Math.max(scan.start, scan.end - READ_AHEAD), at -> at - 1)
                .filter(at -> file[at] == -1 && file[at + 1] == 0)
                .limit(1)
                .mapToObj(at -> ByteBuffer.allocate(file.length - (scan.end - at))
                        .put(file, 0, at)
                        .put(file, scan.end, file.length - scan.end)
                        .array()));
    }

    /** What follows {@code name} in each segment of a kind that starts with it. */
    public List<byte[]> contents(int marker, String name) {
        return segments.stream()
                .filter(segment -> segment.marker == marker)
                .map(segment -> new String(
                        file, segment.start + 4, segment.end - segment.start - 4, StandardCharsets.ISO_8859_1))
                .filter(content -> content.startsWith(name))
                .map(content -> content.substring(name.length()).getBytes(StandardCharsets.ISO_8859_1))
                .toList();
    }

    /** Each table is an id, its number of codes of each length, and their symbols. No code may be all ones. */
    private static boolean readCodes(ByteBuffer in, Map<Integer, ByteBuffer> defined) {
        boolean sound = true;
        while (sound && in.hasRemaining()) {
            int id = in.get() & 255;
            defined.put(id, in.slice());
            int symbols = 0;
            int unused = 1;
            for (int length = 1; length <= LONGEST_CODE; length++) {
                int count = in.get() & 255;
                symbols += count;
                unused = 2 * unused - count;
            }
            sound = (id & ~SECOND_KIND) <= MOST_ID && unused > 0 && symbols > 0 && symbols <= 256;
            for (int i = 0; i < symbols; i++) {
                sound &= (in.get() & 255) <= MOST_DC_BITS || id >= SECOND_KIND;
            }
        }
        return sound;
    }

    private static boolean readQuantisers(ByteBuffer in) {
        boolean sound = true;
        while (sound && in.hasRemaining()) {
            int id = in.get() & 255;
            in.get(new byte[id < SECOND_KIND ? 64 : 128]);
            sound = (id & ~SECOND_KIND) <= MOST_ID;
        }
        return sound;
    }

    /** A scan starts with each channel's id and tables, then its first and last coefficients, and its range of bits. */
    private boolean readScan(
            ByteBuffer in, Map<Integer, ByteBuffer> defined, boolean progressive, int restartInterval) {
        byte[] channels = new byte[2 * (in.get() & 255)];
        in.get(channels);
        int first = in.get() & 255;
        int last = in.get() & 255;
        int bits = in.get() & 255;
        boolean sound = progressive
                ? first <= last
                        && last < 64
                        && (first == 0 ? last == 0 : channels.length == 2)
                        && (bits & 15) <= HIGHEST_BIT
                : first == 0 && bits == 0;
        for (int i = 1; i < channels.length; i += 2) {
            int dc = channels[i] >> 4 & 15;
            int ac = channels[i] & 15;
            sound &= Math.max(dc, ac) <= MOST_ID
                    && (first > 0 || bits >> 4 > 0 || defined.containsKey(dc))
                    && ((progressive && last == 0) || defined.containsKey(SECOND_KIND | ac));
        }
        boolean firstPass = progressive && first == 0 && bits >> 4 == 0;
        return sound && (!firstPass || JpegFirstScan.isWhole(in, frame(), channels, defined, restartInterval));
    }

    private ByteBuffer contentOf(Segment segment) {
        return ByteBuffer.wrap(file, segment.start + 4, segment.end - segment.start - 4)
                .slice();
    }

    /** Passes over packed pixels, in which 255 is followed by 0 or by a restart marker, and over padding. */
    private int nextMarker(int from) throws EOFException {
        for (int at = from; ; at++) {
            int marker = byteAt(at) == 255 ? byteAt(at + 1) : 0;
            if (marker != 0 && marker != 255 && (marker < FIRST_RESTART || marker >= START)) {
                return at;
            }
        }
    }

    private int byteAt(int at) throws EOFException {
        if (at >= file.length) {
            throw new EOFException();
        }
        return file[at] & 255;
    }
}
