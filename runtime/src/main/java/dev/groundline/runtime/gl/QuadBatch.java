package dev.groundline.runtime.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.scene.BlendMode;
import org.jspecify.annotations.Nullable;

/**
 * Gathers quads into draw calls. Unlike {@code SpriteBatch} it keeps every bit of a colour's alpha, which fills need in
 * order to match the other painters.
 */
final class QuadBatch implements Disposable {
    private static final int MAX_QUADS = 2048;
    private static final int FLOATS_PER_CORNER = 10;

    private final Mesh mesh = new Mesh(
            false,
            4 * MAX_QUADS,
            6 * MAX_QUADS,
            new VertexAttribute(Usage.Position, 2, ShaderProgram.POSITION_ATTRIBUTE),
            VertexAttribute.TexCoords(0),
            VertexAttribute.TexCoords(1),
            VertexAttribute.ColorUnpacked());
    private final float[] corners = new float[4 * MAX_QUADS * FLOATS_PER_CORNER];
    private int floats;
    private float red, green, blue, alpha;
    private ShaderProgram shader;
    private int haze;
    private float lightU, lightV;
    private @Nullable BlendMode blend;
    private @Nullable Texture texture;
    private boolean smooth;

    QuadBatch(ShaderProgram shader) {
        this.shader = shader;
        short[] indices = new short[6 * MAX_QUADS];
        int[] triangles = {0, 1, 2, 2, 3, 0};
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / 6 * 4 + triangles[i % 6]);
        }
        mesh.setIndices(indices);
    }

    /** With no mode, quads replace what is under them. A mode that OpenGL lacks is left to the shader. */
    void shading(ShaderProgram shader, @Nullable BlendMode blend) {
        if (!shader.equals(this.shader) || blend != this.blend) {
            flush();
            this.shader = shader;
            this.blend = blend;
        }
    }

    /** Sets what the shader adds, as {@code 0xrrggbb}. It must be 0 for a shader with no haze. */
    void haze(int haze) {
        if (haze != this.haze) {
            flush();
            this.haze = haze;
        }
    }

    void texture(Texture texture, boolean smooth) {
        if (!texture.equals(this.texture) || smooth != this.smooth) {
            flush();
            this.texture = texture;
            this.smooth = smooth;
        }
    }

    /** Sets the colour of the corners that follow, from straight {@code 0xaarrggbb} and an opacity. */
    void color(int argb, double opacity) {
        alpha = (float) ((argb >>> 24) / 255.0 * opacity);
        red = (argb >> 16 & 255) / 255f * alpha;
        green = (argb >> 8 & 255) / 255f * alpha;
        blue = (argb & 255) / 255f * alpha;
    }

    /** Sets the place in the light texture of the corners that follow, from 0 to 1. */
    void lightPlace(double u, double v) {
        lightU = (float) u;
        lightV = (float) v;
    }

    /** Adds a corner in clip space, with its place in the texture from 0 to 1. Four in turn make a quad. */
    void corner(double x, double y, double u, double v) {
        corners[floats++] = (float) x;
        corners[floats++] = (float) y;
        corners[floats++] = (float) u;
        corners[floats++] = (float) v;
        corners[floats++] = lightU;
        corners[floats++] = lightV;
        corners[floats++] = red;
        corners[floats++] = green;
        corners[floats++] = blue;
        corners[floats++] = alpha;
        if (floats == corners.length) {
            flush();
        }
    }

    /** Draws what has gathered. It sets all the state that it needs, so other code may draw in between. */
    void flush() {
        if (floats == 0) {
            return;
        }
        shader.bind();
        if (haze != 0) {
            shader.setUniformf("u_haze", (haze >> 16 & 255) / 255f, (haze >> 8 & 255) / 255f, (haze & 255) / 255f);
        }
        if (texture != null) {
            TextureFilter filter = smooth ? TextureFilter.Linear : TextureFilter.Nearest;
            texture.bind(0);
            texture.unsafeSetFilter(filter, filter);
        }
        if (blend != null) {
            Gdx.gl.glEnable(GL20.GL_BLEND);
            Gdx.gl.glBlendFunc(
                    blend == BlendMode.MULTIPLY ? GL20.GL_DST_COLOR : GL20.GL_ONE,
                    blend == BlendMode.ADD
                            ? GL20.GL_ONE
                            : blend == BlendMode.SCREEN ? GL20.GL_ONE_MINUS_SRC_COLOR : GL20.GL_ONE_MINUS_SRC_ALPHA);
        } else {
            Gdx.gl.glDisable(GL20.GL_BLEND);
        }
        mesh.setVertices(corners, 0, floats);
        mesh.render(shader, GL20.GL_TRIANGLES, 0, floats / (4 * FLOATS_PER_CORNER) * 6);
        floats = 0;
    }

    /** Draws what has gathered, lets go of the texture, and leaves blending off as libGDX's own batches do. */
    void end() {
        flush();
        texture = null;
        Gdx.gl.glDisable(GL20.GL_BLEND);
    }

    @Override
    public void dispose() {
        mesh.dispose();
    }
}
