package dev.groundline.story;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.world.Camera;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the hotspot at a point, and points that hit hotspots: for a pointer that just misses a small one, and for those
 * who have no pointer. Each {@code item} is the one in hand, or null. It finds nothing while the player cannot act.
 */
public final class HotspotAim {
    /** A box is first tried at about this many points each way. */
    private static final int SAMPLES = 16;
    /** And last at this many, which is every pixel of all but a large one. */
    private static final int MOST_SAMPLES = 256;

    private final Game game;
    private final World world;
    private final Hotspots hotspots;
    // The box of the hotspot that was measured last, and the hit that was found last. A pointer asks on every frame.
    private double left, top, right, bottom;
    private double hitX, hitY;
    private Point aimed = Point.ZERO;

    HotspotAim(Game game, World world, Hotspots hotspots) {
        this.game = game;
        this.world = world;
        this.hotspots = hotspots;
    }

    /** The hotspot that a click at a point of the scene would set off. */
    public @Nullable Hotspot at(double x, double y, @Nullable String item) {
        return game.flow.takesInput() ? hotspots.at(x, y, item) : null;
    }

    /** The label of the hotspot at a point. With an item in hand, things that it does not fit are named too. */
    public @Nullable String labelAt(double x, double y, @Nullable String item) {
        Hotspot hotspot = at(x, y, item);
        String label = hotspot == null ? null : hotspot.label();
        return label == null && item != null ? labelAt(x, y, null) : label;
    }

    /**
     * A point to click in place of one that just misses a small hotspot in view, or null where that one is as good as any. Each
     * hotspot counts as at least {@code size} scene pixels wide and high.
     */
    public @Nullable Point near(double x, double y, @Nullable String item, double size) {
        Hotspot hit = hotspots.at(x, y, item);
        if (!game.flow.takesInput() || (hit != null && measure(hit) && isSmall(size))) {
            return null;
        }
        Camera camera = world.camera();
        List<Hotspot> all = world.scene().hotspots();
        double least = Double.POSITIVE_INFINITY;
        double bestX = 0;
        double bestY = 0;
        for (int i = 0; i < all.size(); i++) {
            Hotspot hotspot = all.get(i);
            if (hotspots.takes(hotspot, item)
                    && measure(hotspot)
                    && isSmall(size)
                    && Math.abs(2 * x - left - right) <= Math.max(size, right - left)
                    && Math.abs(2 * y - top - bottom) <= Math.max(size, bottom - top)) {
                cutTo(x - size, y - size, x + size, y + size);
                cutTo(camera.x(), camera.y(), camera.x() + camera.viewWidth(), camera.y() + camera.viewHeight());
                double distance = findHit(hotspot, item, x, y, Math.ceil(size / (2 * SAMPLES)));
                if (distance < least) {
                    least = distance;
                    bestX = hitX;
                    bestY = hitY;
                }
            }
        }
        if (least == Double.POSITIVE_INFINITY) {
            return null;
        }
        aimed = aimed.x() == bestX && aimed.y() == bestY ? aimed : new Point(bestX, bestY);
        return aimed;
    }

    /** The hotspots that an item, or a click with none, can set off now, in file order. Each has a point in view where it can. */
    public List<HotspotTarget> targets(@Nullable String item) {
        List<HotspotTarget> targets = new ArrayList<>();
        for (Hotspot hotspot : world.scene().hotspots()) {
            Point point = pointOf(hotspot, item);
            if (point != null) {
                targets.add(new HotspotTarget(hotspot, point));
            }
        }
        return targets;
    }

    /** As {@link #targets}, for one hotspot. It is null where no point would set that off. */
    public @Nullable Point pointOf(Hotspot hotspot, @Nullable String item) {
        Camera camera = world.camera();
        Size extent = world.scene().extent();
        Bounds view =
                new Bounds(camera.x(), camera.y(), camera.x() + camera.viewWidth(), camera.y() + camera.viewHeight());
        Bounds scene = new Bounds(0, 0, extent.width(), extent.height());
        boolean isHit = game.flow.takesInput()
                && hotspots.takes(hotspot, item)
                && (isHitIn(view, hotspot, item, SAMPLES)
                        || isHitIn(scene, hotspot, item, SAMPLES)
                        || isHitIn(scene, hotspot, item, MOST_SAMPLES));
        return isHit ? new Point(hitX, hitY) : null;
    }

    private boolean isHitIn(Bounds area, Hotspot hotspot, @Nullable String item, int samples) {
        if (!measure(hotspot)) {
            return false;
        }
        cutTo(area.left(), area.top(), area.right(), area.bottom());
        double x = Math.floor((left + right) / 2);
        double y = Math.floor((top + bottom) / 2);
        return findHit(hotspot, item, x, y, Math.ceil(Math.max(right - left, bottom - top) / samples))
                < Double.POSITIVE_INFINITY;
    }

    /** Finds the whole pixel in the box, on a grid through a point, that hits a hotspot and is nearest to that point. Returns its squared distance. */
    @SuppressWarnings("ReferenceEquality") // Both are the scene's own.
    private double findHit(Hotspot hotspot, @Nullable String item, double x, double y, double spacing) {
        double step = Math.max(1, spacing);
        double least = Double.POSITIVE_INFINITY;
        for (double row = firstOnGrid(top, y, step); row < bottom; row += step) {
            for (double column = firstOnGrid(left, x, step); column < right; column += step) {
                double distance = (column - x) * (column - x) + (row - y) * (row - y);
                if (distance < least
                        && hotspots.contains(hotspot, column, row)
                        && hotspots.at(column, row, item) == hotspot) {
                    least = distance;
                    hitX = column;
                    hitY = row;
                }
            }
        }
        return least;
    }

    private static double firstOnGrid(double edge, double through, double step) {
        return Math.floor(through) + Math.ceil((edge - Math.floor(through)) / step) * step;
    }

    private boolean isSmall(double size) {
        return Math.min(right - left, bottom - top) < size;
    }

    /** False where it has no area now. */
    private boolean measure(Hotspot hotspot) {
        left = top = Double.POSITIVE_INFINITY;
        right = bottom = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < hotspot.points().size(); i++) {
            include(hotspot.points().get(i).x(), hotspot.points().get(i).y(), 0, 0);
        }
        Walker actor = hotspots.actorOf(hotspot);
        if (actor != null && actor.isPresent()) {
            include(actor.centreX(), actor.centreY(), actor.width(), actor.height());
        }
        PlacedProp prop = hotspots.propOf(hotspot);
        if (prop != null && prop.isShown()) {
            Point origin = world.planeOrigin(prop.keys().plane());
            include(origin.x() + prop.centreX(), origin.y() + prop.centreY(), prop.width(), prop.height());
        }
        return left < right;
    }

    private void include(double centreX, double centreY, double width, double height) {
        left = Math.min(left, centreX - width / 2);
        top = Math.min(top, centreY - height / 2);
        right = Math.max(right, centreX + width / 2);
        bottom = Math.max(bottom, centreY + height / 2);
    }

    private void cutTo(double mostLeft, double mostTop, double mostRight, double mostBottom) {
        left = Math.max(left, mostLeft);
        top = Math.max(top, mostTop);
        right = Math.min(right, mostRight);
        bottom = Math.min(bottom, mostBottom);
    }
}
