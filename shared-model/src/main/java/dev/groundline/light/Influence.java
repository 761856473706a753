package dev.groundline.light;

import dev.groundline.scene.Baseline;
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

/** The parts of a scene that a light or a standing thing bears on, for repainting and for export. */
public final class Influence {
    private final Scene scene;
    private final List<PlacedLight> lights;

    /** Pixels that sampling and soft edges spread a change over. */
    private final double blur;

    /** Takes a world as it is now. */
    public Influence(World world) {
        scene = world.scene();
        lights = world.lights().stream()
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
        areas.add(around(light.x, light.y - height, radius, down)
                .union(groundOf(light))
                .widened(blur));
        addReflections(around(light.x, light.y + height, radius, down), areas);
        return areas;
    }

    /** Where a thing's shadows and reflections may lie. */
    public List<Bounds> of(DepthSortable thing) {
        List<Bounds> areas = shadowsOf(thing);
        areas.addAll(reflectionsOf(thing));
        return areas;
    }

    public List<Bounds> reflectionsOf(DepthSortable thing) {
        Bounds base = baseOf(thing);
        List<Bounds> areas = new ArrayList<>();
        addReflections(base.union(moved(base, 0, heightOf(thing))), areas);
        return areas;
    }

    /** Whether a thing may shade the scene, wherever its lights are carried. */
    public boolean mayShadeScene(DepthSortable thing) {
        Bounds extent = new Bounds(0, 0, scene.extent().width(), scene.extent().height());
        boolean casts = StandingThings.shadowOf(thing) == Shadow.CAST;
        // A light that is carried in the scene throws the shadows of what is outside away from it, but for its offset.
        return shadowsOf(thing).stream().anyMatch(extent::overlaps)
                || scene.lights().stream()
                        .filter(light -> casts && light.shadows() && light.on() != null)
                        .anyMatch(light -> extent.widened(light.at().distanceTo(Point.ZERO) + blur)
                                .overlaps(baseOf(thing)));
    }

    /** In any mood or blend of two. */
    private List<Bounds> shadowsOf(DepthSortable thing) {
        Bounds base = baseOf(thing);
        double height = heightOf(thing);
        List<Bounds> areas = new ArrayList<>();
        if (StandingThings.shadowOf(thing) == Shadow.CONTACT) {
            areas.add(base.widened(ContactShadow.GREATEST_DEPTH / 2 + 1));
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
            areas.add(inSun.widened(blur));
        }
        for (PlacedLight light : lights) {
            if (light.source().shadows() && groundOf(light).widened(blur).overlaps(base)) {
                areas.add(groundOf(light).widened(blur));
            }
        }
        return areas;
    }

    private void addReflections(Bounds flipped, List<Bounds> areas) {
        for (Mirror mirror : scene.mirrors()) {
            Bounds pushed = flipped.widened(mirror.ripple() + blur);
            if (Bounds.of(mirror.points()).overlaps(pushed)) {
                areas.add(pushed);
            }
        }
    }

    /** The bounds of a thing's ground line. */
    private static Bounds baseOf(DepthSortable thing) {
        Bounds picture = thing.bounds().widened(thing.spill());
        Baseline.Sloped slope = thing.slope();
        Bounds line = Bounds.of(slope != null ? slope.corners() : List.of(new Point(0, thing.lineAt(0))));
        return new Bounds(picture.left(), line.top(), picture.right(), line.bottom());
    }

    private static double heightOf(DepthSortable thing) {
        return Math.max(0, baseOf(thing).bottom() - thing.bounds().top() + thing.spill());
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
}
