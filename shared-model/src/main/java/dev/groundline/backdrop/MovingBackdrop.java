package dev.groundline.backdrop;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Plane;

/** Content of which no part stands still. */
record MovingBackdrop(Backdrop movingPart) implements Backdrop {
    @Override
    public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {}
}
