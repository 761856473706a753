package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.CellRuns;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.tiles.CellWalking;
import dev.groundline.tiles.LoadedLayer;
import dev.groundline.tiles.TileMap;
import dev.groundline.tiles.TilePalette;
import dev.groundline.world.World;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks that rows are spelled with the tileset's tiles, and that each stair has its other half. */
final class TileChecks {
    private final World world;
    private final Scene scene;
    private final CheckReport report;

    private TileChecks(World world, CheckReport report) {
        this.world = world;
        this.scene = world.scene();
        this.report = report;
    }

    /** False where the scene names a tileset that cannot be read. */
    static boolean hasTileset(World world) {
        return !(world.scene().tileset() instanceof TilesetSource.Shared shared)
                || world.assets()
                                .documents()
                                .read(shared.file().from(world.file()), Tileset.class)
                                .value()
                        != null;
    }

    static void check(World world, CheckReport report) {
        if (!hasTileset(world) || report.isDamaged("/tileset")) {
            return;
        }
        TileChecks checks = new TileChecks(world, report);
        Scene scene = world.scene();
        for (int i = 0; i < scene.planes().size(); i++) {
            if (scene.planes().get(i).content() instanceof PlaneContent.Tiles rows) {
                checks.letters(rows.tiles(), "/planes/" + i + "/tiles");
                checks.layers(rows.layers(), "/planes/" + i);
            }
        }
        for (int level = 0; level < scene.levels().size(); level++) {
            checks.letters(scene.levels().get(level).tiles(), "/levels/" + level + "/tiles");
            checks.layers(scene.levels().get(level).layers(), "/levels/" + level);
            checks.stairs(level);
        }
    }

    /** Reports each unknown letter once, where it first stands. */
    private void letters(List<String> rows, String pointer) {
        if (scene.tileset() == null) {
            if (rows.stream().anyMatch(row -> !row.isBlank())) {
                String message =
                        "There are tiles here, but the scene has no \"tileset\". Add one that has their kinds.";
                report.add(ProblemCode.UNKNOWN_TILE, pointer, message);
            }
            return;
        }
        BitSet met = new BitSet();
        met.set(' ');
        world.tiles().palette().tileset().kinds().keySet().forEach(name -> name.codePoints()
                .forEach(met::set));
        for (int row = 0; row < rows.size(); row++) {
            int[] letters = rows.get(row).codePoints().toArray();
            for (int column = 0; column < letters.length; column++) {
                if (!met.get(letters[column])) {
                    met.set(letters[column]);
                    String message = "The tileset has no kind " + Words.quote(Character.toString(letters[column]))
                            + ", which is first used in " + cell(column, row) + ". Add the kind, or use another.";
                    report.addAtLetter(ProblemCode.UNKNOWN_TILE, pointer + "/" + row, rows.get(row), column, message);
                }
            }
        }
    }

    /** Reports each cell that names no tile once, where it first stands in its layer. */
    private void layers(List<TileLayer> layers, String owner) {
        TilePalette palette = world.tiles().palette();
        for (int i = 0; i < layers.size(); i++) {
            TileLayer layer = layers.get(i);
            String pointer = owner + "/layers/" + i;
            String own = Objects.requireNonNullElse(layer.sheet(), "");
            boolean lacksOwn = layer.sheet() != null && palette.tileset().sheet(own) == null;
            if (lacksOwn) {
                report.add(ProblemCode.UNKNOWN_ID, pointer + "/sheet", noSheet(own));
            }
            Set<String> met = new HashSet<>();
            for (int row = 0; row < layer.rows().size() && !report.isFull(ProblemCode.UNKNOWN_TILE); row++) {
                String text = layer.rows().get(row);
                for (CellRuns runs = new CellRuns(text); runs.next(); ) {
                    Cell cell = met.add(runs.spelling()) ? Cell.read(runs.spelling(), own) : null;
                    if (cell != null
                            && !palette.has(cell)
                            && !(lacksOwn && cell.sheet().equals(own))) {
                        String message = Words.quote(runs.spelling()) + ", first used in " + cell(runs.column(), row)
                                + ", " + faultOf(cell);
                        report.addAtLetter(
                                ProblemCode.UNKNOWN_TILE,
                                pointer + "/rows/" + row,
                                text,
                                text.codePointCount(0, runs.offset()),
                                message);
                    }
                }
            }
        }
    }

    private String faultOf(Cell cell) {
        TilePalette palette = world.tiles().palette();
        if (!cell.isReadable()) {
            return "is no cell. Write . for none, or a tile as in C4, trees:C4, C4h, C4^1 or C4*3.";
        } else if (cell.sheet().isEmpty()) {
            return "names no sheet. Give the layer a \"sheet\".";
        }
        return palette.tileset().sheet(cell.sheet()) == null
                ? "cannot be found. " + noSheet(cell.sheet())
                : SheetChecks.outside(cell.sheet(), palette.sizeOf(cell.sheet()));
    }

    private String noSheet(String id) {
        List<String> known = world.tiles().palette().tileset().sheets().stream()
                .map(TileSheet::id)
                .toList();
        return Words.lacks(scene.tileset() == null ? "The scene" : "The tileset", "sheet", id, known);
    }

    private void stairs(int level) {
        TileMap map = world.tiles().map(level);
        int columns = map.columns();
        CellWalking walking = CellWalking.of(map);
        IntStream.concat(walking.up().stream(), walking.down().stream())
                .distinct()
                .forEach(index -> {
                    CellIndex at = new CellIndex(index % columns, index / columns);
                    String fault;
                    // A tile that goes both ways also serves as the top or the bottom of a shaft.
                    if (!world.levels().hasStairs(level, at) && !world.levels().hasStairs(level - 1, at)) {
                        fault = walking.up().get(index)
                                ? " leads up, but there is no down tile directly above it. Paint one there, or remove this."
                                : " leads down, but there is no up tile directly below it. Paint one there, or remove this.";
                    } else if (walking.blocked().get(index)) {
                        fault = " cannot be walked on, so nobody can take it. "
                                + (map.layers().size() == 1
                                        ? "Give its kind \"walk\": true."
                                        : "Make its tile open, and clear what blocks it.");
                    } else {
                        return;
                    }
                    addAt(
                            report,
                            ProblemCode.LONE_STAIRS,
                            world,
                            level,
                            at,
                            "The stair in " + cell(at.column(), at.row()) + fault);
                });
    }

    /** Adds a problem where the file spells the topmost tile of a level's cell. False where that has none. */
    static boolean addAt(CheckReport report, ProblemCode code, World world, int level, CellIndex at, String message) {
        List<LoadedLayer> layers = world.tiles().map(level).layers();
        for (int i = layers.size() - 1; i >= 0; i--) {
            LoadedLayer layer = layers.get(i);
            if (layer.at(at.column(), at.row()) != null) {
                String text = layer.source().rows().get(at.row());
                String rows = "/levels/" + level + (layer.isLetters() ? "/tiles/" : "/layers/" + (i - 1) + "/rows/");
                report.addAtLetter(
                        code,
                        rows + at.row(),
                        text,
                        layer.isLetters() ? at.column() : startOfRun(text, at.column()),
                        message);
                return true;
            }
        }
        return false;
    }

    private static int startOfRun(String row, int column) {
        CellRuns runs = new CellRuns(row);
        while (runs.next() && runs.endColumn() <= column) {}
        return row.codePointCount(0, runs.offset());
    }

    private static String cell(int column, int row) {
        return "column " + (column + 1) + " of row " + (row + 1);
    }
}
