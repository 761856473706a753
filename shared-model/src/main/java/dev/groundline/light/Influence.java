package dev.groundline.light;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shadow;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;

/** The parts of a scene that a light or a standing thing bears on, for an editor that repaints only what changes. */
public final class Influence {
    private final Scene scene;
    private final List<PlacedLight> lights;

    /** Pixels that sampling and soft edges spread a change over. */
    private final double blur;

    /** Takes a world as it is now. */
    public Influence(World world) {
        scene = world.scene();
        lights = scene.lights().stream()
                .map(light -> new PlacedLight(world, light))
                .toList();
        blur = 4 * Lighting.usualStep(scene);
    }

    /** The scene's lights, whatever their conditions. */
    public List<PlacedLight> lights() {
        return lights;
    }

    /** Where a light may fall: on the ground, on what stands there, and in mirrors. */
    public List<Bounds> of(PlacedLight light) {
        double radius = light.source().radius();
        double height = light.source().height();
        // Depth and height both run down the picture.
        double down = radius * Math.sqrt(1 + light.foreshortening * light.foreshortening);
        List<Bounds> areas = new ArrayList<>();
        areas.add(grown(around(light.x, light.y - height, radius, down).union(groundOf(light)), blur));
        addReflections(around(light.x, light.y + height, radius, down), areas);
        return areas;
    }

    /** Where a thing's shadows and reflections may lie, in any mood or blend of two. */
    public List<Bounds> of(DepthSortable thing) {
        Bounds picture = thing.bounds();
        double line = thing.lineAt(picture.left());
        Bounds base = new Bounds(picture.left(), line, picture.right(), line);
        if (thing.slope() != null) {
            Bounds corners = Bounds.of(thing.slope().corners());
            base = new Bounds(picture.left(), corners.top(), picture.right(), corners.bottom());
        }
        double height = Math.max(0, base.bottom() - picture.top());
        List<Bounds> areas = new ArrayList<>();
        addReflections(base.union(moved(base, 0, height)), areas);
        if (StandingThings.shadowOf(thing) == Shadow.CONTACT) {
            areas.add(grown(base, ContactShadow.GREATEST_DEPTH / 2 + 1));
        }
        if (StandingThings.shadowOf(thing) != Shadow.CAST) {
            return areas;
        }
        Bounds inSun = null;
        for (Mood mood : scene.moods()) {
            if (mood.sun() != null) {
                Point shadow = mood.sun().shadow();
                inSun = (inSun == null ? base : inSun).union(moved(base, height * shadow.x(), height * shadow.y()));
            }
        }
        if (inSun != null) {
            areas.add(grown(inSun, blur));
        }
        for (PlacedLight light : lights) {
            if (light.source().shadows() && grown(groundOf(light), blur).overlaps(base)) {
                areas.add(grown(groundOf(light), blur));
            }
        }
        return areas;
    }

    private void addReflections(Bounds flipped, List<Bounds> areas) {
        for (Mirror mirror : scene.mirrors()) {
            Bounds pushed = grown(flipped, mirror.ripple() + blur);
            if (Bounds.of(mirror.points()).overlaps(pushed)) {
                areas.add(pushed);
            }
        }
    }

    private static Bounds groundOf(PlacedLight light) {
        return around(light.x, light.y, light.groundReach(), light.groundReach() * light.foreshortening);
    }

    private static Bounds around(double x, double y, double across, double down) {
        return new Bounds(x - across, y - down, x + across, y + down);
    }

    private static Bounds moved(Bounds box, double dx, double dy) {
        return new Bounds(box.left() + dx, box.top() + dy, box.right() + dx, box.bottom() + dy);
    }

    private static Bounds grown(Bounds box, double margin) {
        return moved(box, -margin, -margin).union(moved(box, margin, margin));
    }
}
