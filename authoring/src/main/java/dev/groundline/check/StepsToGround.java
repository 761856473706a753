package dev.groundline.check;

import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Island;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Point;
import dev.groundline.scene.Term;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * A player who starts off the ground, or whose ground goes from under it, walks straight to the nearest ground, even
 * through a wall. This bounds those steps by the way to the ground that is always there.
 */
final class StepsToGround {
    /** Pixels. It stands for any distance. */
    private static final double FAR = 1 << 20;

    // The side of a gap's pieces in pixels, and how many lie along it.
    private static final double LEAST_PIECE = 16;
    private static final int MOST_PIECES = 32;

    /** A box of a level in which the player may be off the ground. */
    private record Gap(int level, Bounds box, boolean isStart) {}

    /** All that a step out of a gap may cross. */
    private record Sweep(Gap gap, Bounds box) {}

    private StepsToGround() {}

    /** Adds the ground that such steps may lead to as starts, and returns boxes that hold all of the player's ways off the ground. */
    static List<Bounds> follow(Reachability reach, Predicate<Term> mayTurnTrue) {
        List<Gap> gaps = gapsOf(reach, mayTurnTrue);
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

    /** A gate that only opens, or a bridge that only appears, never takes the ground from under anyone. */
    private static List<Gap> gapsOf(Reachability reach, Predicate<Term> mayTurnTrue) {
        double margin = reach.playerGround().stepToPassage();
        List<Gap> gaps = new ArrayList<>();
        reach.starts().forEach(start -> gaps.add(new Gap(start.level(), Bounds.of(List.of(start.point())), true)));
        for (WalkArea area : reach.scene().walk()) {
            if (varies(area.when(), reach)
                    && mayTurnTrue.test(
                            area.blocked() ? area.when() : area.when().opposite())) {
                int level = reach.scene().levelIndex(area.level());
                gaps.add(new Gap(level, Bounds.of(area.points()).widened(margin), false));
            }
        }
        for (PlacedProp prop : reach.props()) {
            Condition when = Objects.requireNonNullElse(prop.keys().when(), Condition.ALWAYS);
            if (varies(when, reach)
                    && mayTurnTrue.test(when)
                    && !prop.footprint().isEmpty()) {
                gaps.add(new Gap(prop.level(), Bounds.of(prop.footprint()).widened(margin), false));
            }
        }
        return gaps;
    }

    private static boolean varies(Condition when, Reachability reach) {
        return !when.isAlways() && reach.mayHold(when) && reach.mayFail(when);
    }

    /** A gap is taken in pieces, or a long, thin gate would reach as far across as it is long. */
    private static Sweep sweepOf(Gap gap, Ground lasting) {
        Bounds box = gap.box;
        double side = Math.max(LEAST_PIECE, Math.max(box.width(), box.height()) / MOST_PIECES);
        Bounds swept = box;
        for (double top = box.top(); top <= box.bottom(); top += side) {
            for (double left = box.left(); left <= box.right(); left += side) {
                Bounds piece =
                        new Bounds(left, top, Math.min(left + side, box.right()), Math.min(top + side, box.bottom()));
                swept = swept.union(piece.widened(longestStep(piece, gap.level, lasting)));
            }
        }
        return new Sweep(gap, swept);
    }

    /** No step from a point of a box is longer than the way to the box's middle, and from there to lasting ground. */
    private static double longestStep(Bounds box, int level, Ground lasting) {
        Point middle = box.centre();
        Spot nearest = lasting.nearest(new Spot(middle, level));
        double toMiddle = middle.distanceTo(new Point(box.left(), box.top()));
        return nearest == null ? FAR : toMiddle + middle.distanceTo(nearest.point()) + 1;
    }
}
