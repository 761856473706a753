package dev.groundline.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.GridShape;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.scene.Stagger;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridGroundTest {
    private static final int SIDE = 24;

    /** With the last three seeds, one buffer of all the diamonds at once would open walls or lose floor. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 6, 7, 38, 253, 485})
    void someoneWithARadiusReachesJustTheCellsThatShareEdges(int seed) {
        Random random = new Random(seed);
        Tileset tileset = Tileset.DEFAULT
                .withGrid(List.of(GridShape.values()).get(seed % 4))
                .withStagger(List.of(Stagger.values()).get(random.nextInt(4)))
                .withSize(new Size(10 + random.nextInt(50), 10 + random.nextInt(40)));
        GridProjection grid = GridProjection.of(tileset, new Point(random.nextInt(100) - 50, random.nextInt(100) - 50));
        BitSet open = new BitSet();
        BitSet solid = new BitSet();
        double share = 0.5 + random.nextDouble() * 0.4;
        IntStream.range(0, SIDE * SIDE).forEach(cell -> (random.nextDouble() < share ? open : solid).set(cell));
        Terrain terrain = new Terrain(100, 100, 1, false);
        terrain.setTiles(0, new TileFloor(grid, SIDE, SIDE, open, solid));
        Ground ground = terrain.ground(2);
        int start = open.nextSetBit(SIDE * SIDE / 2);
        BitSet joined = new BitSet();
        flood(grid, open, start, joined);

        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            assertThat(ground.contains(centre(grid, cell))).isEqualTo(open.get(cell));
            if (open.get(cell)) {
                assertThat(ground.connects(centre(grid, start), centre(grid, cell)))
                        .isEqualTo(joined.get(cell));
            }
        }
    }

    private static void flood(GridProjection grid, BitSet open, int cell, BitSet joined) {
        if (open.get(cell) && !joined.get(cell)) {
            joined.set(cell);
            grid.neighbours(cell % SIDE, cell / SIDE).stream()
                    .filter(next -> Math.min(next.column(), next.row()) >= 0 && next.column() < SIDE)
                    .forEach(next -> flood(grid, open, next.row() * SIDE + next.column(), joined));
        }
    }

    private static Spot centre(GridProjection grid, int cell) {
        return new Spot(grid.centre(cell % SIDE, cell / SIDE), 0);
    }
}
