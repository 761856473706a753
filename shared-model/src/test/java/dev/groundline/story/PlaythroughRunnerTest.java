package dev.groundline.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.world.Studio;
import org.junit.jupiter.api.Test;

class PlaythroughRunnerTest {
    private final Studio studio = new Studio()
            .scene(
                    "main",
                    Studio.hero(400, 300)
                            + """
            , 'props': [{'id': 'tree', 'image': '50x50.png', 'at': [0, 200]}],
            'hotspots': [{'id': 'h', 'prop': 'tree', 'walkTo': [60, 240], 'do': [{'say': 'Hi'}, {'set': 'met'}]}]""");

    private PlaythroughRunner.Failure play(String steps) {
        FilePath file = Studio.path("a.playthrough.json");
        studio.file("a.playthrough.json", "{'version': 1, 'scene': 'main.scene.json', 'steps': [" + steps + "]}");
        Playthrough playthrough =
                studio.assets.documents().read(file, Playthrough.class).orThrow();
        return PlaythroughRunner.open(file, playthrough, studio.assets, (game, golden) -> golden + " differs.")
                .run();
    }

    @Test
    void eachStepWaitsForTheOneBefore() {
        assertThat(
                        play(
                                """
                {'expect': {'flags': ['!met'], 'order': ['tree', 'hero']}}, {'click': [20, 220]}, {'wait': 700},
                {'expect': {'flags': ['met'], 'at': [60.4, 240], 'order': ['hero', 'tree'], 'said': 'Hi', 'level': 'main', 'variant': 'near', 'scene': './main.scene.json'}}"""))
                .isNull();
    }

    @Test
    void aFailureNamesTheStepWithExpectedAndActual() {
        assertThat(
                        play(
                                "{'click': [500, 300]}, {'expect': {'flags': ['met'], 'at': [500.6, 300], 'order': ['hero', 'tree'], 'picture': 'g.png'}}"))
                .isEqualTo(
                        new PlaythroughRunner.Failure(
                                1,
                                "Expected the flags [\"met\"], but those set are []. "
                                        + "Expected the player at [500.6, 300], but it is at [500, 300]. "
                                        + "Expected the order [\"hero\", \"tree\"], but it is [\"tree\", \"hero\"]. /game/g.png differs."));
    }

    @Test
    void aStoryThatNeverSettlesEndsWithAMessage() {
        studio.scene("main", "'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'goTo': 'main.scene.json'}]}]");
        assertThat(play("{'click': [0, 0]}").message()).contains("had not settled");
    }
}
