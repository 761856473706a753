package dev.groundline.pipeline.export;

import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.binary.ZipReader;
import dev.groundline.pipeline.work.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;

/**
 * Writes a zip whose bytes depend on nothing but its entries. Unlike the JDK's, it can copy an entry of another archive
 * without packing it again.
 */
final class ZipWriter {

    private static final Pattern PACKED_ALREADY =
            Pattern.compile(".*\\.(png|jpg|webp|ogg|mp3)|(data|player)\\.\\w+\\.bin");

    private static final int LOCAL_HEADER = 0x04034b50;
    private static final int INDEX_ENTRY = 0x02014b50;
    private static final int END = 0x06054b50;
    private static final int ZIP64_END = 0x06064b50;
    private static final int ZIP64_LOCATOR = 0x07064b50;
    private static final short VERSION = 20;
    private static final short ZIP64_VERSION = 45;
    private static final short UTF8_NAMES = 1 << 11;

    /** The start of 2000, as MS-DOS has it. */
    private static final int FIXED_TIME = 20 << 25 | 1 << 21 | 1 << 16;

    // A place or a count that reaches these is given in a Zip64 record.
    private static final long MOST_BYTES = 0xffff_ffffL;
    private static final int MOST_ENTRIES = 0xffff;

    private final OutputStream out;
    private final ByteArrayOutputStream index = new ByteArrayOutputStream();
    private long position;
    private long entries;

    /** Adds an archive's entries. */
    interface Content {
        void addTo(ZipWriter zip) throws IOException;
    }

    private ZipWriter(OutputStream out) {
        this.out = out;
    }

    static void save(Path target, Content content) throws IOException {
        SafeFiles.write(target, out -> {
            ZipWriter zip = new ZipWriter(out);
            content.addTo(zip);
            zip.finish();
        });
    }

    /** Adds files by their names after a prefix, with one in memory at a time. */
    void addAll(String prefix, SortedMap<String, Path> files, Progress progress) throws IOException {
        int done = 0;
        for (Map.Entry<String, Path> file : files.entrySet()) {
            progress.step(done++, files.size(), "Packing");
            add(prefix + file.getKey(), Files.readAllBytes(file.getValue()));
        }
    }

    void add(String name, byte[] content) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        boolean stored = PACKED_ALREADY.matcher(name).matches();
        int method = stored ? ZipEntry.STORED : ZipEntry.DEFLATED;
        add(name, method, (int) checksum.getValue(), content.length, stored ? content : deflated(content));
    }

    void add(String name, ZipReader.PackedEntry entry) throws IOException {
        add(name, entry.method(), entry.checksum(), Math.toIntExact(entry.size()), entry.packed());
    }

    private void add(String text, int method, int checksum, int size, byte[] packed) throws IOException {
        byte[] name = text.getBytes(StandardCharsets.UTF_8);
        boolean far = position >= MOST_BYTES;
        byte[] facts = bytesOf(fields(0)
                .putShort(far ? ZIP64_VERSION : VERSION)
                .putShort(UTF8_NAMES)
                .putShort((short) method)
                .putInt(FIXED_TIME)
                .putInt(checksum)
                .putInt(packed.length)
                .putInt(size)
                .putShort((short) name.length));
        byte[] zip64 =
                far ? bytesOf(fields(0).putShort((short) 1).putShort((short) 8).putLong(position)) : new byte[0];
        index.write(bytesOf(fields(name.length)
                .putInt(INDEX_ENTRY)
                .putShort(VERSION)
                .put(facts)
                .putShort((short) zip64.length)
                // No comment, one disk, and no attributes.
                .put(new byte[10])
                .putInt((int) Math.min(position, MOST_BYTES))
                .put(name)
                .put(zip64)));
        write(bytesOf(fields(name.length)
                .putInt(LOCAL_HEADER)
                .put(facts)
                .putShort((short) 0)
                .put(name)));
        write(packed);
        entries++;
    }

    private void finish() throws IOException {
        long start = position;
        write(index.toByteArray());
        if (start >= MOST_BYTES || entries >= MOST_ENTRIES) {
            ByteBuffer end = fields(0).putInt(ZIP64_END).putLong(44);
            end.putShort(ZIP64_VERSION).putShort(ZIP64_VERSION).putLong(0);
            end.putLong(entries).putLong(entries).putLong(index.size()).putLong(start);
            write(bytesOf(end.putInt(ZIP64_LOCATOR).putInt(0).putLong(position).putInt(1)));
        }
        short count = (short) Math.min(entries, MOST_ENTRIES);
        ByteBuffer end = fields(0).putInt(END).putInt(0).putShort(count).putShort(count);
        write(bytesOf(end.putInt(index.size())
                .putInt((int) Math.min(start, MOST_BYTES))
                .putShort((short) 0)));
    }

    private void write(byte[] bytes) throws IOException {
        out.write(bytes);
        position += bytes.length;
    }

    private static byte[] deflated(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        try (OutputStream packing = new DeflaterOutputStream(packed, deflater, 1 << 14)) {
            packing.write(content);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    /** Room for any record, with a name of some length. */
    private static ByteBuffer fields(int nameLength) {
        return ByteBuffer.allocate(80 + nameLength).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] bytesOf(ByteBuffer fields) {
        byte[] bytes = new byte[fields.position()];
        fields.get(0, bytes);
        return bytes;
    }
}
