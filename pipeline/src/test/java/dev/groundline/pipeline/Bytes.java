package dev.groundline.pipeline;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;

/** Builds binary files for tests. */
public final class Bytes {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteOrder order;

    public Bytes(ByteOrder order) {
        this.order = order;
    }

    public Bytes u8(int... values) {
        IntStream.of(values).forEach(out::write);
        return this;
    }

    public Bytes u16(int... values) {
        IntStream.of(values)
                .forEach(value -> raw(ByteBuffer.allocate(2)
                        .order(order)
                        .putShort((short) value)
                        .array()));
        return this;
    }

    public Bytes i32(int... values) {
        IntStream.of(values)
                .forEach(value ->
                        raw(ByteBuffer.allocate(4).order(order).putInt(value).array()));
        return this;
    }

    public Bytes zeros(int count) {
        return raw(new byte[count]);
    }

    public Bytes text(String text) {
        return raw(text.getBytes(StandardCharsets.UTF_8));
    }

    public Bytes raw(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    /** Adds another's bytes after their length, which is stated as {@code extra} more. */
    public Bytes sized(Bytes content, int extra) {
        return i32(content.out.size() + extra).raw(content.toArray());
    }

    public byte[] toArray() {
        return out.toByteArray();
    }

    public byte[] deflated() {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(packed)) {
            out.writeTo(deflater);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
