package dev.groundline.format;

import dev.groundline.scene.Baseline;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellRuns;
import dev.groundline.scene.Level;
import dev.groundline.scene.Limits;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.List;

/** The rules of tilesets and of maps that one file can be held to. */
final class TileRules {
    private final DocumentRules rules;
    private final ProblemCollector findings;

    TileRules(DocumentRules rules, ProblemCollector findings) {
        this.rules = rules;
        this.findings = findings;
    }

    void scene(Scene scene) {
        if (scene.tileset() instanceof Tileset tileset) {
            tileset(tileset, "/tileset");
        }
        long cells = 0;
        for (int i = 0; i < scene.levels().size(); i++) {
            Level level = scene.levels().get(i);
            cells += map(level.tiles(), level.layers(), "/levels/" + i);
        }
        for (int i = 0; i < scene.planes().size(); i++) {
            if (scene.planes().get(i).content() instanceof PlaneContent.Tiles tiles) {
                cells += map(tiles.tiles(), tiles.layers(), "/planes/" + i);
            }
        }
        if (cells > FileLimits.TILES) {
            String message = "The scene's rows span " + Words.count(cells, "cell") + ", and the limit is "
                    + Words.count(FileLimits.TILES) + ". Split it into several scenes.";
            findings.refused("/levels", null, "limit", message);
        }
    }

    void tileset(Tileset tileset, String pointer) {
        for (String name : tileset.kinds().keySet()) {
            if (name.codePointCount(0, name.length()) != 1 || name.equals(" ")) {
                String message = "The tile kind " + Words.quote(name)
                        + " must be named by one character, other than a space. Rename it.";
                findings.refused(Pointers.child(pointer + "/kinds", name), null, "tile-name", message);
            }
        }
        rules.uniqueIds(pointer + "/sheets", tileset.sheets());
        for (int i = 0; i < tileset.sheets().size() && !findings.isFull(); i++) {
            sheet(tileset.sheets().get(i), pointer + "/sheets/" + i);
        }
    }

    private void sheet(TileSheet sheet, String pointer) {
        String id = sheet.id();
        if (!id.isEmpty() && !Cell.isSheetId(id)) {
            String message = "Cells cannot name the sheet " + Words.quote(id)
                    + ". Use only the letters A to Z, digits, _ and -.";
            findings.broken(pointer + "/id", id, "tile-name", message);
        }
        for (int row = 0; row < sheet.walk().size(); row++) {
            String others = sheet.walk().get(row).replaceAll("[#. ]", "");
            if (!others.isEmpty()) {
                String message = Words.quote(others.substring(0, others.offsetByCodePoints(0, 1)))
                        + " says nothing of walking. Use # for a tile that blocks, . for an open one, or a space.";
                findings.broken(pointer + "/walk/" + row, id, "invalid-value", message);
            }
        }
        sheet.tiles().forEach((name, tile) -> {
            String owner = Pointers.child(pointer + "/tiles", name);
            tileName(name, owner, id);
            for (int step = 0; step < tile.animation().size(); step++) {
                tileName(tile.animation().get(step), owner + "/animation/" + step, id);
            }
            if (tile.baseline() instanceof Baseline.Sloped slope) {
                rules.risingCorners(slope, owner, id);
            }
        });
        rules.uniqueIds(pointer + "/terrains", sheet.terrains());
    }

    private void tileName(String name, String pointer, String sheet) {
        if (Cell.named(sheet, name) == null) {
            String message =
                    Words.quote(name) + " is no tile's name. Give its column in capitals and its row from 1, as in C4.";
            findings.broken(pointer, sheet, "tile-name", message);
        }
    }

    /** Returns the cells that it counts for: those of each layer's rectangle, or if more of the rectangle round all. */
    private long map(List<String> letters, List<TileLayer> layers, String pointer) {
        rules.uniqueIds(pointer + "/layers", layers);
        long columns = letters.stream()
                .mapToInt(row -> row.codePointCount(0, row.length()))
                .max()
                .orElse(0);
        long rows = letters.size();
        long cells = columns * rows;
        for (int i = 0; i < layers.size(); i++) {
            TileLayer layer = layers.get(i);
            long widest = layer.rows().stream().mapToLong(CellRuns::width).max().orElse(0);
            if (widest > Limits.TILE_COLUMNS) {
                String message = "A row spans " + Words.count(widest, "cell") + ", and the limit is "
                        + Words.count(Limits.TILE_COLUMNS) + ". Correct the count after its *.";
                findings.refused(pointer + "/layers/" + i + "/rows", layer.id(), "limit", message);
            } else {
                cells += widest * layer.rows().size();
                columns = Math.max(columns, widest);
                rows = Math.max(rows, layer.rows().size());
            }
        }
        return Math.max(cells, columns * rows);
    }
}
