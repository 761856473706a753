package dev.groundline.art;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.Arrays;
import java.util.List;

/** Keeps the pixels whose centres are in a polygon. The edge is hard, so a cut-out over its painting cannot be seen. */
final class CutOut {
    private CutOut() {}

    static Frame of(Frame frame, List<Point> polygon) {
        Region extent = Cropping.extent(frame);
        Bounds bounds = Bounds.of(polygon);
        int left = firstCentreFrom(bounds.left(), extent.x(), extent.right());
        int right = firstCentreFrom(bounds.right(), left, extent.right());
        int top = firstCentreFrom(bounds.top(), extent.y(), extent.bottom());
        int bottom = firstCentreFrom(bounds.bottom(), top, extent.bottom());
        int width = right - left;
        int[] pixels = new int[width * (bottom - top)];
        double[] crossings = new double[polygon.size()];
        for (int y = top; y < bottom; y++) {
            int count = cross(polygon, y + 0.5, crossings);
            int row = (y - frame.y()) * extent.width() - frame.x();
            for (int i = 0; i < count; i += 2) {
                int from = firstCentreFrom(crossings[i], left, right);
                int to = firstCentreFrom(crossings[i + 1], left, right);
                System.arraycopy(
                        frame.bitmap().pixels(), row + from, pixels, (y - top) * width + from - left, to - from);
            }
        }
        Bitmap kept = new Bitmap(width, bottom - top, pixels);
        return Cropping.trim(new Frame(frame.width(), frame.height(), kept, left, top, frame.millis()));
    }

    private static int firstCentreFrom(double edge, int least, int greatest) {
        return (int) Pixels.clamp(Math.ceil(edge - 0.5), least, greatest);
    }

    /** Lists, from the left, where the polygon's edges cross a row. Returns how many do. */
    private static int cross(List<Point> polygon, double y, double[] crossings) {
        int count = 0;
        Point b = polygon.get(polygon.size() - 1);
        for (Point a : polygon) {
            if ((a.y() > y) != (b.y() > y)) {
                crossings[count++] = a.x() + (y - a.y()) * (b.x() - a.x()) / (b.y() - a.y());
            }
            b = a;
        }
        Arrays.sort(crossings, 0, count);
        return count;
    }
}
