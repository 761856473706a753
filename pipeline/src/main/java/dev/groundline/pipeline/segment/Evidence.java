package dev.groundline.pipeline.segment;

import dev.groundline.scene.Pixels;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Decides which patches are the thing. Each patch gets log odds, as a weighted sum of cues, and a minimum cut then
 * trades those against the length of the outline. The weights, here and in {@link Borders}, were fitted by logistic
 * regression to the tuning sets of the cut-out benchmark, and those for flat art to rings, railings and other shapes.
 */
final class Evidence {
    private static final int REFITS = 2;
    private static final double SMOOTHNESS = 0.055;

    /** A gain that no outline can outweigh. */
    private static final float CERTAIN = 100;

    /** A thing that falls further short of a side of its box, where the box runs from -1 to 1, has been lost in part. */
    private static final double LEAST_REACH = 0.6;

    private static final int MOST_WIDENINGS = 3;

    /** A piece of less than this share of the box is noise. */
    private static final double SPECK = 0.002;

    private final PatchGraph graph;
    private final ColourOdds colours;
    private final Borders borders;
    private final float[] paths;

    /** From 0 in a painting, to 1 in flat art, where one colour fills much of what is round the box. */
    private final double flatness;

    /** What the box alone says: when nothing else is known, and beside what an earlier choice says. */
    private final float[] firstOdds;

    private final float[] boxOdds;

    /** Which patches are taken, and each one's log odds. The arrays never change. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record PatchChoice(boolean[] taken, float[] odds) {}

    /** Log odds, and the part of them that colour gives. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Cues(float[] odds, float[] byColour, float[] byNearbyColour) {}

    Evidence(PatchGraph graph) {
        this.graph = graph;
        colours = new ColourOdds(graph);
        borders = new Borders(graph, colours);
        paths = borders.pathCosts(0.72);
        // A box round the whole picture has no outside, so its rim stands in for one.
        boolean hasOutside = IntStream.range(0, graph.count).anyMatch(graph::isExcluded);
        IntPredicate outside = hasOutside ? graph::isExcluded : patch -> toRim(patch) < 0.06;
        float[] inside = graph.perPatch(patch -> outside.test(patch) ? 0 : 1);
        float[] commonOutside = colours.overall(graph.perPatch(patch -> 1 - inside[patch]));
        double commonest = IntStream.range(0, graph.count)
                .mapToDouble(patch -> commonOutside[patch])
                .max()
                .orElseThrow();
        flatness = Pixels.clamp((commonest / (graph.integral(patch -> 1 - inside[patch]) + 1e-6) - 0.15) / 0.25, 0, 1);
        float[] toOutside = graph.distances(outside, borders.pathCosts(3.6), 10);
        float[] toMiddle = graph.distances(patch -> toRim(patch) > 0.75, paths, 3);
        float[] colour = colours.overallOdds(inside);
        float[] nearbyColour = colours.nearbyOdds(inside, 0.5f, 3e-4f);
        float[] enclosed = graph.perPatch(patch -> Math.log(toOutside[patch] + 0.05));
        float[] place = graph.perPatch(patch -> {
            double u = Math.abs(graph.across[patch]);
            double v = Math.abs(graph.down[patch]);
            return u * u + v * v - 0.87 * u * v;
        });
        float[] rim = graph.perPatch(patch -> Math.exp(-15 * toRim(patch)));
        firstOdds = graph.perPatch(p -> weight(-1.58, -5.18)
                + weight(4.8, 4.18) * place[p]
                - weight(1.31, 2.87) * rim[p]
                + weight(1.72, -0.18) * enclosed[p]
                - weight(3.42, 1.33) * toMiddle[p]
                + weight(0, 1.39) * colour[p]
                + weight(0.78, 0.93) * nearbyColour[p]);
        boxOdds = graph.perPatch(p -> weight(-0.58, -1.33)
                + weight(2.87, 3.17) * place[p]
                - weight(1.46, 0.75) * rim[p]
                + weight(0.4, 0.33) * enclosed[p]
                - weight(0.88, 0.75) * toMiddle[p]
                - weight(0.64, 0.3) * colour[p]
                + weight(0.38, 0.43) * nearbyColour[p]);
    }

    /** The thing that fills the box. */
    PatchChoice fromBox() {
        PatchChoice choice = new PatchChoice(cut(firstOdds, new float[graph.count], patch -> 0), firstOdds);
        for (int round = 0; round < REFITS + MOST_WIDENINGS; round++) {
            int widening = Math.max(0, round - REFITS + 1);
            if (widening > 0 && Arrays.stream(reach(choice.taken)).allMatch(side -> side > LEAST_REACH)) {
                break;
            }
            Cues cues = cues(choice.taken, shares(choice));
            float[] odds = graph.perPatch(patch -> cues.odds[patch] + 0.4 * widening);
            choice = new PatchChoice(cut(odds, cues.byColour, patch -> 0), odds);
        }
        return new PatchChoice(graph.withoutSpecks(choice.taken, SPECK), choice.odds);
    }

