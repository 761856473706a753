package dev.groundline.runtime.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** A copy of what is under a quad, for the blend modes that only a shader can work out. */
final class BackdropCopy implements Disposable {
    private static final int UNIT = 2;

    private final IntBuffer viewport = BufferUtils.newIntBuffer(16);
    private @Nullable Texture texture;

    /** Copies the target's pixels within a quad's bounds, and has a shader read them. All else must have been drawn. */
    void take(DrawList list, Quad quad, ShaderProgram shader) {
        Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
        int x = viewport.get(0);
        int y = viewport.get(1);
        int width = viewport.get(2);
        int height = viewport.get(3);
        if (texture == null || texture.getWidth() < width || texture.getHeight() < height) {
            dispose();
            // WebGL will not copy from a target with no alpha to a texture that has it.
            texture = new Texture(
                    new GLOnlyTextureData(width, height, 0, GL20.GL_RGB, GL20.GL_RGB, GL20.GL_UNSIGNED_BYTE));
        }
        double across = (double) width / list.width();
        double down = (double) height / list.height();
        int left = (int) Pixels.clamp(Math.floor((quad.left() - list.left()) * across), 0, width);
        int right = (int) Pixels.clamp(Math.ceil((quad.right() - list.left()) * across), left, width);
        int bottom = (int) Pixels.clamp(Math.floor((list.bottom() - quad.bottom()) * down), 0, height);
        int top = (int) Pixels.clamp(Math.ceil((list.bottom() - quad.top()) * down), bottom, height);
        texture.bind(UNIT);
        Gdx.gl.glCopyTexSubImage2D(
                GL20.GL_TEXTURE_2D, 0, left, bottom, x + left, y + bottom, right - left, top - bottom);
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
        shader.bind();
        shader.setUniformi("u_backdrop", UNIT);
        shader.setUniformf("u_backdropBox", x, y, texture.getWidth(), texture.getHeight());
    }

    @Override
    public void dispose() {
        if (texture != null) {
            texture.dispose();
        }
    }
}
