package dev.groundline.pipeline.photo;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks a JPEG's Huffman tables. ImageIO makes up for one that is odd or missing, and libGDX may abort the process. */
final class HuffmanTables {
    /** A table's class and id, then its number of codes of each length. Its symbols follow. */
    private static final int HEADER_BYTES = 17;

    private static final int AC = 0x10;
    private static final int MOST_ID = 3;
    private static final int MOST_DC_BITS = 15;

    private HuffmanTables() {}

    /** Whether the contents of some table segments are sound, and hold each table that the scans use. */
    static boolean suit(List<byte[]> segments, List<byte[]> scans) {
        Set<Integer> defined = new HashSet<>();
        return segments.stream().allMatch(segment -> define(segment, defined))
                && scans.stream().allMatch(scan -> usesOnly(defined, scan));
    }

    private static boolean define(byte[] segment, Set<Integer> defined) {
        int at = 0;
        while (at + HEADER_BYTES <= segment.length) {
            int table = segment[at] & 255;
            int symbols = at + HEADER_BYTES;
            int end = symbols + unsigned(segment, at + 1, symbols).sum();
            if ((table & ~AC) > MOST_ID
                    || end > segment.length
                    || (table < AC && unsigned(segment, symbols, end).anyMatch(bits -> bits > MOST_DC_BITS))) {
                return false;
            }
            defined.add(table);
            at = end;
        }
        return at == segment.length;
    }

    /** A scan starts with a count of channels, each one's id and tables, and its first and last coefficients. */
    private static boolean usesOnly(Set<Integer> defined, byte[] scan) {
        int channels = scan.length == 0 ? 0 : scan[0] & 255;
        if (scan.length < 2 * channels + 3) {
            return false;
        }
        boolean hasDc = scan[2 * channels + 1] == 0;
        boolean hasAc = scan[2 * channels + 2] != 0;
        return IntStream.rangeClosed(1, channels).map(i -> scan[2 * i] & 255).allMatch(tables -> {
            int dc = tables >> 4;
            int ac = tables & 15;
            return Math.max(dc, ac) <= MOST_ID
                    && (!hasDc || defined.contains(dc))
                    && (!hasAc || defined.contains(AC | ac));
        });
    }

    private static IntStream unsigned(byte[] bytes, int from, int to) {
        return IntStream.range(from, to).map(i -> bytes[i] & 255);
    }
}
