package dev.groundline.frame;

import dev.groundline.scene.Pixels;

/**
 * Lays a rectangle of the view on a rectangle of the screen. Drawing and input both go through it, so a click lands on
 * what it points at. The view's unit is a scene pixel, counted from the rounded camera.
 */
public final class ScreenMapping {
    /** Its screen pixels count from the left. */
    public final Axis x = new Axis();

    /** Its screen pixels count from the top. */
    public final Axis y = new Axis();

    public boolean contains(double screenX, double screenY) {
        return x.contains(screenX) && y.contains(screenY);
    }

    /** One direction of the mapping. */
    public static final class Axis {
        private double viewStart;
        private double viewSize = 1;
        private int screenStart;
        private int screenSize = 1;

        private Axis() {}

        /** The view's start is moved by up to half a screen pixel, so that at a whole scale no pixel is blended. */
        public void set(double viewStart, double viewSize, int screenStart, int screenSize) {
            double scale = screenSize / viewSize;
            this.viewStart = scale < 1 ? Pixels.round(viewStart) : Pixels.round(viewStart * scale) / scale;
            this.viewSize = viewSize;
            this.screenStart = screenStart;
            this.screenSize = screenSize;
        }

        public int screenStart() {
            return screenStart;
        }

        public int screenSize() {
            return screenSize;
        }

        /** The first view pixel that shows, in whole or in part. */
        public int firstPixel() {
            return (int) Math.floor(viewStart);
        }

        /** How many view pixels show, in whole or in part. */
        public int pixelCount() {
            return (int) Math.ceil(viewStart - firstPixel() + viewSize);
        }

        /** The screen pixel at which a view pixel starts. */
        public int toScreen(int view) {
            return screenStart + (int) Pixels.round((view - viewStart) * screenSize / viewSize);
        }

        public double toView(double screen) {
            return viewStart + (screen - screenStart) * viewSize / screenSize;
        }

        private boolean contains(double screen) {
            return screen >= screenStart && screen < screenStart + screenSize;
        }
    }
}
