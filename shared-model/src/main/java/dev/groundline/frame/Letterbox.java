package dev.groundline.frame;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Size;

/**
 * Where a view lies in a window: as large as fits with its shape kept, centred between bars.
 *
 * @param left in the window's pixels, as are the other three
 */
public record Letterbox(Size view, int left, int top, int width, int height) {
    public static Letterbox fit(Size view, int windowWidth, int windowHeight) {
        double scale = Math.min((double) windowWidth / view.width(), (double) windowHeight / view.height());
        int width = (int) Math.max(1, Pixels.round(view.width() * scale));
        int height = (int) Math.max(1, Pixels.round(view.height() * scale));
        return new Letterbox(view, (windowWidth - width) / 2, (windowHeight - height) / 2, width, height);
    }

    public double toViewX(double windowX) {
        return (windowX - left) * view.width() / width;
    }

    public double toViewY(double windowY) {
        return (windowY - top) * view.height() / height;
    }

    /** Whether a point of the window is on the view and not on a bar. */
    public boolean contains(double windowX, double windowY) {
        return windowX >= left && windowX < left + width && windowY >= top && windowY < top + height;
    }
}
