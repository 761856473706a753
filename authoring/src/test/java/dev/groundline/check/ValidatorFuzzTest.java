package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.Problem;
import dev.groundline.format.RandomDocuments;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whatever is in a scene, checking it ends in problems that have a place and fixes that can be applied. */
class ValidatorFuzzTest extends Workshop {
    private static final int ROUNDS = Integer.getInteger("fuzz.runs", 4000) / 25;
    private static final Pattern VALUE = Pattern.compile("'[^']*'|-?[0-9.]+|true");
    private static final List<String> SLIPS = List.of(
            "0",
            "-1",
            "0.5",
            "40",
            "600",
            "999999",
            "-999999999",
            "''",
            "'fox'",
            "'roof'",
            "'!open'",
            "null",
            "[]",
            "{}");
    private static final String SCENE =
            """
            'size': [1000, 600], 'ramp': {'far': {'y': 0, 'scale': 0.6}, 'near': {'y': 500, 'scale': 1}},
            'tileset': {'size': [32, 32], 'kinds': {'.': {'walk': true}, '<': {'walk': true, 'up': true},
              '>': {'image': 'fox.png', 'walk': true, 'down': true}}},
            'planes': [{'id': 'sky', 'image': 'barn.png', 'parallax': 0.5, 'front': true, 'at': [0, 400]}],
            'props': [{'id': 'barn', 'image': 'barn.png', 'at': [300, 300], 'scale': 1.5, 'rotation': 10,
              'baseline': [[0, 90], [100, 120]], 'footprint': [[0, 90], [100, 90], [50, 120]], 'when': ['!open']},
              {'id': 'bush', 'image': 'bush.png', 'at': [320, 400], 'cut': [[0, 0], [80, 0], [40, 30]]}],
            'bands': [{'top': 0, 'variant': 'far'}, {'top': 300, 'variant': 'near'}],
            'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [100, 500], 'patrol': [[9, 9, 'roof']]}],
            'walk': [{'id': 'lawn', 'points': [[0, 0], [1000, 0], [1000, 600], [0, 600]]}],
            'levels': [{'id': 'yard', 'tiles': ['.<']}, {'id': 'roof', 'elevation': 40, 'tiles': ['.>', '..']}],
            'links': [{'id': 'ladder', 'from': {'at': [9, 90]}, 'to': {'at': [9, 9], 'level': 'roof'}}],
            'hotspots': [{'id': 'in', 'on': 'enter', 'points': [[0, 0], [90, 0], [0, 90]], 'do': [{'set': 'open'}]},
              {'id': 'out', 'prop': 'bush', 'walkTo': [330, 450], 'do': [{'play': 'dig'}, {'walkTo': [5, 5]},
              {'carry': 'bush'}, {'goTo': 'test.scene.json', 'entry': 'door'}]}],
            'entries': [{'id': 'door', 'at': [50, 50]}]""";

    @Test
    void scenesWithAnyMixOfKeys() {
        FilePath file = document("test.scene.json");
        for (long seed = 0; seed < ROUNDS / 3; seed++) {
            Scene scene = new RandomDocuments(seed).document(Scene.class);
            assertSound(new Validator(assets()).check(file, scene), scene, seed);
        }
    }

    @Test
    void aRichSceneWithSlipsInIt() {
        write("barn.png", "100 120 120");
        for (long seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed);
            String text = SCENE;
            for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
                List<MatchResult> values = VALUE.matcher(text).results().toList();
                MatchResult value = values.get(random.nextInt(values.size()));
                if (!text.startsWith(":", value.end())) {
                    text = text.substring(0, value.start())
                            + SLIPS.get(random.nextInt(SLIPS.size()))
                            + text.substring(value.end());
                }
            }
            FilePath file = document("test.scene.json", text);
            assertSound(
                    check(file), assets().documents().read(file, Scene.class).salvaged(), seed);
        }
    }

    private static void assertSound(List<Problem> problems, Scene scene, long seed) {
        for (Problem problem : problems) {
            assertThat(Math.min(problem.line(), problem.column()))
                    .as("seed %d: %s", seed, problem)
                    .isPositive();
            if (problem.fix() != null) {
                assertThat(problem.fix().applyTo(scene))
                        .as("seed %d: %s", seed, problem)
                        .isNotEqualTo(scene);
            }
        }
    }
}
