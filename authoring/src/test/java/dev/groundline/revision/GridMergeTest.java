package dev.groundline.revision;

import static dev.groundline.revision.Merges.assertConflicts;
import static dev.groundline.revision.Merges.assertMerges;
import static dev.groundline.revision.Merges.parse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridMergeTest {
    private static final String TILES = "level 'main': tiles";
    private static final String HUT = "...../.###./.#.#./.###./.....";
    private static final String OPEN_HUT = "...../.###./.#.../.###./.....";

    @Test
    void paintFollowsItsCellPastNewRowsAndColumns() {
        assertGrid(HUT, "...../" + HUT, OPEN_HUT, "...../" + OPEN_HUT);
        assertGrid(HUT, HUT.replaceAll("(^|/)", "$1~~"), OPEN_HUT, OPEN_HUT.replaceAll("(^|/)", "$1~~"));
        assertGrid(HUT, fenced(HUT), OPEN_HUT, fenced(OPEN_HUT));
    }

    @Test
    void paintFollowsItsCellPastDeletedRowsAndColumns() {
        assertGrid(HUT, "###./#.#./###./....", OPEN_HUT, "###./#.../###./....");
    }

    @Test
    void aPlaneOfTilesMergesAsALevelDoes() {
        UnaryOperator<String> plane = rows -> "'planes': [{'id': 'p', 'type': 'tiles', 'tiles': " + list(rows) + "}]";
        assertMerges(
                plane.apply(HUT), plane.apply("~~~~~/" + HUT), plane.apply(OPEN_HUT), plane.apply("~~~~~/" + OPEN_HUT));
    }

    @Test
    void paintInADeletedRowIsAConflict() {
        assertConflicts(grid(HUT), grid("...../.###./.###./....."), grid(OPEN_HUT), TILES);
    }

    @Test
    void paintAmongEqualRowsOfWhichOneIsNewIsAConflict() {
        assertConflicts(grid("###/.../.../###"), grid("###/.../.../.../###"), grid("###/.w./.../###"), TILES);
    }

    @Test
    void paintInADeletedColumnIsFoundAlthoughARowWasAddedToo() {
        String base = ".....#/....../.#..../..##../#..#..";
        assertConflicts(
                grid(base),
                grid("....#/...../...../.#.../..##./#..#."),
                grid(base.replace(".#..../", ".#..w./")),
                TILES);
    }

    @Test
    void aRowThatBothAddedCountsOnce() {
        assertGrid(HUT, "...../" + HUT, "...../" + OPEN_HUT, "...../" + OPEN_HUT);
    }

    @Test
    void aNewRowAndANewColumnCrossOnlyWhereTheyAgree() {
        String wider = "....../.####./.#..#./.####./......";
        assertGrid(HUT, "...../" + HUT, wider, "....../" + wider);
        assertConflicts(grid(HUT), grid("~~~~~/" + HUT), grid(wider), TILES);
    }

    @Test
    void aTileThatWasMovedIsPaintingUnlessItsRowMayHaveMoved() {
        assertGrid(".../.#./.../~~./...", ".../.../.#./~~./...", ".../.#./.../~~./w..", ".../.../.#./~~./w..");
        assertConflicts(grid(".../.#./.../..."), grid(".../.../.#./..."), grid(".../w#./.../..."), TILES);
    }

    @Test
    void moreOfTheSameAtTheFarEdgesIsPainting() {
        assertGrid("../..", "..../..../....", "w./..", "w.../..../....");
        assertGrid("#", "#   #", "#  w", "#  w#");
    }

    @Test
    void whatWasPlacedOnTilesThatTheOtherSideMovedIsAConflict() {
        String door = ", 'entries': [{'id': 'door', 'at': [112, 80]}]";
        Merge merge = assertConflicts(grid(HUT), grid("~~~~~/" + HUT), grid(HUT) + door, TILES);

        assertThat(merge.withTheirs()).isEqualTo(parse(grid(HUT) + door));
        assertMerges(grid(HUT), grid(HUT + "/~~~~~"), grid(HUT) + door, grid(HUT + "/~~~~~") + door);
    }

    @Test
    void thingsAreTiedToTilesUnlessTheSideThatMovedThemLeftThingsInPlace() {
        String base = grid(HUT) + entries(80);
        String added = grid(HUT) + entries(80, 50);

        assertConflicts(base, grid("~~~~~/" + HUT) + entries(112), added, TILES);
        assertMerges(base, grid("~~~~~/" + HUT) + entries(80), added, grid("~~~~~/" + HUT) + entries(80, 50));
    }

    @Test
    void aNewLayerOverTilesThatTheOtherSideMovedIsAConflict() {
        String roof = ", 'planes': [{'id': 'roof', 'type': 'tiles', 'tiles': ['', ' ###']}]";
        assertConflicts(grid(HUT), grid("~~~~~/" + HUT), grid(HUT) + roof, TILES);
    }

    @Test
    void whatWasPlacedOnCellsThatTheOtherSideResizedIsAConflict() {
        assertConflicts(grid(HUT), grid(HUT).replace("32", "16"), grid(HUT) + entries(80), "tileset.size");
    }

    @Test
    void stairsThatNoLongerMeetAreAConflict() {
        String kinds = "'tileset': {'size': [32, 32], 'kinds': {'.': {}, '<': {'up': true}, '>': {'down': true}}}, ";
        String levels = kinds + "'levels': [{'id': 'a', 'tiles': ['.%s']}, %s {'id': 'b', 'tiles': ['.%s']}]";

        assertConflicts(
                levels.formatted(".", "", "."),
                levels.formatted(".", "{'id': 'between'},", "."),
                levels.formatted("<", "", ">"),
                "levels");
    }

    @Test
    void strokesOnASparseLayerStayWhereTheyWerePainted() {
        int clean = 0;
        for (int seed = 0; seed < 1000; seed++) {
            Random random = new Random(seed);
            List<Integer> cells = IntStream.range(0, 144).boxed().collect(Collectors.toList());
            Collections.shuffle(cells, random);
            int start = 10 + random.nextInt(60);
            Set<Integer> base = Set.copyOf(cells.subList(0, start));
            // Each side erases two tiles and paints three.
            List<Integer> ours = List.of(0, 1, start, start + 1, start + 2).stream()
                    .map(cells::get)
                    .toList();
            List<Integer> theirs = List.of(2, 3, start + 3, start + 4, start + 5).stream()
                    .map(cells::get)
                    .toList();

            Merge merge = Merges.merge(
                    layer(base::contains),
                    layer(cell -> base.contains(cell) != ours.contains(cell)),
                    layer(cell -> base.contains(cell) != theirs.contains(cell)));

            if (merge.conflicts().isEmpty()) {
                clean++;
                assertThat(merge.withOurs())
                        .as("seed %d", seed)
                        .isEqualTo(parse(
                                layer(cell -> base.contains(cell) != (ours.contains(cell) || theirs.contains(cell)))));
            }
        }
        // Among a dozen tiles, a few strokes may look just like a deleted row, and that is a conflict.
        assertThat(clean).isGreaterThan(990);
    }

    /** Twelve cells square, without the spaces and the empty rows at its ends. */
    private static String layer(IntPredicate isPainted) {
        return grid(IntStream.range(0, 144)
                .mapToObj(cell -> (isPainted.test(cell) ? "#" : " ") + (cell % 12 == 11 ? "/" : ""))
                .collect(Collectors.joining())
                .replaceAll(" +/", "/")
                .replaceAll("/+$", ""));
    }

    private static void assertGrid(String base, String one, String other, String expected) {
        assertMerges(grid(base), grid(one), grid(other), grid(expected));
    }

    private static String fenced(String rows) {
        return "~~~~~~~/~" + rows.replace("/", "~/~") + "~/~~~~~~~";
    }

    private static String entries(int... heights) {
        return IntStream.range(0, heights.length)
                .mapToObj(i -> "{'id': 'e" + i + "', 'at': [70, " + heights[i] + "]}")
                .collect(Collectors.joining(", ", ", 'entries': [", "]"));
    }

    private static String grid(String rows) {
        return "'tileset': {'size': [32, 32], 'kinds': {'.': {}, '#': {}, '~': {}, 'w': {}}},"
                + "'levels': [{'id': 'main', 'tiles': " + list(rows) + "}]";
    }

    private static String list(String rows) {
        return "['" + rows.replace("/", "', '") + "']";
    }
}
