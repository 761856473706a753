package dev.groundline.check;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.Quad;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Painted points of an actor as it looks now, from its feet: its outline, and a grid over its body. If all of them are
 * covered, the actor is worth a closer look.
 */
final class ActorSamples {
    private static final int PAINTED = 128;
    private static final int SOLID = 240;
    private static final int MOST_ROWS = 48;
    private static final int GRID = 6;

    private final List<Point> points = new ArrayList<>();
    private final Quad figure;
    private final Bounds bounds;
    private final Point toe;
    private final Point head;

    /** What the samples of a figure depend on. */
    record SampleKey(@Nullable Bitmap bitmap, double across, double down, double x, double y) {
        static SampleKey of(Quad figure) {
            return new SampleKey(figure.bitmap, figure.a, figure.d, figure.x, figure.y);
        }
    }

    ActorSamples(Quad figure) {
        this.figure = figure;
        sample();
        bounds = Bounds.of(points.isEmpty() ? List.of(Point.ZERO) : points);
        // Ears and tails show first, and so end most tests at once.
        Point centre = bounds.centre();
        points.sort(Comparator.comparingDouble(point -> -point.distanceTo(centre)));
        toe = points.isEmpty() ? Point.ZERO : Collections.max(points, Comparator.comparingDouble(Point::y));
        head = points.isEmpty() ? Point.ZERO : Collections.min(points, Comparator.comparingDouble(Point::y));
    }

    /** An actor's picture, with its feet at the origin. */
    static Quad figureOf(Walker actor) {
        FrameContext frameContext = new FrameContext();
        frameContext.setTime(0, 1, 0);
        frameContext.setCamera(Pixels.round(actor.x()), Pixels.round(actor.y()));
        DrawList list = new DrawList();
        actor.renderer().drawFigure(list, frameContext);
        // An empty quad, for an actor that draws nothing.
        list.external(actor.id());
        return list.get(0);
    }

    private void sample() {
        double step = Math.max(1, Math.floor((figure.bottom() - figure.top()) / MOST_ROWS));
        int row = 0;
        for (double y = Math.floor(figure.top()) + 0.5; y < figure.bottom(); y += step, row++) {
            boolean wasPainted = false;
            int column = 0;
            for (double x = Math.floor(figure.left()) + 0.5; x < figure.right() + step; x += step, column++) {
                boolean isPainted = figure.alphaAt(x, y) >= PAINTED;
                if (isPainted != wasPainted || (isPainted && row % GRID == 0 && column % GRID == 0)) {
                    points.add(new Point(isPainted ? x : x - step, y));
                }
                wasPainted = isPainted;
            }
        }
    }

    Bounds bounds() {
        return bounds;
    }

    /** The lowest point. Something must cover it wherever the actor is hidden. */
    Point toe() {
        return toe;
    }

    /** The highest point, which only something as tall as the actor can cover from in front. */
    Point head() {
        return head;
    }

    boolean isToeCovered(DrawList cover, double feetX, double feetY) {
        return coverOf(toe, cover, feetX, feetY) != null;
    }

    /** The owners of the quads that cover its points. */
    Set<String> coverers(DrawList cover, double feetX, double feetY) {
        Set<String> owners = new TreeSet<>();
        Quad last = null;
        for (Point point : points) {
            Quad quad = coverOf(point, cover, feetX, feetY);
            if (quad != null && !quad.equals(last)) {
                owners.add(Objects.requireNonNull(quad.owner));
                last = quad;
            }
        }
        return owners;
    }

    /** Whether it shows between its points, as through a picket fence. Every row and every column is tried. */
    boolean showsThrough(DrawList cover, double feetX, double feetY) {
        int row = 0;
        for (double y = Math.floor(bounds.top()) + 0.5; y <= bounds.bottom(); y++, row++) {
            for (double x = Math.floor(bounds.left()) + 0.5 + row % GRID; x <= bounds.right(); x += GRID) {
                if (figure.alphaAt(x, y) >= PAINTED && coverOf(new Point(x, y), cover, feetX, feetY) == null) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * A point that solid pixels of a list's quads leave bare, with the feet at a point of the list's view.
     *
     * @param first the point to try first. One that was bare a step away is likely to be bare again
     * @return its index, or -1 where the actor is covered
     */
    int findBare(DrawList cover, double feetX, double feetY, int first) {
        if (points.isEmpty() || (first < points.size() && isBare(first, cover, feetX, feetY))) {
            return first;
        }
        for (int i = 0; i < points.size(); i++) {
            if (isBare(i, cover, feetX, feetY)) {
                return i;
            }
        }
        return -1;
    }

    private boolean isBare(int index, DrawList cover, double feetX, double feetY) {
        return coverOf(points.get(index), cover, feetX, feetY) == null;
    }

    private static @Nullable Quad coverOf(Point point, DrawList cover, double feetX, double feetY) {
        for (int i = 0; i < cover.size(); i++) {
            Quad quad = cover.get(i);
            if (quad.blend == BlendMode.NORMAL
                    && quad.alphaAt(feetX + point.x(), feetY + point.y()) * quad.opacity >= SOLID) {
                return quad;
            }
        }
        return null;
    }
}
