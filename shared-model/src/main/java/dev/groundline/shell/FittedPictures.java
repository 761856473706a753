package dev.groundline.shell;

import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.looks.LookPass;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;

/** Draws a game's pictures at any size: averaged where they are shrunk, and pixel art in whole squares where it can be. */
final class FittedPictures {
    private final LookPasses looks = new LookPasses();
    private boolean smooth;
    private double ticks;

    /** {@code ticks} picks the frame of each animation. */
    void beginFrame(boolean smooth, double ticks) {
        looks.beginFrame(1);
        this.smooth = smooth;
        this.ticks = ticks;
    }

    /** The scale at which a picture's paint fits a size. */
    double scaleToFit(Sprite sprite, double width, double height) {
        Bounds paint = sprite.painted();
        double scale = Math.min(width / Math.max(1, paint.width()), height / Math.max(1, paint.height()));
        return smooth || scale < 2 ? scale : Math.floor(scale);
    }

    /** Draws a picture with a point of it at a point of the list. */
    void draw(DrawList list, Sprite sprite, double scale, double ownX, double ownY, double x, double y) {
        boolean filtered = smooth || scale < 2;
        double left = Pixels.round(x - ownX * scale);
        double top = Pixels.round(y - ownY * scale);
        LookPass pass = looks.open(Appearance.DEFAULT, left, top).smooth(filtered, scale);
        DrawList bare = pass.begin(list);
        bare.style(null, 1, filtered);
        bare.frame(sprite.frames().get(sprite.frameAt(ticks)), scale, 0, 0, scale, left, top);
        pass.end(1);
    }

    /** Draws a picture with the middle of its paint at a point. */
    void drawCentred(DrawList list, Sprite sprite, double scale, double x, double y) {
        Bounds paint = sprite.painted();
        draw(list, sprite, scale, (paint.left() + paint.right()) / 2, (paint.top() + paint.bottom()) / 2, x, y);
    }
}
