package dev.groundline.check;

import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.frame.ScratchList;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.LevelStack;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks that baselines lie near their art, and put overlapping props in an order that can be drawn. */
final class BaselineChecks {
    /** How far a baseline may lie from the paint, in the picture's pixels: this, or half the paint's height. */
    private static final double LEEWAY = 48;
    /** A prop whose line is this near that of a prop which it overlaps rests on it, as fruit does on a tree. */
    private static final double RESTING = 16;
    /** With more states than this, one look at all the props together may save a look at each state. */
    private static final int FEW_STATES = 8;

    private BaselineChecks() {}

    static void check(World world, CheckReport report) {
        List<PlacedProp> props = world.props();
        Set<FilePath> blamed = new HashSet<>();
        boolean anySlope = false;
        Set<Condition> conditions = new LinkedHashSet<>();
        for (int i = 0; i < props.size(); i++) {
            PlacedProp prop = props.get(i);
            if (prop.keys().plane() == null
                    && prop.keys().parent() == null
                    && !prop.sprite().isPlaceholder()) {
                distance(prop, i, world, report, blamed);
            }
            anySlope |= prop.slope() != null;
            if (prop.keys().when() != null) {
                conditions.add(prop.keys().when());
            }
        }
        if (anySlope) {
            Set<Set<String>> states = new LinkedHashSet<>(List.of(Set.of()));
            for (Condition condition : conditions) {
                states.add(new HashSet<>(condition.requiredFlags()));
            }
            if (states.size() > FEW_STATES && !mayHaveCycle(world)) {
                return;
            }
            for (Set<String> flags : states) {
                world.flags().replaceWith(flags);
                cycles(world, report);
            }
            world.flags().replaceWith(List.of());
        }
    }

    /** @param blamed the templates that have been reported, each at the first of its uses */
    private static void distance(PlacedProp prop, int index, World world, CheckReport report, Set<FilePath> blamed) {
        Bounds paint = prop.sprite().painted();
        Baseline given = prop.keys().baseline();
        double top = given == null ? prop.sprite().bounds().bottom() : given.yAt(paint.left());
        double bottom = given == null ? top : given.yAt(paint.right());
        double below = Math.min(top, bottom) - paint.bottom();
        double above = paint.top() - Math.max(top, bottom);
        boolean isBlank = paint.width() <= 1 && paint.height() <= 1;
        if (Math.max(below, above) <= Math.max(LEEWAY, paint.height() / 2)
                || isBlank
                || (given == null && prop.flip().hasY())
                || CheckReport.names(prop.keys().notes().ignore(), ProblemCode.FAR_BASELINE)
                || restsOnAnother(prop, world)) {
            return;
        }
        String pointer = "/props/" + index + "/baseline";
        double foot = Math.min(paint.bottom(), prop.sprite().bounds().bottom());
        String base = Words.number(foot);
        String cause = given == null
                ? "the picture's clear bottom edge, which is "
                : "measured from the top of its own picture, and lies ";
        String message = "The baseline of " + Words.quote(prop.id()) + " is " + cause
                + Math.round(Math.max(below, above)) + " px " + (below > above ? "below" : "above")
                + " its art, so actors are sorted wrongly against it.";
        FilePath use = prop.source().use();
        if (use == null
                || prop.source().baseline() != null
                || !prop.source().picture().equals(Picture.DEFAULT)) {
            Problem.Fix fix = new Problem.Fix("Set the baseline to " + base, pointer, new Baseline.Flat(foot));
            report.add(ProblemCode.FAR_BASELINE, pointer, message + " Set the baseline to " + base + ".", fix);
        } else if (blamed.add(use)) {
            String remedy = " Set the baseline to " + base + " in " + Words.quote(use) + ".";
            report.add(ProblemCode.FAR_BASELINE, "/props/" + index + "/use", message + remedy);
        }
    }

    private static boolean restsOnAnother(PlacedProp prop, World world) {
        Bounds box = prop.bounds();
        double x = box.centre().x();
        ScratchList<DepthSortable> near = new ScratchList<>();
        world.levels().layer(prop.level()).collect(box.left(), box.top(), box.right(), box.bottom() + RESTING, near);
        for (int i = 0; i < near.size(); i++) {
            DepthSortable other = near.get(i);
            if (!prop.id().equals(other.id())
                    && Math.abs(other.lineAt(x) - prop.lineAt(x)) <= RESTING
                    && other.bounds().bottom() > box.bottom()) {
                return true;
            }
        }
        return false;
    }

    /** Hiding a prop makes no new cycle. */
    private static boolean mayHaveCycle(World world) {
        List<Prop> shown = world.scene().props().stream()
                .map(prop -> prop.withWhen(Condition.ALWAYS))
                .toList();
        LevelStack levels = new World(world.file(), world.scene().withProps(shown), world.assets()).levels();
        return IntStream.range(0, levels.count())
                .anyMatch(level -> !levels.layer(level).brokenPairs().isEmpty());
    }

    private static void cycles(World world, CheckReport report) {
        for (int level = 0; level < world.levels().count(); level++) {
            for (List<DepthSortable> pair : world.levels().layer(level).brokenPairs()) {
                // The pair that gives way always has a slope in it.
                DepthSortable sloped = pair.get(pair.get(0).slope() != null ? 0 : 1);
                String message = name(pair.get(0)) + " should be behind " + name(pair.get(1))
                        + ", but what else they overlap puts it in front, so no order is right for all."
                        + " Move them apart, or cut the sloped one into shorter props.";
                if (sloped instanceof PlacedProp prop
                        && !CheckReport.names(prop.keys().notes().ignore(), ProblemCode.SORT_CYCLE)) {
                    report.add(ProblemCode.SORT_CYCLE, "/props/" + world.props().indexOf(prop) + "/baseline", message);
                }
            }
        }
    }

    private static String name(DepthSortable thing) {
        String id = thing.id();
        return id != null
                ? Words.quote(id)
                : "The tile at " + CheckReport.place(thing.bounds().centre());
    }
}
