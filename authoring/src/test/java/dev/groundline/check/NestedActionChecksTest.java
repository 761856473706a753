package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Nested actions, items and counters, in scenes and in the game file. */
class NestedActionChecksTest extends Workshop {
    private static final String AREA = "'points': " + box(10, 10, 50, 50);
    private static final String KEY = "'items': [{'id': 'key', 'image': 'bush.png'}]";
    private static final String GATE =
            "'walk': [{'id': 'gate', 'blocked': true, 'when': [{'not': {'has': 'key'}}], 'points': "
                    + box(400, -9, 420, 700) + "}],";

    private static String script(String actions) {
        return FOX + ", 'hotspots': [{'id': 'h', " + AREA + ", 'do': [" + actions + "]}]";
    }

    private List<String> foundInGame(String keys) {
        return check(document("a.game.json", "'scene': 'test.scene.json', " + keys)).stream()
                .map(problem -> problem.code() + " " + problem.pointer())
                .toList();
    }

    @Test
    void nestedActionsAreCheckedAtTheirOwnPlaces() {
        assertThat(
                        found(
                                script(
                                        """
                {'if': ['never'], 'then': [{'together': [{'move': 'rock', 'to': [1, 1]}, {'play': 'fly'}]}],
                 'else': [{'choose': [{'text': 'A', 'do': [{'goTo': 'test.scene.json', 'entry': 'door'}, {'set': '!a'}]}]}]}""")))
                .containsExactlyInAnyOrder(
                        "unknown-id /hotspots/0/do/0/then/0/together/0/move",
                        "unknown-state /hotspots/0/do/0/then/0/together/1/play",
                        "broken-exit /hotspots/0/do/0/else/0/choose/0/do/0/entry",
                        "flag-name /hotspots/0/do/0/else/0/choose/0/do/1/set");
        assertThat(
                        found(
                                script(
                                        "{'if': [{'any': ['never', {'counter': 'n', 'atLeast': 1}, 'a']}], 'then': [{'do': [{'set': 'a'}]}]}")))
                .containsExactly(
                        "unset-flag /hotspots/0/do/0/if/0/any/0", "unset-counter /hotspots/0/do/0/if/0/any/1/counter");
    }

    @Test
    void aConditionOfTheWrongShapeIsRefusedWithItsCause() {
        assertThat(only(script("{'say': 'a', 'when': [{'counter': 'n', 'atleast': 1}]}"))
                        .message())
                .contains("atLeast");
        Map.of(
                        "{'counter': 'n'}",
                        "/0",
                        "{'counter': 'n', 'equals': 1.5}",
                        "/0/equals",
                        "{'has': 'a', 'not': 'b'}",
                        "/0",
                        "{'not': {'has': ['a']}}",
                        "/0/not/has",
                        "{'any': 'a'}",
                        "",
                        "{}",
                        "/0",
                        "3",
                        "",
                        "{'atMost': 1}",
                        "/0")
                .forEach((term, place) -> assertThat(found(script("{'say': 'a', 'when': [" + term + "]}")))
                        .as(term)
                        .containsExactly("invalid-value /hotspots/0/do/0/when" + place));
    }

