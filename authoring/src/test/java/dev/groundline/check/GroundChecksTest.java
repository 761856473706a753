package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.Problem;
import org.junit.jupiter.api.Test;

class GroundChecksTest extends Workshop {
    private static final String WEST = "{'id': 'west', 'points': " + box(0, 400, 300, 600) + "}";
    private static final String EAST = "{'id': 'east', 'points': " + box(400, 400, 800, 600) + "}";
    private static final String TILES = "'tileset': {'size': [32, 32], 'kinds': {'.': {'walk': true}, '#': {},"
            + "'<': {'walk': true, 'up': true}, '>': {'walk': true, 'down': true},"
            + "'X': {'walk': true, 'up': true, 'down': true}}},";
    private static final String MOLE = "'actors': [{'id': 'mole', 'character': 'fox.character.json', 'at': [16, 16]}]";

    @Test
    void aCrossedPolygonSaysWhere() {
        Problem problem = only("'walk': [{'id': 'w', 'points': [[0, 0], [100, 100], [100, 0], [0, 100]]}]");
        assertThat(problem.code()).isEqualTo("crossed-polygon");
        assertThat(problem.message()).contains("[50, 50]");
    }

    @Test
    void theGroundOfACrossedAreaIsNotGuessedAt() {
        assertThat(found("'walk': [{'id': 'w', 'points': [[0, 0], [100, 100], [100, 0], [0, 100]]}],", FOX))
                .containsExactly("crossed-polygon /walk/0/points");
    }

    @Test
    void everyKindOfPolygonIsChecked() {
        assertThat(found(
                        "'props': [{'id': 'p', 'image': 'bush.png', 'footprint': [[0, 0], [5, 5], [9, 9]],",
                        "'cut': [[50, 0], [79, 30], [2, 11], [78, 11], [20, 30]]}],",
                        "'walk': [{'id': 'notched', 'points': [[0, 0], [9, 0], [9, 0], [5, 5], [9, 9], [0, 9], [0, 0]]}],",
                        "'hotspots': [{'id': 'h', 'points': [[0, 0], [5, 5]]}]"))
                .containsExactly(
                        "empty-polygon /props/0/footprint",
                        "crossed-polygon /props/0/cut",
                        "empty-polygon /hotspots/0/points");
    }

    @Test
    void actorsEntriesAndLinksOffTheGroundAreMovedOntoIt() {
        assertFixMends(only("'walk': [{'id': 'w', 'points': [[200, 300], [700, 333], [411, 590]]}],", FOX));
        assertFixMends(only("'walk': [" + WEST + "], 'entries': [{'id': 'door', 'at': [5, 5]}],", FOX));
        assertFixMends(
                only("'walk': [" + WEST + "], 'links': [{'id': 'l', 'from': {'at': [9, 500]}, 'to': {'at': [9, 9]}}]"));
        assertThat(found("'walk': [{'id': 'w', 'points': " + box(100, 500, 200, 600) + "}],", FOX))
                .isEmpty();
    }

    @Test
    void groundThatNobodyCanReachIsFound() {
        String walk = "'walk': [" + WEST + ", " + EAST + "],";
        String link = "'links': [{'id': 'l', 'from': {'at': [%d, 500]}, 'to': {'at': [%d, 500]}, 'oneWay': true}],";
        assertThat(found(walk, FOX)).containsExactly("unreachable-ground /walk/1");
        assertThat(found(walk, link.formatted(290, 410), FOX)).isEmpty();
        assertThat(found(walk, link.formatted(410, 290), FOX)).containsExactly("unreachable-ground /walk/1");
        assertThat(found(walk, "'entries': [{'id': 'far', 'at': [500, 500]}],", FOX))
                .isEmpty();
    }

    @Test
    void aGapBehindTheFurnitureIsNotLostGround() {
        assertThat(found(
                        "'props': [{'id': 'shelf', 'image': 'bush.png', 'footprint': [[0, 40], [40, 0], [50, 0], [0, 50]]}],",
                        FOX))
                .isEmpty();
    }

    @Test
    void aDoorTooNarrowForTheRadiusCutsOffTheRoom() {
        String walk =
                "'walk': [" + WEST + ", " + EAST + ", {'id': 'door', 'points': " + box(290, 500, 410, 520) + "}],";
        assertThat(found(walk, FOX)).isEmpty();
        document(
                "fox.character.json",
                "'radius': 12, 'variants': [{'id': 'a', 'states': {'idle': {'image': 'fox.png'}}}]");
        assertThat(found(walk, FOX)).containsExactly("unreachable-ground /walk/1");
    }

    @Test
    void aPatrolMustBeWalkable() {
        assertThat(found(
                        "'walk': [" + WEST + "],",
                        "'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [100, 500],",
                        "'patrol': [[200, 400], [700, 500]]}]"))
                .containsExactly("unreachable-goal /actors/0/patrol/1");
    }

    @Test
    void stairsNeedTheirOtherHalf() {
        String levels = "'levels': [{'id': 'a', 'tiles': ['%s']},\n{'id': 'b', 'tiles': ['%s']}],";
        assertThat(found(TILES, levels.formatted("..<", "..>"), MOLE)).isEmpty();
        assertThat(found(TILES, levels.formatted("..X", "..X"), MOLE)).isEmpty();
        assertThat(problems(TILES, levels.formatted("..<", ".>."), MOLE))
                .extracting(problem -> problem.line() + ":" + problem.column() + " " + problem.code())
                .containsExactly("3:37 lone-stairs", "4:25 lone-stairs", "4:25 unreachable-ground");
    }

    @Test
    void anUnknownTileIsReportedOnceAndRaisesNothingElse() {
        assertThat(found(TILES, "'levels': [{'id': 'a', 'tiles': ['.?.', '.?.']}],", MOLE))
                .containsExactly("unknown-tile /levels/0/tiles/0");
        assertThat(found("'levels': [{'id': 'a', 'tiles': ['..']}],", MOLE))
                .containsExactly("unknown-tile /levels/0/tiles");
        assertThat(found("'tileset': 'gone.tileset.json', 'levels': [{'id': 'a', 'tiles': ['..']}],", MOLE))
                .containsExactly("missing-file /tileset");
    }
}
