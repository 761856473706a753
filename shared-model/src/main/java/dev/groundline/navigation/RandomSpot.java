package dev.groundline.navigation;

import dev.groundline.scene.Point;
import dev.groundline.scene.SplitMix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks where a wanderer goes next, evenly over the ground that it can reach within a circle. */
final class RandomSpot {
    private static final int TRIES = 64;

    private RandomSpot() {}

    static @Nullable Spot near(
            NavGraph graph, MeshLocation start, Point centre, double radius, List<NavMesh> meshes, long seed) {
        LatticeBox extent = LatticeBox.EMPTY;
        for (NavMesh mesh : meshes) {
            extent = extent.union(mesh.extent());
        }
        LatticeBox box = extent.intersection(LatticeBox.ofPixels(
                centre.x() - radius, centre.y() - radius, centre.x() + radius, centre.y() + radius));
        SplitMix random = new SplitMix(seed);
        Spot spot = new Spot(centre, meshes.get(0).level);
        for (int i = 0; i < TRIES && box.hasArea(); i++) {
            double x = Lattice.pixels(random.nextInt(box.minX(), box.maxX()));
            double y = Lattice.pixels(random.nextInt(box.minY(), box.maxY()));
            NavMesh mesh = meshes.get(random.nextInt(0, meshes.size()));
            spot = new Spot(x, y, mesh.level);
            MeshLocation goal = spot.point().distanceTo(centre) <= radius ? MeshLocation.of(mesh, spot) : null;
            if (goal != null && graph.regions.connects(start, goal)) {
                return spot;
            }
        }
        // Little of the circle can be reached: take what is nearest to the last try, or else to the centre.
        for (Spot target : List.of(spot, new Spot(centre, spot.level()))) {
            Nearest nearest = graph.regions.nearestTo(target, start);
            for (NavMesh mesh : meshes) {
                nearest.in(mesh);
            }
            MeshLocation place = nearest.place();
            if (place != null && place.spot().point().distanceTo(centre) <= radius) {
                return place.spot();
            }
        }
        return null;
    }
}
