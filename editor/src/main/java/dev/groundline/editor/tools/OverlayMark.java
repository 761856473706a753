package dev.groundline.editor.tools;

import dev.groundline.frame.DrawList;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One thing drawn over the art. Places are in scene pixels; thickness and size are fixed on screen, whatever the zoom.
 * Equal marks look the same, so only those that change are drawn again.
 */
public sealed interface OverlayMark {
    /** How near the pointer must come to take a line or a knob, in screen pixels. */
    double REACH = 6;

    /** Whether the pointer is on this, given the screen pixels that one scene pixel covers. */
    default boolean touches(Point point, double zoom) {
        return false;
    }

    /** How this looks under the pointer. */
    default OverlayMark lit() {
        return this;
    }

    /** A translucent fill of rings, by the even-odd rule, and only where it is also {@code within} others, if given. */
    record Fill(
            List<List<Point>> rings,
            MarkColor markColor,
            double opacity,
            @Nullable List<List<Point>> within,
            boolean hatched)
            implements OverlayMark {
        public Fill(List<List<Point>> rings, MarkColor markColor, double opacity) {
            this(rings, markColor, opacity, null, false);
        }

        public static Fill of(List<Point> polygon, MarkColor markColor, double opacity) {
            return new Fill(List.of(polygon), markColor, opacity);
        }
    }

    /** A picture over all the art. Its {@code drawing} is in scene pixels, and is cut off at its bounds. */
    record Figure(Bounds bounds, Consumer<DrawList> drawing) implements OverlayMark {}

    /** One or more open lines. */
    record Line(List<List<Point>> paths, MarkColor markColor, Weight weight) implements OverlayMark {
        /** From the least to the most insistent. */
        public enum Weight {
            GRID,
            FAINT,
            DASHED,
            THIN,
            BOLD,
            LIT
        }

        public static Line through(List<Point> points, MarkColor markColor, Weight weight) {
            return new Line(List.of(points), markColor, weight);
        }

        public static Line between(Point from, Point to, MarkColor markColor, Weight weight) {
            return through(List.of(from, to), markColor, weight);
        }

        public static Line round(List<Point> polygon, MarkColor markColor, Weight weight) {
            return through(Segments.closed(polygon), markColor, weight);
        }

        public static Line circle(Point centre, double radius, MarkColor markColor, Weight weight) {
            return ellipse(centre, radius, radius, markColor, weight);
        }

        public static Line ellipse(Point centre, double across, double down, MarkColor markColor, Weight weight) {
            int sides = 64;
            return round(
                    IntStream.range(0, sides)
                            .mapToDouble(i -> 2 * Math.PI * i / sides)
                            .mapToObj(angle -> centre.plus(across * Math.cos(angle), down * Math.sin(angle)))
                            .toList(),
                    markColor,
                    weight);
        }

        @Override
        public boolean touches(Point point, double zoom) {
            return paths.stream()
                    .anyMatch(path -> !path.isEmpty() && Segments.distance(path, point) * zoom < REACH - 1);
        }

        @Override
        public OverlayMark lit() {
            return new Line(paths, markColor, weight.compareTo(Weight.BOLD) < 0 ? Weight.BOLD : Weight.LIT);
        }
    }

    /** A small shape that marks a point. */
    record Knob(Point at, KnobShape form, MarkColor markColor, boolean isLit) implements OverlayMark {
        /** A round knob is a corner, a square one scales, and a dot is a place that can become a corner. */
        public enum KnobShape {
            ROUND,
            SQUARE,
            DIAMOND,
            DOT,
            TARGET
        }

        public Knob(Point at, KnobShape form, MarkColor markColor) {
            this(at, form, markColor, false);
        }

        @Override
        public boolean touches(Point point, double zoom) {
            return at.distanceTo(point) * zoom < REACH + 2;
        }

        @Override
        public OverlayMark lit() {
            return new Knob(at, form, markColor, true);
        }
    }

    /** A line of text on a dark pill, beside a point. */
    record Label(Point at, String text, Side side, MarkColor markColor, boolean isLit) implements OverlayMark {
        /** In screen pixels. */
        public static final double HEIGHT = 20;

        /** Between the pill and its point, in screen pixels. */
        private static final double GAP = 6;

        private static final double MEAN_LETTER_WIDTH = 6.2;

        /** Where a label lies from its point. */
        public enum Side {
            CENTRE(0, 0),
            ABOVE(0, -1),
            BELOW(0, 1),
            LEFT(-1, 0),
            RIGHT(1, 0),
            ABOVE_LEFT(-1, -1),
            ABOVE_RIGHT(1, -1),
            BELOW_LEFT(-1, 1),
            BELOW_RIGHT(1, 1);

            private final int x;
            private final int y;

            Side(int x, int y) {
                this.x = x;
                this.y = y;
            }
        }

        public Label(Point at, String text, Side side, MarkColor markColor) {
            this(at, text, side, markColor, false);
        }

        /** From the point to the centre of a pill of this width, in screen pixels. */
        public Point offset(double width) {
            return new Point(side.x * (width / 2 + GAP), side.y * (HEIGHT / 2 + GAP));
        }

        /** About where the pill is, in scene pixels. */
        Bounds box(double zoom) {
            double width = text.length() * MEAN_LETTER_WIDTH + HEIGHT;
            Point centre = offset(width);
            return Bounds.of(List.of(
                    at.plus((centre.x() - width / 2) / zoom, (centre.y() - HEIGHT / 2) / zoom),
                    at.plus((centre.x() + width / 2) / zoom, (centre.y() + HEIGHT / 2) / zoom)));
        }

        Label keptWithin(Bounds room, double zoom) {
            Bounds box = box(zoom);
            double shift = Math.max(0, room.left() - box.left()) + Math.min(0, room.right() - box.right());
            return new Label(at.plus(shift, 0), text, side, markColor, isLit);
        }

        /** This label one line further from its point: upwards if it is above that, else downwards. */
        Label stepped(double zoom) {
            return new Label(at.plus(0, (side.y < 0 ? -1 : 1) * (HEIGHT + 2) / zoom), text, side, markColor, isLit);
        }

        @Override
        public boolean touches(Point point, double zoom) {
            return Polygons.contains(box(zoom).corners(), point.x(), point.y());
        }

        @Override
        public OverlayMark lit() {
            return new Label(at, text, side, markColor, true);
        }
    }
}
