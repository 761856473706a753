package dev.groundline.web.gdx;

import static dev.groundline.web.gdx.WebGl.gl;
import static dev.groundline.web.gdx.WebGl.name;
import static dev.groundline.web.gdx.WebGl.named;
import static dev.groundline.web.gdx.WebGl.unname;

import com.badlogic.gdx.utils.BufferUtils;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGLActiveInfo;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** As {@link WebGl}, for shaders, programs and uniforms. */
public final class WebGlPrograms {
    /** Holds one matrix on its way to the browser. */
    private static final FloatBuffer MATRIX = BufferUtils.newFloatBuffer(16);

    private WebGlPrograms() {}

    public static int glCreateShader(int type) {
        return name(gl.createShader(type));
    }

    public static void glShaderSource(int shader, String source) {
        gl.shaderSource(named(shader), source);
    }

    public static void glCompileShader(int shader) {
        gl.compileShader(named(shader));
    }

    public static void glGetShaderiv(int shader, int key, IntBuffer into) {
        into.put(0, gl.getShaderParameteri(named(shader), key));
    }

    public static String glGetShaderInfoLog(int shader) {
        return gl.getShaderInfoLog(named(shader));
    }

    public static void glDeleteShader(int shader) {
        gl.deleteShader(unname(shader));
    }

    public static int glCreateProgram() {
        return name(gl.createProgram());
    }

    public static void glAttachShader(int program, int shader) {
        gl.attachShader(named(program), named(shader));
    }

    public static void glBindAttribLocation(int program, int index, String attribute) {
        gl.bindAttribLocation(named(program), index, attribute);
    }

    public static void glLinkProgram(int program) {
        gl.linkProgram(named(program));
    }

    public static void glGetProgramiv(int program, int key, IntBuffer into) {
        into.put(0, gl.getProgramParameteri(named(program), key));
    }

    public static String glGetProgramInfoLog(int program) {
        return gl.getProgramInfoLog(named(program));
    }

    public static void glUseProgram(int program) {
        gl.useProgram(named(program));
    }

    public static void glDeleteProgram(int program) {
        gl.deleteProgram(unname(program));
    }

    public static String glGetActiveAttrib(int program, int index, IntBuffer size, IntBuffer type) {
        return describe(gl.getActiveAttrib(named(program), index), size, type);
    }

    public static String glGetActiveUniform(int program, int index, IntBuffer size, IntBuffer type) {
        return describe(gl.getActiveUniform(named(program), index), size, type);
    }

    public static int glGetAttribLocation(int program, String attribute) {
        return gl.getAttribLocation(named(program), attribute);
    }

    public static int glGetUniformLocation(int program, String uniform) {
        WebGLUniformLocation location = gl.getUniformLocation(named(program), uniform);
        return location == null ? -1 : name(location);
    }

    public static void glUniform1f(int location, float x) {
        gl.uniform1f(named(location), x);
    }

    public static void glUniform2f(int location, float x, float y) {
        gl.uniform2f(named(location), x, y);
    }

    public static void glUniform3f(int location, float x, float y, float z) {
        gl.uniform3f(named(location), x, y, z);
    }

    public static void glUniform4f(int location, float x, float y, float z, float w) {
        gl.uniform4f(named(location), x, y, z, w);
    }

    public static void glUniform1i(int location, int x) {
        gl.uniform1i(named(location), x);
    }

    public static void glUniform2i(int location, int x, int y) {
        gl.uniform2i(named(location), x, y);
    }

    public static void glUniform3i(int location, int x, int y, int z) {
        gl.uniform3i(named(location), x, y, z);
    }

    public static void glUniform4i(int location, int x, int y, int z, int w) {
        gl.uniform4i(named(location), x, y, z, w);
    }

    public static void glUniformMatrix4fv(int location, int count, boolean transpose, float[] values, int offset) {
        Float32Array matrix = Float32Array.fromJavaBuffer(MATRIX.clear().put(values, offset, 16 * count));
        gl.uniformMatrix4fv(named(location), transpose, matrix);
    }

    private static String describe(WebGLActiveInfo variable, IntBuffer size, IntBuffer type) {
        size.put(0, variable.getSize());
        type.put(0, variable.getType());
        return variable.getName();
    }
}
