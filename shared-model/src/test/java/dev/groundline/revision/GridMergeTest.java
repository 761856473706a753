package dev.groundline.revision;

import static dev.groundline.revision.Merges.assertConflicts;
import static dev.groundline.revision.Merges.assertMerges;
import static dev.groundline.revision.Merges.parse;
import static org.assertj.core.api.Assertions.assertThat;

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
    void aTileThatWasMovedIsPainting() {
        assertGrid(".../.#./.../.../...", ".../.../.#./.../...", ".../.#./.../.../w..", ".../.../.#./.../w..");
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
