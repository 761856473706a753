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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An object, with the keys that it leaves out taken from its template.
 *
 * @param lineage the template's object, if it has one, then its own element
 * @param tile null for a shape
 */
record MapObject(Element element, List<Element> lineage, @Nullable TiledTile tile, int flipBits) {
    private static final int ELLIPSE_CORNERS = 16;

    /** A shape that has no template. */
    static MapObject shape(Element element) {
        return new MapObject(element, List.of(element), null, 0);
    }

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

    Point position() throws IOException {
        return new Point(element.number("x", 0), element.number("y", 0));
    }

    /** Its name, or else its class. */
    String label() {
        return Stream.of("name", "class", "type")
                .map(key -> element.get(key, ""))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    boolean has(String shape) {
        return element.first(shape).isPresent();
    }

    /** The corners of a polygon, a rectangle or an ellipse, in its layer. Empty for a shape that has no area. */
    List<Point> outline() throws IOException {
        double width = element.number("width", 0);
        double height = element.number("height", 0);
        List<Point> corners = new ArrayList<>();
        Element polygon = element.first("polygon").orElse(null);
        if (polygon != null) {
            String[] numbers = polygon.get("points", "").strip().split("[\\s,]+", -1);
            for (int i = 0; i + 1 < numbers.length; i += 2) {
                corners.add(
                        new Point(polygon.toNumber(numbers[i], "points"), polygon.toNumber(numbers[i + 1], "points")));
            }
        } else if (width > 0 && height > 0 && has("ellipse")) {
            for (int i = 0; i < ELLIPSE_CORNERS; i++) {
                corners.add(turned(new Point(1, 0), 360.0 * i / ELLIPSE_CORNERS));
            }
            corners.replaceAll(unit -> new Point((unit.x() + 1) * width / 2, (unit.y() + 1) * height / 2));
        } else if (width > 0 && height > 0 && !has("text") && !has("polyline")) {
            corners.addAll(new Bounds(0, 0, width, height).corners());
        }
        Point origin = position();
        double degrees = element.number("rotation", 0);
        return corners.size() < 3
                ? List.of()
                : corners.stream()
                        .map(corner -> tidy(turned(corner, degrees).plus(origin)))
                        .toList();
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
