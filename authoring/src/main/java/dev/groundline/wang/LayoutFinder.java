package dev.groundline.wang;

import static dev.groundline.wang.PlaceColours.distance;
import static dev.groundline.wang.PlaceColours.mean;
import static dev.groundline.wang.PlaceColours.stray;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.scene.WangSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** The share of a block's tiles that must be clear, for their corners to be read one by one. */
    private static final double LEAST_CLEAR = 0.8;

    private static final double HALF_OPAQUE = 128;

    private final PlaceColours colours;

    /**
     * A block of a sheet.
     *
     * @param isSeeThrough whether nothing lies round its terrain, rather than a second one
     * @param innerCorners the top left of those of a plain block, where they lie apart from it
     */
    public record FoundLayout(
            WangLayout layout, CellIndex topLeft, boolean isSeeThrough, @Nullable CellIndex innerCorners) {
        public FoundLayout(WangLayout layout, CellIndex topLeft, boolean isSeeThrough) {
            this(layout, topLeft, isSeeThrough, null);
        }

        /** A set of this block alone. {@code outside} names the second terrain, if there is one. */
        public WangSet toSet(String id, String inside, String outside) {
            WangSet empty = WangSet.DEFAULT
                    .withId(id)
                    .withMatch(layout.match())
                    .withNames(isSeeThrough ? List.of(inside) : List.of(inside, outside));
            int around = isSeeThrough ? 0 : 2;
            WangSet set = layout.addTo(empty, topLeft, 1, around);
            return innerCorners == null ? set : WangLayout.INNER_CORNERS.addTo(set, innerCorners, 1, around);
        }
    }

    /**
     * @param tiles each tile's picture; null where there is none
     * @param diamond the size of the cell at the foot of each picture, or null for square tiles
     */
    public LayoutFinder(Function<CellIndex, @Nullable Bitmap> tiles, @Nullable Size diamond) {
        colours = new PlaceColours(tiles, diamond);
    }

    /** The layouts within a block of tiles, the largest first. No two share a tile. */
    public List<FoundLayout> in(Region block) {
        List<FoundLayout> found = new ArrayList<>();
        Set<CellIndex> taken = new HashSet<>();
        List<WangLayout> whole = Stream.of(WangLayout.values())
                .filter(layout -> layout != WangLayout.BLOCK && layout != WangLayout.INNER_CORNERS)
                .sorted(Comparator.comparingInt(layout -> -layout.tileCount()))
                .toList();
        for (WangLayout layout : whole) {
            placesOf(layout, block).forEach(at -> claim(layout, at, null, taken).ifPresent(found::add));
        }
        // Any round thing of three tiles by three looks like a block, so one must have inner corners, or be pointed
        // out.
        List<CellIndex> inner = placesOf(WangLayout.INNER_CORNERS, block);
        for (CellIndex at : placesOf(WangLayout.BLOCK, block)) {
            inner.stream()
                    .sorted(Comparator.comparingDouble(
                            corners -> Math.hypot(corners.column() - at.column(), corners.row() - at.row())))
                    .forEach(corners ->
                            claim(WangLayout.BLOCK, at, corners, taken).ifPresent(found::add));
            if (block.width() == 3 && block.height() == 3) {
                claim(WangLayout.BLOCK, at, null, taken).ifPresent(found::add);
            }
        }
        return found;
    }

    /** The top left of each place in a block where a layout fits. */
    private List<CellIndex> placesOf(WangLayout layout, Region block) {
        List<CellIndex> places = new ArrayList<>();
        for (int row = block.y(), lastRow = block.bottom() - layout.rows(); row <= lastRow; row++) {
            for (int column = block.x(), last = block.right() - layout.columns(); column <= last; column++) {
                CellIndex at = new CellIndex(column, row);
                if (fits(layout, layout.tilesAt(at))) {
                    places.add(at);
                }
            }
        }
        return places;
    }

    /** Takes a layout's tiles, if they are free and all of the same two colours. */
    private Optional<FoundLayout> claim(
            WangLayout layout, CellIndex at, @Nullable CellIndex inner, Set<CellIndex> taken) {
        Map<CellIndex, Integer> tiles = layout.tilesAt(at);
        Map<CellIndex, Integer> more = inner == null ? Map.of() : WangLayout.INNER_CORNERS.tilesAt(inner);
        boolean areApart = Collections.disjoint(tiles.keySet(), more.keySet());
        tiles.putAll(more);
        if (!areApart || !Collections.disjoint(taken, tiles.keySet()) || !fits(layout, tiles)) {
            return Optional.empty();
        }
        taken.addAll(tiles.keySet());
        double[] outside = mean(side(tiles, WangId.placesOf(layout.match())[0], false));
        return Optional.of(new FoundLayout(layout, at, outside[0] < HALF_OPAQUE, inner));
    }

    /**
     * Reads the corners of tiles of two terrains that lie in any arrangement, such as a pond drawn over six tiles by six.
     * Tiles with a corner of neither colour are left out. Empty where the block is not clearly such a set.
     *
     * @param outside names the terrain at the block's top left, unless that is see-through
     */
    public Optional<WangSet> readCorners(Region block, String id, String inside, String outside) {
        int[] corners = WangId.placesOf(WangSet.Match.CORNERS);
        Map<CellIndex, List<double[]>> drawn = new LinkedHashMap<>();
        for (int row = block.y(); row < block.bottom(); row++) {
            for (int column = block.x(); column < block.right(); column++) {
                CellIndex tile = new CellIndex(column, row);
                if (IntStream.of(corners).anyMatch(place -> colours.at(tile, place)[0] >= HALF_OPAQUE)) {
                    drawn.put(
                            tile,
                            IntStream.of(corners)
                                    .mapToObj(place -> colours.at(tile, place))
                                    .toList());
                }
            }
        }
        List<double[]> sides = PlaceColours.twoCommonest(
                drawn.values().stream().flatMap(List::stream).toList(),
                colours.at(new CellIndex(block.x(), block.y()), 7));
        double contrast = distance(sides.get(0), sides.get(1));
        boolean isSeeThrough = sides.get(0)[0] < HALF_OPAQUE;
        WangSet set = WangSet.DEFAULT.withId(id).withNames(isSeeThrough ? List.of(inside) : List.of(inside, outside));
        for (CellIndex tile : drawn.keySet()) {
            WangId read = WangId.NONE;
            boolean isClear = true;
            for (int place : corners) {
                boolean isInside = distance(colours.at(tile, place), sides.get(1)) < MOST_STRAY * contrast;
                isClear &= isInside || distance(colours.at(tile, place), sides.get(0)) < MOST_STRAY * contrast;
                read = read.with(place, isInside ? 1 : isSeeThrough ? 0 : 2);
            }
            set = isClear
                    ? read.putIn(set, Cell.of(id, tile.column(), tile.row()).name())
                    : set;
        }
        boolean isSet = contrast >= LEAST_CONTRAST
                && set.tiles().size() >= LEAST_CLEAR * drawn.size()
                && Set.copyOf(set.tiles().values()).size() >= WangLayout.BLOCK.tileCount();
        return isSet ? Optional.of(set) : Optional.empty();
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
                .map(tile -> colours.at(tile.getKey(), place))
                .toList();
    }
}
