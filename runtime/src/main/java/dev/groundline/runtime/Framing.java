package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.groundline.frame.Letterbox;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import dev.groundline.world.Camera;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Decides which part of the scene shows on which part of the screen: between bars in the window, or in a viewport. */
final class Framing {
    private final Game game;
    private final ScreenMapping drawn = new ScreenMapping();
    private final ScreenMapping pointed = new ScreenMapping();
    private final IntBuffer bounds = BufferUtils.newIntBuffer(16);

    private boolean inViewport;
    private @Nullable Letterbox box;
    private int boxedWidth;
    private int boxedHeight;

    Framing(Game game) {
        this.game = game;
    }

    /** For drawing the view as large as fits a frame buffer of this size. */
    ScreenMapping fit(int width, int height, double between) {
        inViewport = false;
        return letterbox(drawn, width, height, between);
    }

    /** For drawing what the scene's camera looks at, as much of it as a viewport's world holds. */
    ScreenMapping follow(Viewport viewport, double between) {
        Camera camera = game.world().camera();
        double width = viewport.getWorldWidth() * zoomOf(viewport) / camera.scale();
        double height = viewport.getWorldHeight() * zoomOf(viewport) / camera.scale();
        return enter(viewport, camera.offsetX(width, between), camera.offsetY(height, between), width, height);
    }

    /** For drawing what a viewport's camera looks at. The scene's camera is held there, so that parallax follows. */
    ScreenMapping lookThrough(Viewport viewport, double pixelsPerUnit) {
        Camera camera = game.world().camera();
        Vector3 position = viewport.getCamera().position;
        double centreX = position.x * pixelsPerUnit;
        double centreY = game.world().scene().extent().height() - position.y * pixelsPerUnit;
        double width = viewport.getWorldWidth() * zoomOf(viewport) * pixelsPerUnit;
        double height = viewport.getWorldHeight() * zoomOf(viewport) * pixelsPerUnit;
        camera.holdAt(centreX - camera.viewWidth() / 2, centreY - camera.viewHeight() / 2);
        double left = centreX - width / 2 - Pixels.round(camera.x());
        double top = centreY - height / 2 - Pixels.round(camera.y());
        return enter(viewport, left, top, width, height);
    }

    /** For the pointer, in the pixels of the window's back buffer: the last viewport, or else the window between bars. */
    ScreenMapping forInput() {
        return inViewport
                ? drawn
                : letterbox(pointed, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight(), 1);
    }

    boolean isInViewport() {
        return inViewport;
    }

    private static double zoomOf(Viewport viewport) {
        return viewport.getCamera() instanceof OrthographicCamera camera ? camera.zoom : 1;
    }

    private ScreenMapping enter(Viewport viewport, double left, double top, double width, double height) {
        inViewport = true;
        // Asking OpenGL gives the bounds in real pixels, whichever mode libGDX has for dense screens.
        viewport.apply();
        Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, bounds);
        drawn.x.set(left, width, bounds.get(0), bounds.get(2));
        drawn.y.set(top, height, Gdx.graphics.getBackBufferHeight() - bounds.get(1) - bounds.get(3), bounds.get(3));
        return drawn;
    }

    private ScreenMapping letterbox(ScreenMapping mapping, int width, int height, double between) {
        Size view = game.world().scene().view();
        if (box == null || !box.view().equals(view) || boxedWidth != width || boxedHeight != height) {
            box = Letterbox.fit(view, width, height);
            boxedWidth = width;
            boxedHeight = height;
        }
        Camera camera = game.world().camera();
        mapping.x.set(camera.roundedOffX(between), camera.viewWidth(), box.left(), box.width());
        mapping.y.set(camera.roundedOffY(between), camera.viewHeight(), box.top(), box.height());
        return mapping;
    }
}
