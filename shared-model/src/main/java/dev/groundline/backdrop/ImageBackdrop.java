package dev.groundline.backdrop;

import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Shot;
import dev.groundline.scene.Plane;

/** A still or animated picture. */
record ImageBackdrop(Sprite sprite) implements Backdrop {
    @Override
    public void draw(DrawList list, Shot shot, Plane plane, double x, double y, long shownTicks) {
        list.frame(sprite.frames().get(sprite.frameAt((double) shownTicks)), x, y);
    }

    @Override
    public int width() {
        return sprite.width();
    }

    @Override
    public int height() {
        return sprite.height();
    }
}
