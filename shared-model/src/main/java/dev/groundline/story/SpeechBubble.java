package dev.groundline.story;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.ShapeRasterizer;
import dev.groundline.scene.Pixels;

/** A rounded card with set text on it, and a tail that points at the speaker. */
final class SpeechBubble {

    private final Bitmap lines;
    private final Bitmap edge;
    private final Bitmap paper;
    private final Bitmap tailEdge;
    private final Bitmap tailPaper;
    private final int radius;
    private final int stroke;

    SpeechBubble(Bitmap lines, int textSize, BubbleStyle style) {
        this.lines = lines;
        this.radius = textSize * 2 / 3;
        this.stroke = Math.max(1, textSize / 10);
        int tail = textSize / 2;
        int width = Math.max(lines.width() + 2 * radius, 2 * (radius + tail));
        int height = lines.height() + radius + 2 * stroke;
        this.edge = card(width, height, 0, style.edge().argb());
        this.paper = card(width, height, stroke, style.paper().argb());
        this.tailEdge = ShapeRasterizer.paint(
                2 * tail,
                tail + stroke,
                style.edge().argb(),
                (x, y) -> y >= stroke && Math.abs(x - tail) < tail + stroke - y ? 1 : 0);
        this.tailPaper = ShapeRasterizer.paint(
                2 * tail,
                tail + stroke,
                style.paper().argb(),
                (x, y) -> Math.abs(x - tail) < tail - 0.4 * stroke - y ? 1 : 0);
    }

    int width() {
        return edge.width();
    }

    int height() {
        return edge.height();
    }

    int tailHeight() {
        return tailEdge.height();
    }

    /** {@code pointX} is where the tail points, or NaN for no tail. */
    void draw(DrawList list, double left, double top, double pointX) {
        list.image(edge, left, top);
        list.image(paper, left, top);
        if (!Double.isNaN(pointX)) {
            double x = Pixels.clamp(
                    Pixels.round(pointX - tailEdge.width() / 2.0),
                    left + radius,
                    left + width() - radius - tailEdge.width());
            list.image(tailEdge, x, top + height() - stroke);
            list.image(tailPaper, x, top + height() - stroke);
        }
        list.image(
                lines,
                left + Math.floorDiv(width() - lines.width(), 2),
                top + Math.floorDiv(height() - lines.height(), 2));
    }

    private Bitmap card(int width, int height, int inset, int color) {
        double corner = radius - inset;
        return ShapeRasterizer.paint(width, height, color, (x, y) -> {
            double across = Math.max(0, Math.abs(x - width / 2.0) - (width / 2.0 - radius));
            double down = Math.max(0, Math.abs(y - height / 2.0) - (height / 2.0 - radius));
            return across * across + down * down <= corner * corner ? 1 : 0;
        });
    }
}
