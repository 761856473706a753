package dev.groundline.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.scene.Stagger;
import dev.groundline.scene.Tileset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GridProjectionTest {
    static Stream<GridProjection> grids() {
        return Arrays.stream(GridShape.values())
                .flatMap(shape -> Arrays.stream(Stagger.values()).map(Tileset.DEFAULT.withGrid(shape)::withStagger))
                .flatMap(tileset -> Stream.of(
                        tileset.withSize(new Size(32, 16)),
                        tileset.withSize(new Size(27, 31)).withSide(9)))
                .map(tileset -> GridProjection.of(tileset, new Point(40, -7)))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("grids")
    void everyPointLiesInTheOutlineOfItsCellAndOfNoNeighbour(GridProjection grid) {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            Point point = new Point(random.nextDouble() * 400 - 200, random.nextDouble() * 400 - 200);
            CellIndex cell = grid.cellAt(point);
            List<Point> outline = grid.outline(cell.column(), cell.row());

            assertThat(Polygons.contains(outline, point.x(), point.y())).isTrue();
            assertThat(grid.neighbours(cell.column(), cell.row()))
                    .hasSameSizeAs(outline)
                    .allSatisfy(next -> {
                        List<Point> beside = grid.outline(next.column(), next.row());
                        assertThat(Polygons.contains(beside, point.x(), point.y()))
                                .isFalse();
                        assertThat(beside).filteredOn(outline::contains).hasSize(2);
                    });
            Region one = new Region(cell.column(), cell.row(), 1, 1);
            Region block = grid.cellsIn(new Bounds(
                    point.x() - random.nextInt(90),
                    point.y() - 0.01,
                    point.x() + 0.01,
                    point.y() + random.nextInt(90)));
            assertThat(block.intersection(one)).isEqualTo(one);
        }
    }
}
