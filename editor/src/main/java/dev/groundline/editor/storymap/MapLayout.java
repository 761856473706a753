package dev.groundline.editor.storymap;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/**
 * Gives each scene a square of a grid, near the scenes that it is joined to and on the side where its door is. Scenes
 * are put down one by one, and then moved while that shortens or untangles the lines between them.
 */
final class MapLayout {
    /** Costs, beside that of a line's length in squares. */
    private static final double WRONG_SIDE = 0.45;

    private static final double THROUGH_A_SCENE = 2;
    private static final double CROSSING = 1;
    private static final double OUT_OF_SHAPE = 3;

    /** How far from a neighbour a scene's square is sought, beyond the first ring that has a free one. */
    private static final int REACH = 1;

    private static final int MOST_ROUNDS = 8;

    private final Map<FilePath, Point> squares = new LinkedHashMap<>();
    private final Set<Point> taken = new HashSet<>();
    private final List<SceneExit> exits;
    private final Map<FilePath, List<SceneExit>> touching = new HashMap<>();

    /** A map with more columns or rows than this no longer suits a window. */
    private final double mostAcross;

    private MapLayout(int scenes, List<SceneExit> exits) {
        this.exits = exits;
        this.mostAcross = Math.max(4, Math.ceil(Math.sqrt(1.3 * scenes)));
        for (SceneExit exit : exits) {
            touching.computeIfAbsent(exit.from(), absent -> new ArrayList<>()).add(exit);
            touching.computeIfAbsent(exit.to(), absent -> new ArrayList<>()).add(exit);
        }
    }

    /** The column and row of each scene, counted from 0. The scenes come nearest to the first one first. */
    static Map<FilePath, Point> of(Collection<FilePath> scenes, List<SceneExit> exits) {
        MapLayout layout = new MapLayout(scenes.size(), exits);
        scenes.forEach(layout::place);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Map<FilePath, Point> before = Map.copyOf(layout.squares);
            scenes.forEach(layout::place);
            if (before.equals(layout.squares)) {
                break;
            }
        }
        Bounds all = Bounds.of(List.copyOf(layout.squares.values()));
        layout.squares.replaceAll((scene, square) -> square.plus(-all.left(), -all.top()));
        return layout.squares;
    }

    /** Whether the line between two squares runs over a third. */
    static boolean passes(Point from, Point to, Point square) {
        return !square.equals(from) && !square.equals(to) && line(from, to).distance(coordinate(square)) < 0.42;
    }

    private void place(FilePath scene) {
        Point own = squares.remove(scene);
        taken.remove(own);
        List<Point> neighbours = touching.getOrDefault(scene, List.of()).stream()
                .map(exit -> squares.get(exit.from().equals(scene) ? exit.to() : exit.from()))
                .filter(Objects::nonNull)
                .distinct()
                .limit(3)
                .toList();
        Stream<Point> free =
                (neighbours.isEmpty() ? Stream.of(Point.ZERO) : neighbours.stream()).flatMap(this::freeNear);
        Bounds others = Bounds.of(squares.isEmpty() ? List.of(Point.ZERO) : List.copyOf(taken));
        Point best = Stream.concat(Stream.ofNullable(own), free)
                .distinct()
                .map(square -> Map.entry(square, cost(scene, square, others)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        squares.put(scene, best);
        taken.add(best);
    }

    private Stream<Point> freeNear(Point centre) {
        int radius = 1;
        while (within(centre, radius).allMatch(taken::contains)) {
            radius++;
        }
        return within(centre, radius + REACH).filter(square -> !taken.contains(square));
    }

    private static Stream<Point> within(Point centre, int radius) {
        return IntStream.rangeClosed(-radius, radius).boxed().flatMap(down -> IntStream.rangeClosed(-radius, radius)
                .mapToObj(across -> centre.plus(-across, -down)));
    }

    private double cost(FilePath scene, Point square, Bounds others) {
        Bounds all = others.union(Bounds.of(List.of(square)));
        double cost =
                OUT_OF_SHAPE * (Math.max(0, all.width() + 1 - mostAcross) + Math.max(0, all.height() + 1 - mostAcross))
                        + 0.01 * (all.width() + all.height());
        List<LineSegment> lines = new ArrayList<>();
        for (SceneExit exit : exits) {
            Point from = squares.get(exit.from());
            Point to = squares.get(exit.to());
            if (from != null && to != null) {
                lines.add(line(from, to));
                cost += passes(from, to, square) ? THROUGH_A_SCENE : 0;
            }
        }
        for (SceneExit exit : touching.getOrDefault(scene, List.of())) {
            Point from = exit.from().equals(scene) ? square : squares.get(exit.from());
            Point to = exit.to().equals(scene) ? square : squares.get(exit.to());
            if (from != null && to != null) {
                Point way = to.minus(from);
                LineSegment own = line(from, to);
                cost += Math.abs(way.x())
                        + Math.abs(way.y())
                        - WRONG_SIDE
                                * (way.x() * exit.side().x()
                                        + way.y() * exit.side().y())
                                / own.getLength()
                        + THROUGH_A_SCENE
                                * taken.stream()
                                        .filter(other -> passes(from, to, other))
                                        .count()
                        + CROSSING
                                / 2
                                * lines.stream()
                                        .filter(other -> cross(own, other))
                                        .count();
            }
        }
        return cost;
    }

    private static boolean cross(LineSegment one, LineSegment other) {
        return one.orientationIndex(other.p0) * one.orientationIndex(other.p1) < 0
                && other.orientationIndex(one.p0) * other.orientationIndex(one.p1) < 0;
    }

    private static LineSegment line(Point from, Point to) {
        return new LineSegment(coordinate(from), coordinate(to));
    }

    private static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }
}
