package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.Problem;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Level;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileChecksTest extends Workshop {
    /** Four columns and one row. */
    private static final String SHEET =
            "'tileset': {'size': [20, 30], 'sheets': [{'id': 's', 'image': 'bush.png'%s}]},";

    private static final String LAYER = "'levels': [{'id': 'main', 'layers': [{'id': 'a', %s}]}]";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            E1   | which has 4 columns and 1 row
            a1   | is no cell
            A1*0 | is no cell
            t:A1 | has no sheet "t". It has "s"
            """)
    void aCellThatNamesNoTileIsReportedOnceAtItsColumn(String cell, String cause) {
        Problem problem = only(
                SHEET.formatted(""), LAYER.formatted("'sheet': 's', 'rows': [\n'A1*3 . " + cell + " " + cell + "']"));

        assertThat(List.of(problem.code(), problem.line(), problem.column())).containsExactly("unknown-tile", 4, 9);
        assertThat(problem.message()).contains("column 5 of row 1", cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            'rows': ['A1']                  | unknown-tile /levels/0/layers/0/rows/0
            'sheet': 't', 'rows': ['A1 B1'] | unknown-id /levels/0/layers/0/sheet
            'rows': ['s:A1*999999999']      | limit /levels/0/layers/0/rows
            'rows': []}, {'id': 'a'         | duplicate-id /levels/0/layers/1/id
            """)
    void aFaultOfALayerIsFoundAtItsKey(String keys, String expected) {
        assertThat(found(SHEET.formatted(""), LAYER.formatted(keys))).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            'walk': ['.x']                                                    | invalid-value /tileset/sheets/0/walk/0
            'tiles': {'4C': {}}                                               | tile-name /tileset/sheets/0/tiles/4C
            'tiles': {'A1': {'animation': ['A1', 'A2']}}                      | unknown-tile /tileset/sheets/0/tiles/A1/animation/1
            'tiles': {'A1': {'shapes': [[[0, 0], [9, 9], [9, 0], [0, 9]]]}}   | crossed-polygon /tileset/sheets/0/tiles/A1/shapes/0
            'tiles': {'A1': {'image': 'bush.png', 'tag': 'none'}}             | unknown-tag /tileset/sheets/0/tiles/A1/tag
            'size': [90, 9]                                                   | outside-sheet /tileset/sheets/0
            'margin': 0}, {'id': 'a b'                                       | tile-name /tileset/sheets/1/id
            """)
    void aFaultOfASheetIsFoundAtItsKey(String keys, String expected) {
        assertThat(found(SHEET.formatted(", " + keys), "'name': 'a'")).containsExactly(expected);
    }

    @Test
    void loneStairsAndCutOffGroundAreFoundInTheirRows() {
        assertThat(found(
                        SHEET.formatted(", 'walk': [' #'], 'tiles': {'C1': {'up': true}}"),
                        LAYER.formatted("'sheet': 's', 'rows': ['A1*3 C1', 'B1*4', 'A1*4']") + ",",
                        FOX.replace("100, 500", "9, 9")))
                .containsExactly(
                        "lone-stairs /levels/0/layers/0/rows/0", "unreachable-ground /levels/0/layers/0/rows/2");
    }

    @Test
    void aSmallMapOnALargeSheetIsASmallFile() {
        Random random = new Random(1);
        Map<CellIndex, Character> walls = new HashMap<>();
        IntStream.range(0, 1000)
                .forEach(i -> walls.put(new CellIndex(i % 25, i / 25), random.nextBoolean() ? '#' : '.'));
        TileSheet sheet = TileSheet.DEFAULT
                .withId("town")
                .withPicture(Picture.of("town.png"))
                .withWalkAt(walls);
        List<TileLayer> layers = Stream.of("ground", "things")
                .map(id -> TileLayer.DEFAULT
                        .withId(id)
                        .withCells(CellGrid.of(
                                "town",
                                20,
                                15,
                                (column, row) -> Cell.of("town", random.nextInt(25), random.nextInt(40)))))
                .toList();
        Scene scene = Scene.DEFAULT
                .withTileset(Tileset.DEFAULT.withSheets(List.of(sheet)))
                .withLevels(List.of(Level.MAIN.withLayers(layers)));

        assertThat(DocumentWriter.write(scene)).hasSizeLessThan(5000);
    }
}
