package dev.groundline.shell;

import dev.groundline.frame.ScreenMapping;
import dev.groundline.story.Game;
import dev.groundline.world.Camera;

/** Where the game's view lay on the screen in the last frame. */
final class ViewPlacement {
    private final Game game;

    /** The screen's pixel at the view's top left. */
    private double left, top;

    /** Screen pixels for each pixel of the view, which a zoom does not change. */
    private double across = 1, down = 1;

    ViewPlacement(Game game) {
        this.game = game;
    }

    void follow(ScreenMapping mapping) {
        double scale = game.world().camera().scale();
        double perUnitX = 1 / (mapping.x.toView(1) - mapping.x.toView(0));
        double perUnitY = 1 / (mapping.y.toView(1) - mapping.y.toView(0));
        left = -mapping.x.toView(0) * perUnitX;
        top = -mapping.y.toView(0) * perUnitY;
        across = perUnitX / scale;
        down = perUnitY / scale;
    }

    /** Screen pixels for each pixel of the view. */
    double scale() {
        return across;
    }

    double fromViewX(double x) {
        return left + x * across;
    }

    double fromViewY(double y) {
        return top + y * down;
    }

    double fromSceneX(double x) {
        Camera camera = game.world().camera();
        return fromViewX((x - camera.toSceneX(0)) * camera.scale());
    }

    double fromSceneY(double y) {
        Camera camera = game.world().camera();
        return fromViewY((y - camera.toSceneY(0)) * camera.scale());
    }
}
