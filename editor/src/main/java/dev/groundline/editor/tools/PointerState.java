package dev.groundline.editor.tools;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;

/**
 * The pointer at one moment.
 *
 * @param at in scene pixels
 * @param shortcut Ctrl, or Cmd on macOS
 * @param clicks 2 on the second press of a double click
 */
public record PointerState(Point at, boolean shift, boolean alt, boolean shortcut, int clicks) {
    /** One click with no key held. */
    public static PointerState at(Point at) {
        return new PointerState(at, false, false, false, 1);
    }

    public boolean isDoubleClick() {
        return clicks == 2;
    }

    /** How far the pointer is from {@code start}, in whole pixels, and along one axis while Shift is held. */
    public Point travelFrom(PointerState start) {
        double dx = Pixels.round(at.x() - start.at.x());
        double dy = Pixels.round(at.y() - start.at.y());
        if (!shift) {
            return new Point(dx, dy);
        }
        return Math.abs(dx) >= Math.abs(dy) ? new Point(dx, 0) : new Point(0, dy);
    }
}
