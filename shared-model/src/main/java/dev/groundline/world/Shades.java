package dev.groundline.world;

import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Shade;
import java.util.List;

/** The tint that a scene's shades give an actor. Where they overlap, their tints multiply. */
final class Shades {
    private Shades() {}

    /** As {@code 0xrrggbb}, for feet at a point of a level. */
    static int tintAt(WorldContext context, int level, double x, double y) {
        List<Shade> shades = context.scene.shades();
        int tint = Quad.NO_TINT;
        for (int i = 0; i < shades.size(); i++) {
            Shade shade = shades.get(i);
            if (Polygons.contains(shade.points(), x, y)
                    && context.scene.levelIndex(shade.level()) == level
                    && context.flags.satisfy(shade.when())) {
                double inside = shade.feather() == 0 ? 1 : distanceToEdge(shade.points(), x, y) / shade.feather();
                tint = multiplied(
                        tint,
                        shade.tint().argb(),
                        Math.min(1, inside) * shade.tint().alpha() / 255);
            }
        }
        return tint;
    }

    private static int multiplied(int rgb, int argb, double strength) {
        int result = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            double factor = 1 - strength * (1 - (argb >> shift & 255) / 255.0);
            result |= (int) Pixels.round((rgb >> shift & 255) * factor) << shift;
        }
        return result;
    }

    private static double distanceToEdge(List<Point> polygon, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0, previous = polygon.size() - 1; i < polygon.size(); previous = i++) {
            Point from = polygon.get(previous);
            double dx = polygon.get(i).x() - from.x();
            double dy = polygon.get(i).y() - from.y();
            double squared = dx * dx + dy * dy;
            double along = squared == 0 ? 0 : Pixels.clamp(((x - from.x()) * dx + (y - from.y()) * dy) / squared, 0, 1);
            double offX = from.x() + along * dx - x;
            double offY = from.y() + along * dy - y;
            least = Math.min(least, offX * offX + offY * offY);
        }
        return Math.sqrt(least);
    }
}
