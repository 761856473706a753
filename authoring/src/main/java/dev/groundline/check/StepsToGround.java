package dev.groundline.check;

import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Island;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Point;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;

/**
 * A player who starts off the ground, or whose ground goes from under it, walks straight to the nearest ground, even
 * through a wall. This bounds those steps by the way to the ground that is always there.
 */
final class StepsToGround {
    /** Pixels. It stands for any distance. */
    private static final double FAR = 1 << 20;

    /** A box of a level in which the player may be off the ground. */
    private record Gap(int level, Bounds box, boolean isStart) {}

    /** All that a step out of a gap may cross. */
    private record Sweep(Gap gap, Bounds box) {}

    private StepsToGround() {}

    /** Adds the ground that such steps may lead to as starts, and returns boxes that hold all of the player's ways off the ground. */
    static List<Bounds> follow(Reachability reach) {
        List<Gap> gaps = gapsOf(reach);
        List<Sweep> untaken = new ArrayList<>(reach.onLeastGround(ground -> gaps.stream()
                .filter(gap -> !gap.isStart || !ground.contains(new Spot(gap.box.centre(), gap.level)))
                .map(gap -> sweepOf(gap, ground))
                .toList()));
        List<Island> islands = untaken.isEmpty() ? List.of() : reach.islands();
        List<Bounds> swept = new ArrayList<>();
        while (true) {
            List<Bounds> offGround = new ArrayList<>(swept);
            offGround.addAll(reach.crossings());
            List<Sweep> taken = untaken.stream()
                    .filter(sweep -> sweep.gap.isStart
                            || reach.mayEnter(sweep.gap.level, sweep.gap.box)
                            || offGround.stream().anyMatch(sweep.gap.box::overlaps))
                    .toList();
            if (taken.isEmpty()) {
                return offGround;
            }
            untaken.removeAll(new HashSet<>(taken));
            taken.forEach(sweep -> swept.add(sweep.box));
            Ground ground = reach.playerGround().simplified();
            for (Island island : islands) {
                Spot inside = island.inside();
                if (!reach.isJoinedTo(inside)
                        && taken.stream()
                                .anyMatch(sweep -> sweep.gap.level == inside.level()
                                        && sweep.box.overlaps(island.bounds())
                                        && ground.enters(inside, inside.level(), sweep.box.corners()))) {
                    reach.addStart(inside);
                }
            }
        }
    }

    private static List<Gap> gapsOf(Reachability reach) {
        double margin = reach.playerGround().stepToPassage();
        List<Gap> gaps = new ArrayList<>();
        reach.starts().forEach(start -> gaps.add(new Gap(start.level(), Bounds.of(List.of(start.point())), true)));
        for (WalkArea area : reach.scene().walk()) {
            if (varies(area.when(), reach)) {
                int level = reach.scene().levelIndex(area.level());
                gaps.add(new Gap(level, Bounds.of(area.points()).widened(margin), false));
            }
        }
        for (PlacedProp prop : reach.props()) {
            if (varies(Objects.requireNonNullElse(prop.keys().when(), Condition.ALWAYS), reach)
                    && !prop.footprint().isEmpty()) {
                gaps.add(new Gap(prop.level(), Bounds.of(prop.footprint()).widened(margin), false));
            }
        }
        return gaps;
    }

    private static boolean varies(Condition when, Reachability reach) {
        return !when.isAlways() && reach.mayHold(when) && reach.mayFail(when);
    }

    /** No step from a point of a gap is longer than the way to the gap's middle, and from there to lasting ground. */
    private static Sweep sweepOf(Gap gap, Ground lasting) {
        Point middle = gap.box.centre();
        Spot nearest = lasting.nearest(new Spot(middle, gap.level));
        double toMiddle = middle.distanceTo(new Point(gap.box.left(), gap.box.top()));
        return new Sweep(
                gap, gap.box.widened(nearest == null ? FAR : toMiddle + middle.distanceTo(nearest.point()) + 1));
    }
}
