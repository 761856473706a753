package dev.groundline.check;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.frame.Shot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Painted points of an actor as it looks now, from its feet: its outline, and a grid over its body. If all of them are
 * covered, so is the actor.
 */
final class Probes {
    private static final int PAINTED = 128;
    private static final int SOLID = 240;
    private static final int MOST_ROWS = 48;
    private static final int GRID = 6;

    private final List<Point> points = new ArrayList<>();
    private final Bounds bounds;

    /** What the probes of a figure depend on. */
    record Look(@Nullable Bitmap bitmap, double across, double down, double x, double y) {
        static Look of(Quad figure) {
            return new Look(figure.bitmap, figure.a, figure.d, figure.x, figure.y);
        }
    }

    Probes(Quad figure) {
        sample(figure);
        bounds = Bounds.of(points.isEmpty() ? List.of(Point.ZERO) : points);
        // Ears and tails show first, and so end most tests at once.
        Point centre = bounds.centre();
        points.sort(Comparator.comparingDouble(point -> -point.distanceTo(centre)));
    }

    /** An actor's picture, with its feet at the origin. */
    static Quad figureOf(Walker actor) {
        Shot shot = new Shot();
        shot.setTime(0, 1, 0);
        shot.setCamera(Pixels.round(actor.x()), Pixels.round(actor.y()));
        DrawList list = new DrawList();
        list.begin(-Limits.PICTURE_SIDE, -Limits.PICTURE_SIDE, 2 * Limits.PICTURE_SIDE, 2 * Limits.PICTURE_SIDE);
        actor.draw(list, shot);
        // An empty quad, for an actor that draws nothing.
        list.guest(actor.id());
        return list.get(0);
    }

    private void sample(Quad figure) {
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
        Point point = points.get(index);
        for (int i = 0; i < cover.size(); i++) {
            Quad quad = cover.get(i);
            if (quad.alphaAt(feetX + point.x(), feetY + point.y()) * quad.opacity >= SOLID) {
                return false;
            }
        }
        return true;
    }
}
