package dev.groundline.text;

import dev.groundline.scene.PortableMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A font's glyphs: the advance and the contours of each, in font units with y pointing up. */
final class GlyphTable {
    /** Bounds on one glyph, so that a damaged font cannot hang the game. */
    private static final int MAX_PARTS = 256;

    private static final int MAX_POINTS = 65_536;

    // The flags of a point. Those of y are one bit higher than those of x.
    private static final int ON_CURVE = 1;
    private static final int X_IS_BYTE = 2;
    private static final int REPEATS = 8;
    private static final int X_IS_SAME_OR_POSITIVE = 16;

    // The flags of a composite glyph's part.
    private static final int OFFSET_IS_WORDS = 1;
    private static final int HAS_OFFSET = 2;
    private static final int HAS_SCALE = 8;
    private static final int MORE_PARTS = 32;
    private static final int HAS_TWO_SCALES = 64;
    private static final int HAS_MATRIX = 128;

    private final FontTable outlines;
    private final FontTable offsets;
    private final FontTable metrics;
    private final boolean longOffsets;

    /** Later glyphs share the last advance. */
    private final int advanceCount;

    record ContourPoint(int x, int y, boolean onCurve, boolean endsContour) {}

    GlyphTable(Map<String, FontTable> tables) {
        outlines = Objects.requireNonNull(tables.get("glyf"));
        offsets = Objects.requireNonNull(tables.get("loca"));
        metrics = Objects.requireNonNull(tables.get("hmtx"));
        longOffsets = Objects.requireNonNull(tables.get("head")).uint16(50) != 0;
        advanceCount = Objects.requireNonNull(tables.get("hhea")).uint16(34);
        Objects.checkIndex(advanceCount - 1, metrics.length() / 4);
    }

    int advance(int glyph) {
        return metrics.uint16(4 * Math.min(glyph, advanceCount - 1));
    }

    /** A damaged glyph has none: it leaves a gap, and must not stop the game. */
    List<ContourPoint> points(int glyph) {
        try {
            return points(glyph, new ArrayList<>());
        } catch (IndexOutOfBoundsException damaged) {
            return List.of();
        }
    }

    private List<ContourPoint> points(int glyph, List<Integer> visited) {
        visited.add(glyph);
        Objects.checkIndex(visited.size(), MAX_PARTS);
        if (offset(glyph) == offset(glyph + 1)) {
            return List.of();
        }
        FontTable data = outlines.from(offset(glyph));
        return data.int16(0) < 0 ? composite(data, visited) : simple(data, leftBearing(glyph) - data.int16(2));
    }

    private int offset(int glyph) {
        return longOffsets ? offsets.int32(4 * glyph) : 2 * offsets.uint16(2 * glyph);
    }

    private int leftBearing(int glyph) {
        int at = glyph < advanceCount ? 4 * glyph + 2 : 2 * (advanceCount + glyph);
        return at < metrics.length() ? metrics.int16(at) : 0;
    }

    /** After the header come each contour's last point, the hints, and the points' flags, x steps and y steps. */
    private static List<ContourPoint> simple(FontTable data, int shiftX) {
        int contours = data.int16(0);
        if (contours == 0) {
            return List.of();
        }
        int[] flags = new int[data.uint16(8 + 2 * contours) + 1];
        int at = 12 + 2 * contours + data.uint16(10 + 2 * contours);
        for (int i = 0; i < flags.length; ) {
            int flag = data.uint8(at++);
            int repeats = (flag & REPEATS) == 0 ? 0 : data.uint8(at++);
            for (int last = i + repeats; i <= last; i++) {
                flags[i] = flag;
            }
        }
        int[][] coordinates = new int[2][flags.length];
        for (int axis = 0; axis < 2; axis++) {
            int value = axis == 0 ? shiftX : 0;
            for (int i = 0; i < flags.length; i++) {
                boolean sameOrPositive = (flags[i] >> axis & X_IS_SAME_OR_POSITIVE) != 0;
                if ((flags[i] >> axis & X_IS_BYTE) != 0) {
                    value += (sameOrPositive ? 1 : -1) * data.uint8(at++);
                } else if (!sameOrPositive) {
                    value += data.int16(at);
                    at += 2;
                }
                coordinates[axis][i] = (short) value;
            }
        }
        List<ContourPoint> points = new ArrayList<>();
        for (int contour = 0; contour < contours; contour++) {
            for (int i = points.size(), last = data.uint16(10 + 2 * contour); i <= last; i++) {
                points.add(
                        new ContourPoint(coordinates[0][i], coordinates[1][i], (flags[i] & ON_CURVE) != 0, i == last));
            }
        }
        return points;
    }

    /** Other glyphs, each scaled and moved. A part that is placed by matching two points stays where it is. */
    private List<ContourPoint> composite(FontTable data, List<Integer> visited) {
        List<ContourPoint> points = new ArrayList<>();
        for (int at = 10, flags = MORE_PARTS; (flags & MORE_PARTS) != 0; ) {
            flags = data.uint16(at);
            List<ContourPoint> part = points(data.uint16(at + 2), visited);
            Objects.checkIndex(points.size() + part.size(), MAX_POINTS);
            boolean words = (flags & OFFSET_IS_WORDS) != 0;
            int dx = (flags & HAS_OFFSET) == 0 ? 0 : words ? data.int16(at + 4) : data.int8(at + 4);
            int dy = (flags & HAS_OFFSET) == 0 ? 0 : words ? data.int16(at + 6) : data.int8(at + 5);
            at += words ? 8 : 6;
            int factors = (flags & HAS_SCALE) != 0
                    ? 1
                    : (flags & HAS_TWO_SCALES) != 0 ? 2 : (flags & HAS_MATRIX) != 0 ? 4 : 0;
            double a = factors == 0 ? 1 : factor(data, at);
            double b = factors == 4 ? factor(data, at + 2) : 0;
            double c = factors == 4 ? factor(data, at + 4) : 0;
            double d = factors == 0 ? 1 : factor(data, at + 2 * (factors - 1));
            at += 2 * factors;
            for (ContourPoint point : part) {
                int x = whole(a * point.x + c * point.y) + dx;
                int y = whole(b * point.x + d * point.y) + dy;
                points.add(new ContourPoint(x, y, point.onCurve, point.endsContour));
            }
        }
        return points;
    }

    /** A number with 14 bits of fraction. */
    private static double factor(FontTable data, int at) {
        return data.int16(at) * 0x1p-14;
    }

    private static int whole(double units) {
        return (short) PortableMath.round((float) units);
    }
}