    /**
     * Takes more patches, or gives some up, after a hint. None changes the other way.
     *
     * @param marks 1 or -1 for each patch that a hint has settled, this one included
     * @param range how far from the hint a patch may change
     */
    PatchChoice corrected(PatchChoice before, IntPredicate hit, boolean keep, int[] marks, double range) {
        int sign = keep ? 1 : -1;
        IntPredicate settled = patch -> before.taken[patch] == keep && !hit.test(patch);
        float[] away = graph.distances(hit, graph.span, 2);
        float[] overEdges = graph.distances(hit, avoiding(settled, paths), 2);
        float[] along = graph.distances(hit, avoiding(settled, borders.pathCosts(0.072)), 1);
        // People click in the middle of a mistake, so one that is deep inside it tells of a large one.
        double depth = IntStream.range(0, graph.count)
                .filter(settled)
                .mapToDouble(patch -> away[patch])
                .reduce(1, Math::min);

        float[] core = graph.perPatch(patch -> settled.test(patch) ? 0 : Math.exp(-overEdges[patch] / 0.04));
        double coreArea = graph.integral(patch -> core[patch]) + 1e-9;
        float[] alike = colours.overall(core);
        float[] old = shares(before);
        Cues cues = cues(before.taken, graph.perPatch(patch -> {
            double pull = Math.exp(-overEdges[patch] / 0.25) * Math.min(1, 2 * Math.sqrt(alike[patch] / coreArea));
            return graph.isExcluded(patch) ? 0 : old[patch] + ((keep ? 1 : 0) - old[patch]) * pull;
        }));
        double atHint = graph.integral(patch -> core[patch] * cues.odds[patch]) / coreArea;
        float[] nearness = graph.perPatch(p -> weight(1.56, 0.45) * Math.exp(-overEdges[p] / 0.07)
                + weight(3.2, 1.68) * Math.exp(-along[p] / (2 * depth + 0.02))
                - weight(0.6, 0.14));
        float[] odds = graph.perPatch(p -> weight(0.64, 0.51) * cues.odds[p]
                + weight(0.32, 0.65) * cues.byNearbyColour[p]
                + weight(0.7, 3.67) * Math.exp(-away[p] / 0.35) * Math.tanh((cues.odds[p] - atHint) / 2)
                + sign * nearness[p]);
        IntUnaryOperator fixed = patch -> settled.test(patch) ? sign : away[patch] > range ? -sign : marks[patch];
        return new PatchChoice(cut(odds, cues.byColour, fixed), cues.odds);
    }

    /** What a choice says of each patch: by its colours, its neighbours, its symmetry, and the sides it falls short of. */
    private Cues cues(boolean[] taken, float[] shares) {
        float[] colour = colours.overallOdds(shares);
        float[] nearbyColour = colours.nearbyOdds(shares, 0.35f, 1e-4f);
        float[] around = graph.blurred(shares, 3);
        double matched = graph.integral(patch -> taken[patch] && taken[graph.mirrored[patch]] ? 1 : 0)
                / (graph.integral(patch -> taken[patch] ? 1 : 0) + 1e-6);
        double symmetry = Math.pow(Math.max(0, 2 * matched - 1), 2);
        double[] reach = reach(taken);
        float[] odds = graph.perPatch(p -> boxOdds[p]
                + weight(0.62, 0.78) * colour[p]
                + weight(0.32, -0.04) * nearbyColour[p]
                + weight(0.49, 0.52) * (2 * around[p] - 1)
                + weight(1.75, 3.16) * symmetry * (2 * around[graph.mirrored[p]] - 1)
                + weight(1.84, 2.01) * shortfall(p, reach));
        return new Cues(odds, colour, nearbyColour);
    }

    /** How much of each patch counts as the thing, when colours are learnt from a choice. */
    private float[] shares(PatchChoice choice) {
        return graph.perPatch(patch -> graph.isExcluded(patch)
                ? 0
                : (choice.taken[patch] ? 0.5 : 0) + 0.5 / (1 + Math.exp(-choice.odds[patch])));
    }

    /** How far the taken patches go towards the left, the right, the top and the bottom. */
    private double[] reach(boolean[] taken) {
        double[] reach = new double[4];
        for (int patch = 0; patch < graph.count; patch++) {
            for (int side = 0; taken[patch] && side < reach.length; side++) {
                reach[side] = Math.max(reach[side], towards(side, patch));
            }
        }
        return reach;
    }

    /** From 0 to 1, how well a patch would fill a gap between the thing and a side of the box. */
    private double shortfall(int patch, double[] reach) {
        double most = 0;
        for (int side = 0; side < reach.length; side++) {
            if (towards(side, patch) > reach[side] - 0.1) {
                double offCentre = towards(side ^ 2, patch);
                most = Math.max(most, Pixels.clamp(4 * (0.88 - reach[side]), 0, 1) * (1 - offCentre * offCentre));
            }
        }
        return most;
    }

    private double weight(double inPainting, double inFlatArt) {
        return inPainting + (inFlatArt - inPainting) * flatness;
    }

    private double towards(int side, int patch) {
        return (side < 2 ? graph.across[patch] : graph.down[patch]) * (side % 2 == 0 ? -1 : 1);
    }

    private double toRim(int patch) {
        return Math.max(0, 1 - Math.max(Math.abs(graph.across[patch]), Math.abs(graph.down[patch])));
    }

    private float[] avoiding(IntPredicate patches, float[] costs) {
        return graph.perArc(arc -> costs[arc] + (patches.test(graph.target[arc]) ? 2 * graph.span[arc] : 0));
    }

    /** {@code fixed} gives 1 for a patch that must be taken, -1 for one that must not, and otherwise 0. */
    private boolean[] cut(float[] odds, float[] byColour, IntUnaryOperator fixed) {
        float[] gains = graph.perPatch(patch -> {
            int side = graph.isExcluded(patch) ? -1 : fixed.applyAsInt(patch);
            return side != 0 ? side * CERTAIN : odds[patch] * graph.area[patch];
        });
        return MinCut.of(graph, gains, borders.cutCosts(byColour, SMOOTHNESS));
    }
}
