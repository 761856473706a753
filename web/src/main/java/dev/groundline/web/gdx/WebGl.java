package dev.groundline.web.gdx;

import static dev.groundline.web.gdx.WebBuffers.bytesOf;

import com.badlogic.gdx.graphics.GL20;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLRenderingContext;

/**
 * The methods of {@link GL20} for textures, buffers and frame buffers, where WebGL takes objects in place of numbers and
 * pointers. The compiler binds each method that takes the same numbers in both straight to the context.
 */
@SuppressWarnings("TypeParameterUnusedInFormals") // A number says nothing of its object's type.
public final class WebGl {
    @SuppressWarnings("NullAway.Init") // The player sets it first of all.
    static WebGLRenderingContext gl;

    /** Each object at its number. Zero is no object, and no number is used twice. */
    private static final JSArray<JSObject> OBJECTS = new JSArray<>(1);

    private static int framebuffer;

    private WebGl() {}

    /** Starts on a context that is new, or has been restored. The numbers of earlier objects then name nothing. */
    public static void use(WebGLRenderingContext context) {
        gl = context;
        framebuffer = 0;
        clear(OBJECTS);
    }

    public static int glGenTexture() {
        return name(gl.createTexture());
    }

    public static void glBindTexture(int target, int name) {
        gl.bindTexture(target, named(name));
    }

    public static void glDeleteTexture(int name) {
        gl.deleteTexture(unname(name));
    }

    public static int glGenBuffer() {
        return name(gl.createBuffer());
    }

    public static void glBindBuffer(int target, int name) {
        gl.bindBuffer(target, named(name));
    }

    public static void glDeleteBuffer(int name) {
        gl.deleteBuffer(unname(name));
    }

    public static int glGenFramebuffer() {
        return name(gl.createFramebuffer());
    }

    public static void glBindFramebuffer(int target, int name) {
        framebuffer = name;
        gl.bindFramebuffer(target, named(name));
    }

    public static void glDeleteFramebuffer(int name) {
        if (name == framebuffer) {
            framebuffer = 0;
        }
        gl.deleteFramebuffer(unname(name));
    }

    public static int glGenRenderbuffer() {
        return name(gl.createRenderbuffer());
    }

    public static void glBindRenderbuffer(int target, int name) {
        gl.bindRenderbuffer(target, named(name));
    }

    public static void glDeleteRenderbuffer(int name) {
        gl.deleteRenderbuffer(unname(name));
    }

    public static void glFramebufferTexture2D(int target, int attachment, int kind, int texture, int level) {
        gl.framebufferTexture2D(target, attachment, kind, named(texture), level);
    }

    public static void glFramebufferRenderbuffer(int target, int attachment, int kind, int buffer) {
        gl.framebufferRenderbuffer(target, attachment, kind, named(buffer));
    }

    public static void glTexImage2D(
            int target,
            int level,
            int inner,
            int width,
            int height,
            int border,
            int format,
            int type,
            @Nullable Buffer pixels) {
        gl.texImage2D(
                target, level, inner, width, height, border, format, type, pixels == null ? null : bytesOf(pixels));
    }

    public static void glTexSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, Buffer pixels) {
        gl.texSubImage2D(target, level, x, y, width, height, format, type, bytesOf(pixels));
    }

    public static void glReadPixels(int x, int y, int width, int height, int format, int type, Buffer pixels) {
        gl.readPixels(x, y, width, height, format, type, bytesOf(pixels));
    }

    /** A browser's own {@code finish} returns at once. Only reading a pixel waits for what has been drawn. */
    public static void glFinish() {
        gl.readPixels(0, 0, 1, 1, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, new Uint8Array(4));
    }

    public static void glBufferData(int target, int size, @Nullable Buffer data, int usage) {
        if (data == null) {
            gl.bufferData(target, size, usage);
        } else {
            gl.bufferData(target, bytesOf(data, size), usage);
        }
    }

    public static void glBufferSubData(int target, int offset, int size, Buffer data) {
        gl.bufferSubData(target, offset, bytesOf(data, size));
    }

    @SuppressWarnings("DoNotCallSuggester") // A mesh has this call for vertex arrays, which ours never are.
    public static void glDrawElements(int mode, int count, int type, Buffer indices) {
        throw new UnsupportedOperationException("WebGL draws only from buffer objects.");
    }

    public static void glGetIntegerv(int key, IntBuffer into) {
        if (key == GL20.GL_FRAMEBUFFER_BINDING) {
            into.put(0, framebuffer);
        } else if (key == GL20.GL_VIEWPORT || key == GL20.GL_SCISSOR_BOX) {
            Int32Array box = (Int32Array) gl.getParameter(key);
            for (int i = 0; i < 4; i++) {
                into.put(i, box.get(i));
            }
        } else {
            into.put(0, gl.getParameteri(key));
        }
    }

    public static void glGetFloatv(int key, FloatBuffer into) {
        into.put(0, gl.getParameterf(key));
    }

    static int name(JSObject object) {
        return OBJECTS.push(object) - 1;
    }

    static <T extends JSObject> T named(int name) {
        return get(OBJECTS, name);
    }

    static <T extends JSObject> T unname(int name) {
        return take(OBJECTS, name);
    }

    @JSBody(
            params = {"objects", "name"},
            script = "return objects[name];")
    private static native <T extends JSObject> T get(JSObject objects, int name);

    @JSBody(
            params = {"objects", "name"},
            script = "var object = objects[name]; objects[name] = null; return object;")
    private static native <T extends JSObject> T take(JSObject objects, int name);

    @JSBody(params = "objects", script = "objects.fill(null);")
    private static native void clear(JSObject objects);
}
