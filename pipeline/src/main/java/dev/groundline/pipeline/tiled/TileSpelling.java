package dev.groundline.pipeline.tiled;

import dev.groundline.format.Words;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Point;
import dev.groundline.scene.TileKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Spells tile layers as rows of characters, and collects the kind that each character stands for. */
final class TileSpelling {
    /** Pairs of first and last code points: letters, digits, then ideographs and syllables, which are all one width. */
    private static final int[] ALPHABET = {
        'a', 'z', 'A', 'Z', '0', '9', 0x4e00, 0x9fff, 0xac00, 0xd7a3, 0x20000, 0x2a6df
    };

    private final MapConversion draft;
    private final Tilesets tilesets;
    private final Map<Integer, String> letters = new HashMap<>();
    private final Map<String, TileKind> kinds = new LinkedHashMap<>();

    TileSpelling(MapConversion draft, Tilesets tilesets) {
        this.draft = draft;
        this.tilesets = tilesets;
    }

    Map<String, TileKind> kinds() {
        return kinds;
    }

    List<String> rows(TiledCells grid) throws IOException {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < grid.box().height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < grid.box().width(); x++) {
                int cell = grid.at(x, y);
                String letter = letters.get(cell);
                if (letter == null) {
                    letter = newLetter(cell);
                    letters.put(cell, letter);
                }
                row.append(letter);
            }
            rows.add(row.toString().stripTrailing());
        }
        while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        return rows;
    }

    /** The drawing offset that all of a layer's tiles share. A plane has only one, so offsets that differ are lost. */
    Point offset(TiledCells grid, Element layer) throws IOException {
        Set<Point> offsets = new HashSet<>();
        for (int cell : grid.distinct()) {
            TiledTile tile = tilesets.find(cell);
            if (tile != null) {
                offsets.add(tile.offset());
            }
        }
        if (offsets.size() > 1) {
            draft.lost("the differing tile offsets", "layer", layer);
        }
        return offsets.size() == 1 ? offsets.iterator().next() : Point.ZERO;
    }

    private String newLetter(int cell) throws IOException {
        TiledTile tile = tilesets.find(cell);
        if (tile == null) {
            return " ";
        }
        String letter = nextLetter();
        kinds.put(letter, kind(tile, cell));
        return letter;
    }

    private TileKind kind(TiledTile tile, int cell) throws IOException {
        if (tile.tileset().get("tilerendersize", "tile").equals("grid")) {
            draft.lost("the stretching of tiles to the grid", "tileset", tile.tileset());
        }
        boolean x = (cell & TiledTile.FLIP_X) != 0;
        boolean y = (cell & TiledTile.FLIP_Y) != 0;
        // Tiled swaps the axes and then flips. A swap is a vertical flip and then a quarter turn.
        boolean turned = (cell & TiledTile.FLIP_DIAGONAL) != 0;
        return TileKind.DEFAULT
                .with()
                .picture(tile.picture())
                .flip(turned ? Axes.of(y, !x) : Axes.of(x, y))
                .turns(turned ? 1 : 0)
                .notes(CustomProperties.of(List.of(tile.details())))
                .build();
    }

    private String nextLetter() throws IOException {
        int index = kinds.size();
        for (int range = 0; range < ALPHABET.length; range += 2) {
            if (ALPHABET[range] + index <= ALPHABET[range + 1]) {
                return Character.toString(ALPHABET[range] + index);
            }
            index -= ALPHABET[range + 1] - ALPHABET[range] + 1;
        }
        throw new IOException("it uses more than " + Words.count(kinds.size()) + " different tiles. Split the map.");
    }
}
