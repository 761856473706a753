package dev.groundline.wang;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Size;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mean colour at each place of a sheet's tiles. A colour is its premultiplied channels, alpha first. */
public final class PlaceColours {
    /** The side of the patch that is sampled at each place, as a share of the tile's. */
    private static final double PATCH = 0.125;

    private static final int SAMPLES = 4;
    private static final int CHANNELS = 4;
    private static final int ROUNDS = 8;

    private final Function<CellIndex, @Nullable Bitmap> tiles;
    private final @Nullable Size diamond;
    private final Map<WangSpot, double[]> known = new HashMap<>();

    public PlaceColours(Function<CellIndex, @Nullable Bitmap> tiles, @Nullable Size diamond) {
        this.tiles = tiles;
        this.diamond = diamond;
    }

    public double[] at(CellIndex tile, int place) {
        return known.computeIfAbsent(new WangSpot(tile, place), this::colourAt);
    }

    /** The means of two clusters, by k-means. The first grows from {@code start}; a see-through one comes first anyway. */
    static List<double[]> twoCommonest(List<double[]> colours, double[] start) {
        double[] all = mean(colours);
        List<double[]> means = List.of(
                colours.stream()
                        .min(Comparator.comparingDouble(colour -> distance(colour, start)))
                        .orElse(all),
                all);
        for (int round = 0; round < ROUNDS; round++) {
            List<double[]> last = means;
            Map<Boolean, List<double[]>> sides = colours.stream()
                    .collect(Collectors.partitioningBy(
                            colour -> distance(colour, last.get(0)) <= distance(colour, last.get(1))));
            means = Stream.of(true, false)
                    .map(isFirst -> mean(sides.getOrDefault(isFirst, List.of())))
                    .toList();
        }
        return means.get(1)[0] < means.get(0)[0] / 2 ? List.of(means.get(1), means.get(0)) : means;
    }

    static double stray(List<double[]> side) {
        double[] mean = mean(side);
        return side.stream().mapToDouble(colour -> distance(colour, mean)).max().orElse(0);
    }

    public static double[] mean(List<double[]> side) {
        double[] mean = new double[CHANNELS];
        side.forEach(colour -> Arrays.setAll(mean, channel -> mean[channel] + colour[channel] / side.size()));
        return mean;
    }

    public static double distance(double[] one, double[] other) {
        return Math.sqrt(IntStream.range(0, CHANNELS)
                .mapToDouble(i -> (one[i] - other[i]) * (one[i] - other[i]))
                .sum());
    }

    private double[] colourAt(WangSpot spot) {
        double[] colour = new double[CHANNELS];
        Bitmap tile = tiles.apply(spot.cell());
        for (int i = 0; tile != null && i < SAMPLES * SAMPLES; i++) {
            int column = i % SAMPLES;
            int row = i / SAMPLES;
            double u = along(WangLattice.across(spot.place()), column);
            double v = along(WangLattice.down(spot.place()), row);
            double x = diamond == null ? u * tile.width() : (tile.width() + (u - v) * diamond.width()) / 2;
            double y = diamond == null ? v * tile.height() : tile.height() - (1 - (u + v) / 2) * diamond.height();
            int pixel = tile.alphaAt((int) x, (int) y) == 0 ? 0 : tile.pixels()[((int) y) * tile.width() + (int) x];
            for (int channel = 0; channel < CHANNELS; channel++) {
                colour[channel] += (pixel >>> (24 - Byte.SIZE * channel) & 255) / (double) (SAMPLES * SAMPLES);
            }
        }
        return colour;
    }

    /** From 0 to 1 across a tile: one sample of the patch at its start, middle or end. */
    private static double along(int way, int sample) {
        return (1 + way) * (1 - PATCH) / 2 + PATCH * (sample + 0.5) / SAMPLES;
    }
}
