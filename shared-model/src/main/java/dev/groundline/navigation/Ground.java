package dev.groundline.navigation;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.PortableMath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where an actor of one radius may stand and walk. It always shows its terrain as it is now. */
public final class Ground {
    private static final double ANYWHERE = Double.POSITIVE_INFINITY;
    private static final int MOST_TIES = 8;
    /** Landmarks need the whole mesh, which is not worth making for a scene with more shapes than this. */
    private static final int MOST_SHAPES_FOR_LANDMARKS = 4000;

    private final Terrain terrain;
    private final double radius;
    private final List<NavMesh> meshes;
    private @Nullable NavGraph graph;
    private long revision;
    private @Nullable Ground simplified;
    private long simplifiedRevision;

    Ground(Terrain terrain, double radius, List<NavMesh> meshes) {
        this.terrain = terrain;
        this.radius = radius;
        this.meshes = meshes;
    }

    /**
     * The shortest route, at any angle and across levels. A start off the ground first steps to the nearest ground. A
     * goal that cannot be reached gives the route to the nearest point that can, sought on the goal's level first.
     */
    public Route route(Spot from, Spot to) {
        NavGraph graph = graph();
        MeshLocation start = nearestPlace(from, ANYWHERE);
        if (start == null) {
            return new RouteBuilder(from).build(false);
        }
        MeshLocation goal = place(to);
        boolean clear = goal != null && graph.isClear(start, goal);
        if (goal != null && (clear || graph.regions.connects(start, goal))) {
            return walk(graph, from, start, goal, clear, true);
        }
        Nearest nearest = graph.regions.nearestTo(to, start).in(mesh(to.level()));
        if (nearest.place() == null) {
            meshes.forEach(nearest::in);
        }
        // The middle of a crate is as near to one side as to another, and the shortest walk decides.
        return nearest.places().stream()
                .sorted(Comparator.comparingInt(end -> Math.abs(end.spot().level() - from.level())))
                .limit(MOST_TIES)
                .map(end -> walk(graph, from, start, end, graph.isClear(start, end), false))
                .min(Comparator.comparingDouble(Route::length))
                .orElseThrow();
    }

    /** @param clear whether the goal is in plain sight of the start */
    private static Route walk(
            NavGraph graph, Spot from, MeshLocation start, MeshLocation goal, boolean clear, boolean reached) {
        RouteBuilder route = new RouteBuilder(from);
        route.walkTo(start.spot());
        NavNode last = clear ? null : goal.node();
        if (last != null && !graph.search(start.node(), last, goal.isPinched(graph.edges))) {
            return route.build(false);
        }
        route.walkBy(start.onLattice(), start.spot());
        if (last != null) {
            route.follow(last);
        }
        route.walkBy(goal.onLattice(), goal.spot());
        route.walkTo(goal.restAfter(route.last(), graph.edges));
        return route.build(reached);
    }

    /** Whether a spot is on the ground. Edges are. */
    public boolean contains(Spot spot) {
        return place(spot) != null;
    }

    /** As {@link #contains}, but for spots on a very edge. It suits a search all over a scene, as it keeps no mesh. */
    public boolean probe(Spot spot) {
        int x = Lattice.units(spot.x());
        int y = Lattice.units(spot.y());
        Chunk near = mesh(spot.level()).root.sample(LatticeBox.at(x, y));
        return (terrain.isSmall() || near.hasOnlyOpenAreas())
                ? simplified().contains(spot)
                : near.any(LatticeBox.at(x, y), cell -> cell.contains(x, y));
    }

    /** The nearest ground on the spot's level, or null if that level has none. */
    public @Nullable Spot nearest(Spot spot) {
        MeshLocation place = nearestPlace(spot, ANYWHERE);
        return place == null ? null : place.spot();
    }

    /** Like {@link #nearest}, but at whole pixels if there is room for that, as a file should have it. */
    public @Nullable Point wholePixelNear(Spot spot) {
        Spot nearest = nearest(spot);
        if (nearest == null) {
            return null;
        }
        for (double y : List.of(PortableMath.rint(nearest.y()), Math.floor(nearest.y()), Math.ceil(nearest.y()))) {
            for (double x : List.of(PortableMath.rint(nearest.x()), Math.floor(nearest.x()), Math.ceil(nearest.x()))) {
                if (contains(new Spot(x, y, spot.level()))) {
                    return new Point(x, y);
                }
            }
        }
        return nearest.point();
    }

    /** Whether {@link #route} would reach its goal, found without the route. */
    public boolean connects(Spot from, Spot to) {
        MeshLocation start = nearestPlace(from, ANYWHERE);
        MeshLocation goal = place(to);
        return start != null && goal != null && graph().regions.connects(start, goal);
    }

