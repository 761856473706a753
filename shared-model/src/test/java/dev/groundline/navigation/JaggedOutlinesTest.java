package dev.groundline.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Outlines of many corners take short cuts, which must give what plain geometry does. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class JaggedOutlinesTest {
    private static final int SIZE = 400;

    @Example
    void anEdgeToAVeryFarCornerKeepsItsSlope() {
        Terrain terrain = new Terrain(SIZE, SIZE, 1, false);
        terrain.put("wedge", 0, false, List.of(new Point(0, 0), new Point(9e8, 3e8), new Point(-7e7, 7e8)));
        Ground ground = terrain.ground(0);

        assertThat(ground.contains(new Spot(300, 101, 0))).isTrue();
        assertThat(ground.contains(new Spot(300, 99, 0))).isFalse();
        assertThat(ground.route(new Spot(300, 101, 0), new Spot(10, 300, 0)).points())
                .hasSize(2);
    }

    @Property(seed = "1", tries = 3000)
    void theSweepAgreesWithJtsOnWhatIsSimple(@ForAll long seed) {
        Random random = new Random(seed);
        // On a coarse grid, edges often touch and run along each other.
        List<Point> corners = star(random, 3 + random.nextInt(12), 0.8).stream()
                .map(corner -> new Point(Math.rint(corner.x() / 50), Math.rint(corner.y() / 50)))
                .toList();
        Polygon polygon = GroundClipper.polygon(new GroundShape(0, false, corners).ring);
        assertThat(SimpleRings.isSimple(polygon)).as("%s", polygon).isEqualTo(polygon.isValid());
    }

    @Property(seed = "2", tries = 8)
    void theGroundIsWhatPlainGeometryGives(@ForAll long seed, @ForAll boolean blocked) {
        Random random = new Random(seed);
        List<Point> outline = star(random, 900, 0.3);
        List<Point> crate = RandomTerrain.rectangle(190, 10, 210, 80);
        Terrain terrain = new Terrain(SIZE, SIZE, 1, blocked);
        terrain.put("outline", 0, blocked, outline);
        Geometry plain = VisibilityGraph.polygon(outline);
        if (blocked) {
            plain = VisibilityGraph.polygon(RandomTerrain.rectangle(0, 0, SIZE, SIZE))
                    .difference(plain);
        }
        assertThat(terrain.ground(0).islands(0)).hasSize(1);
        assertThat(area(terrain.ground(0))).isCloseTo(plain.getArea(), within(1.0));

        terrain.put("crate", 0, true, crate);
        plain = plain.difference(VisibilityGraph.polygon(crate));
        assertThat(area(terrain.ground(0))).isCloseTo(plain.getArea(), within(1.0));
        for (int i = 0; i < 300; i++) {
            Spot spot = new Spot(random.nextDouble() * SIZE, random.nextDouble() * SIZE, 0);
            Geometry point = VisibilityGraph.line(spot, spot);
            double clearance =
                    (plain.intersects(point) ? 1 : -1) * plain.getBoundary().distance(point);
            for (double radius : List.of(0.0, 8.0)) {
                if (Math.abs(clearance - radius) > (radius == 0 ? 0.002 : 0.25)) {
                    assertThat(terrain.ground(radius).contains(spot)).isEqualTo(clearance > radius);
                }
            }
        }
    }

    @Property(seed = "3", tries = 2)
    void routesAreTheShortest(@ForAll long seed) {
        Random random = new Random(seed);
        List<Point> outline = star(random, 270, 0.5);
        Terrain terrain = new Terrain(SIZE, SIZE, 1, false);
        terrain.put("outline", 0, false, outline);
        VisibilityGraph reference = new VisibilityGraph(List.of(VisibilityGraph.polygon(outline)), List.of());
        for (int i = 0; i < 5; i++) {
            Spot from = nearCorner(outline, random);
            Spot to = nearCorner(outline, random);
            assertThat(terrain.ground(0).route(from, to).length()).isCloseTo(reference.length(from, to), within(0.02));
        }
    }

    private static Spot nearCorner(List<Point> outline, Random random) {
        return new Spot(outline.get(random.nextInt(outline.size())), 0).towards(new Spot(SIZE / 2.0, SIZE / 2.0, 0), 5);
    }

    private static double area(Ground ground) {
        return ground.islands(0).stream().mapToDouble(Island::area).sum();
    }

    /** Corners at even angles and random distances from the middle, either way round. */
    private static List<Point> star(Random random, int count, double depth) {
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double distance = 190 * (1 - depth * random.nextDouble());
            double angle = 2 * Math.PI * i / count;
            corners.add(new Point(
                    Math.rint(1000 * (SIZE / 2.0 + distance * Math.cos(angle))) / 1000,
                    Math.rint(1000 * (SIZE / 2.0 + distance * Math.sin(angle))) / 1000));
        }
        if (random.nextBoolean()) {
            Collections.reverse(corners);
        }
        return corners;
    }
}
