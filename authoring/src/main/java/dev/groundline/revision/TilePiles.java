package dev.groundline.revision;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns layers into one grid, with a tile for each different pile. Grids that are to be compared must come from one of these. */
final class TilePiles {
    private final Map<Long, Integer> tiles = new HashMap<>();

    /** By each layer's row. The versions of a map share most of them. */
    private final Map<List<String>, int[]> rows = new HashMap<>();

    TileGrid stack(List<List<String>> layers) {
        int height = layers.stream().mapToInt(List::size).max().orElse(0);
        return new TileGrid(IntStream.range(0, height)
                .mapToObj(row -> layers.stream()
                        .map(layer -> row < layer.size() ? layer.get(row) : "")
                        .toList())
                .map(across -> rows.computeIfAbsent(across, this::pileUp))
                .toArray(int[][]::new));
    }

    private int[] pileUp(List<String> layers) {
        List<int[]> lines = layers.stream().map(TileGrid::tilesOf).toList();
        int[] piles = new int[lines.stream().mapToInt(line -> line.length).max().orElse(0)];
        Arrays.fill(piles, TileGrid.EMPTY);
        for (int layer = 0; layer < lines.size(); layer++) {
            int[] line = lines.get(layer);
            for (int column = 0; column < line.length; column++) {
                if (line[column] != TileGrid.EMPTY) {
                    long pile = ((long) piles[column] * lines.size() + layer) * (Character.MAX_CODE_POINT + 1)
                            + line[column];
                    piles[column] = tiles.computeIfAbsent(pile, added -> TileGrid.EMPTY + 1 + tiles.size());
                }
            }
        }
        return piles;
    }
}
