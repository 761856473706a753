package dev.groundline.revision;

import static dev.groundline.revision.Merges.assertConflicts;
import static dev.groundline.revision.Merges.assertMerges;
import static dev.groundline.revision.Merges.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Cell;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayerMergeTest {
    private static final String SHEET = "{'id': 's', 'image': 's.png'}";
    private static final String GROUND = "A1 B1 C1 D1/A2 B2 C2 D2/A3 B3 C3 D3/A4 B4 C4 D4";
    private static final String FLOOR = layer("ground", GROUND);

    @Test
    void differentCellsOfOneRowMergeAndOneCellConflicts() {
        assertMerges(
                map(layer("a", "A1*4")),
                map(layer("a", "B1h A1*3")),
                map(layer("a", "A1*3 t:C2^1")),
                map(layer("a", "B1h A1*2 t:C2^1")));
        assertThat(Merges.merge(map(layer("a", "A1*4")), map(layer("a", "B1*2 A1*2")), map(layer("a", "C1 . A1 C1")))
                        .conflicts())
                .map(Conflict::toString)
                .containsExactly(
                        "level \"main\", tile layer \"a\": rows at column 0, row 0: ours is B1, theirs is C1",
                        "level \"main\", tile layer \"a\": rows at column 1, row 0: ours is B1, theirs is .");
    }

    @Test
    void paintOnAnEmptyOrANewLayerFollowsTheGround() {
        String lower = layer("ground", "E5*4/" + GROUND);
        assertMerges(
                map(FLOOR, layer("a", "")),
                map(lower, layer("a", "")),
                map(FLOOR, layer("a", "/. F6"), layer("b", "G7")),
                map(lower, layer("a", "//. F6"), layer("b", "/G7")));
    }

    @Test
    void allThatASparseLayerHoldsCanMoveWithoutTakingTheOtherSidesPaintAlong() {
        assertMerges(
                map(FLOOR, layer("a", "F6 G6 H6")),
                map(FLOOR, layer("a", "/F6 G6 H6")),
                map(FLOOR, layer("a", "F6 G6 H6//.*3 J9")),
                map(FLOOR, layer("a", "/F6 G6 H6/.*3 J9")));
    }

    @Test
    void mapsThatGrewByDifferentAmountsAreLinedUpByTheirOrigins() {
        String origin = ", 'tileOrigin': [%d, %d]";
        assertMerges(
                map(layer("a", "A1 B1")),
                map(layer("a", "C1 A1 B1")) + origin.formatted(-32, 0),
                map(layer("a", "D1/.*2 A1 B1")) + origin.formatted(-64, -32),
                map(layer("a", "D1/. C1 A1 B1")) + origin.formatted(-64, -32));
    }

    @Test
    void whatWasPlacedOnLayersThatTheOtherSideMovedIsAConflict() {
        String door = ", 'entries': [{'id': 'door', 'at': [80, 80]}]";
        assertThat(assertConflicts(map(FLOOR), map(layer("ground", "E5*4/" + GROUND)), map(FLOOR) + door, "levels")
                        .withTheirs())
                .isEqualTo(parse(map(FLOOR) + door));
        assertConflicts(
                map(FLOOR),
                map(FLOOR).replace("'sheets'", "'grid': 'isometric', 'sheets'"),
                map(FLOOR) + door,
                "tileset.grid");
    }

    @Test
    void paintInADeletedRowIsAChoiceBetweenWholeMaps() {
        String theirs = map(layer("ground", GROUND.replace("B1", "Z9")), layer("a", "/F6"));
        assertThat(assertConflicts(
                                map(FLOOR, layer("a", "/F6")),
                                map(layer("ground", GROUND.substring(12)), layer("a", "F6")),
                                theirs,
                                "levels")
                        .withTheirs())
                .isEqualTo(parse(theirs));
    }

    @Test
    void aRenamedLayerTakesTheOtherSidesPaintAndTwoNewOnesAreBothKept() {
        String painted = GROUND.replace("B2", "Z9");
        assertMerges(
                map(FLOOR), map(layer("floor", GROUND)), map(layer("ground", painted)), map(layer("floor", painted)));
        Merges.assertClean(
                Merges.merge(map(FLOOR), map(FLOOR, layer("a", "F6")), map(FLOOR, layer("a", "G7"))),
                map(FLOOR, layer("a", "F6"), layer("a-2", "G7")));
        assertConflicts(
                map(FLOOR, layer("a", "F6")),
                map(FLOOR),
                map(FLOOR, layer("a", "F6 G6")),
                "level 'main', tile layer 'a'");
    }

    @Test
    void sheetsThatBothAddAreOneOnlyIfTheyCutOnePictureAlike() {
        String trees = ", {'id': 't', 'image': '%s', 'walk': ['%s']}";
        String ours = withSheets(trees.formatted("oak", "#"), layer("a", "t:A1"));
        assertMerges(
                map(layer("a", "")),
                ours,
                withSheets(trees.formatted("oak", " #"), layer("a", ". t:B1")),
                withSheets(trees.formatted("oak", "##"), layer("a", "t:A1 t:B1")));
        Merges.assertClean(
                Merges.merge(map(layer("a", "")), ours, withSheets(trees.formatted("elm", "#"), layer("a", ". t:A1"))),
                withSheets(
                        trees.formatted("oak", "#")
                                + trees.formatted("elm", "#").replace("'t'", "'t-2'"),
                        layer("a", "t:A1 t-2:A1")));
    }

    @Test
    void aSheetThatWasDeletedOrCutAnewIsAConflictWithPaintingWithIt() {
        String trees = ", {'id': 't', 'image': 't'}";
        String painted = withSheets(trees, layer("a", "A1 t:A1"));
        assertThat(assertConflicts(
                                withSheets(trees, layer("a", "A1")), map(layer("a", "A1")), painted, "tile sheet 't'")
                        .withTheirs())
                .isEqualTo(parse(painted));
        assertConflicts(
                withSheets(trees, layer("a", "A1")),
                withSheets(trees.replace("}", ", 'size': [8, 8]}"), layer("a", "A1")),
                painted,
                "tile sheet 't'");
    }

    @Test
    void aRenamedSheetTakesTheOtherSidesPaintAndMarks() {
        String trees = ", {'id': '%s', 'image': 't'%s}";
        String marks = ", 'walk': ['#']";
        assertMerges(
                withSheets(trees.formatted("t", ""), layer("a", "A1 t:A1")),
                withSheets(trees.formatted("oak", ""), layer("a", "A1 oak:A1")),
                withSheets(trees.formatted("t", marks), layer("a", "t:C1 t:B1 t:A2")),
                withSheets(trees.formatted("oak", marks), layer("a", "oak:C1 oak:B1 oak:A2")));
    }

    @Test
    void aSheetOfASharedTilesetIsFollowedByItsCells() {
        String shared = "'tileset': 'land.tileset.json', 'levels': [{'id': 'main', 'layers': [%s]}]";
        assertMerges(
                shared.formatted(layer("a", "A1 B1 C1")),
                shared.formatted(layer("a", "A1 B1 C1").replace("'s'", "'sand'")),
                shared.formatted(layer("a", "A1 D1 C1 E1")),
                shared.formatted(layer("a", "A1 D1 C1 E1").replace("'s'", "'sand'")));
    }

    @Test
    void terrainsThatBothSidesNumberAreAConflict() {
        String set = ", {'id': 't', 'image': 't', 'terrains': [{'id': 'w', 'names': ['sea'%s], 'tiles': {%s}}]}";
        String tile = "'%s': '0 2 0 2 0 2 0 2'";
        assertConflicts(
                withSheets(set.formatted("", "")),
                withSheets(set.formatted(", 'sand'", tile.formatted("A1"))),
                withSheets(set.formatted(", 'ice'", tile.formatted("B1"))),
                "tile sheet 't', wang set 'w'");
    }

    @Test
    void lettersThatTheOtherSideConvertedAreConvertedToo() {
        String letters =
                "'tileset': {'size': [32, 32], 'kinds': {'.': {}, '#': {}, 'w': {}}}, 'levels': [{'id': 'main', 'tiles': ['%s', '....']}]";
        String converted = map(layer("a", "B1*2 A1*2/A1*4"));
        assertMerges(
                letters.formatted("##.."), converted, letters.formatted("##.#"), map(layer("a", "B1*2 A1 B1/A1*4")));
        assertThat(Merges.merge(letters.formatted("##.."), converted, letters.formatted("##.w"))
                        .conflicts())
                .isNotEmpty();
    }

    @Test
    void paintFollowsAWideMapThatGrowsAtItsTopAndLeft() {
        Random random = new Random(1);
        List<String> rows = IntStream.range(0, 140)
                .mapToObj(row ->
                        random.ints(200, 1, 9).mapToObj(tile -> "A" + tile).collect(Collectors.joining(" ")))
                .toList();
        List<String> painted = new ArrayList<>(rows);
        painted.set(70, "Z9" + rows.get(70).substring(2));
        Function<List<String>, String> plain = text -> map(layer("a", String.join("/", text)));
        Function<List<String>, String> grown = text -> map(layer("a", "E5*203/B1*3 " + String.join("/B1*3 ", text)));

        assertThat(Merges.merge(plain.apply(rows), grown.apply(rows), plain.apply(painted)))
                .satisfies(merge -> {
                    assertThat(merge.conflicts()).isEmpty();
                    assertThat(((Scene) merge.withOurs())
                                    .levels()
                                    .get(0)
                                    .layers()
                                    .get(0)
                                    .cells()
                                    .at(3, 71))
                            .isEqualTo(Cell.named("s", "Z9"));
                });
    }

    @Test
    void aDiffNamesCellsAndTheRowsThatMovedThem() {
        assertThat(Diff.between(
                        parse(map(FLOOR)), parse(map(layer("ground", "E5*4/E5*4/" + GROUND.replace("B2", "t:A1h"))))))
                .map(FileChange::toString)
                .containsExactly(
                        "added level \"main\", tile layer \"ground\": rows: 2 rows at row 0",
                        "changed level \"main\", tile layer \"ground\": rows at column 1, row 3: B2 -> t:A1h");
    }

    private static String map(String... layers) {
        return withSheets("", layers);
    }

    private static String withSheets(String more, String... layers) {
        return "'tileset': {'size': [32, 32], 'sheets': [" + SHEET + more + "]}, 'levels': [{'id': 'main', 'layers': ["
                + String.join(", ", layers) + "]}]";
    }

    private static String layer(String id, String rows) {
        return "{'id': '" + id + "', 'sheet': 's', 'rows': ["
                + (rows.isEmpty() ? "" : "'" + rows.replace("/", "', '") + "'") + "]}";
    }
}
