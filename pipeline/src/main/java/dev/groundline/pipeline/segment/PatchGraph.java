package dev.groundline.pipeline.segment;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The superpixels in and round a box, called patches, with an arc each way between neighbours. Lengths are in units of
 * the box's size, so nothing that is computed from them depends on the picture's resolution.
 */
final class PatchGraph {
    /** The grid has about this many cells along the box. */
    private static final int CELLS = 36;

    /** The box's mean side, in pixels. */
    final float unit;

    /** The side of the largest patch, in pixels. */
    final int cell;

    final int[] patchAt;
    final int count;
    final Colours colours;
    final float[] area;

    /** Each patch's centre, where the box runs from -1 to 1. */
    final float[] across;

    final float[] down;

    /** The patch that lies where each would, if the box were flipped sideways. */
    final int[] mirrored;

    /** The arcs of patch {@code p} are those from {@code firstArc[p]} up to {@code firstArc[p + 1]}. */
    final int[] firstArc;

    int[] target = new int[0];
    int[] reverse = new int[0];

    /** The length of the border that an arc crosses, the distance between its centres, and the change of colour. */
    float[] border = new float[0];

    float[] span = new float[0];
    float[] contrast = new float[0];

    PatchGraph(Colours pixels, int width, Region box, boolean pixelArt) {
        unit = (float) Math.sqrt((double) box.width() * box.height());
        cell = Math.max(pixelArt ? 2 : 3, Math.round(unit / CELLS));
        patchAt = Superpixels.of(pixels, width, box, cell, pixelArt ? 1 : Math.max(2, cell * cell / 12));
        count = Arrays.stream(patchAt).max().orElseThrow() + 1;
        colours = new Colours(count);
        area = new float[count];
        across = new float[count];
        down = new float[count];
        mirrored = new int[count];
        firstArc = new int[count + 1];
        for (int y = 0, i = 0; i < patchAt.length; y++) {
            for (int x = 0; x < width; x++, i++) {
                int patch = patchAt[i];
                float share = 1 / ++area[patch];
                colours.mix(patch, pixels, i, share);
                across[patch] += (x + 0.5f - across[patch]) * share;
                down[patch] += (y + 0.5f - down[patch]) * share;
            }
        }
        connect(width);
        for (int patch = 0; patch < count; patch++) {
            int opposite = (int) Pixels.clamp(box.x() + box.right() - across[patch], 0, width - 1);
            mirrored[patch] = patchAt[((int) down[patch]) * width + opposite];
            area[patch] /= unit * unit;
            across[patch] = 2 * (across[patch] - box.x()) / box.width() - 1;
            down[patch] = 2 * (down[patch] - box.y()) / box.height() - 1;
        }
    }

    /** Whether a patch is sure not to be the thing: it is outside the box, or clear. */
    boolean isExcluded(int patch) {
        return Math.abs(across[patch]) > 1 || Math.abs(down[patch]) > 1 || colours.isClear(patch);
    }

    int origin(int arc) {
        return target[reverse[arc]];
    }

    float[] perPatch(IntToDoubleFunction value) {
        return table(count, value);
    }

    float[] perArc(IntToDoubleFunction value) {
        return table(target.length, value);
    }

    /** For each patch, the mean of a value over its arcs, by the length of their borders. */
    float[] meanOverArcs(IntToDoubleFunction value) {
        return perPatch(patch -> {
            double sum = 0;
            double length = Float.MIN_NORMAL;
            for (int arc = firstArc[patch]; arc < firstArc[patch + 1]; arc++) {
                sum += value.applyAsDouble(arc) * border[arc];
                length += border[arc];
            }
            return sum / length;
        });
    }

    /** Gives each patch the mean value of its neighbours, so many times over. */
    float[] blurred(float[] values, int times) {
        return times == 0 ? values : blurred(meanOverArcs(arc -> values[target[arc]]), times - 1);
    }

    /** The sum of a value over the patches, each by its area. */
    double integral(IntToDoubleFunction value) {
        return IntStream.range(0, count)
                .mapToDouble(patch -> value.applyAsDouble(patch) * area[patch])
                .sum();
    }

