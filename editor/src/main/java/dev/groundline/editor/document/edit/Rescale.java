package dev.groundline.editor.document.edit;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Unit;
import dev.groundline.scene.Waypoint;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Multiplies coordinates, for art that has been repainted at another size. Each key's unit says whether it follows. */
public record Rescale(double x, double y) {
    public static final Rescale NONE = new Rescale(1, 1);

    /** Results are kept to this many parts of a pixel, so that files stay readable. */
    private static final double PRECISION = 100;

    public static Rescale between(Size before, Size after) {
        return new Rescale((double) after.width() / before.width(), (double) after.height() / before.height());
    }

    /** Scales everything that is in scene pixels. */
    public Scene scene(Scene scene) {
        return keysOf(scene, Set.of(Unit.PIXELS, Unit.PIXELS_Y, Unit.PIXELS_PER_SECOND));
    }

    /** Scales the keys of a prop or a state that are in its picture's own pixels. */
    public <R extends Record> R inPicture(R record) {
        return keysOf(record, Set.of(Unit.PICTURE_PIXELS));
    }

    public Point point(Point point) {
        return new Point(tidy(point.x() * x), tidy(point.y() * y));
    }

    private <R extends Record> R keysOf(R record, Set<Unit> units) {
        R result = record;
        for (KeySpec key : Keys.of(record).all()) {
            Object value = key.get(record);
            Object scaled = value == null ? null : within(value, key, units);
            result = scaled == null || scaled.equals(value) ? result : key.with(result, scaled);
        }
        return result;
    }

    private Object within(Object value, KeySpec key, Set<Unit> units) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> within(item, key, units)).toList();
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> scaled = new LinkedHashMap<>();
            map.forEach((name, item) -> scaled.put(name, within(item, key, units)));
            return scaled;
        } else if (Keys.describes(value)) {
            return keysOf((Record) value, units);
        }
        return units.contains(key.unit()) ? numbers(value, key) : value;
    }

    /** Scales a value's numbers, and keeps them in the key's range. */
    private Object numbers(Object value, KeySpec key) {
        double lone = key.unit() == Unit.PIXELS_Y ? y : x;
        if (value instanceof Double number) {
            return fit(number * lone, key);
        } else if (value instanceof Integer number) {
            return whole(number * lone, key);
        } else if (value instanceof Point point) {
            return new Point(fit(point.x() * x, key), fit(point.y() * y, key));
        } else if (value instanceof Factor pair) {
            return new Factor(fit(pair.x() * x, key), fit(pair.y() * y, key));
        } else if (value instanceof Size size) {
            return new Size(whole(size.width() * x, key), whole(size.height() * y, key));
        } else if (value instanceof Frames.Grid cell) {
            return new Frames.Grid(whole(cell.width() * x, key), whole(cell.height() * y, key));
        } else if (value instanceof Region part) {
            return new Region(
                    whole(part.x() * x, key),
                    whole(part.y() * y, key),
                    whole(part.width() * x, key),
                    whole(part.height() * y, key));
        } else if (value instanceof Waypoint goal) {
            return new Waypoint(point(goal.at()), goal.level());
        } else if (value instanceof Baseline.Flat line) {
            return new Baseline.Flat(fit(line.y() * y, key));
        } else if (value instanceof Baseline.Sloped line) {
            return new Baseline.Sloped(line.corners().stream().map(this::point).toList());
        }
        return value;
    }

    private static int whole(double value, KeySpec key) {
        return (int) Pixels.clamp(Pixels.round(value), key.min(), key.max());
    }

    private static double fit(double value, KeySpec key) {
        return Pixels.clamp(tidy(value), key.min(), key.max());
    }

    private static double tidy(double value) {
        return Pixels.round(value * PRECISION) / PRECISION;
    }
}
