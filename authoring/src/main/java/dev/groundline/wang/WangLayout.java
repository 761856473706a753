package dev.groundline.wang;

import static dev.groundline.scene.WangSet.Match.BOTH;
import static dev.groundline.scene.WangSet.Match.CORNERS;
import static dev.groundline.scene.WangSet.Match.EDGES;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.WangSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The usual arrangements of a terrain's tiles on a sheet. Each tile is the sum of the {@link WangId places} that are
 * inside the terrain: 1 for the top edge, 2 for the top right corner, and so on clockwise. A dash is a gap.
 */
public enum WangLayout {
    BLOCK("3×3 block", CORNERS, "8 40 32 / 10 170 160 / 2 130 128"),
    INNER_CORNERS("2×2 inner corners of a block", CORNERS, "162 138 / 168 42"),
    BLOCK_INNER_RIGHT(
            "3×3 block, inner corners to its right", CORNERS, "8 40 32 162 138 / 10 170 160 168 42 / 2 130 128 - -"),
    BLOCK_INNER_LOW_RIGHT(
            "3×3 block, inner corners to its lower right",
            CORNERS,
            "8 40 32 - - / 10 170 160 162 138 / 2 130 128 168 42"),
    BLOCK_INNER_BELOW(
            "3×3 block, inner corners below", CORNERS, "8 40 32 / 10 170 160 / 2 130 128 / 162 138 - / 168 42 -"),
    BLOCK_INNER_ABOVE(
            "3×3 block, inner corners above (LPC)", CORNERS, "- 162 138 / - 168 42 / 8 40 32 / 10 170 160 / 2 130 128"),
    CORNERS_16("16 corner tiles", CORNERS, "32 10 168 40 / 136 42 170 162 / 2 130 138 160 / 0 8 34 128"),
    CORNERS_COUNTED(
            "16 corner tiles, in binary order", CORNERS, "0 2 8 10 / 32 34 40 42 / 128 130 136 138 / 160 162 168 170"),
    EDGES_16("16 edge tiles", EDGES, "16 20 84 80 / 17 21 85 81 / 1 5 69 65 / 0 4 68 64"),
    EDGES_BLOCK_FIRST("16 edge tiles, 3×3 block first", EDGES, "20 84 80 16 / 21 85 81 17 / 5 69 65 1 / 4 68 64 0"),
    EDGES_COUNTED("16 edge tiles, in binary order", EDGES, "0 1 4 5 / 16 17 20 21 / 64 65 68 69 / 80 81 84 85"),
    BLOB_GODOT(
            "47 tiles, 12×4 (Godot)",
            BOTH,
            """
        16 20 84 80 213 92 116 87 28 125 124 112 / 17 21 85 81 29 127 253 113 31 119 - 245 /
        1 5 69 65 23 223 247 209 95 255 221 241 / 0 4 68 64 117 71 197 93 7 199 215 193"""),
    BLOB_TILESETTER(
            "47 tiles, 11×5 (Tilesetter)",
            BOTH,
            """
        28 124 112 16 20 116 92 80 84 221 - / 31 255 241 17 23 247 223 209 215 119 - /
        7 199 193 1 29 253 127 113 125 93 117 / 4 68 64 0 5 197 71 65 69 87 213 / - - - - 21 245 95 81 85 - -"""),
    BLOB_GAMEMAKER(
            "47 tiles, 8×6 (GameMaker)",
            BOTH,
            """
        255 127 253 125 247 119 245 117 / 223 95 221 93 215 87 213 85 / 31 29 23 21 124 116 92 84 /
        241 209 113 81 199 71 197 69 / 17 68 28 20 112 80 193 65 / 7 5 16 4 1 64 0 -"""),
    BLOB_8X6(
            "47 tiles, 8×6 (Wang blob)",
            BOTH,
            """
        0 4 92 112 28 124 116 64 / 20 84 87 221 127 255 245 80 / 29 117 85 95 247 215 209 1 /
        23 213 81 31 253 125 113 16 / 21 69 93 119 223 255 241 17 / 5 68 71 193 7 199 197 65"""),
    BLOB_7X7(
            "47 tiles, 7×7 (Wang blob)",
            BOTH,
            """
        0 4 92 124 116 80 - / 16 20 87 223 241 21 64 / 29 117 85 71 221 125 112 / 31 253 113 28 127 247 209 /
        23 199 213 95 255 245 81 / 5 84 93 119 215 193 17 / - 1 7 197 69 68 65""");

    private static final int GAP = -1;

    private final String label;
    private final WangSet.Match match;

    @SuppressWarnings("ImmutableEnumChecker") // Its lists cannot be changed.
    private final List<List<Integer>> sums;

    WangLayout(String label, WangSet.Match match, String table) {
        this.label = label;
        this.match = match;
        sums = Stream.of(table.split("/", -1))
                .map(row -> Stream.of(row.strip().split(" ", -1))
                        .map(sum -> sum.equals("-") ? GAP : Integer.parseInt(sum))
                        .toList())
                .toList();
    }

    public String label() {
        return label;
    }

    public WangSet.Match match() {
        return match;
    }

    public int columns() {
        return sums.get(0).size();
    }

    public int rows() {
        return sums.size();
    }

    /**
     * A set with the tiles of a block added. It should have this layout's {@link #match}.
     *
     * @param inside the terrain that the block is of, from 1
     * @param outside the terrain round it, or 0 where it is see-through
     */
    public WangSet addTo(WangSet set, CellIndex topLeft, int inside, int outside) {
        WangSet result = set;
        for (Map.Entry<CellIndex, Integer> tile : tilesAt(topLeft).entrySet()) {
            int sum = tile.getValue();
            WangId id = WangId.NONE;
            for (int place : WangId.placesOf(match)) {
                id = id.with(place, isInside(sum, place) ? inside : outside);
            }
            // Among edge tiles on a ground, the one that joins nothing is the bare ground.
            boolean isGround = match == EDGES && sum == 0 && outside != 0;
            if (match != CORNERS && !isGround && id.body() != inside) {
                id = id.with(WangId.MIDDLE, inside);
            }
            CellIndex at = tile.getKey();
            result = id.putIn(result, Cell.of("", at.column(), at.row()).name());
        }
        return result;
    }

    static boolean isInside(int sum, int place) {
        return (sum >> place & 1) != 0;
    }

    int tileCount() {
        return tilesAt(new CellIndex(0, 0)).size();
    }

    /** The sum of each tile, by its place on a sheet. */
    Map<CellIndex, Integer> tilesAt(CellIndex topLeft) {
        Map<CellIndex, Integer> tiles = new LinkedHashMap<>();
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) {
                int sum = sums.get(row).get(column);
                if (sum != GAP) {
                    tiles.put(new CellIndex(topLeft.column() + column, topLeft.row() + row), sum);
                }
            }
        }
        return tiles;
    }
}
