package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.Problem;
import dev.groundline.scene.Condition;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Term;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LightChecksTest extends Workshop {
    private static final String LAWN = "'planes': [{'id': 'lawn', 'image': 'bush.png', 'repeat': 'xy'}],";
    private static final String BLACK_NIGHT = "'moods': [{'id': 'night', 'ambient': '#08080c'}],";
    private static final String YARD = "'walk': [{'id': 'yard', 'points': " + box(50, 450, 750, 550) + "}],";
    private static final String SETS =
            "'hotspots': [{'id': 'h', 'points': " + box(0, 0, 9, 9) + ", 'do': [{'set': 'a'}, {'set': 'b'}]}],";

    @Test
    void aLightThatReachesNothingSaysWhy() {
        assertThat(only(LAWN, "'lights': [{'id': 'l', 'at': [400, 300], 'height': 300, 'radius': 200}]")
                        .message())
                .contains("300", "200", "Lower it");
        assertThat(only(LAWN, "'lights': [{'id': 'l', 'at': [400, -110], 'radius': 200}]")
                        .message())
                .contains("outside the scene");
        assertThat(only(LAWN, "'lights': [{'id': 'l', 'at': [400, 300], 'intensity': 0}]")
                        .code())
                .isEqualTo("idle-light");
        assertThat(found(LAWN, "'lights': [{'id': 'l', 'at': [400, -90], 'radius': 200}]"))
                .isEmpty();
        assertThat(found("'lights': [{'id': 'l', 'at': [400, 300]}]")).containsExactly("idle-light /lights/0");
    }

    @Test
    void aHighLightThatReachesOnlyAThingIsOfUse() {
        write("tower.png", "40 300 300");
        String tower = "'props': [{'id': 'tower', 'image': 'tower.png', 'at': [380, 100]}],";
        assertThat(found(tower, "'lights': [{'id': 'l', 'on': 'tower', 'height': 280, 'radius': 50}]"))
                .isEmpty();
        assertThat(found(tower, "'lights': [{'id': 'l', 'on': 'tower', 'height': 380, 'radius': 50}]"))
                .containsExactly("idle-light /lights/0");
        assertThat(found("'lights': [{'id': 'l', 'at': [600, 300], 'height': 70, 'radius': 50}],", FOX))
                .isEmpty();
    }

    @Test
    void aMoodThatLaterOnesAlwaysOverrideIsFound() {
        assertThat(only(SETS, "'moods': [{'id': 'night', 'when': ['a']}, {'id': 'day'}]")
                        .message())
                .contains("\"night\" never shows", "\"day\" comes later");
        assertThat(found(SETS, "'moods': [{'id': 'x'}, {'id': 'y', 'when': ['a']}, {'id': 'z', 'when': ['!a']}]"))
                .containsExactly("unseen-mood /moods/0");
        assertThat(found(SETS, "'moods': [{'id': 'x'}, {'id': 'y', 'when': ['a', 'b']}, {'id': 'z', 'when': ['!a']}]"))
                .isEmpty();
        assertThat(found(SETS, "'moods': [{'id': 'x', 'when': ['a', '!a']}, {'id': 'y', 'when': ['typo']}]"))
                .containsExactly("never-true /moods/0/when", "unset-flag /moods/1/when/0");
    }

    @Test
    void theFlagsForAMoodAreFoundWheneverThereAreAny() {
        Random random = new Random(1);
        List<String> names = List.of("a", "b", "c");
        for (int round = 0; round < 300; round++) {
            List<Mood> moods = Stream.generate(
                            () -> Mood.DEFAULT.withWhen(new Condition(random.ints(random.nextInt(3), 0, 6)
                                    .<Term>mapToObj(n -> new Term.FlagTerm(names.get(n / 2), n % 2 == 0))
                                    .toList())))
                    .limit(4)
                    .toList();
            Predicate<Set<String>> showsFirst = flags ->
                    IntStream.range(0, 4).allMatch(i -> moods.get(i).when().holds(GameState.of(flags)) == (i == 0));
            boolean possible = IntStream.range(0, 8)
                    .mapToObj(bits -> names.stream()
                            .filter(name -> (bits >> names.indexOf(name) & 1) == 1)
                            .collect(Collectors.toSet()))
                    .anyMatch(showsFirst);
            assertThat(MoodFlags.showing(moods, 0, Set.of("b")).map(showsFirst::test))
                    .isEqualTo(possible ? Optional.of(true) : Optional.empty());
        }
    }

    @Test
    void groundIsTooDarkWhereNoLightOfThatMoodFindsThePlayer() {
        Problem problem =
                only(LAWN, YARD, BLACK_NIGHT, "'lights': [{'id': 'l', 'at': [100, 500], 'radius': 300}],", FOX);
        assertThat(problem.code() + problem.pointer()).isEqualTo("dark-ground/moods/0");
        assertThat(problem.message()).containsPattern("\\[[3-7]\\d\\d, \\d+]");

        assertThat(found(LAWN, YARD, BLACK_NIGHT, "'lights': [{'id': 'l', 'at': [400, 500], 'radius': 600}],", FOX))
                .isEmpty();
        assertThat(found(LAWN, YARD, BLACK_NIGHT, "'lights': [{'id': 'l', 'on': 'fox', 'radius': 90}],", FOX))
                .isEmpty();
        assertThat(found(LAWN, YARD, BLACK_NIGHT, FOX.replace("'at'", "'unlit': true, 'at'")))
                .isEmpty();
        assertThat(found(LAWN, YARD, "'moods': [{'id': 'night', 'ambient': '#333d6b'}],", FOX))
                .isEmpty();
        assertThat(found(
                        LAWN,
                        YARD,
                        SETS,
                        "'moods': [{'id': 'night', 'ambient': '#000000', 'when': ['a']}],",
                        "'lights': [{'id': 'l', 'on': 'fox', 'when': ['!a']}],",
                        FOX))
                .containsExactly("dark-ground /moods/0");
    }

    @Test
    void theOtherChecksCoverTheNewObjects() {
        assertThat(found(
                        LAWN.replace(
                                "}]",
                                "}, {'id': 'sky', 'type': 'gradient', 'colors': ['#000000', '#ffffff'], 'stops': [0.5]}]"),
                        "'lights': [{'id': 'l', 'on': 'nobody'}],",
                        "'shades': [{'id': 's', 'points': [[0, 0], [100, 100], [100, 0], [0, 100]]}],",
                        "'mirrors': [{'id': 'm', 'points': [[0, 0], [1, 1], [2, 2]], 'level': 'attic'}],",
                        "'emitters': [{'id': 'e', 'when': ['lit']}]"))
                .containsExactly(
                        "bad-stops /planes/1/stops",
                        "unknown-id /lights/0/on",
                        "crossed-polygon /shades/0/points",
                        "empty-polygon /mirrors/0/points",
                        "unknown-id /mirrors/0/level",
                        "unset-flag /emitters/0/when/0");
    }

    @Test
    void aLightThatThePlayerBringsFromAnotherSceneCounts() {
        document(
                "before.scene.json",
                "'props': [{'id': 'lamp', 'image': 'bush.png'}], 'lights': [{'id': 'glow', 'on': 'lamp'}],",
                "'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'carry': 'lamp'}, {'goTo': 'test.scene.json'}]}]");
        assertThat(found(LAWN, YARD, BLACK_NIGHT, FOX)).isEmpty();
    }
}
