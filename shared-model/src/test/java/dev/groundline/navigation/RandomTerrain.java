package dev.groundline.navigation;

import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** A seeded terrain beside its plain geometry. Half of them snap to a coarse grid, so that shapes touch and line up. */
final class RandomTerrain {
    private static final int SIZE = 200;
    private static final int TILE = 10;

    private record Area(int level, boolean blocked, List<Point> points) {}

    final Random random;
    final Terrain terrain;
    final List<Passage> passages = new ArrayList<>();
    private final int levels;
    private final int grid;
    private final Map<String, Area> areas = new LinkedHashMap<>();
    private final List<Area> tiles = new ArrayList<>();

    RandomTerrain(long seed, int levels, int obstacles) {
        this.levels = levels;
        random = new Random(seed);
        grid = random.nextBoolean() ? TILE : 1;
        terrain = new Terrain(SIZE, SIZE, levels, false);
        for (int level = 0; level < levels; level++) {
            int kind = random.nextInt(4);
            if (kind == 0) {
                addTiles(level);
            }
            put("floor" + level, new Area(level, false, kind < 2 ? polygon(SIZE) : rectangle(0, 0, SIZE, SIZE)));
            put("annex" + level, new Area(level, false, polygon(SIZE)));
        }
        for (int i = 0; i < obstacles; i++) {
            moveObstacle(i);
        }
        for (int i = 0; i < 3 * (levels - 1); i++) {
            Spot from = spot();
            Spot to = random.nextBoolean() ? spot() : new Spot(from.x(), from.y(), random.nextInt(levels));
            if (isWellInside(from) && isWellInside(to)) {
                passages.add(new Passage(from, to, random.nextInt(2) * TILE, random.nextInt(3) == 0));
            }
        }
        terrain.setPassages(passages);
    }

    static List<Point> rectangle(double left, double top, double right, double bottom) {
        return List.of(new Point(left, top), new Point(right, top), new Point(right, bottom), new Point(left, bottom));
    }

    void moveObstacle(int index) {
        put("block" + index, new Area(random.nextInt(levels), true, polygon(SIZE / 5)));
    }

    void removeObstacle(int index) {
        areas.remove("block" + index);
        terrain.remove("block" + index);
    }

    /** Does all the work that routes would otherwise do as they need it. */
    void fillCaches() {
        NavGraph graph = terrain.ground(0).graph();
        for (int level = 0; level < levels; level++) {
            for (MeshCell cell : terrain.ground(0).mesh(level).cellsNear(LatticeBox.ALL)) {
                for (int edge = graph.edges.linked(cell).firstEdge; edge < cell.endEdge; edge++) {
                    graph.survey(graph.edges.corner(edge), Long.MAX_VALUE);
                }
                for (PassageEnd end : cell.passageEnds) {
                    graph.survey(end, Long.MAX_VALUE);
                }
            }
        }
    }

    Spot spot() {
        return new Spot(random.nextDouble() * SIZE, random.nextDouble() * SIZE, random.nextInt(levels));
    }

    List<Geometry> geometry() {
        List<Geometry> grounds = new ArrayList<>();
        for (int level = 0; level < levels; level++) {
            Geometry ground = OverlayNGRobust.overlay(union(level, false), union(level, true), OverlayNG.DIFFERENCE);
            grounds.add(VisibilityGraph.FACTORY.createMultiPolygon(
                    GeometryFactory.toPolygonArray(PolygonExtracter.getPolygons(ground))));
        }
        return grounds;
    }

    private boolean isWellInside(Spot spot) {
        return terrain.ground(0.1).contains(spot);
    }

    private Geometry union(int level, boolean blocked) {
        List<Geometry> parts = new ArrayList<>(List.of(VisibilityGraph.FACTORY.createPolygon()));
        for (Iterable<Area> source : List.of(areas.values(), tiles)) {
            for (Area area : source) {
                if (area.level == level && area.blocked == blocked) {
                    parts.add(VisibilityGraph.polygon(area.points));
                }
            }
        }
        return OverlayNGRobust.union(parts);
    }

    private void addTiles(int level) {
        int side = SIZE / TILE;
        BitSet walkable = new BitSet();
        BitSet solid = new BitSet();
        for (int i = 0; i < side * side; i++) {
            int roll = random.nextInt(14);
            if (roll != 0) {
                (roll == 1 ? solid : walkable).set(i);
                int x = i % side * TILE;
                int y = i / side * TILE;
                tiles.add(new Area(level, roll == 1, rectangle(x, y, x + TILE, y + TILE)));
            }
        }
        terrain.setTiles(
                level, new TileFloor(GridProjection.square(new Size(TILE, TILE)), side, side, walkable, solid));
    }

    private void put(String key, Area area) {
        areas.put(key, area);
        terrain.put(key, area.level, area.blocked, area.points);
    }

    /** It may well cross itself, or have no area. */
    private List<Point> polygon(int extent) {
        int left = coordinate(SIZE - extent);
        int top = coordinate(SIZE - extent);
        if (random.nextInt(3) == 0) {
            return rectangle(left, top, left + coordinate(extent), top + coordinate(extent));
        }
        List<Point> points = new ArrayList<>();
        for (int corners = 3 + random.nextInt(3); corners > 0; corners--) {
            points.add(new Point(left + coordinate(extent), top + coordinate(extent)));
        }
        return points;
    }

    private int coordinate(int most) {
        return random.nextInt(most / grid + 1) * grid;
    }
}
