package dev.groundline.runtime.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Shows draw lists in the window at any size. A list is always painted pixel for pixel, and only then scaled. */
public final class ScreenPresenter implements Disposable {
    private final GdxPainter painter = new GdxPainter();
    private final int maxSide = GdxPainter.maxTextureSide();
    private @Nullable ViewBuffer buffer;

    public GdxPainter painter() {
        return painter;
    }

    /** Shows a list that is as large as the bound frame buffer. */
    public void show(DrawList list) {
        Gdx.gl.glViewport(0, 0, list.width(), list.height());
        painter.paint(list);
    }

    /**
     * Shows a list in a rectangle of the bound frame buffer, and touches nothing outside it. The viewport is left
     * covering that rectangle.
     *
     * @param height of the frame buffer, since OpenGL counts rows from the bottom
     */
    public void show(DrawList list, ScreenMapping mapping, int height) {
        int left = mapping.x.toScreen(list.left());
        int bottom = mapping.y.toScreen(list.bottom());
        int shownWidth = mapping.x.toScreen(list.right()) - left;
        int shownHeight = bottom - mapping.y.toScreen(list.top());
        boolean ownSize = shownWidth == list.width() && shownHeight == list.height();
        boolean buffered = !ownSize && Math.max(list.width(), list.height()) <= maxSide;
        if (buffered) {
            buffer().paint(list, painter);
        }
        int boxBottom = height - mapping.y.screenStart() - mapping.y.screenSize();
        Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
        Gdx.gl.glScissor(mapping.x.screenStart(), boxBottom, mapping.x.screenSize(), mapping.y.screenSize());
        Gdx.gl.glViewport(left, height - bottom, shownWidth, shownHeight);
        if (buffered) {
            buffer().show(list, shownWidth, shownHeight);
        } else {
            painter.paint(list);
        }
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
        Gdx.gl.glViewport(mapping.x.screenStart(), boxBottom, mapping.x.screenSize(), mapping.y.screenSize());
    }

    /** Paints a list pixel for pixel over its window of the bound frame buffer, and leaves the viewport covering that. */
    public void showOver(DrawList list, int height) {
        if (list.size() > 0) {
            Gdx.gl.glViewport(list.left(), height - list.bottom(), list.width(), list.height());
            Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
            Gdx.gl.glScissor(list.left(), height - list.bottom(), list.width(), list.height());
            painter.paint(list);
            Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
        }
    }

    /** A picture scaled about its top left onto a canvas of the given size: filtered if shrunk, else in squares. */
    public Bitmap scale(Bitmap picture, double factor, Size canvas) {
        DrawList list = new DrawList();
        list.begin(0, 0, canvas.width(), canvas.height());
        list.fill(Rgba.BLACK.argb());
        list.style(null, 1, factor < 1);
        list.image(picture, factor, 0, 0, factor, 0, 0);
        return capture(list);
    }

    /** An opaque picture of a list at its own size, whatever the window's size and density. */
    public Bitmap capture(DrawList list) {
        Pixmap upsideDown = buffer().capture(list, painter);
        Gdx.gl.glViewport(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        int width = list.width();
        int[] pixels = new int[width * list.height()];
        IntBuffer rgba = upsideDown.getPixels().duplicate().clear().asIntBuffer();
        for (int y = list.height() - 1; y >= 0; y--) {
            rgba.get(pixels, y * width, width);
        }
        upsideDown.dispose();
        Arrays.setAll(pixels, i -> 0xff000000 | pixels[i] >>> 8);
        return new Bitmap(width, list.height(), pixels);
    }

    @Override
    public void dispose() {
        painter.dispose();
        if (buffer != null) {
            buffer.dispose();
        }
    }

    private ViewBuffer buffer() {
        if (buffer == null) {
            buffer = new ViewBuffer(maxSide);
        }
        return buffer;
    }
}
