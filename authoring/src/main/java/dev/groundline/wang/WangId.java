package dev.groundline.wang;

import dev.groundline.scene.WangSet;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The terrain at each place of a tile. Places 0 to 7 run clockwise from its top edge, so edges are even and corners
 * odd; on a diamond, place 0 is the upper right edge. Terrains count from 1, and 0 is none.
 *
 * @param around a byte for each of the eight places
 * @param middle 0 where the file gives none
 */
public record WangId(long around, int middle) {
    public static final int PLACES = 8;

    /** The place that stands for the middle of a tile, or for the whole of a cell. */
    public static final int MIDDLE = 8;

    public static final int MOST_TERRAINS = 255;
    public static final WangId NONE = new WangId(0, 0);

    private static final Pattern FORM = Pattern.compile("[0-9]{1,3}( +[0-9]{1,3}){7,8}");

    /** Null where the text is not eight or nine numbers. */
    public static @Nullable WangId parse(String text) {
        if (!FORM.matcher(text.strip()).matches()) {
            return null;
        }
        int[] terrains = Arrays.stream(text.strip().split(" +", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        return IntStream.of(terrains).anyMatch(terrain -> terrain > MOST_TERRAINS)
                ? null
                : of(place -> terrains[place]).with(MIDDLE, terrains.length > MIDDLE ? terrains[MIDDLE] : 0);
    }

    /** What a set says of a tile, such as {@code C4}. */
    public static WangId in(WangSet set, String tile) {
        return Objects.requireNonNullElse(parse(set.tiles().getOrDefault(tile, "")), NONE);
    }

    static WangId of(IntUnaryOperator terrainAt) {
        long around = 0;
        for (int place = 0; place < PLACES; place++) {
            around |= (long) terrainAt.applyAsInt(place) << (Byte.SIZE * place);
        }
        return new WangId(around, 0);
    }

    /** The places that count in a kind of set. */
    public static int[] placesOf(WangSet.Match match) {
        return IntStream.range(0, PLACES)
                .filter(place -> match != (place % 2 == 0 ? WangSet.Match.CORNERS : WangSet.Match.EDGES))
                .toArray();
    }

    public int at(int place) {
        return place == MIDDLE ? middle : (int) (around >>> (Byte.SIZE * place)) & MOST_TERRAINS;
    }

    public WangId with(int place, int terrain) {
        return place == MIDDLE
                ? new WangId(around, terrain)
                : new WangId(around ^ (long) (at(place) ^ terrain) << (Byte.SIZE * place), middle);
    }

    /** The set with this for one of its tiles. A tile of no terrain leaves the set. */
    public WangSet putIn(WangSet set, String tile) {
        Map<String, String> tiles = new LinkedHashMap<>(set.tiles());
        tiles.compute(tile, (same, old) -> equals(NONE) ? null : toString());
        return set.withTiles(tiles);
    }

    /** The terrain of the middle, or else the only one that the tile has, or else 0. */
    int body() {
        int[] terrains = IntStream.range(0, PLACES)
                .map(this::at)
                .filter(each -> each != 0)
                .distinct()
                .toArray();
        return middle != 0 || terrains.length != 1 ? middle : terrains[0];
    }

    @Override
    public String toString() {
        return IntStream.range(0, middle == 0 ? PLACES : PLACES + 1)
                .mapToObj(place -> String.valueOf(at(place)))
                .collect(Collectors.joining(" "));
    }
}
