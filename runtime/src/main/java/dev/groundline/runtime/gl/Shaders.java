package dev.groundline.runtime.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;

/** Compiles the shaders that lie beside this class. */
final class Shaders {
    private Shaders() {}

    /** Compiles {@code quad.vert} with a fragment shader, after the given preprocessor lines. */
    static ShaderProgram compile(String fragmentFile, String defines) {
        ShaderProgram program = new ShaderProgram(source("quad.vert"), defines + source(fragmentFile));
        if (!program.isCompiled()) {
            throw new GdxRuntimeException("The graphics driver refused " + fragmentFile + ": " + program.getLog());
        }
        return program;
    }

    private static String source(String name) {
        return Gdx.files.classpath("dev/groundline/runtime/gl/" + name).readString("UTF-8");
    }
}
