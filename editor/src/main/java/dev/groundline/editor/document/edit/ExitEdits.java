package dev.groundline.editor.document.edit;

import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.rename.Rewrite;
import dev.groundline.scene.Action;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins two scenes by a door: each gets an exit to the other, and an entry just clear of that exit. */
public final class ExitEdits {
    /** Half the width of a way back, and the gap between a door and its entry, as a share of the view's width. */
    private static final double STEP = 0.04;

    private ExitEdits() {}

    /**
     * The change to both files. Where the other scene has an exit to this one that is not answered yet, that is the
     * way back. Where it has nobody to play, it gets this scene's player.
     *
     * @param door a polygon in {@code here}, on the level with the key {@code level}
     */
    public static Rewrite join(World here, List<Point> door, @Nullable String level, World there) {
        Walker player = here.player();
        Doorway out = new Doorway(here, door, level, radiusOf(player));
        double radius = radiusOf(there.player() == null ? player : there.player());
        Optional<Doorway> existing = exitsTo(there, here)
                .filter(exit -> exitsTo(here, there).findAny().isEmpty())
                .findFirst()
                .map(exit -> doorwayOf(exit, there, radius));
        Doorway back = existing.orElseGet(() -> opposite(out, there, radius));

        Entry arrival = back.entryFrom(here);
        List<Identified> ours = new ArrayList<>(List.of(out.exitTo(there, arrival)));
        List<Identified> theirs = new ArrayList<>(List.of(arrival));
        if (existing.isEmpty()) {
            Entry homecoming = out.entryFrom(there);
            ours.add(homecoming);
            theirs.add(back.exitTo(here, homecoming));
        }
        if (player != null && there.scene().actors().isEmpty()) {
            Actor actor = player.source();
            FilePath character = actor.character().from(here.file()).relativeTo(there.file());
            theirs.add(Actor.of(Edits.freshId(there.scene(), actor.id()), character.value(), arrival.at())
                    .withLevel(arrival.level())
                    .withScale(actor.scale()));
        }
        Map<FilePath, List<Identified>> added = Map.of(here.file(), ours, there.file(), theirs);
        return new Rewrite(
                added.keySet(),
                (file, content) -> content instanceof Scene scene
                        ? Edits.addAll(scene, missingFrom(scene, added.getOrDefault(file, List.of())))
                        : content);
    }

    /** The change may meet a version of a file that already holds it. */
    private static List<Record> missingFrom(Scene scene, List<Identified> items) {
        return items.stream()
                .filter(item -> ItemRef.of(item).indexIn(scene) < 0)
                .map(Record.class::cast)
                .toList();
    }

    private static double radiusOf(@Nullable Walker player) {
        return player == null ? 0 : player.character().radius();
    }

    private static Stream<Hotspot> exitsTo(World from, World to) {
        return from.scene().hotspots().stream()
                .filter(hotspot -> !hotspot.points().isEmpty() || hotspot.walkTo() != null)
                .filter(hotspot -> hotspot.actions().stream()
                        .anyMatch(action -> action.effect() instanceof Effect.GoTo exit
                                && exit.scene().from(from.file()).equals(to.file())));
    }

    private static Doorway doorwayOf(Hotspot exit, World world, double radius) {
        Waypoint stand = exit.walkTo();
        return stand != null && exit.points().isEmpty()
                ? new Doorway(world, List.of(stand.at()), stand.level() == null ? exit.level() : stand.level(), radius)
                : new Doorway(world, exit.points(), exit.level(), radius);
    }

