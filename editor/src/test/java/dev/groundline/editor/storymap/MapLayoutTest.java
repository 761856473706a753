package dev.groundline.editor.storymap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Condition;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.solve.StoryPart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapLayoutTest {
    private static FilePath scene(int number) {
        return new FilePath("/" + number + ".scene.json");
    }

    private static void join(List<SceneExit> exits, int from, int to, Point side) {
        StoryPart door = new StoryPart(StoryPart.PartKind.HOTSPOT, scene(from), "/hotspots/0", "door");
        exits.add(new SceneExit(scene(from), scene(to), door, Condition.ALWAYS, side));
        exits.add(new SceneExit(scene(to), scene(from), door, Condition.ALWAYS, Point.ZERO.minus(side)));
    }

    private static Map<FilePath, Point> layOut(int scenes, List<SceneExit> exits) {
        return MapLayout.of(
                IntStream.range(0, scenes).mapToObj(MapLayoutTest::scene).toList(), exits);
    }

    @Test
    void scenesLieOnTheSidesOfTheirDoors() {
        List<SceneExit> exits = new ArrayList<>();
        for (int scene = 1; scene < 12; scene++) {
            if (scene % 4 > 0) {
                join(exits, scene - 1, scene, new Point(1, 0));
            }
            if (scene >= 4) {
                join(exits, scene - 4, scene, new Point(0, 1));
            }
        }

        assertThat(layOut(12, exits))
                .allSatisfy((file, square) -> assertThat(file).isEqualTo(scene((int) (4 * square.y() + square.x()))));
    }

    @Test
    void aLongRoadIsFoldedToFitAWindow() {
        List<SceneExit> exits = new ArrayList<>();
        IntStream.range(1, 50).forEach(scene -> join(exits, scene - 1, scene, new Point(1, 0)));
        Map<FilePath, Point> squares = layOut(50, exits);

        assertThat(squares.values()).doesNotHaveDuplicates().allMatch(square -> square.x() < 10 && square.y() < 10);
        assertThat(exits).allMatch(exit -> squares.get(exit.from()).distanceTo(squares.get(exit.to())) < 1.5);
    }
}
