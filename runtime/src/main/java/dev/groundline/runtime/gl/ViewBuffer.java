package dev.groundline.runtime.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.frame.DrawList;
import java.nio.IntBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A picture of the view at its own size, which is then scaled to the window as a whole and so can have no seams. */
final class ViewBuffer implements Disposable {
    /** A buffer that has been outgrown is replaced by one this much larger, since a zoom asks for a new size on each frame. */
    private static final double HEADROOM = 1.25;

    private final int maxSide;
    private final ShaderProgram shader = Shaders.compile("enlarge.frag", "");
    private final QuadBatch batch = new QuadBatch(shader);
    private final IntBuffer target = BufferUtils.newIntBuffer(16);
    private @Nullable FrameBuffer buffer;

    ViewBuffer(int maxSide) {
        this.maxSide = maxSide;
    }

    /** Paints a list into the buffer. This changes the viewport, and leaves the target as it was. */
    void paint(DrawList list, GdxPainter painter) {
        begin(list);
        painter.paint(list);
        end();
    }

    /** Paints a list into the buffer and reads it back, bottom row first. The caller disposes of the result. */
    Pixmap capture(DrawList list, GdxPainter painter) {
        begin(list);
        painter.paint(list);
        Pixmap pixels = Pixmap.createFromFrameBuffer(0, 0, list.width(), list.height());
        end();
        return pixels;
    }

    /** Draws the list that was last painted over the current viewport, which has the given size. */
    void show(DrawList list, int width, int height) {
        FrameBuffer painted = Objects.requireNonNull(buffer);
        shader.bind();
        shader.setUniformf("u_size", painted.getWidth(), painted.getHeight());
        shader.setUniformf("u_used", list.width(), list.height());
        shader.setUniformf("u_scale", (float) width / list.width(), (float) height / list.height());
        boolean whole = width % list.width() == 0 && height % list.height() == 0;
        batch.texture(painted.getColorBufferTexture(), !whole);
        batch.corner(-1, -1, 0, 0);
        batch.corner(1, -1, 1, 0);
        batch.corner(1, 1, 1, 1);
        batch.corner(-1, 1, 0, 1);
        batch.end();
    }

    @Override
    public void dispose() {
        if (buffer != null) {
            buffer.dispose();
        }
        batch.dispose();
        shader.dispose();
    }

    private void begin(DrawList list) {
        // FrameBuffer.end() would go back to the window, but a game may be drawing into a buffer of its own.
        Gdx.gl.glGetIntegerv(GL20.GL_FRAMEBUFFER_BINDING, target);
        if (buffer == null || buffer.getWidth() < list.width() || buffer.getHeight() < list.height()) {
            double room = 1;
            if (buffer != null) {
                buffer.dispose();
                room = HEADROOM;
            }
            buffer =
                    new FrameBuffer(Pixmap.Format.RGBA8888, side(list.width(), room), side(list.height(), room), false);
        }
        buffer.bind();
        Gdx.gl.glViewport(0, 0, list.width(), list.height());
    }

    private int side(int needed, double room) {
        return Math.max(needed, Math.min(maxSide, (int) (needed * room)));
    }

    private void end() {
        Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, target.get(0));
    }
}
