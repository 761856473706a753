package dev.groundline.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CellGridTest {
    @Test
    void aRowSpellsSheetsFlipsBasesAndRepeats() {
        CellGrid grid = new CellGrid("ground", List.of("A1*2 . trees:AB12hdr2^3"));

        assertThat(grid.columns()).isEqualTo(4);
        assertThat(grid.at(1, 0)).isEqualTo(Cell.of("ground", 0, 0));
        assertThat(grid.at(2, 0)).isNull();
        assertThat(grid.at(3, 0)).isEqualTo(new Cell("trees", 27, 11, Cell.H | Cell.D, 2, 3));
        assertThat(grid.at(4, 0)).isNull();
        assertThat(grid.at(0, -1)).isNull();
    }

    @Test
    void spellingBecomesCanonicalAndKeepsWhatItCannotRead() {
        CellGrid grid = new CellGrid("g", List.of("  g:A1 A1*1  B2vh^0 a1 A0 A1*0 x*2*1 . .*3", ".", ""));

        assertThat(grid.map("g", cell -> cell).text()).containsExactly("A1*2 B2hv a1 A0 A1*0 x*2*1");
        assertThat(grid.map("other", cell -> cell).text().get(0)).startsWith("g:A1*2 g:B2hv a1");
    }

    @Test
    void aGlanceFindsEveryRowThatIsNotCanonical() {
        Random random = new Random(2);
        List<String> pieces = List.of(
                " ", " ", " ", " .", " A1", " B2", "g:", "t:", "A1", "h", "v", "r0", "^0", "^1", "*1", "*2", "*02");
        for (int i = 0; i < 5000; i++) {
            String row = random.ints(random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining())
                    .replaceFirst("^ ", "");
            CellGrid grid = new CellGrid("g", List.of(row));

            assertThat(grid.canonicalText())
                    .as(row)
                    .isEqualTo(grid.map("g", cell -> cell).text());
        }
    }

    @Test
    void anyEditsReadBackAndShareTheOtherRows() {
        Random random = new Random(1);
        Map<CellIndex, Cell> expected = new HashMap<>();
        CellGrid grid = new CellGrid(null, List.of());
        for (int edit = 0; edit < 500; edit++) {
            CellIndex at = new CellIndex(random.nextInt(12), random.nextInt(6));
            Cell cell = random.nextInt(3) == 0
                    ? null
                    : new Cell(
                            random.nextBoolean() ? "a" : "b-2",
                            random.nextInt(2) * 701,
                            0,
                            random.nextInt(8),
                            random.nextInt(6),
                            random.nextInt(2));
            expected.put(at, cell);
            CellGrid before = grid;
            grid = grid.with(Collections.singletonMap(at, cell));
            for (int row = 0; row < Math.min(before.rows(), grid.rows()); row++) {
                if (row != at.row()) {
                    assertThat(grid.text().get(row)).isSameAs(before.text().get(row));
                }
            }
        }
        for (CellGrid each : List.of(grid, TileLayer.DEFAULT.withCells(grid).cells())) {
            expected.forEach(
                    (at, cell) -> assertThat(each.at(at.column(), at.row())).isEqualTo(cell));
        }
    }

    @Test
    void turnsAndFlipsCompose() {
        Cell cell = Cell.of("a", 0, 0);

        assertThat(cell.turned().flips()).isEqualTo(Cell.D | Cell.H);
        assertThat(cell.turned().turned()).isEqualTo(cell.flippedX().flippedY());
        assertThat(cell.turnedSixth().flippedX().turnedSixth()).isEqualTo(cell.flippedX());
    }
}