    @Test
    void whatCannotRunIsFoundAndWhatMayIsNot() {
        assertThat(
                        found(
                                script(
                                        "{'add': 'n'}, {'say': 'a', 'when': [{'counter': 'n', 'atLeast': 3}, {'counter': 'n', 'atMost': 2}]}")))
                .containsExactly("never-true /hotspots/0/do/1/when");
        assertThat(
                        found(
                                script(
                                        "{'add': 'n'}, {'if': [{'counter': 'n', 'atLeast': 2}], 'then': [{'end': 'a'}], 'else': [{'end': 'b'}]}, {'say': 'a'}")))
                .containsExactly("dead-action /hotspots/0/do/2");
        assertThat(found(script("{'choose': [{'text': 'A', 'again': true}]}")))
                .containsExactly("endless-talk /hotspots/0/do/0");
        assertThat(found(
                        "'props': [{'id': 'p', 'image': 'bush.png'}],",
                        script("{'animate': 'p'}, {'follow': 'fox'}, {'choose': []}")))
                .containsExactly(
                        "dead-action /hotspots/0/do/0", "dead-action /hotspots/0/do/1", "dead-action /hotspots/0/do/2");
        assertThat(
                        found(
                                script(
                                        """
                {'clear': 'a'}, {'choose': [{'text': 'A', 'again': true, 'do': [{'say': 'x', 'when': ['a']}, {'set': 'a'}]}, {'text': 'B'}]},
                {'together': [{'do': [{'clear': 'a'}, {'wait': 2}, {'say': 'x', 'when': ['a']}]}, {'set': 'a'}]},
                {'add': 'n'}, {'if': [{'counter': 'n', 'equals': 1}], 'then': [{'add': 'n'}, {'say': 'x', 'when': [{'not': {'counter': 'n', 'equals': 1}}]}]}""")))
                .isEmpty();
    }

    @Test
    void itemsMustBeListedAndGiven() {
        assertThat(found(script("{'give': 'Key'}"))).containsExactly("unlisted-item /hotspots/0/do/0/give");
        assertThat(foundInGame(KEY)).containsExactly("unknown-id /hotspots/0/do/0/give");
        assertFixMends(only(script("{'give': 'Key'}")));
        assertThat(found(FOX, ", 'hotspots': [{'id': 'a', " + AREA + "}, {'id': 'b', 'item': 'key', " + AREA + "}]"))
                .containsExactly("ungiven-item /hotspots/1/item");
        assertThat(found(script("{'give': 'key', 'when': ['a']}, {'set': 'a', 'when': [{'has': 'key'}]}")))
                .contains("flag-cycle /hotspots/0/do/0");
    }

    @Test
    void anItemBehindItsOwnGateIsOutOfReachUnlessThePlayerIsMovedThere() {
        foundInGame(KEY);
        String hotspot = ", 'hotspots': [{'id': 'h', " + AREA
                + ", 'walkTo': [%d, 500], 'do': [{'give': 'key'}]}, {'id': 'far', 'actor': 'fox', 'walkTo': [700, 500]}%s]";
        assertThat(found(GATE, FOX, hotspot.formatted(200, ""))).isEmpty();
        assertThat(found(GATE, FOX, hotspot.formatted(600, ""))).contains("unreachable-hotspot /hotspots/0/walkTo");
        assertThat(found(
                        GATE,
                        FOX,
                        hotspot.formatted(
                                600, ", {'id': 's', 'on': 'start', 'do': [{'move': 'fox', 'to': [600, 400]}]}")))
                .isEmpty();
    }

    @Test
    void aGameFilesActionsAreCheckedAgainstAllItsScenes() {
        document("test.scene.json", script("{'give': 'key'}, {'set': 'seen'}, {'say': 'a', 'when': ['read']}"));
        document("far.scene.json", "'props': [{'id': 'p', 'image': 'gone.png', 'when': ['seen']}]");
        assertThat(
                        foundInGame(
                                """
                'items': [{'id': 'key', 'image': 'bush.png', 'do': [{'set': 'read', 'when': ['seen']}, {'play': 'dig', 'actor': 'fox'}, {'goTo': 'far.scene.json'}]},
                          {'id': 'map', 'uses': [{'item': 'lamp'}]}],
                'nothingFits': [{'say': 'No', 'speaker': 'owl', 'when': ['typo']}, {'play': 'fly'}]"""))
                .containsExactlyInAnyOrder(
                        "missing-key /items/1",
                        "unknown-id /items/1/uses/0/item",
                        "unknown-id /nothingFits/0/speaker",
                        "unset-flag /nothingFits/0/when/0",
                        "unknown-state /nothingFits/1/play",
                        "missing-file /props/0/image");
    }
}
