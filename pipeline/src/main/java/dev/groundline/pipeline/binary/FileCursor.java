package dev.groundline.pipeline.binary;

import dev.groundline.pipeline.work.Parallel;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * A cursor over a part of an open file, which never reads past that part's end. Parts that are skipped are not read, so
 * one layer of a huge painting costs only its own bytes. All parts of one file belong to one thread.
 */
public final class FileCursor implements Closeable {
    private static final int WINDOW_BYTES = 1 << 14;

    private final Window window;
    private final long end;
    private long position;

    /** The bytes that were read last, which all parts of a file share. */
    private static final class Window {
        final FileChannel file;
        final ByteBuffer bytes;
        long start;

        Window(FileChannel file, ByteOrder order) {
            this.file = file;
            bytes = ByteBuffer.allocate(WINDOW_BYTES).order(order).limit(0);
        }

        ByteBuffer at(long position, int count) throws IOException {
            if (position < start || position + count > start + bytes.limit()) {
                start = position;
                bytes.clear();
                try {
                    file.read(bytes, position);
                } finally {
                    bytes.flip();
                }
                if (bytes.limit() < count) {
                    throw FormatErrors.cutShort();
                }
            }
            return bytes.position((int) (position - start));
        }
    }

    private FileCursor(Window window, long position, long end) {
        this.window = window;
        this.position = position;
        this.end = end;
    }

    /** A channel, unlike {@code java.io}, lets a paint program on Windows delete or rename the file meanwhile. */
    public static FileCursor open(Path file, ByteOrder order) throws IOException {
        long size = Files.size(file);
        return new FileCursor(new Window(FileChannel.open(file), order), 0, size);
    }

    /** Opens a file for a parser whose result goes on reading it, and closes it later. If parsing fails, it is closed now. */
    public static <R extends Closeable> R open(Path file, ByteOrder order, Parallel.ItemTask<FileCursor, R> parser)
            throws IOException {
        FileCursor in = open(file, order);
        try {
            return parser.run(in);
        } catch (IOException | RuntimeException e) {
            in.close();
            throw e;
        }
    }

    public long position() {
        return position;
    }

    public long remaining() {
        return end - position;
    }

    /** Another cursor over what remains. */
    public FileCursor copy() {
        return new FileCursor(window, position, end);
    }

    /** The next {@code length} bytes, which this cursor passes over. */
    public FileCursor part(long length) throws IOException {
        return new FileCursor(window, skip(length), position);
    }

    /** Returns where the skipped bytes start. */
    public long skip(long length) throws IOException {
        if (length < 0 || length > remaining()) {
            throw end == window.file.size()
                    ? FormatErrors.cutShort()
                    : FormatErrors.of("a length near byte " + position + " is wrong");
        }
        position += length;
        return position - length;
    }

    public int u8() throws IOException {
        return next(1).get() & 255;
    }

    public int u16() throws IOException {
        return next(2).getChar();
    }

    public int i16() throws IOException {
        return next(2).getShort();
    }

    public int i32() throws IOException {
        return next(4).getInt();
    }

    public long u32() throws IOException {
        return Integer.toUnsignedLong(i32());
    }

    public long i64() throws IOException {
        return next(8).getLong();
    }

    public byte[] bytes(long count) throws IOException {
        FileCursor source = part(count);
        if (count >= Integer.MAX_VALUE - Long.BYTES) {
            throw new IOException("one part of it is over 2 GB. Split its largest layer.");
        }
        byte[] bytes = new byte[(int) count];
        source.fill(bytes);
        return bytes;
    }

    public void fill(byte[] bytes) throws IOException {
        for (int done = 0; done < bytes.length; done += WINDOW_BYTES) {
            int count = Math.min(WINDOW_BYTES, bytes.length - done);
            next(count).get(bytes, done, count);
        }
    }

    public String ascii(int count) throws IOException {
        return new String(bytes(count), StandardCharsets.ISO_8859_1);
    }

    /** Sums up the bytes that remain, and their number, without moving. */
    public long checksum() throws IOException {
        CRC32C sum = new CRC32C();
        for (FileCursor rest = copy(); rest.remaining() > 0; ) {
            int count = (int) Math.min(WINDOW_BYTES, rest.remaining());
            ByteBuffer bytes = rest.next(count);
            sum.update(bytes.slice(bytes.position(), count));
        }
        return remaining() << 32 | sum.getValue();
    }

    private ByteBuffer next(int count) throws IOException {
        return window.at(skip(count), count);
    }

    /** Closes the file, for all its parts. */
    @Override
    public void close() throws IOException {
        window.file.close();
    }
}
