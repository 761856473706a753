package dev.groundline.navigation;

import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Everything that gives a scene ground or takes it away. A change is cheap: it only drops the part of each mesh that it
 * touches, which is made again when someone walks there.
 */
public final class Terrain {
    private static final int FEW_SHAPES = 100;
    private static final int FEW_TILES = 32 * 32;

    private final List<Point> base;
    private final List<TileRects> tiles;
    private final Map<String, GroundShape> shapes = new LinkedHashMap<>();
    private final Map<Double, Ground> grounds = new LinkedHashMap<>();
    private List<Passage> passages = List.of();
    private long revision;
    private int epoch;

    /** @param startsWhole whether each level's ground starts from the whole rectangle, rather than from nothing */
    public Terrain(double width, double height, int levels, boolean startsWhole) {
        base = startsWhole
                ? List.of(Point.ZERO, new Point(width, 0), new Point(width, height), new Point(0, height))
                : List.of();
        tiles = new ArrayList<>(Collections.nCopies(levels, TileRects.NONE));
    }

    public void setTiles(int level, @Nullable TileFloor floor) {
        TileRects next = floor == null ? TileRects.NONE : new TileRects(floor);
        TileRects previous = tiles.get(level);
        if (Objects.equals(next.floor, previous.floor)) {
            return;
        }
        tiles.set(level, next);
        revision++;
        for (Ground ground : grounds.values()) {
            ground.mesh(level).setTiles(next, next.difference(previous));
        }
    }

    /** Adds an open area, or a blocked area or footprint, in place of whatever had the same key. */
    public void put(String key, int level, boolean blocked, List<Point> polygon) {
        GroundShape shape = new GroundShape(level, blocked, polygon);
        GroundShape previous = shapes.get(key);
        if (previous != null && previous.sameAs(shape)) {
            return;
        }
        remove(key);
        if (polygon.size() < 3) {
            return;
        }
        shapes.put(key, shape);
        revision++;
        for (Ground ground : grounds.values()) {
            ground.mesh(level).add(shape);
        }
    }

    public void remove(String key) {
        GroundShape shape = shapes.remove(key);
        if (shape != null) {
            revision++;
            for (Ground ground : grounds.values()) {
                ground.mesh(shape.level).remove(shape);
            }
        }
    }

    /** Replaces all links and stairs. One whose end misses the ground is never taken. */
    public void setPassages(List<Passage> passages) {
        if (!this.passages.equals(passages)) {
            this.passages = List.copyOf(passages);
            revision++;
        }
    }

    /** A number that changes whenever the ground does, so that walkers know to find their routes again. */
    public long revision() {
        return revision;
    }

    /** The ground of an actor whose feet keep {@code radius} pixels from every edge. It follows later changes. */
    public Ground ground(double radius) {
        Ground ground = grounds.get(radius);
        if (ground == null) {
            ground = new Ground(this, radius, meshes(radius, true, shapes.values()));
            grounds.put(radius, ground);
        }
        return ground;
    }

    /** As {@link Ground#simplified}, whatever the size. It does not follow later changes. */
    Ground simplified(double radius) {
        Map<Boolean, List<GroundShape>> byConvexity = shapes.values().stream()
                .collect(Collectors.partitioningBy(shape -> shape.blocked && ConvexObstacles.isConvex(shape)));
        List<NavMesh> meshes = meshes(radius, false, Objects.requireNonNull(byConvexity.get(false)));
        Ground rest = new Ground(this, radius, meshes);
        Objects.requireNonNull(byConvexity.get(true)).stream()
                .collect(Collectors.groupingBy(shape -> shape.level))
                .entrySet()
                .stream()
                .map(level -> ConvexObstacles.cutting(level.getValue(), rest, level.getKey()))
                .toList()
                .forEach(kept -> kept.forEach(shape -> meshes.get(shape.level).add(shape)));
        return new Ground(this, radius, meshes);
    }

    /** Whether all of a mesh is made in less time than a simpler one is worked out. */
    boolean isSmall() {
        return shapes.size() <= FEW_SHAPES
                && tiles.stream().allMatch(level -> (long) level.floor.columns() * level.floor.rows() <= FEW_TILES);
    }

    /** Two grounds may share cells, so each graph takes its epoch from here. */
    int nextEpoch() {
        return ++epoch;
    }

    List<Passage> passages() {
        return passages;
    }

    int shapeCount() {
        return shapes.size();
    }

    private List<NavMesh> meshes(double radius, boolean isExact, Collection<GroundShape> laid) {
        List<NavMesh> meshes = new ArrayList<>();
        for (int level = 0; level < tiles.size(); level++) {
            NavMesh mesh = new NavMesh(level, Lattice.units(radius), isExact, tiles.get(level));
            if (!base.isEmpty()) {
                mesh.add(new GroundShape(level, false, base));
            }
            meshes.add(mesh);
        }
        for (GroundShape shape : laid) {
            meshes.get(shape.level).add(shape);
        }
        return meshes;
    }
}
