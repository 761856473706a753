package dev.groundline.pipeline.binary;

import dev.groundline.format.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a zip archive through a {@link FileCursor}. On Windows, Java's {@code ZipFile} would stop a paint program from
 * replacing the file, and its zip file system refuses names such as {@code ./data/a.png}, which some programs write.
 */
public final class ZipReader {
    private static final String END_SIGNATURE = "PK\5\6";
    private static final String ZIP64_LOCATOR_SIGNATURE = "PK\6\7";
    private static final int ENTRY_SIGNATURE = 0x02014b50;
    private static final int END_BYTES = 22;
    private static final int ZIP64_LOCATOR_BYTES = 20;

    /** The records that end an archive, with the longest comment. */
    private static final int TAIL_BYTES = ZIP64_LOCATOR_BYTES + END_BYTES + 0xffff;

    private static final long SEE_ZIP64 = 0xffff_ffffL;
    private static final int ZIP64_FIELD = 1;
    private static final int STORED = 0;
    private static final byte[] ZLIB_HEADER = {0x78, 1};

    private ZipReader() {}

    /** An entry, whose own header is at the start of {@code header}. */
    public record PackedEntry(String name, int method, int checksum, long size, long packedSize, FileCursor header) {
        /** Its bytes as the archive has them. */
        public byte[] packed() throws IOException {
            FileCursor in = from(header, 26);
            in.skip(in.u16() + in.u16());
            return in.bytes(packedSize);
        }

        /** The caller has checked the size. */
        public byte[] unpack() throws IOException {
            byte[] packed = packed();
            if (method == STORED) {
                return packed;
            }
            try (InflatingRows rows =
                    new InflatingRows(List.of(ByteBuffer.wrap(ZLIB_HEADER), ByteBuffer.wrap(packed)), size)) {
                byte[] bytes = new byte[(int) size];
                rows.read(bytes);
                return bytes;
            } catch (IOException e) {
                throw FormatErrors.of("its entry " + Words.quote(name) + " does not unpack");
            }
        }
    }

    /** By name, in the order of the archive's index. The cursor is little-endian, and over the whole file. */
    public static Map<String, PackedEntry> entries(FileCursor file) throws IOException {
        Map<String, PackedEntry> entries = new LinkedHashMap<>();
        for (FileCursor index = from(file, indexPosition(file)); index.i32() == ENTRY_SIGNATURE; ) {
            PackedEntry entry = entry(index, file);
            entries.put(entry.name, entry);
        }
        return entries;
    }

    private static long indexPosition(FileCursor file) throws IOException {
        long tailStart = Math.max(0, file.remaining() - TAIL_BYTES);
        String tail = from(file, tailStart).ascii((int) (file.remaining() - tailStart));
        int end = tail.lastIndexOf(END_SIGNATURE);
        if (end < 0 || end + END_BYTES > tail.length()) {
            // An archive's index comes last, so this is what a half-written file looks like.
            throw FormatErrors.cutShort();
        }
        if (tail.startsWith(ZIP64_LOCATOR_SIGNATURE, end - ZIP64_LOCATOR_BYTES)) {
            long zip64End = from(file, tailStart + end - 12).i64();
            return from(from(file, zip64End), 48).i64();
        }
        return from(file, tailStart + end + 16).u32();
    }

    private static PackedEntry entry(FileCursor index, FileCursor file) throws IOException {
        index.skip(6);
        int method = index.u16();
        index.skip(4);
        int checksum = index.i32();
        long packedSize = index.u32();
        long size = index.u32();
        int nameLength = index.u16();
        int fieldsLength = index.u16();
        int commentLength = index.u16();
        index.skip(8);
        long position = index.u32();
        String name = new String(index.bytes(nameLength), StandardCharsets.UTF_8);
        for (FileCursor fields = index.part(fieldsLength); fields.remaining() >= 4; ) {
            int id = fields.u16();
            FileCursor field = fields.part(fields.u16());
            if (id == ZIP64_FIELD) {
                size = size == SEE_ZIP64 ? field.i64() : size;
                packedSize = packedSize == SEE_ZIP64 ? field.i64() : packedSize;
                position = position == SEE_ZIP64 ? field.i64() : position;
            }
        }
        index.skip(commentLength);
        return new PackedEntry(name, method, checksum, size, packedSize, from(file, position));
    }

    private static FileCursor from(FileCursor start, long offset) throws IOException {
        FileCursor cursor = start.copy();
        cursor.skip(offset);
        return cursor;
    }
}
