package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TileMap;
import dev.groundline.world.World;
import java.util.BitSet;
import java.util.List;

/** Checks that rows are spelled with the tileset's kinds, and that each stair has its other half. */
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
            }
        }
        for (int level = 0; level < scene.levels().size(); level++) {
            checks.letters(scene.levels().get(level).tiles(), "/levels/" + level + "/tiles");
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

    private void stairs(int level) {
        TileMap map = world.tiles().map(level);
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                TileKind kind = kindAt(level, column, row);
                if (kind.up() || kind.down()) {
                    stair(kind, level, column, row);
                }
            }
        }
    }

    private void stair(TileKind kind, int level, int column, int row) {
        boolean leadsUp = kind.up() && kindAt(level + 1, column, row).down();
        boolean leadsDown = kind.down() && kindAt(level - 1, column, row).up();
        String fault;
        // A tile that goes both ways also serves as the top or the bottom of a shaft.
        if (!leadsUp && !leadsDown) {
            fault = kind.up()
                    ? " leads up, but there is no down tile directly above it. Paint one there, or remove this."
                    : " leads down, but there is no up tile directly below it. Paint one there, or remove this.";
        } else if (!kind.walk()) {
            fault = " cannot be walked on, so nobody can take it. Give its kind \"walk\": true.";
        } else {
            return;
        }
        String text = scene.levels().get(level).tiles().get(row);
        String message = "The stair in " + cell(column, row) + fault;
        report.addAtLetter(ProblemCode.LONE_STAIRS, "/levels/" + level + "/tiles/" + row, text, column, message);
    }

    private TileKind kindAt(int level, int column, int row) {
        Tile tile = level < 0 || level >= scene.levels().size()
                ? null
                : world.tiles().map(level).at(column, row);
        return tile == null ? TileKind.DEFAULT : tile.kind();
    }

    private static String cell(int column, int row) {
        return "column " + (column + 1) + " of row " + (row + 1);
    }
}
