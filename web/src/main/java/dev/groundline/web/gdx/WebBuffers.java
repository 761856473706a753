package dev.groundline.web.gdx;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.teavm.jso.typedarrays.Uint8Array;

/** The methods of libGDX's {@code BufferUtils} that are native. Direct buffers lie in the module's linear memory. */
public final class WebBuffers {
    private WebBuffers() {}

    public static ByteBuffer newUnsafeByteBuffer(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    public static void disposeUnsafeByteBuffer(ByteBuffer buffer) {
        // It is freed when it is collected.
    }

    /** Fills a mesh's buffer, which holds bytes, from its start. */
    public static void copy(float[] source, Buffer target, int count, int offset) {
        target.position(0).limit(count * Float.BYTES);
        ((ByteBuffer) target).asFloatBuffer().put(source, offset, count);
    }

    /** A view of the bytes from a direct buffer's position on. It is valid until the next buffer is made. */
    static Uint8Array bytesOf(Buffer buffer) {
        return bytesOf(buffer, Integer.MAX_VALUE);
    }

    static Uint8Array bytesOf(Buffer buffer, int most) {
        Uint8Array all = Uint8Array.fromJavaBuffer(buffer);
        int start = buffer.position() * (all.getLength() / buffer.capacity());
        return new Uint8Array(all.getBuffer(), all.getByteOffset() + start, Math.min(most, all.getLength() - start));
    }
}