    /** A choice of patches, without its connected pieces of less than an area. */
    boolean[] withoutSpecks(boolean[] taken, double least) {
        boolean[] unseen = taken.clone();
        boolean[] kept = new boolean[count];
        int[] piece = new int[count];
        for (int first = 0; first < count; first++) {
            int size = unseen[first] ? 1 : 0;
            double total = 0;
            piece[0] = first;
            unseen[first] = false;
            for (int i = 0; i < size; i++) {
                total += area[piece[i]];
                for (int arc = firstArc[piece[i]]; arc < firstArc[piece[i] + 1]; arc++) {
                    if (unseen[target[arc]]) {
                        unseen[target[arc]] = false;
                        piece[size++] = target[arc];
                    }
                }
            }
            for (int i = 0; i < size; i++) {
                kept[piece[i]] = total >= least;
            }
        }
        return kept;
    }

    /** The cost of the cheapest path to each patch from any source, up to {@code most}. */
    float[] distances(IntPredicate isSource, float[] arcCosts, float most) {
        float[] distances = new float[count];
        Arrays.fill(distances, most);
        // The bits of a positive float sort as the float does.
        PriorityQueue<Long> open = new PriorityQueue<>();
        for (int patch = 0; patch < count; patch++) {
            if (isSource.test(patch)) {
                distances[patch] = 0;
                open.add((long) patch);
            }
        }
        while (!open.isEmpty()) {
            long entry = open.remove();
            int patch = (int) entry;
            if (Float.intBitsToFloat((int) (entry >> 32)) > distances[patch]) {
                continue;
            }
            for (int arc = firstArc[patch]; arc < firstArc[patch + 1]; arc++) {
                float distance = distances[patch] + arcCosts[arc];
                if (distance < distances[target[arc]]) {
                    distances[target[arc]] = distance;
                    open.add((long) Float.floatToIntBits(distance) << 32 | target[arc]);
                }
            }
        }
        return distances;
    }

    private static float[] table(int length, IntToDoubleFunction value) {
        float[] table = new float[length];
        for (int i = 0; i < length; i++) {
            table[i] = (float) value.applyAsDouble(i);
        }
        return table;
    }

    private void connect(int width) {
        long[] pairs = touchingPairs(width);
        int[] ends = new int[pairs.length + 1];
        int links = 0;
        for (int i = 0; i < pairs.length; i++) {
            if (i + 1 == pairs.length || pairs[i + 1] != pairs[i]) {
                ends[++links] = i + 1;
                firstArc[(int) (pairs[i] >> 32) + 1]++;
                firstArc[(int) pairs[i] + 1]++;
            }
        }
        for (int patch = 0; patch < count; patch++) {
            firstArc[patch + 1] += firstArc[patch];
        }
        target = new int[2 * links];
        reverse = new int[2 * links];
        border = new float[2 * links];
        span = new float[2 * links];
        contrast = new float[2 * links];
        int[] next = firstArc.clone();
        for (int link = 0; link < links; link++) {
            int one = (int) (pairs[ends[link]] >> 32);
            int other = (int) pairs[ends[link]];
            int length = ends[link + 1] - ends[link];
            addArc(next[one], one, other, next[other], length);
            addArc(next[other]++, other, one, next[one]++, length);
        }
    }

    private void addArc(int arc, int from, int to, int back, int length) {
        float dx = across[from] - across[to];
        float dy = down[from] - down[to];
        target[arc] = to;
        reverse[arc] = back;
        border[arc] = length / unit;
        span[arc] = (float) Math.sqrt(dx * dx + dy * dy) / unit;
        contrast[arc] = (float) Math.sqrt(colours.squaredDistance(from, colours, to));
    }

    /** The two patches at each side of a pixel where they differ, sorted. */
    private long[] touchingPairs(int width) {
        LongStream.Builder pairs = LongStream.builder();
        for (int row = 0; row < patchAt.length; row += width) {
            for (int i = row; i < row + width; i++) {
                addPair(pairs, patchAt[i], patchAt[i > row ? i - 1 : i]);
                addPair(pairs, patchAt[i], patchAt[row > 0 ? i - width : i]);
            }
        }
        long[] sorted = pairs.build().toArray();
        Arrays.sort(sorted);
        return sorted;
    }

    private static void addPair(LongStream.Builder pairs, int one, int other) {
        if (one != other) {
            pairs.add((long) Math.min(one, other) << 32 | Math.max(one, other));
        }
    }
}
