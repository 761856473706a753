package dev.groundline.wang;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.scene.WangSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises {@link WangLayout layouts} in a sheet's pixels. A block has a layout where, at each place, the tiles that
 * should be inside the terrain have one colour, and the others clearly another.
 */
public final class LayoutFinder {
    /** Inside and outside must be this far apart, in levels of premultiplied colour and alpha. */
    private static final double LEAST_CONTRAST = 24;

    /** How far a tile's colour may stray from that of its side, as a share of the contrast. */
    private static final double MOST_STRAY = 0.45;

    /** The side of the patch that is sampled at each place, as a share of the tile's. */
    private static final double PATCH = 0.125;

    private static final int SAMPLES = 4;
    private static final int CHANNELS = 4;
    private static final double HALF_OPAQUE = 128;

    private final Function<CellIndex, @Nullable Bitmap> tiles;
    private final @Nullable Size diamond;
    private final Map<WangSpot, double[]> colours = new HashMap<>();

    /**
     * A block of a sheet.
     *
     * @param isSeeThrough whether nothing lies round its terrain, rather than a second one
     */
    public record FoundLayout(WangLayout layout, CellIndex topLeft, boolean isSeeThrough) {
        /** A set of this block alone. {@code outside} names the second terrain, if there is one. */
        public WangSet toSet(String id, String inside, String outside) {
            WangSet empty = WangSet.DEFAULT
                    .withId(id)
                    .withMatch(layout.match())
                    .withNames(isSeeThrough ? List.of(inside) : List.of(inside, outside));
            return layout.addTo(empty, topLeft, 1, isSeeThrough ? 0 : 2);
        }

        public Region block() {
            return new Region(topLeft.column(), topLeft.row(), layout.columns(), layout.rows());
        }
    }

    /**
     * @param tiles each tile's picture; null where there is none
     * @param diamond the size of the cell at the foot of each picture, or null for square tiles
     */
    public LayoutFinder(Function<CellIndex, @Nullable Bitmap> tiles, @Nullable Size diamond) {
        this.tiles = tiles;
        this.diamond = diamond;
    }

    /** The layouts within a block of tiles, the largest first. No two share a tile. */
    public List<FoundLayout> in(Region block) {
        List<FoundLayout> found = new ArrayList<>();
        Set<CellIndex> taken = new HashSet<>();
        List<WangLayout> layouts = Stream.of(WangLayout.values())
                // Any round thing of three tiles by three looks like a plain block, so that must be pointed out.
                .filter(layout -> layout != WangLayout.BLOCK || (block.width() == 3 && block.height() == 3))
                .sorted(Comparator.comparingInt(layout -> -layout.tiles().size()))
                .toList();
        for (WangLayout layout : layouts) {
            Map<CellIndex, Integer> sums = layout.tiles();
            for (int row = block.y(), lastRow = block.bottom() - layout.rows(); row <= lastRow; row++) {
                for (int column = block.x(), last = block.right() - layout.columns(); column <= last; column++) {
                    Map<CellIndex, Integer> placed = new HashMap<>();
                    for (Map.Entry<CellIndex, Integer> tile : sums.entrySet()) {
                        placed.put(
                                new CellIndex(
                                        column + tile.getKey().column(),
                                        row + tile.getKey().row()),
                                tile.getValue());
                    }
                    if (Collections.disjoint(taken, placed.keySet()) && fits(layout, placed)) {
                        taken.addAll(placed.keySet());
                        double[] outside = mean(side(placed, WangId.placesOf(layout.match())[0], false));
                        found.add(new FoundLayout(layout, new CellIndex(column, row), outside[0] < HALF_OPAQUE));
                    }
                }
            }
        }
        return found;
    }

    private boolean fits(WangLayout layout, Map<CellIndex, Integer> sums) {
        for (int place : WangId.placesOf(layout.match())) {
            List<double[]> inside = side(sums, place, true);
            List<double[]> outside = side(sums, place, false);
            double contrast = distance(mean(inside), mean(outside));
            if (contrast < LEAST_CONTRAST
                    || mean(inside)[0] < mean(outside)[0] - HALF_OPAQUE
                    || Math.max(stray(inside), stray(outside)) > MOST_STRAY * contrast) {
                return false;
            }
        }
        return true;
    }

    private List<double[]> side(Map<CellIndex, Integer> sums, int place, boolean isInside) {
        return sums.entrySet().stream()
                .filter(tile -> WangLayout.isInside(tile.getValue(), place) == isInside)
                .map(tile -> colours.computeIfAbsent(new WangSpot(tile.getKey(), place), this::colourAt))
                .toList();
    }

    /** Alpha first. */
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

    private static double stray(List<double[]> side) {
        double[] mean = mean(side);
        return side.stream().mapToDouble(colour -> distance(colour, mean)).max().orElse(0);
    }

    private static double[] mean(List<double[]> side) {
        double[] mean = new double[CHANNELS];
        side.forEach(colour -> Arrays.setAll(mean, channel -> mean[channel] + colour[channel] / side.size()));
        return mean;
    }

    private static double distance(double[] one, double[] other) {
        return Math.sqrt(IntStream.range(0, CHANNELS)
                .mapToDouble(i -> (one[i] - other[i]) * (one[i] - other[i]))
                .sum());
    }
}
