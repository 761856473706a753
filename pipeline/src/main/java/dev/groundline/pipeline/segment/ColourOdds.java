package dev.groundline.pipeline.segment;

/** Says how typical each patch's colour is of a set of patches, over the whole box or in its own neighbourhood. */
final class ColourOdds {
    private static final int SWATCHES = 64;
    private static final int PASSES = 3;

    /** Swatches within about this squared distance count for each other. */
    private static final float ALIKE = 50;

    /** Neighbourhoods are the cells of a grid with this many on a side, over the box and its margin. */
    private static final int GRID = 12;

    private static final float GRID_REACH = 1.3f;

    private final PatchGraph graph;
    private final int[] swatchOf;
    private final float[] likeness = new float[SWATCHES * SWATCHES];

    /** Clusters the patches' colours into swatches, by k-means. */
    ColourOdds(PatchGraph graph) {
        this.graph = graph;
        swatchOf = new int[graph.count];
        Colours swatches = new Colours(SWATCHES);
        for (int swatch = 0; swatch < SWATCHES; swatch++) {
            swatches.mix(swatch, graph.colours, (int) (swatch * 0.618034 % 1 * graph.count), 1);
        }
        for (int pass = 0; pass < PASSES; pass++) {
            int[] members = new int[SWATCHES];
            Colours means = new Colours(SWATCHES);
            for (int patch = 0; patch < graph.count; patch++) {
                int swatch = nearest(patch, swatches);
                swatchOf[patch] = swatch;
                means.mix(swatch, graph.colours, patch, 1f / ++members[swatch]);
            }
            swatches = means;
        }
        for (int i = 0; i < likeness.length; i++) {
            likeness[i] = (float) Math.exp(-swatches.squaredDistance(i / SWATCHES, swatches, i % SWATCHES) / ALIKE);
        }
    }

    /** The log of how much more of each patch's colour is in a set than out of it. {@code shares} are from 0 to 1. */
    float[] overallOdds(float[] shares) {
        return logRatio(overall(shares), overall(graph.perPatch(patch -> 1 - shares[patch])), 1e-3f);
    }

    /** As {@link #overallOdds}, where area counts for less with distance: by {@code falloff} for each cell. */
    float[] nearbyOdds(float[] shares, float falloff, float scarce) {
        return logRatio(nearby(shares, falloff), nearby(graph.perPatch(patch -> 1 - shares[patch]), falloff), scarce);
    }

    /** An area that is less than {@code scarce} says little. */
    private float[] logRatio(float[] in, float[] out, float scarce) {
        return graph.perPatch(patch -> Math.log((in[patch] + scarce) / (out[patch] + scarce)));
    }

    /** For each patch, the area of its colour among the patches, each counted by its weight. */
    float[] overall(float[] weights) {
        float[] areas = new float[SWATCHES];
        for (int patch = 0; patch < graph.count; patch++) {
            areas[swatchOf[patch]] += weights[patch] * graph.area[patch];
        }
        float[] alike = withLikeColours(areas, 1);
        return graph.perPatch(patch -> alike[swatchOf[patch]]);
    }

    private float[] nearby(float[] weights, float falloff) {
        float[] areas = new float[SWATCHES * GRID * GRID];
        for (int patch = 0; patch < graph.count; patch++) {
            areas[binOf(patch)] += weights[patch] * graph.area[patch];
        }
        float[] alike = withLikeColours(areas, GRID * GRID);
        for (int line = 0; line < SWATCHES * GRID; line++) {
            spread(alike, line * GRID, 1, falloff);
        }
        for (int line = 0; line < SWATCHES * GRID; line++) {
            spread(alike, line / GRID * GRID * GRID + line % GRID, GRID, falloff);
        }
        return graph.perPatch(patch -> alike[binOf(patch)]);
    }

    /** For each arc, how much more often its two colours meet than chance would have them: the log of the ratio. */
    float[] association() {
        float[] meetings = new float[SWATCHES * SWATCHES];
        float[] totals = new float[SWATCHES];
        float total = 0;
        for (int arc = 0; arc < graph.target.length; arc++) {
            meetings[pairOf(arc)] += graph.border[arc];
            totals[swatchOf[graph.target[arc]]] += graph.border[arc];
            total += graph.border[arc];
        }
        for (int pair = 0; pair < meetings.length; pair++) {
            float chance = totals[pair / SWATCHES] * totals[pair % SWATCHES] / total;
            meetings[pair] = (float) Math.log((meetings[pair] + 0.01) / (chance + 0.01));
        }
        return graph.perArc(arc -> meetings[pairOf(arc)]);
    }

    private int pairOf(int arc) {
        return swatchOf[graph.origin(arc)] * SWATCHES + swatchOf[graph.target[arc]];
    }

    private int nearest(int patch, Colours swatches) {
        int best = 0;
        float least = Float.MAX_VALUE;
        for (int swatch = 0; swatch < SWATCHES; swatch++) {
            float distance = graph.colours.squaredDistance(patch, swatches, swatch);
            if (distance < least) {
                least = distance;
                best = swatch;
            }
        }
        return best;
    }

    private int binOf(int patch) {
        return (swatchOf[patch] * GRID + cellOf(graph.down[patch])) * GRID + cellOf(graph.across[patch]);
    }

    private static int cellOf(float place) {
        return Math.max(0, Math.min(GRID - 1, (int) ((place / GRID_REACH + 1) * GRID / 2)));
    }

    private float[] withLikeColours(float[] areas, int cells) {
        float[] alike = new float[areas.length];
        for (int pair = 0; pair < likeness.length; pair++) {
            float share = likeness[pair];
            int to = pair / SWATCHES * cells;
            int from = pair % SWATCHES * cells;
            for (int cell = 0; share > 0.01f && cell < cells; cell++) {
                alike[to + cell] += share * areas[from + cell];
            }
        }
        return alike;
    }

    private static void spread(float[] values, int first, int step, float falloff) {
        for (int i = 1; i < GRID; i++) {
            values[first + i * step] += falloff * values[first + (i - 1) * step];
        }
        for (int i = GRID - 2; i >= 0; i--) {
            values[first + i * step] += falloff * values[first + (i + 1) * step];
        }
    }
}
