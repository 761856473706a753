package dev.groundline.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.solve.Solution.Verdict;
import org.junit.jupiter.api.Test;

class SolvedRepliesTest {
    private static final String WIN = "'do': [{'end': 'won'}]";

    private static Solution solve(String replies) {
        return new TestStory(TestStory.items())
                .scene("a", "", TestStory.onWall("owl", 0, "'do': [{'choose': [" + replies + "]}]"))
                .solve();
    }

    @Test
    void onceOnlyRepliesWithOneTextAreUsedUpApart() {
        Solution solution = solve("{'text': 'News?', 'once': true, 'do': [{'set': 'later'}]},"
                + "{'text': 'News?', 'once': true, 'when': ['later'], " + WIN + "}");
        assertThat(solution.verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(solution.way().moves()).isEqualTo(4);
    }

    @Test
    void aWayThatNoPlaythroughCanNameSaysWhy() {
        Solution solution = solve("{'text': 'Yes'}, {'text': 'Yes', " + WIN + "}");
        assertThat(solution.verdict()).isEqualTo(Verdict.CUT_SHORT);
        assertThat(solution.detail()).contains("offered twice at once");
    }

    @Test
    void aReplyThatOnlyLetsAChancePassIsTheDeadEnd() {
        Solution solution = solve(
                "{'text': 'Ask', 'once': true, 'do': [{'choose': [{'text': 'Yes', " + WIN + "}, {'text': 'No'}]}]}");
        assertThat(solution.deadEnds()).extracting(StoryPart::name).containsExactly("No");
    }
}
