package dev.groundline.runtime.gl;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntMap;
import dev.groundline.scene.BlendMode;

/** The variants of {@code quad.frag}, each compiled when it is first needed. Every feature costs time for each pixel. */
final class QuadShaders implements Disposable {
    static final int TEXTURE = 1;
    static final int TINT = 2;
    static final int HAZE = 4;
    static final int LIGHT = 8;

    /** What the shader calls each feature, from the lowest bit. */
    private static final String[] NAMES = {"TEXTURE", "TINT", "HAZE", "LIGHT"};

    private final IntMap<ShaderProgram> compiled = new IntMap<>();

    /** Whether a mode is beyond OpenGL's own blending, so that the shader must read a {@link BackdropCopy}. */
    static boolean readsBackdrop(BlendMode mode) {
        return mode != BlendMode.NORMAL
                && mode != BlendMode.ADD
                && mode != BlendMode.MULTIPLY
                && mode != BlendMode.SCREEN;
    }

    @SuppressWarnings("EnumOrdinal") // It only tells the variants apart.
    ShaderProgram get(int features, BlendMode mode) {
        int key = features | (readsBackdrop(mode) ? mode.ordinal() << NAMES.length : 0);
        ShaderProgram shader = compiled.get(key);
        if (shader == null) {
            StringBuilder defines =
                    new StringBuilder(readsBackdrop(mode) ? "#define MODE_" + mode + "\n#define BACKDROP\n" : "");
            for (int bit = 0; bit < NAMES.length; bit++) {
                defines.append((features >> bit & 1) == 0 ? "" : "#define " + NAMES[bit] + "\n");
            }
            shader = Shaders.compile("quad.frag", defines.toString());
            if ((features & LIGHT) != 0) {
                shader.bind();
                shader.setUniformi("u_light", LightTexture.UNIT);
            }
            compiled.put(key, shader);
        }
        return shader;
    }

    @Override
    public void dispose() {
        compiled.values().forEach(ShaderProgram::dispose);
    }
}