    /** Whether a walk from a spot can get inside a polygon of three or more corners on a level. */
    public boolean enters(Spot from, int level, List<Point> polygon) {
        MeshLocation start = nearestPlace(from, ANYWHERE);
        Connectivity regions = graph().regions;
        GroundShape shape = new GroundShape(level, false, polygon);
        return start != null
                && mesh(level)
                        .root
                        .any(shape.bounds, cell -> GroundClipper.overlap(cell, shape) && regions.connects(start, cell));
    }

    /** Whether a passage that ends at this spot meets the ground, if only after a short step. */
    public boolean admitsPassageAt(Spot end) {
        return passageEnd(end) != null;
    }

    /** The links and stairs, whether or not their ends meet the ground. */
    public List<Passage> passages() {
        return terrain.passages();
    }

    /** Pixels. A ladder may stand in the corner of a room, nearer to the walls than the radius allows, or just outside. */
    public double stepToPassage() {
        return 1.5 * radius + 1;
    }

    /** One step by the arrow keys, which slides along edges. From off the ground, it heads for the nearest ground. */
    public Spot slide(Spot from, double dx, double dy) {
        MeshLocation start = place(from);
        if (start == null) {
            Spot ground = nearest(from);
            return ground == null ? from : from.towards(ground, Lattice.length(dx, dy));
        }
        return Slide.from(graph(), start, dx, dy);
    }

    /**
     * A spot that can be reached, within {@code radius} of {@code centre} on one of the given levels, or null if there
     * is none. The same seed and ground give the same spot.
     */
    public @Nullable Spot randomReachable(Spot from, Point centre, double radius, BitSet levels, long seed) {
        MeshLocation start = nearestPlace(from, ANYWHERE);
        List<NavMesh> choices = new ArrayList<>(levels.cardinality());
        for (int level = levels.nextSetBit(0);
                level >= 0 && level < meshes.size();
                level = levels.nextSetBit(level + 1)) {
            choices.add(meshes.get(level));
        }
        if (start == null || choices.isEmpty()) {
            return null;
        }
        return RandomSpot.near(graph(), start, centre, radius, choices, seed);
    }

    /** The edges of a level's ground, as rings to be filled by the even-odd rule. They are true only within a rectangle. */
    public List<List<Point>> outlines(int level, Point topLeft, Point bottomRight) {
        LatticeBox window = LatticeBox.ofPixels(topLeft.x(), topLeft.y(), bottomRight.x(), bottomRight.y());
        return BoundaryTracer.of(graph().edges, mesh(level).cellsNear(window));
    }

    /** A rectangle that holds all of a level's ground, or null where it plainly has none. */
    public @Nullable Bounds extent(int level) {
        LatticeBox box = mesh(level).extent();
        return box.hasArea() ? box.inPixels() : null;
    }

    /** The separate stretches of a level's ground. */
    public List<Island> islands(int level) {
        NavGraph graph = graph();
        List<Island> islands = new ArrayList<>();
        Set<MeshCell> seen = new HashSet<>();
        for (MeshCell first : mesh(level).cellsNear(LatticeBox.ALL)) {
            if (!seen.contains(first)) {
                List<MeshCell> cells = graph.flood(new MeshCell[] {first}, portal -> true);
                seen.addAll(cells);
                MeshCell largest = Collections.max(cells, Comparator.comparingDouble(MeshCell::area));
                double area = cells.stream().mapToDouble(MeshCell::area).sum();
                LatticeBox box = cells.stream().map(cell -> cell.bounds).reduce(first.bounds, LatticeBox::union);
                islands.add(new Island(largest.centre(), area, box.inPixels()));
            }
        }
        return islands;
    }

    /**
     * A ground that joins and parts the same places, for questions about all of a large scene. It may lack obstacles
     * that can be walked round, and the margin along tiles. Ask again after a change.
     */
    public Ground simplified() {
        if (simplified == null || simplifiedRevision != terrain.revision()) {
            simplifiedRevision = terrain.revision();
            simplified = terrain.isSmall() ? this : terrain.simplified(radius);
        }
        return simplified;
    }

    NavMesh mesh(int level) {
        return meshes.get(level);
    }

    NavGraph graph() {
        if (graph == null || revision != terrain.revision() || graph.isOvergrown()) {
            revision = terrain.revision();
            graph = new NavGraph(terrain.nextEpoch(), terrain.shapeCount() <= MOST_SHAPES_FOR_LANDMARKS);
            for (Passage passage : terrain.passages()) {
                MeshLocation from = passageEnd(passage.from());
                MeshLocation to = passageEnd(passage.to());
                if (from != null && to != null) {
                    graph.addPassage(passage, from, to);
                }
            }
        }
        return graph;
    }

    private @Nullable MeshLocation passageEnd(Spot end) {
        return nearestPlace(end, stepToPassage());
    }

    private @Nullable MeshLocation place(Spot spot) {
        return MeshLocation.of(mesh(spot.level()), spot);
    }

    private @Nullable MeshLocation nearestPlace(Spot spot, double limit) {
        MeshLocation place = place(spot);
        return place != null
                ? place
                : new Nearest(spot, limit, cell -> true).in(mesh(spot.level())).place();
    }
}
