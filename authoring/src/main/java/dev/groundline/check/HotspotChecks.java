package dev.groundline.check;

import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks that each hotspot can be set off, and that the walks in its script can be made. */
final class HotspotChecks {
    private final Reachability reach;
    private final Scene scene;
    private final CheckReport report;
    private final HotspotReach hotspots;

    private HotspotChecks(Reachability reach, CheckReport report) {
        this.reach = reach;
        this.scene = reach.scene();
        this.report = report;
        this.hotspots = new HotspotReach(reach);
    }

    static void check(Reachability reach, CheckReport report) {
        HotspotChecks checks = new HotspotChecks(reach, report);
        List<Hotspot> hotspots = reach.scene().hotspots();
        for (int i = 0; i < hotspots.size(); i++) {
            // One that waits for a flag which is out of reach is not the cause.
            if (!report.hasErrorIn("/hotspots/" + i)
                    && reach.mayHold(hotspots.get(i).script(i).when())) {
                checks.hotspot(hotspots.get(i), i);
            }
        }
    }

    private void hotspot(Hotspot hotspot, int index) {
        String pointer = "/hotspots/" + index;
        String name = "The hotspot " + Words.quote(hotspot.id());
        Waypoint goal = hotspot.walkTo();
        if (!hotspots.reachesArea(hotspot)) {
            String message =
                    name + " runs when the player walks in, but no ground that the player can reach lies in it."
                            + " Stretch it over the ground, or open a way to it.";
            report.add(ProblemCode.UNREACHABLE_HOTSPOT, pointer, message);
        } else if (goal != null && !hotspots.reachesWalkTo(hotspot)) {
            walkTo(name, goal, hotspots.walkToLevels(hotspot).min().orElseThrow(), pointer);
        } else if (!hotspots.reachesWalkTo(hotspot)) {
            report.add(
                    ProblemCode.UNREACHABLE_HOTSPOT,
                    pointer + "/walkUp",
                    name
                            + " never runs, since the player cannot get that near to its prop. Give a larger distance, or a \"walkTo\".");
        } else if (hotspot.on() == Hotspot.Trigger.CLICK) {
            clickable(hotspot, index, name);
        }
        for (NestedAction action : hotspot.script(index).allActions()) {
            if (action.effect() instanceof Effect.WalkTo walk && reach.mayHold(action.guards())) {
                scriptedWalk(walk, action.pointer() + "/walkTo");
            }
        }
    }

    private void walkTo(String name, Waypoint goal, int level, String owner) {
        Spot spot = new Spot(goal.at(), level);
        Ground ground = reach.playerGround();
        String fault = name + " never runs, since the player cannot get to " + CheckReport.place(goal.at());
        Point better = ground.contains(spot) ? null : ground.wholePixelNear(spot);
        String pointer = owner + "/walkTo";
        if (better != null && reach.reaches(new Spot(better, level))) {
            String message = fault + ". The nearest ground is at " + CheckReport.place(better) + ".";
            Problem.Fix fix = new Problem.Fix("Move onto the ground", pointer, new Waypoint(better, goal.level()));
            report.add(ProblemCode.UNREACHABLE_HOTSPOT, pointer, message, fix);
        } else {
            String remedy = ", whichever flags it has set. Move \"walkTo\", or open a way to it.";
            report.add(ProblemCode.UNREACHABLE_HOTSPOT, pointer, fault + remedy);
        }
    }

    private void clickable(Hotspot hotspot, int index, String name) {
        PlacedProp prop = hotspots.propOf(hotspot);
        String pointer = "/hotspots/" + index;
        if (hotspots.liesOutside(
                hotspot, new Bounds(0, 0, scene.extent().width(), scene.extent().height()))) {
            String message = name + " lies outside the scene, so no click can reach it. Move it in.";
            report.add(ProblemCode.UNREACHABLE_HOTSPOT, pointer, message);
        } else if (prop != null
                && Boolean.FALSE.equals(prop.keys().visible())
                && hotspot.points().isEmpty()
                && hotspot.actor() == null) {
            String message = name + " takes its area from a prop that is never visible. Give it \"points\".";
            report.add(ProblemCode.UNREACHABLE_HOTSPOT, pointer, message);
        } else if (report.wants(ProblemCode.UNREACHABLE_HOTSPOT, pointer)) {
            hotspots.coverOf(index)
                    .ifPresent(later -> report.add(
                            ProblemCode.UNREACHABLE_HOTSPOT,
                            pointer,
                            name + " never gets a click, since " + Words.quote(later.id())
                                    + " covers it and comes later. List the more particular one last."));
        }
    }

    private void scriptedWalk(Effect.WalkTo walk, String pointer) {
        Walker walker =
                walk.actor() == null ? reach.world().player() : reach.world().actor(walk.actor());
        if (walker == null) {
            return;
        }
        List<Spot> starts = walker.id().equals(scene.playerId())
                ? reach.starts()
                : Stream.concat(Stream.of(walker.spot()), reach.slidesOf(walker).stream())
                        .toList();
        double radius = walker.character().radius();
        Ground ground = reach.world().ground(radius);
        Waypoint goal = walk.goal();
        // With no level given, it walks on whichever level it is on by then.
        IntStream levels = goal.level() == null
                ? IntStream.range(0, scene.allLevels().size())
                : IntStream.of(scene.levelIndex(goal.level()));
        if (levels.noneMatch(level -> starts.stream()
                .anyMatch(start -> GroundChecks.getsNear(ground, radius, start, new Spot(goal.at(), level))))) {
            String message = "The actor " + Words.quote(walker.id()) + " cannot get to " + CheckReport.place(goal.at())
                    + ", and stops short. Move the goal onto ground that it can reach.";
            report.add(ProblemCode.UNREACHABLE_GOAL, pointer, message);
        }
    }
}
