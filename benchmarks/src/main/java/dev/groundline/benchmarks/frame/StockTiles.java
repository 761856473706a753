package dev.groundline.benchmarks.frame;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A stack of tile levels in stock libGDX. Each cell in view draws only its topmost tile, unblended, and then one
 * translucent tile for each level between that and the viewer.
 */
final class StockTiles extends StockAtlas {
    private final Art shade;
    private final Art[][] topTiles;
    private final int[][] depths;

    StockTiles(Scene scene) {
        int[] tint = new int[BenchmarkScenes.TILE * BenchmarkScenes.TILE];
        Arrays.fill(
                tint,
                Bitmap.premultiply(Objects.requireNonNull(scene.depthTint()).argb()));
        shade = pack(Frame.of(new Bitmap(BenchmarkScenes.TILE, BenchmarkScenes.TILE, tint)));
        Map<String, TileKind> kinds = ((Tileset) Objects.requireNonNull(scene.tileset())).kinds();
        List<String> floor = scene.levels().get(0).tiles();
        topTiles = new Art[floor.size()][floor.get(0).length()];
        depths = new int[floor.size()][floor.get(0).length()];
        for (int level = 0; level < BenchmarkScenes.LEVELS; level++) {
            List<String> rows = scene.levels().get(level).tiles();
            for (int y = 0; y < rows.size(); y++) {
                for (int x = 0; x < rows.get(y).length(); x++) {
                    TileKind kind = kinds.get(rows.get(y).substring(x, x + 1));
                    if (kind != null) {
                        topTiles[y][x] = pack(kind.picture());
                        depths[y][x] = BenchmarkScenes.LEVELS - 1 - level;
                    }
                }
            }
        }
    }

    @Override
    public void draw(int cameraX) {
        batch.begin();
        batch.disableBlending();
        drawCells(cameraX, false);
        batch.enableBlending();
        drawCells(cameraX, true);
        batch.end();
    }

    private void drawCells(int cameraX, boolean shades) {
        for (int y = 0; y < topTiles.length; y++) {
            for (int x = cameraX / BenchmarkScenes.TILE; x * BenchmarkScenes.TILE < cameraX + VIEW.width(); x++) {
                for (int i = shades ? depths[y][x] : 1; i > 0; i--) {
                    draw(shades ? shade : topTiles[y][x], x * BenchmarkScenes.TILE - cameraX, y * BenchmarkScenes.TILE);
                }
            }
        }
    }
}
