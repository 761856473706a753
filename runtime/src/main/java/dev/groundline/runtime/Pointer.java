package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.story.Game;

/** Where the mouse is, in the view and in the scene, whatever the window's size and density. */
final class Pointer {
    private final Game game;
    private final Framing framing;
    private double viewX;
    private double viewY;
    private boolean onView;

    Pointer(Game game, Framing framing) {
        this.game = game;
        this.framing = framing;
    }

    /** Takes a point as {@code Gdx.input} gives it. On a dense screen that is not in the back buffer's pixels. */
    void moveTo(int screenX, int screenY) {
        int width = Gdx.graphics.getBackBufferWidth();
        int height = Gdx.graphics.getBackBufferHeight();
        double x = (double) screenX * width / Gdx.graphics.getWidth();
        double y = (double) screenY * height / Gdx.graphics.getHeight();
        ScreenMapping mapping = framing.forInput();
        double zoom = game.world().camera().scale();
        viewX = mapping.x.toView(x) * zoom;
        viewY = mapping.y.toView(y) * zoom;
        onView = mapping.contains(x, y);
    }

    boolean isOnView() {
        return onView;
    }

    /** Whether it is where the shell may draw: anywhere in the window, or else in the viewport. */
    boolean isInArea() {
        return onView || !framing.isInViewport();
    }

    double viewX() {
        return viewX;
    }

    double viewY() {
        return viewY;
    }

    double sceneX() {
        return game.world().camera().toSceneX(viewX);
    }

    double sceneY() {
        return game.world().camera().toSceneY(viewY);
    }
}
