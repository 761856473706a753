package dev.groundline.solve;

import static dev.groundline.solve.TestStory.CORRIDOR;
import static dev.groundline.solve.TestStory.box;
import static dev.groundline.solve.TestStory.items;
import static dev.groundline.solve.TestStory.onWall;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.solve.Solution.Verdict;
import dev.groundline.world.Assets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StorySolverTest {
    private static final String FLOOR = "'walk': [" + CORRIDOR + "],";
    private static final String WIN = "'do': [{'end': 'won'}]";

    private static TestStory room(String keys, String... hotspots) {
        return new TestStory(items("key")).scene("a", keys, hotspots);
    }

    private static List<String> names(List<StoryPart> parts) {
        return parts.stream().map(StoryPart::name).toList();
    }

    private static void assertSolvedIn(int moves, Solution solution) {
        assertThat(solution.verdict()).as(solution.detail()).isEqualTo(Verdict.SOLVED);
        assertThat(solution.way().moves())
                .isEqualTo(moves)
                .isEqualTo(solution.way().least());
    }

    @Test
    void aKeyBehindItsOwnGateIsNeverReached() {
        String gate = "'walk': [%s, {'id': 'gate', 'blocked': true, 'points': %s, 'when': ['!open']}],"
                .formatted(CORRIDOR, box(95, 40, 105, 110));
        String key = onWall("key", 4, "'walkTo': [%d, 75], 'do': [{'give': 'key'}]");
        String lock = onWall("lock", 1, "'item': 'key', 'do': [{'set': 'open'}]");
        String exit = onWall("exit", 3, "'walkTo': [150, 75], " + WIN);

        assertSolvedIn(3, room(gate, key.formatted(60), lock, exit).solve());
        Solution locked = room(gate, key.formatted(180), lock, exit).solve();
        assertThat(locked.verdict()).isEqualTo(Verdict.NO_ENDING);
        assertThat(names(locked.unreached())).containsExactly("key", "lock", "exit");
    }

    @Test
    void theWayGoesRoundWhatWouldSendThePlayerBack() {
        String exit = onWall("exit", 4, "'walkTo': [180, 75], " + WIN);
        String hole = "{'id': 'hole', 'on': 'enter', 'points': %s, 'do': [{'goTo': 'a.scene.json'}]}";

        Solution round =
                room(FLOOR, exit, hole.formatted(box(95, 60, 105, 110))).solve();
        assertThat(round.verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(round.way().moves()).isBetween(2, 3);
        assertThat(room(FLOOR, exit, hole.formatted(box(95, 40, 105, 110)))
                        .solve()
                        .verdict())
                .isEqualTo(Verdict.NO_ENDING);
    }

    @Test
    void aSlideWithNoWayBackIsADeadEnd() {
        String pit =
                """
                'walk': [{'id': 'ledge', 'points': %s}, {'id': 'pit', 'points': %s}],
                'links': [{'id': 'slide', 'from': {'at': [70, 75]}, 'to': {'at': [130, 75]}, 'oneWay': true}],"""
                        .formatted(box(0, 50, 80, 100), box(120, 50, 200, 100));
        Solution solution =
                room(pit, onWall("exit", 0, "'walkTo': [30, 75], " + WIN)).solve();

        assertThat(solution.verdict()).isEqualTo(Verdict.DEAD_END);
        assertThat(solution.way().moves()).isOne();
        assertThat(names(solution.deadEnds())).containsExactly("a");
    }

    @Test
    void aHotspotUnderAnotherIsFoundByTheSliverThatShows() {
        String lid = "{'id': 'lid', 'points': %s}";

        assertSolvedIn(
                1,
                room(FLOOR, onWall("exit", 0, WIN), lid.formatted(box(6, 0, 50, 50)))
                        .solve());
        assertThat(names(room(FLOOR, onWall("exit", 0, WIN), lid.formatted(box(0, 0, 50, 50)))
                        .solve()
                        .unreached()))
                .containsExactly("exit");
    }

    @Test
    void aReplyThatIsSpentTooSoonIsToBlame() {
        Solution solution = room(
                        FLOOR,
                        onWall(
                                "owl",
                                0,
                                """
                'do': [{'choose': [{'text': 'Please', 'again': true, 'do': [{'set': 'polite'}]},
                  {'text': 'The key!', 'once': true, 'do': [{'give': 'key', 'when': ['polite']}]},
                  {'text': 'Bye'},
                  {'text': 'Hoot', 'when': ['never'], 'do': [{'choose': [{'text': 'Inner'}]}]}]}]"""),
                        onWall("door", 1, "'item': 'key', " + WIN))
                .solve();

        assertThat(solution.verdict()).isEqualTo(Verdict.DEAD_END);
        assertThat(solution.way().moves()).isEqualTo(2);
        assertThat(names(solution.deadEnds())).containsExactly("The key!");
        assertThat(names(solution.unreached())).containsExactly("Hoot");
    }

    @Test
    void aCounterMayRiseForEver() {
        assertSolvedIn(
                301,
                room(
                                FLOOR,
                                onWall("tree", 0, "'do': [{'add': 'n', 'by': 10}]"),
                                onWall("exit", 1, "'when': [{'counter': 'n', 'atLeast': 3000}], " + WIN))
                        .solve());
    }

    @ParameterizedTest
    @CsvSource({"2, 3, SOLVED", "2, 4, NO_ENDING", "1, 0, DEAD_END"})
    void aCounterMayRiseAndFallForEver(int wage, int price, Verdict verdict) {
        Solution solution = room(
                        FLOOR,
                        onWall("work", 0, "'do': [{'add': 'coins', 'by': %d}]".formatted(wage)),
                        onWall(
                                "shop",
                                1,
                                "'when': [{'counter': 'coins', 'atLeast': %d}], 'do': [{'add': 'coins', 'by': %d}]"
                                        .formatted(price, -price)),
                        onWall("exit", 2, "'when': [{'counter': 'coins', 'equals': 1}], " + WIN))
                .solve();

        assertThat(solution.verdict()).isEqualTo(verdict);
    }

    @Test
    void aCarriedPropThatIsPutDownInTheDoorwayBlocksIt() {
        String crate = FLOOR
                + "'props': [{'id': 'crate', 'image': 'dot.png', 'at': [40, 0], 'footprint': %s}],"
                        .formatted(box(0, -30, 10, 40));
        Solution solution = room(
                        crate,
                        "{'id': 'lift', 'prop': 'crate', 'when': ['!lifted'], 'do': [{'carry': 'crate'}, {'set': 'lifted'}]}",
                        onWall("leave", 2, "'do': [{'drop': 'crate', 'at': [100, 80]}]"),
                        onWall("exit", 4, "'walkTo': [180, 75], " + WIN))
                .solve();

        assertThat(solution.verdict()).isEqualTo(Verdict.DEAD_END);
        assertThat(names(solution.deadEnds())).containsExactly("leave");
    }

    @Test
    void inASceneThatScrollsEveryClickIsInView() {
        String wide = "'size': [1000, 100], 'walk': [{'id': 'floor', 'points': %s}],".formatted(box(0, 50, 700, 100));
        String bell = "{'id': 'bell', 'points': %s, 'do': [{'set': 'rung'}]}";
        String exit = onWall("exit", 0, "'walkTo': [30, 75], 'when': ['rung'], " + WIN);

        assertSolvedIn(
                3, room(wide, bell.formatted(box(740, 10, 760, 30)), exit).solve());
        assertThat(names(room(wide, bell.formatted(box(940, 10, 960, 30)), exit)
                        .solve()
                        .unreached()))
                .containsExactly("bell", "exit");
    }

    @Test
    void anActorThatWandersIsCaught() {
        String cat = FLOOR
                + "'actors': [FOX, {'id': 'cat', 'character': 'fox.character.json', 'at': [150, 75], 'wander': {'pause': 0.1}}],";

        assertSolvedIn(
                2,
                room(
                                cat,
                                onWall("key", 0, "'do': [{'wait': 3}, {'give': 'key'}]"),
                                "{'id': 'pet', 'actor': 'cat', 'walkUp': 15, 'item': 'key', " + WIN + "}")
                        .solve());
    }

    @Test
    void independentChainsCostTheirSumAndWhatIsOnlySaidCostsNothing() {
        List<String> steps = new ArrayList<>();
        for (int chain = 0; chain < 30; chain++) {
            for (int step = 0; step < 2; step++) {
                steps.add(
                        "{'id': 'h%1$d-%2$d', 'points': %3$s, 'when': ['!f%1$d-%2$d'%4$s], 'do': [{'set': 'f%1$d-%2$d'}]}"
                                .formatted(
                                        chain,
                                        step,
                                        box(6 * chain, 10 * step, 6 * chain + 5, 10 * step + 5),
                                        step == 0 ? "" : ", 'f" + chain + "-0'"));
            }
        }
        steps.add("{'id': 'diary', 'points': %s, 'do': %s}"
                .formatted(
                        box(0, 30, 20, 40),
                        IntStream.range(0, 30)
                                .mapToObj("{'say': 'Hm.', 'when': ['f%d-0']}"::formatted)
                                .toList()));
        steps.add("{'id': 'exit', 'points': %s, 'when': %s, %s}"
                .formatted(
                        box(30, 30, 50, 40),
                        IntStream.range(0, 30).mapToObj("'f%d-1'"::formatted).toList(),
                        WIN));

        assertSolvedIn(61, room(FLOOR, steps.toArray(String[]::new)).solve());
    }

    @Test
    void aWayIsFoundWhereNoOneChainIsNeeded() {
        List<String> steps = new ArrayList<>();
        for (int lever = 0; lever < 40; lever++) {
            steps.add("{'id': 'h%1$d', 'points': %2$s, 'do': [{'set': 'f%1$d'}]}"
                    .formatted(lever, box(5 * lever, 0, 5 * lever + 4, 5)));
        }
        steps.add(onWall(
                "exit",
                0,
                "'when': "
                        + IntStream.range(0, 20)
                                .mapToObj(pair -> "{'any': ['f%d', 'f%d']}".formatted(2 * pair, 2 * pair + 1))
                                .toList()
                        + ", " + WIN));

        assertSolvedIn(21, room(FLOOR, steps.toArray(String[]::new)).solve());
    }

    @Test
    void aSearchThatRunsOutOfTimeOrValuesHasNoVerdict() {
        TestStory endless = room(
                FLOOR,
                onWall("tree", 0, "'do': [{'add': 'n'}]"),
                onWall("exit", 1, "'when': [{'counter': 'n', 'atLeast': 1000000}], " + WIN));
        assertThat(endless.solve().detail()).isEqualTo("The counter \"n\" has more than 30,000 values that matter.");

        Assets assets = room(FLOOR, onWall("exit", 0, WIN)).assets();
        Solution late = StorySolver.solve(new StoryScripts(TestStory.GAME, assets.documents()), assets, Duration.ZERO);
        assertThat(late.verdict()).isEqualTo(Verdict.CUT_SHORT);
        assertThat(late.way()).isNull();
    }
}
