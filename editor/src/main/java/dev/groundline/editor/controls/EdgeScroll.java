package dev.groundline.editor.controls;

import dev.groundline.scene.Pixels;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;

/** Scrolls a list for as long as something is held near its top or bottom edge, the faster the further out. */
final class EdgeScroll {
    /** How far inside the list it starts, in pixels. */
    private static final double EDGE = 16;

    /** In pixels a second, for each pixel past that. */
    private static final double GAIN = 24;

    /** After a stall it goes on from where it was. In seconds. */
    private static final double LONGEST_FRAME = 0.1;

    private final ListView<?> list;
    private final Runnable scrolled;
    private final FrameClock clock = new FrameClock(this::advance);
    private double speed;

    EdgeScroll(ListView<?> list, Runnable scrolled) {
        this.list = list;
        this.scrolled = scrolled;
    }

    /** Takes note of the pointer's height in the window. */
    void follow(double sceneY) {
        double y = list.sceneToLocal(0, sceneY).getY();
        speed = GAIN * (y - Pixels.clamp(y, EDGE, list.getHeight() - EDGE));
        clock.start();
    }

    void stop() {
        clock.stop();
    }

    private void advance(double seconds) {
        if (speed == 0 || !(list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)) {
            stop();
        } else if (flow.scrollPixels(speed * Math.min(seconds, LONGEST_FRAME)) != 0) {
            scrolled.run();
        }
    }
}
