package dev.groundline.check;

import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Island;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Link;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks that actors, entries and links are on the ground, and that all the ground is of use to someone. */
final class GroundChecks {
    /** In square pixels. Less than this, cut off by footprints or a radius, is a gap behind the furniture. */
    private static final double POCKET = 10_000;
    /** In square pixels. Less than this is a sliver between polygons. */
    private static final double SLIVER = 32;

    private final Reachability reach;
    private final Scene scene;
    private final World world;
    private final CheckReport report;
    private @Nullable Ground bareGround;

    private GroundChecks(Reachability reach, CheckReport report) {
        this.reach = reach;
        this.scene = reach.scene();
        this.world = reach.world();
        this.report = report;
    }

    static void check(Reachability reach, CheckReport report) {
        GroundChecks checks = new GroundChecks(reach, report);
        Scene scene = reach.scene();
        for (int i = 0; i < scene.actors().size(); i++) {
            checks.actor(scene.actors().get(i), "/actors/" + i);
        }
        for (int i = 0; i < scene.entries().size(); i++) {
            Entry entry = scene.entries().get(i);
            checks.onGround("The entry " + Words.quote(entry.id()), entry.at(), entry.level(), "/entries/" + i);
        }
        for (int i = 0; i < scene.links().size(); i++) {
            Link link = scene.links().get(i);
            checks.linkEnd(link, link.from(), "/links/" + i + "/from");
            checks.linkEnd(link, link.to(), "/links/" + i + "/to");
        }
        if (!scene.actors().isEmpty() && !report.hasErrorIn("/actors")) {
            checks.islands();
        }
    }

    private void actor(Actor actor, String pointer) {
        Walker walker = world.actor(actor.id());
        if (walker == null || report.hasErrorIn(pointer) || !reach.mayHold(actor.when())) {
            return;
        }
        onGround("The actor " + Words.quote(actor.id()), actor.at(), actor.level(), pointer);
        double radius = walker.character().radius();
        for (int i = 0; i < actor.patrol().size(); i++) {
            Waypoint stop = actor.patrol().get(i);
            Spot goal = new Spot(stop.at(), scene.levelIndex(stop.level() == null ? actor.level() : stop.level()));
            if (!getsNear(world.ground(radius), radius, walker.spot(), goal)) {
                String message = "The actor " + Words.quote(actor.id()) + " cannot get to "
                        + CheckReport.place(stop.at()) + " on its patrol. Move the stop onto ground that it can reach.";
                report.add(ProblemCode.UNREACHABLE_GOAL, pointer + "/patrol/" + i, message);
            }
        }
    }

    /** Whether a walk ends at its goal, or as near to it as the walker's radius allows. */
    static boolean getsNear(Ground ground, double radius, Spot from, Spot goal) {
        if (ground.connects(from, goal)) {
            return true;
        }
        Spot end = ground.route(from, goal).end();
        return end.level() == goal.level() && end.distanceTo(goal) <= 1.5 * radius + 1;
    }

    private void onGround(String what, Point at, @Nullable String level, String owner) {
        Spot spot = new Spot(at, scene.levelIndex(level));
        // The player's ground is made anyway, and is part of the whole.
        if (!reach.playerGround().contains(spot) && !world.ground(0).contains(spot)) {
            offGround(what + " stands at " + CheckReport.place(at) + ", off the ground", spot, owner);
        }
    }

    private void linkEnd(Link link, Link.End end, String owner) {
        Spot spot = new Spot(end.at(), scene.levelIndex(end.level()));
        if (reach.mayHold(link.when())
                && !reach.playerGround().contains(spot)
                && !world.ground(0).admitsPassageAt(spot)) {
            String what = "This end of the link " + Words.quote(link.id()) + ", at " + CheckReport.place(end.at());
            offGround(what + ", is off the ground, so nobody can take the link", spot, owner);
        }
    }

    private void offGround(String fault, Spot spot, String owner) {
        String pointer = owner + "/at";
        Point better = reach.playerGround().wholePixelNear(spot);
        if (better == null) {
            String level = Words.quote(scene.allLevels().get(spot.level()).id());
            report.add(ProblemCode.OFF_GROUND, pointer, fault + ". The level " + level + " has none: add a walk area.");
        } else {
            String message = fault + ". The nearest ground is at " + CheckReport.place(better) + ".";
            report.add(
                    ProblemCode.OFF_GROUND, pointer, message, new Problem.Fix("Move onto the ground", pointer, better));
        }
    }

    private void islands() {
        List<Spot> starts = new ArrayList<>(reach.starts());
        world.actors().forEach(actor -> starts.add(actor.spot()));

        double radius = world.actors().stream()
                .mapToDouble(actor -> actor.character().radius())
                .min()
                .orElse(0);
        Ground ground = world.ground(radius).simplified();
        for (int level = 0; level < world.levels().count(); level++) {
            for (Island island : ground.islands(level)) {
                if (island.area() >= SLIVER
                        && !reachedOn(ground, starts, island)
                        && (island.area() >= POCKET || !reachedOn(bareGround(), starts, island))) {
                    unreachable(island);
                }
            }
        }
    }

    private Ground bareGround() {
        if (bareGround == null) {
            bareGround = Objects.requireNonNull(BareGround.of(world.file(), scene, world.assets()));
        }
        return bareGround;
    }

    private static boolean reachedOn(Ground ground, List<Spot> starts, Island island) {
        return starts.stream().anyMatch(start -> ground.connects(start, island.inside()));
    }

    private void unreachable(Island island) {
        Spot at = island.inside();

        String message = "Nobody can reach the ground round " + CheckReport.place(at, scene)
                + ". Join it to the rest with a wide enough opening, a link or stairs, or remove it.";
        for (int i = scene.walk().size() - 1; i >= 0; i--) {
            WalkArea area = scene.walk().get(i);
            if (!area.blocked()
                    && scene.levelIndex(area.level()) == at.level()
                    && Polygons.contains(area.points(), at.x(), at.y())) {
                report.add(ProblemCode.UNREACHABLE_GROUND, "/walk/" + i, message);
                return;
            }
        }
        CellIndex cell = world.tiles().palette().grid().cellAt(at.point());
        if (!TileChecks.addAt(report, ProblemCode.UNREACHABLE_GROUND, world, at.level(), cell, message)) {
            report.add(
                    ProblemCode.UNREACHABLE_GROUND,
                    scene.levels().size() < 2 ? "/walk" : "/levels/" + at.level(),
                    message);
        }
    }
}