    /** One who leaves by the right comes in from the left, and one who leaves by the back comes in from the front. */
    private static Doorway opposite(Doorway out, World there, double radius) {
        Walker player = there.player();
        String level = player == null ? null : player.source().level();
        Doorway anywhere = new Doorway(there, List.of(), level, radius);
        Bounds floor = anywhere.floor();
        Point centre = Bounds.of(out.polygon()).centre();
        double across = (centre.x() - out.floor().left()) / out.floor().width();
        boolean sideways = across < 0.25 || across > 0.75;
        Point edge = anywhere.groundNear(
                sideways
                        ? new Point(
                                across < 0.5 ? floor.right() : floor.left(),
                                floor.centre().y())
                        : new Point(
                                floor.centre().x(),
                                centre.y() < out.floor().centre().y() ? floor.bottom() : floor.top()));
        double depth = Math.min(anywhere.step(), Math.ceil((sideways ? floor.width() : floor.height()) / 6));
        Point half = sideways ? new Point(depth, Math.ceil(floor.height() / 2)) : new Point(2 * anywhere.step(), depth);
        Size extent = there.scene().extent();
        List<Point> corners = Bounds.of(List.of(edge.minus(half), edge.plus(half))).corners().stream()
                .map(corner -> new Point(
                        Pixels.clamp(corner.x(), 0, extent.width()), Pixels.clamp(corner.y(), 0, extent.height())))
                .toList();
        return new Doorway(there, corners, level, radius);
    }

    /** A door in one scene, for a player of some radius. */
    private record Doorway(World world, List<Point> polygon, @Nullable String level, double radius) {
        /** A door that the ground reaches into is walked into. Any other is clicked, and walked up to. */
        Hotspot exitTo(World other, Entry entry) {
            Point threshold = groundNear(Bounds.of(polygon).centre());
            boolean walkedInto = holds(threshold);
            return Hotspot.DEFAULT
                    .with()
                    .id(Edits.freshId(world.scene(), "to-" + IdAllocator.stemOf(other.file())))
                    .on(walkedInto ? Hotspot.Trigger.ENTER : Hotspot.Trigger.CLICK)
                    .points(polygon)
                    .level(level)
                    .walkTo(walkedInto ? null : new Waypoint(threshold, null))
                    .actions(List.of(Action.of(new Effect.GoTo(other.file().relativeTo(world.file()), entry.id()))))
                    .build();
        }

        /** On the ground beside the door, on the side that is nearest to the middle of the floor, and facing away. */
        Entry entryFrom(World other) {
            Point centre = Bounds.of(polygon).centre();
            Point threshold = groundNear(centre);
            Bounds round = Bounds.of(polygon).widened(step());
            Point middle = floor().centre();
            Point at = !holds(threshold)
                    ? threshold
                    : Stream.of(
                                    new Point(round.left(), threshold.y()),
                                    new Point(round.right(), threshold.y()),
                                    new Point(threshold.x(), round.bottom()),
                                    new Point(threshold.x(), round.top()))
                            .map(this::groundNear)
                            .filter(point -> !holds(point) && ground().connects(spot(threshold), spot(point)))
                            .min(Comparator.comparingDouble(middle::distanceTo))
                            .orElse(threshold);
            Point away = at.minus(centre);
            Direction facing = Stream.of(Direction.RIGHT, Direction.LEFT, Direction.DOWN, Direction.UP)
                    .max(Comparator.comparingDouble(way -> way.x() * away.x() + way.y() * away.y()))
                    .orElseThrow();
            return Entry.DEFAULT
                    .withId(Edits.freshId(world.scene(), "from-" + IdAllocator.stemOf(other.file())))
                    .withAt(at)
                    .withLevel(level)
                    .withFacing(facing);
        }

        /** Where no ground is marked all of the scene can be walked on, but the floor is taken to be its lower part. */
        Bounds floor() {
            Scene scene = world.scene();
            Size size = scene.extent();
            Bounds marked =
                    scene.walk().isEmpty() && scene.tileset() == null ? null : ground().extent(scene.levelIndex(level));
            return Objects.requireNonNullElse(marked, new Bounds(0, 0.7 * size.height(), size.width(), size.height()));
        }

        Point groundNear(Point point) {
            Point whole = new Point(Pixels.round(point.x()), Pixels.round(point.y()));
            return Objects.requireNonNullElse(ground().wholePixelNear(spot(whole)), whole);
        }

        double step() {
            return Math.ceil(STEP * world.scene().view().width());
        }

        private boolean holds(Point point) {
            return Polygons.contains(polygon, point.x(), point.y());
        }

        private Spot spot(Point point) {
            return new Spot(point, world.scene().levelIndex(level));
        }

        private Ground ground() {
            return world.ground(radius);
        }
    }
}
