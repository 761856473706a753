package dev.groundline.benchmarks;

import dev.groundline.navigation.Spot;
import dev.groundline.navigation.Terrain;
import dev.groundline.navigation.TileFloor;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A map of open and blocked cells, with queries between open cells. Cells are indexed row by row.
 *
 * @param footprints if there are any, our ground is a plain floor less these, and the cells are for the baseline alone
 */
record GridMap(String name, int width, int height, BitSet open, List<List<Point>> footprints, List<Query> queries) {
    static final int TILE = 32;

    record Query(int from, int to) {}

    /** Reads a Moving AI map, and takes {@code count} of its scenario's queries, evenly from shortest to longest. */
    static GridMap read(Path folder, String name, int count) throws IOException {
        List<String> rows = Files.readAllLines(folder.resolve(name + ".map")).stream()
                .skip(4)
                .toList();
        int width = rows.get(0).length();
        String cells = String.join("", rows);
        BitSet open = new BitSet();
        for (int i = 0; i < cells.length(); i++) {
            open.set(i, cells.charAt(i) == '.');
        }
        List<String> lines = Files.readAllLines(folder.resolve(name + ".map.scen")).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .toList();
        List<Query> queries = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String[] words = lines.get((2 * i + 1) * lines.size() / (2 * count)).split("\\s+", -1);
            queries.add(new Query(
                    Integer.parseInt(words[5]) * width + Integer.parseInt(words[4]),
                    Integer.parseInt(words[7]) * width + Integer.parseInt(words[6])));
        }
        return new GridMap(name, width, rows.size(), open, List.of(), queries);
    }

    Terrain terrain() {
        Terrain terrain = new Terrain(width * TILE, height * TILE, 1, !footprints.isEmpty());
        if (footprints.isEmpty()) {
            terrain.setTiles(
                    0, new TileFloor(GridProjection.square(new Size(TILE, TILE)), width, height, open, new BitSet()));
        }
        for (int i = 0; i < footprints.size(); i++) {
            terrain.put("prop " + i, 0, true, footprints.get(i));
        }
        return terrain;
    }

    Spot centre(int cell) {
        int row = cell / width;
        return new Spot((cell % width + 0.5) * TILE, (row + 0.5) * TILE, 0);
    }

    boolean isOpen(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && open.get(y * width + x);
    }
}
