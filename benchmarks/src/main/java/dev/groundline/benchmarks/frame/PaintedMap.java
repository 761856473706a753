package dev.groundline.benchmarks.frame;

import dev.groundline.art.Bitmap;
import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/**
 * A map of 1024 by 1024 cells in four layers, from a fixed seed: solid ground, patches of another terrain with ragged
 * edges, small things strewn about, and tree crowns.
 */
public final class PaintedMap {
    public static final int SIDE = 1024;

    /** Of the sheet, whose rows each hold one sort of tile. */
    private static final int COLUMNS = 32;

    private static final int SOLID_ROWS = 2;
    private static final int ROWS = 6;

    private PaintedMap() {}

    /** Its sheet is saved in a folder. */
    public static Scene of(int tile, Path folder) throws IOException {
        Path image = folder.resolve("sheet-" + tile + ".png");
        SafeFiles.write(image, PngWriter.write(sheet(tile)));
        Random random = new Random(1);
        List<TileLayer> layers = List.of(
                layer("ground", (column, row) -> any(0, random)),
                layer(
                        "patches",
                        (column, row) -> wave(column, row) < 0 ? null : any(wave(column, row) > 0.5 ? 1 : 2, random)),
                layer("things", (column, row) -> random.nextInt(5) == 0 ? any(3, random) : null),
                layer(
                        "crowns",
                        (column, row) -> wave(2 * row, 2 * column) < 0.8 ? null : any(4 + random.nextInt(2), random)));
        TileSheet sheet = TileSheet.DEFAULT.withId("sheet").withPicture(Picture.DEFAULT.withImage(FilePath.of(image)));
        return Scene.DEFAULT
                .withView(Contender.VIEW)
                .withSize(new Size(SIDE * tile, SIDE * tile))
                .withTileset(Tileset.DEFAULT.withSize(new Size(tile, tile)).withSheets(List.of(sheet)))
                .withLevels(List.of(Level.MAIN.withLayers(layers)));
    }

    private static TileLayer layer(String id, CellGrid.CellSource cells) {
        return TileLayer.DEFAULT.withId(id).withCells(CellGrid.of("sheet", SIDE, SIDE, cells));
    }

    private static Cell any(int sheetRow, Random random) {
        return Cell.of("sheet", random.nextInt(COLUMNS), sheetRow);
    }

    /** From -2 to 2. */
    private static double wave(int column, int row) {
        return Math.sin(column / 4.3 + Math.sin(row / 3.1)) + Math.sin(row / 2.9 + column / 11.0);
    }

    /** Below the solid rows, each tile is a blob with clear corners. */
    private static Bitmap sheet(int tile) {
        Random random = new Random(2);
        int width = COLUMNS * tile;
        int[] pixels = new int[width * ROWS * tile];
        for (int i = 0; i < pixels.length; i++) {
            int x = i % width;
            int y = i / width;
            int row = y / tile;
            double radius = (row == 3 ? 0.3 : 0.5) + 0.02 * (x / tile % 8);
            boolean painted = row < SOLID_ROWS
                    || Math.hypot((x % tile + 0.5) / tile - 0.5, (y % tile + 0.5) / tile - 0.5) < radius;
            pixels[i] = painted ? 0xff000000 | (0x305020 + 0x181004 * row + 0x010101 * random.nextInt(40)) : 0;
        }
        return new Bitmap(width, ROWS * tile, pixels);
    }
}
