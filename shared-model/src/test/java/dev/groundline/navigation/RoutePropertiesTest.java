package dev.groundline.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.locationtech.jts.algorithm.RayCrossingCounter;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

@PropertyDefaults(tries = 15, shrinking = ShrinkingMode.OFF)
class RoutePropertiesTest {
    private static final double CLOSE = 0.02;

    @Property(seed = "1")
    void routesAmongRandomPolygonsAreTheShortest(@ForAll long seed) {
        RandomTerrain scene = new RandomTerrain(seed, 1, 45);
        assertShortest(scene, 4);
    }

    @Property(seed = "2")
    void routesThroughRandomStacksAreTheShortest(@ForAll long seed) {
        RandomTerrain scene = new RandomTerrain(seed, 3, 24);
        if (scene.random.nextBoolean()) {
            scene.fillCaches();
        }
        assertShortest(scene, 4);
    }

    @Property(seed = "3", tries = 8)
    void routesFollowEveryChange(@ForAll long seed) {
        RandomTerrain scene = new RandomTerrain(seed, 1, 40);
        for (int change = 0; change < 3; change++) {
            scene.fillCaches();
            scene.moveObstacle(scene.random.nextInt(40));
            scene.removeObstacle(scene.random.nextInt(40));
            assertShortest(scene, 1);
        }
    }

    @Property(seed = "4")
    void cachesNeverChangeARoute(@ForAll long seed) {
        RandomTerrain cold = new RandomTerrain(seed, 2, 60);
        RandomTerrain warm = new RandomTerrain(seed, 2, 60);
        warm.fillCaches();
        for (int i = 0; i < 40; i++) {
            Spot from = onGrid(cold.spot());
            Spot to = onGrid(cold.spot());
            assertThat(warm.terrain.ground(0).route(from, to))
                    .isEqualTo(cold.terrain.ground(0).route(from, to));
        }
    }

    @Property(seed = "5", tries = 8)
    void feetKeepTheirRadiusFromEveryEdge(@ForAll long seed) {
        RandomTerrain scene = new RandomTerrain(seed, 1, 40);
        Geometry edges = scene.geometry().get(0).getBoundary();
        Ground ground = scene.terrain.ground(3);
        for (int i = 0; i < 100; i++) {
            Spot spot = scene.spot();
            double clearance = edges.distance(VisibilityGraph.line(spot, spot));
            if (clearance > 3.05 || clearance < 2.75) {
                assertThat(ground.contains(spot))
                        .isEqualTo(clearance > 3 && scene.terrain.ground(0).contains(spot));
            }
        }
        for (int i = 0; i < 10; i++) {
            Spot from = ground.nearest(scene.spot());
            List<Spot> points =
                    from == null ? List.of() : ground.route(from, scene.spot()).points();
            for (int leg = 0; leg + 1 < points.size(); leg++) {
                assertThat(edges.distance(VisibilityGraph.line(points.get(leg), points.get(leg + 1))))
                        .isGreaterThan(2.75);
            }
        }
    }

    @Property(seed = "6")
    void slidingStaysOnTheSameStretchOfGround(@ForAll long seed) {
        RandomTerrain scene = new RandomTerrain(seed, 1, 45);
        Ground ground = scene.terrain.ground(0);
        Spot home = ground.nearest(scene.spot());
        Spot at = home;
        for (int turn = 0; home != null && turn < 30; turn++) {
            double dx = 9 * (scene.random.nextInt(3) - 1);
            double dy = 9 * (scene.random.nextInt(3) - 1);
            for (int step = 0; step < 8; step++) {
                Spot next = ground.slide(at, dx, dy);
                assertThat(at.distanceTo(next)).isLessThan(Math.hypot(dx, dy) + CLOSE);
                assertThat(ground.connects(home, next))
                        .as("the step from %s to %s", at, next)
                        .isTrue();
                at = next;
            }
        }
    }

    @Property(seed = "7")
    void outlinesAndIslandsHoldExactlyTheGround(@ForAll long seed) {
        RandomTerrain scene = new RandomTerrain(seed, 1, 60);
        Ground ground = scene.terrain.ground(0);
        assertThat(ground.islands(0).stream().mapToDouble(Island::area).sum())
                .isCloseTo(scene.geometry().get(0).getArea(), within(0.5));
        List<List<Point>> rings = ground.outlines(0, Point.ZERO, new Point(1000, 1000));
        for (int i = 0; i < 50; i++) {
            Spot spot = scene.spot();
            RayCrossingCounter counter = new RayCrossingCounter(new Coordinate(spot.x(), spot.y()));
            for (List<Point> ring : rings) {
                List<Coordinate> corners = new ArrayList<>();
                ring.forEach(point -> corners.add(new Coordinate(point.x(), point.y())));
                for (int k = 0; k < corners.size(); k++) {
                    counter.countSegment(corners.get(k), corners.get((k + 1) % corners.size()));
                }
            }
            boolean onEdge =
                    ground.contains(spot) && !scene.terrain.ground(0.01).contains(spot);
            assertThat(onEdge || counter.isPointInPolygon() == ground.contains(spot))
                    .isTrue();
        }
    }

    private static Spot onGrid(Spot spot) {
        return new Spot(5 * Math.floor(spot.x() / 5), 5 * Math.floor(spot.y() / 5), spot.level());
    }

    private static void assertShortest(RandomTerrain scene, int routes) {
        List<Geometry> levels = scene.geometry();
        VisibilityGraph reference = new VisibilityGraph(levels, scene.passages);
        List<Geometry> padded =
                levels.stream().map(level -> level.buffer(0.005)).toList();
        Ground ground = scene.terrain.ground(0);
        for (int tries = 0, done = 0; done < routes && tries < 100; tries++) {
            Spot from = scene.spot();
            Spot to = scene.spot();
            if (!levels.get(from.level()).intersects(VisibilityGraph.line(from, from))) {
                continue;
            }
            done++;
            Route route = ground.route(from, to);
            double expected = reference.length(from, to);
            assertThat(route.reached()).isEqualTo(Double.isFinite(expected)).isEqualTo(ground.connects(from, to));
            if (route.reached()) {
                assertThat(route.length()).isCloseTo(expected, within(CLOSE));
            } else {
                assertThat(ground.connects(from, route.end())).isTrue();
            }
            for (int leg = 0; leg + 1 < route.points().size(); leg++) {
                Spot a = route.points().get(leg);
                Spot b = route.points().get(leg + 1);
                assertThat(route.passageAt(leg) != null
                                || (a.level() == b.level()
                                        && padded.get(a.level()).covers(VisibilityGraph.line(a, b))))
                        .as("leg from %s to %s is a passage or on the ground", a, b)
                        .isTrue();
            }
        }
    }
}
