package dev.groundline.compose;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Link;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.text.Typeface;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Draws what decides depth and walking over a frame: the ground's edges, links, hotspots, bands, baselines and feet. */
final class DebugOverlay {
    private static final int SHADOW = 0xa0101820;
    private static final int GROUND = 0xff5ef2a0;
    private static final int LINK = 0xffff9f43;
    private static final int HOTSPOT = 0xffe98bff;
    private static final int BAND = 0xff59c8ff;
    private static final int BASELINE = 0xffffdd55;
    private static final int FEET = 0xffff6b6b;
    private static final int LABEL_SIZE = 13;

    private final World world;
    private final Map<String, Bitmap> labels = new HashMap<>();

    DebugOverlay(World world) {
        this.world = world;
    }

    void draw(DrawList list, FrameContext frameContext) {
        Scene scene = world.scene();
        Pen pen = new Pen(list, frameContext);
        Point topLeft = new Point(frameContext.cameraX() + list.left(), frameContext.cameraY() + list.top());
        Bounds seen = Bounds.of(List.of(topLeft, topLeft.plus(list.width(), list.height())));
        list.style(null, 1, false);
        for (int level = world.viewLevel(); level < world.levels().count(); level++) {
            if (world.levels().isShown(level)) {
                world.ground(0)
                        .outlines(level, topLeft, new Point(seen.right(), seen.bottom()))
                        .forEach(ring -> pen.polygon(GROUND, ring));
            }
        }
        for (Link link : scene.links()) {
            if (world.flags().satisfy(link.when())) {
                pen.path(LINK, List.of(link.from().at(), link.to().at()));
            }
        }
        for (Hotspot hotspot : scene.hotspots()) {
            if (world.flags().satisfy(hotspot.when())
                    && !hotspot.points().isEmpty()
                    && isInSight(
                            scene.levelIndex(hotspot.level()),
                            Bounds.of(hotspot.points()).centre())) {
                pen.polygon(HOTSPOT, hotspot.points());
            }
        }
        for (Band band : scene.bands()) {
            pen.path(BAND, List.of(new Point(seen.left(), band.top()), new Point(seen.right(), band.top())));
            Bitmap label = labels.computeIfAbsent(
                    band.variant(), text -> Typeface.builtIn().render(text, LABEL_SIZE, 400, new Rgba(BAND)));
            double y = frameContext.viewY(band.top()) + 1;
            list.fill(SHADOW, list.left(), y, list.left() + label.width() + 12, y + label.height() + 4);
            list.image(label, list.left() + 6, y + 2);
        }
        for (PlacedProp prop : world.levels().propsIn(seen)) {
            if (isInSight(prop.level(), prop.bounds().centre())) {
                pen.path(BASELINE, baselineAcross(prop));
            }
        }
        for (Walker actor : world.actors()) {
            if (actor.isPresent() && isInSight(actor.level(), actor.spot().point())) {
                Point feet = actor.spot().point();
                pen.path(FEET, List.of(feet.plus(-5, 0), feet.plus(5, 0)));
                pen.path(FEET, List.of(feet.plus(0, -5), feet.plus(0, 5)));
            }
        }
    }

    private boolean isInSight(int level, Point point) {
        return world.levels().isShown(level) && !world.levels().isCovered(level, point.x(), point.y());
    }

    private static List<Point> baselineAcross(PlacedProp prop) {
        Bounds box = prop.bounds();
        List<Point> points = new ArrayList<>(List.of(new Point(box.left(), prop.lineAt(box.left()))));
        Baseline.Sloped slope = prop.slope();
        if (slope != null) {
            slope.corners().stream()
                    .filter(corner -> corner.x() > box.left() && corner.x() < box.right())
                    .forEach(points::add);
        }
        points.add(new Point(box.right(), prop.lineAt(box.right())));
        return points;
    }

    /** Draws lines in scene pixels, over a dark edge that keeps them legible on any art. */
    private record Pen(DrawList list, FrameContext frameContext) {
        void polygon(int color, List<Point> corners) {
            path(
                    color,
                    Stream.concat(corners.stream(), corners.stream().limit(1)).toList());
        }

        void path(int color, List<Point> points) {
            stroke(SHADOW, points, 4);
            stroke(color, points, 2);
        }

        private void stroke(int color, List<Point> points, double thickness) {
            for (int i = 1; i < points.size(); i++) {
                Point from = points.get(i - 1);
                Point to = points.get(i);
                list.line(
                        color,
                        frameContext.viewX(from.x()),
                        frameContext.viewY(from.y()),
                        frameContext.viewX(to.x()),
                        frameContext.viewY(to.y()),
                        thickness);
            }
        }
    }
}
