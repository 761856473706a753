package dev.groundline.text;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;

/** A stretch of a TrueType file, read as big-endian numbers. Reading past its end throws. */
final class FontTable {
    private final byte[] file;
    private final int start;
    private final int length;

    private FontTable(byte[] file, int start, int length) {
        this.file = file;
        this.start = start;
        this.length = length;
    }

    /** A file's tables by their tags. One that the file does not hold whole is left out. */
    static Map<String, FontTable> directory(byte[] bytes) {
        FontTable whole = new FontTable(bytes, 0, bytes.length);
        Map<String, FontTable> tables = new HashMap<>();
        for (int i = 0, entry = 12; i < whole.uint16(4); i++, entry += 16) {
            int start = whole.int32(entry + 8);
            int length = whole.int32(entry + 12);
            if (start >= 0 && length > 0 && length <= bytes.length - start) {
                tables.put(
                        new String(bytes, entry, 4, StandardCharsets.ISO_8859_1), new FontTable(bytes, start, length));
            }
        }
        return tables;
    }

    int length() {
        return length;
    }

    /** The rest, from an offset on. */
    FontTable from(int offset) {
        return new FontTable(file, start + Objects.checkIndex(offset, length), length - offset);
    }

    FontTable slice(int offset, int count) {
        return new FontTable(file, start + offset, count);
    }

    void writeTo(ByteArrayOutputStream out) {
        out.write(file, start, length);
    }

    int int8(int at) {
        return file[start + Objects.checkIndex(at, length)];
    }

    int uint8(int at) {
        return int8(at) & 0xff;
    }

    int int16(int at) {
        return int8(at) << 8 | uint8(at + 1);
    }

    int uint16(int at) {
        return int16(at) & 0xffff;
    }

    int int32(int at) {
        return int16(at) << 16 | uint16(at + 2);
    }

    /** In records sorted by a key, the index of the first whose key is at least {@code wanted}; else the count. */
    static int search(int count, IntToLongFunction keyAt, long wanted) {
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            if (keyAt.applyAsLong(middle) < wanted) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
