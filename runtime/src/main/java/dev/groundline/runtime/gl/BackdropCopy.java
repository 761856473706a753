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

/** A copy of what is under some quads, for the blend modes that only a shader can work out. */
final class BackdropCopy implements Disposable {
    private static final int UNIT = 2;

    /** Each quad that shares a copy is compared with all before it. */
    private static final int MOST_QUADS = 128;

    private final IntBuffer viewport = BufferUtils.newIntBuffer(16);
    private @Nullable Texture texture;

    /** Whether one copy serves some quads and the next too, since that lies on none of them. */
    static boolean servesNext(DrawList list, int start, int end) {
        Quad next = list.get(end);
        boolean apart = end - start < MOST_QUADS;
        for (int i = start; i < end && apart; i++) {
            Quad quad = list.get(i);
            apart = quad.right() <= next.left()
                    || next.right() <= quad.left()
                    || quad.bottom() <= next.top()
                    || next.bottom() <= quad.top();
        }
        return apart;
    }

    /** Copies the target's pixels under some quads, and has a shader read them. All before them must have been drawn. */
    void take(DrawList list, int start, int end, ShaderProgram shader) {
        double fromX = list.right();
        double fromY = list.bottom();
        double toX = list.left();
        double toY = list.top();
        for (int i = start; i < end; i++) {
            fromX = Math.min(fromX, list.get(i).left());
            fromY = Math.min(fromY, list.get(i).top());
            toX = Math.max(toX, list.get(i).right());
            toY = Math.max(toY, list.get(i).bottom());
        }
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
        int left = (int) Pixels.clamp(Math.floor((fromX - list.left()) * across), 0, width);
        int right = (int) Pixels.clamp(Math.ceil((toX - list.left()) * across), left, width);
        int bottom = (int) Pixels.clamp(Math.floor((list.bottom() - toY) * down), 0, height);
        int top = (int) Pixels.clamp(Math.ceil((list.bottom() - fromY) * down), bottom, height);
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
