package dev.groundline.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.FilePath;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.Assets;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game in memory, written with single quotes. Each scene is 200 by 100, with a fox at its left. Pictures are 10 by 10. */
final class TestStory {
    static final FilePath GAME = new FilePath("/story/a.game.json");

    /** Ground along the bottom, under a wall for hotspots. */
    static final String CORRIDOR = "{'id': 'floor', 'points': " + box(0, 50, 200, 100) + "}";

    private final Map<FilePath, String> files = new LinkedHashMap<>();

    /** The first scene is {@code a}. */
    TestStory(String gameKeys) {
        file("a.game.json", "'scene': 'a.scene.json', " + gameKeys);
        file(
                "fox.character.json",
                "'speed': 1200, 'variants': [{'id': 'near', 'states': {'idle': {'image': 'dot.png'}}}]");
    }

    static String box(int left, int top, int right, int bottom) {
        return "[[%d, %d], [%d, %d], [%d, %d], [%d, %d]]".formatted(left, top, right, top, right, bottom, left, bottom);
    }

    /** A hotspot in one of the five bays of the wall. */
    static String onWall(String id, int bay, String keys) {
        return "{'id': '%s', 'points': %s, %s}".formatted(id, box(40 * bay + 5, 10, 40 * bay + 35, 40), keys);
    }

    static String items(String... ids) {
        return Stream.of(ids)
                .map("{'id': '%s', 'image': 'dot.png'}"::formatted)
                .collect(Collectors.joining(", ", "'items': [", "]"));
    }

    /** {@code keys} are any besides the hotspots, each followed by a comma. */
    TestStory scene(String name, String keys, String... hotspots) {
        String fox = "{'id': 'fox', 'character': 'fox.character.json', 'at': [20, 75]}";
        String all = keys.contains("'actors'") ? keys.replace("FOX", fox) : "'actors': [" + fox + "], " + keys;
        return file(
                name + ".scene.json",
                "'view': [200, 100], " + all + " 'hotspots': [" + String.join(",\n", hotspots) + "]");
    }

    Assets assets() {
        int[] pixels = new int[100];
        Arrays.fill(pixels, 0xff336699);
        return new Assets(
                file -> Optional.ofNullable(files.get(file))
                        .orElseThrow(() -> new NoSuchFileException(file.value()))
                        .getBytes(StandardCharsets.UTF_8),
                (image, layer) -> Artwork.of(new Bitmap(10, 10, pixels)));
    }

    /** Whatever way it finds is played as {@code test} would, with every click in view. */
    Solution solve() {
        Assets assets = assets();
        Solution solution =
                StorySolver.solve(new StoryScripts(GAME, assets.documents()), assets, Duration.ofMinutes(5));
        if (solution.way() != null) {
            PlaythroughRunner runner = PlaythroughRunner.open(
                    GAME, solution.way().playthrough(), assets, PlaythroughRunner.PictureCheck.SKIP);
            assertThat(runner.run()).isNull();
            assertThat(runner.stepsOutOfView()).isEmpty();
        }
        return solution;
    }

    @Override
    public String toString() {
        return files.entrySet().stream().map(Object::toString).collect(Collectors.joining("\n"));
    }

    private TestStory file(String name, String keys) {
        files.put(new FilePath(name).from(GAME), ("{'version': 1, " + keys + "}").replace('\'', '"'));
        return this;
    }
}
