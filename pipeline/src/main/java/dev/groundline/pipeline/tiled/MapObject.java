package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An object, with the keys that it leaves out taken from its template.
 *
 * @param lineage the template's object, if it has one, then its own element
 * @param tile null for a shape
 * @param space takes its own coordinates to where they are drawn
 */
record MapObject(
        Element element, List<Element> lineage, @Nullable TiledTile tile, int flipBits, UnaryOperator<Point> space) {
    private static final int ELLIPSE_CORNERS = 16;

    /** In pixels. A line has no area, and a blocked area needs one. */
    private static final double LINE_WIDTH = 1;

    static Element merged(Element template, Element own) {
        Map<String, String> attributes = new HashMap<>(template.attributes());
        attributes.putAll(own.attributes());
        return new Element(
                own.name(),
                attributes,
                Stream.concat(own.children().stream(), template.children().stream())
                        .toList(),
                "");
    }

    /** Where it is drawn, in its layer. */
    Point position() throws IOException {
        return space.apply(new Point(element.number("x", 0), element.number("y", 0)));
    }

    /** Its name, or else its class. */
    String label() {
        return Stream.of("name", "class", "type")
                .map(key -> element.get(key, ""))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    boolean flips(int bit) {
        return (flipBits & bit) != 0;
    }

    boolean has(String shape) {
        return element.first(shape).isPresent();
    }

    /** The corners of a polygon, a rectangle, an ellipse or a capsule, in its layer. Empty where it has no area. */
    List<Point> outline() throws IOException {
        double width = element.number("width", 0);
        double height = element.number("height", 0);
        List<Point> corners = points("polygon");
        if (!has("polygon") && !has("polyline") && !has("text") && width > 0 && height > 0) {
            double radius = Math.min(width, height) / 2;
            corners = has("ellipse")
                    ? rounded(width, height, width / 2, height / 2)
                    : has("capsule")
                            ? rounded(width, height, radius, radius)
                            : new Bounds(0, 0, width, height).corners();
        }
        return corners.size() < 3 ? List.of() : placed(drawn(corners));
    }

    /** What it covers as a wall, in its layer: its outline, or a thin strip along each part of an open line. */
    List<List<Point>> walls() throws IOException {
        List<List<Point>> walls = new ArrayList<>(List.of(outline()));
        List<Point> line = drawn(points("polyline"));
        for (int i = 1; i < line.size(); i++) {
            Point from = line.get(i - 1);
            Point step = line.get(i).minus(from);
            double degrees = Math.toDegrees(StrictMath.atan2(step.y(), step.x()));
            double half = LINE_WIDTH / 2;
            walls.add(placed(new Bounds(-half, -half, StrictMath.hypot(step.x(), step.y()) + half, half)
                    .corners().stream()
                            .map(corner -> turned(corner, degrees).plus(from))
                            .toList()));
        }
        walls.removeIf(List::isEmpty);
        return walls;
    }

    /** Turns corners about its position, and moves them there. */
    List<Point> placed(List<Point> corners) throws IOException {
        Point origin = position();
        double degrees = element.number("rotation", 0);
        return corners.stream()
                .map(corner -> tidy(turned(corner, degrees).plus(origin)))
                .distinct()
                .toList();
    }

    private List<Point> drawn(List<Point> steps) {
        Point origin = space.apply(Point.ZERO);
        return steps.stream().map(step -> space.apply(step).minus(origin)).toList();
    }

    private List<Point> points(String shape) throws IOException {
        List<Point> points = new ArrayList<>();
        Element list = element.first(shape).orElse(null);
        if (list != null) {
            String[] numbers = list.get("points", "").strip().split("[\\s,]+", -1);
            for (int i = 0; i + 1 < numbers.length; i += 2) {
                points.add(new Point(list.toNumber(numbers[i], "points"), list.toNumber(numbers[i + 1], "points")));
            }
        }
        return points;
    }

    /** A box whose corners are quarters of an ellipse. Where two quarters meet, that point comes twice. */
    private static List<Point> rounded(double width, double height, double radiusX, double radiusY) {
        List<Point> corners = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double x = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double y = quarter < 2 ? height - radiusY : radiusY;
            for (int i = 0; i <= ELLIPSE_CORNERS / 4; i++) {
                Point unit = turned(new Point(1, 0), 90 * quarter + 360.0 * i / ELLIPSE_CORNERS);
                corners.add(new Point(x + unit.x() * radiusX, y + unit.y() * radiusY));
            }
        }
        return corners;
    }

    /** Drops the noise that sums of fractions leave, far below a pixel. */
    static Point tidy(Point point) {
        return new Point(Pixels.round(point.x() * 1000) / 1000, Pixels.round(point.y() * 1000) / 1000);
    }

    private static Point turned(Point point, double degrees) {
        double sin = StrictMath.sin(Math.toRadians(degrees));
        double cos = StrictMath.cos(Math.toRadians(degrees));
        return new Point(point.x() * cos - point.y() * sin, point.x() * sin + point.y() * cos);
    }
}
