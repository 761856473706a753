package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import dev.groundline.frame.Letterbox;
import dev.groundline.story.Game;

/** Where the mouse is, in the view and in the scene, whatever the window's size and density. */
final class Pointer {
    private final Game game;
    private double viewX;
    private double viewY;
    private boolean onView;

    Pointer(Game game) {
        this.game = game;
    }

    /** Takes a point as {@code Gdx.input} gives it. On a dense screen that is not in the back buffer's pixels. */
    void moveTo(int screenX, int screenY) {
        int width = Gdx.graphics.getBackBufferWidth();
        int height = Gdx.graphics.getBackBufferHeight();
        double x = (double) screenX * width / Gdx.graphics.getWidth();
        double y = (double) screenY * height / Gdx.graphics.getHeight();
        Letterbox box = Letterbox.fit(game.world().scene().view(), width, height);
        viewX = box.toViewX(x);
        viewY = box.toViewY(y);
        onView = box.contains(x, y);
    }

    boolean isOnView() {
        return onView;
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
