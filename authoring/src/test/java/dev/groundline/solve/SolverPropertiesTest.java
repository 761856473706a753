package dev.groundline.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.solve.Solution.Verdict;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** {@code -Dgroundline.stories=N} tries more games. */
class SolverPropertiesTest {
    private static final int GAMES = Integer.getInteger("groundline.stories", 60);
    private static final int MOST_STATES = 150;

    @Test
    void theSolverAgreesWithBruteForceOnRandomGames() {
        Set<Verdict> verdicts = new HashSet<>();
        for (long seed = 0; seed < GAMES; seed++) {
            TestStory story = RandomStory.of(seed);
            BruteForce truth = new BruteForce(story);
            if (truth.search(MOST_STATES)) {
                compare(story, truth, "Seed " + seed + ":\n" + story);
                verdicts.add(truth.verdict());
            }
        }
        assertThat(verdicts).containsOnly(Verdict.SOLVED, Verdict.DEAD_END, Verdict.NO_ENDING);
    }

    private static void compare(TestStory story, BruteForce truth, String name) {
        Solution solution = story.solve();

        assertThat(solution.verdict()).as(name + solution.reason()).isEqualTo(truth.verdict());
        assertThat(solution.way().moves())
                .as(name)
                .isEqualTo(truth.moves())
                .isEqualTo(solution.way().least());
        assertThat(solution.deadEnds().isEmpty()).as(name).isEqualTo(truth.verdict() != Verdict.DEAD_END);
        for (StoryPart part : new StoryScripts(TestStory.GAME, story.assets().documents()).parts()) {
            boolean isListed = solution.unreached().stream()
                    .anyMatch(outer ->
                            outer.equals(part) || (outer.file().equals(part.file()) && outer.holds(part.pointer())));
            if (part.kind() != StoryPart.PartKind.ITEM_USE) {
                assertThat(isListed).as(name + ": " + part).isEqualTo(!truth.ran.contains(part.name()));
            }
        }
    }
}
