package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.Problem;
import dev.groundline.scene.FilePath;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Faults in the logic of a story, which need no ground to see. */
class ScriptChecksTest extends Workshop {
    private static final String LEAVE = "{'goTo': 'test.scene.json'}";

    @Test
    void whatIsForThePlayerNeedsAnActor() {
        String bush = "'props': [{'id': 'bush', 'image': 'bush.png'}],";
        String script = hotspots(
                "'do': [{'walkTo': [9, 9]}, {'face': 'left'}, {'play': 'dig'}, {'carry': 'bush'}, {'say': 'Hi'}]",
                "'on': 'enter', 'do': [{'wait': 1}]",
                "'walkTo': [9, 9], 'do': [{'wait': 1}]");
        assertThat(found(bush, script))
                .containsExactly(
                        "no-player /hotspots/0/do/0",
                        "no-player /hotspots/0/do/1",
                        "no-player /hotspots/0/do/2",
                        "no-player /hotspots/0/do/3",
                        "no-player /hotspots/1",
                        "no-player /hotspots/2/walkTo");
        assertThat(problems(bush, script)).noneMatch(Problem::isError);
        assertThat(found(FOX + ",", bush, script)).isEmpty();
    }

    @Test
    void aConditionMustNotContradictItself() {
        String props = "'props': [{'id': 'bush', 'image': 'bush.png', 'when': ['a', '!a']}],";
        assertThat(found(props, hotspots("'do': [{'set': 'a'}, {'wait': 1, 'when': ['!a', 'a']}]")))
                .containsExactly("never-true /props/0/when", "never-true /hotspots/0/do/1/when");
        assertThat(codes(document("a.prop.json", "'image': 'bush.png', 'when': ['a', '!a']")))
                .containsExactly("never-true");
    }

    @Test
    void actionsThatCanNeverRunAreFound() {
        String toggle = "'do': [{'set': 'a'}]";
        String ifA = "{'goTo': 'test.scene.json', 'when': ['a']}";
        String ifNotA = "{'goTo': 'test.scene.json', 'when': ['!a']}";
        assertThat(found(hotspots("'do': [" + LEAVE + ", {'wait': 1}, {'wait': 2}]")))
                .containsExactly("dead-action /hotspots/0/do/1");
        assertThat(found(hotspots("'do': [{'set': 'a'}, " + ifA + ", {'wait': 1}]")))
                .containsExactly("dead-action /hotspots/0/do/2");
        assertThat(found(hotspots("'do': [" + ifA + ", " + ifNotA + ", {'wait': 1}]", toggle)))
                .containsExactly("dead-action /hotspots/0/do/2");
        assertThat(found(hotspots("'when': ['a'], 'do': [{'wait': 1, 'when': ['!a']}]", toggle)))
                .containsExactly("dead-action /hotspots/0/do/0/when");
        assertThat(found(hotspots("'on': 'start', 'do': [" + LEAVE + "]", "'on': 'start', 'do': [{'wait': 1}]")))
                .containsExactly("dead-action /hotspots/1");
        assertThat(found("'props': [{'id': 'bush', 'image': 'bush.png'}],", hotspots("'do': [{'drop': 'bush'}]")))
                .containsExactly("dead-action /hotspots/0/do/0");

        assertThat(found(hotspots("'do': [" + ifA + ", {'set': 'a'}]"))).isEmpty();
        assertThat(found(hotspots("'do': [{'set': 'a'}, {'emit': 'roll'}, " + ifA + ", {'wait': 1}]")))
                .isEmpty();
    }

    @Test
    void flagsThatNeedEachOtherAreFoundButNotWhatWaitsForThem() {
        String circle = hotspots(sets("a", "b"), sets("b", "c"), sets("c", "a"), sets("d", "a"));
        document("unrelated.scene.json", hotspots("'do': [{'set': 'a'}]"));
        assertThat(found(circle))
                .containsExactly(
                        "flag-cycle /hotspots/0/do/0", "flag-cycle /hotspots/1/do/0", "flag-cycle /hotspots/2/do/0");
        assertThat(problems(circle).get(0).message())
                .contains("\"a\" needs \"b\", which needs \"c\", which needs \"a\".");
        assertThat(found(hotspots(sets("a", "a")))).containsExactly("flag-cycle /hotspots/0/do/0");
        assertThat(found(hotspots(sets("a", "!a")))).isEmpty();
        assertThat(found(hotspots(sets("a", "b"), sets("b", "a"), "'do': [{'set': 'b'}]")))
                .isEmpty();

        document("a.game.json", "'scene': 'test.scene.json', 'flags': ['c']");
        assertThat(found(circle)).isEmpty();
    }

    @Test
    void aCircleMayRunThroughOtherScenesAndTheirExits() {
        String back = "'do': [" + LEAVE + "]";
        document("cave.scene.json", hotspots(sets("b", "a"), back));
        assertThat(found(hotspots(sets("a", "b"), "'do': [{'goTo': 'cave.scene.json'}]")))
                .containsExactly("flag-cycle /hotspots/0/do/0");

        document("cave.scene.json", hotspots("'do': [{'set': 'key'}]", back));
        String door = hotspots("'when': ['key'], 'do': [{'goTo': 'cave.scene.json'}]");
        assertThat(found(door)).as("the story may start in the cave").isEmpty();
        document("a.game.json", "'scene': 'test.scene.json'");
        assertThat(only(door).message()).contains("the scene \"cave.scene.json\" needs \"key\", which needs the scene");
    }

    @Test
    void aPlaythroughClicksOnlyWhereSomeSceneCanShow() {
        document("wide.scene.json", "'size': [2000, 600],", FOX);
        document("still.scene.json", "'size': [2000, 600], 'camera': {'mode': 'fixed'},", FOX);
        document("hall.scene.json", hotspots("'do': [{'goTo': 'wide.scene.json'}]"));
        String steps = "'scene': '%s.scene.json', 'steps': [{'click': [800, 600]}, {'click': [1500, 300]}]";
        assertThat(codes(document("a.playthrough.json", steps.formatted("hall"))))
                .isEmpty();
        assertThat(check(document("a.playthrough.json", steps.formatted("still"))))
                .extracting(problem -> problem.code() + " " + problem.pointer())
                .containsExactly("unseen-click /steps/1/click");
    }

    private List<String> codes(FilePath file) {
        return check(file).stream().map(Problem::code).toList();
    }

    private static String sets(String flag, String when) {
        return "'when': ['%s'], 'do': [{'set': '%s'}]".formatted(when, flag);
    }

    /** Hotspots with these keys, side by side. */
    private static String hotspots(String... keys) {
        return IntStream.range(0, keys.length)
                .mapToObj(i -> "{'id': 'h%d', 'points': %s, %s}".formatted(i, box(50 * i, 0, 50 * i + 40, 40), keys[i]))
                .collect(Collectors.joining(",\n", "'hotspots': [", "]"));
    }
}
