package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A small fault is found in a large scene as it is in a small one. */
class LargeSceneChecksTest extends Workshop {
    private static final String BUSHES =
            many(2500, i -> "{'id': 'b%d', 'image': 'bush.png', 'at': [%d, %d], 'footprint': %s}"
                    .formatted(i, 1000 + i % 50 * 150, 1000 + i / 50 * 150, box(0, 0, 80, 30)));

    private static String many(int count, IntFunction<String> each) {
        return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining(", "));
    }

    @Test
    void footprintsThatFenceGroundOffAreFoundAmongThousands() {
        IntFunction<String> fence = count -> "'size': [9000, 9000], 'props': [" + BUSHES + ", "
                + many(count, i -> "{'id': 'f%d', 'image': 'bush.png', 'at': [%d, 700], 'footprint': %s}"
                        .formatted(i, 80 * i, box(0, 0, 80, 30)))
                + "],";
        assertThat(found(fence.apply(113), FOX)).containsExactly("unreachable-ground /walk");
        assertThat(found(fence.apply(112), FOX)).isEmpty();
    }

    @Test
    void aDoorTooNarrowForThePlayerIsFoundInALargeMap() {
        String map = "'tileset': {'size': [32, 32], 'kinds': {'.': {'walk': true}, '#': {}}},"
                + "'levels': [{'id': 'floor', 'tiles': ["
                + many(300, row -> "'" + (row == 40 ? "#".repeat(9) + "." + "#".repeat(290) : ".".repeat(300)) + "'")
                + "]}],";
        String variants = "'variants': [{'id': 'near', 'states': {'idle': {'image': 'fox.png'}}}]";
        document("fox.character.json", "'radius': 15,", variants);
        assertThat(found(map, FOX)).isEmpty();
        document("fox.character.json", "'radius': 17,", variants);
        assertThat(problems(map, FOX)).extracting(problem -> problem.code()).containsExactly("unreachable-ground");
    }

    @Test
    void thinPropsThatHideThePlayerTogetherAreFoundAmongThousands() {
        write("plank.png", "12 120 120");
        String planks = many(6, i -> "{'id': 'p%d', 'image': 'plank.png', 'at': [%d, 300]}".formatted(i, 300 + 12 * i));
        assertThat(found("'size': [9000, 9000], 'props': [" + planks + ", " + BUSHES + "],", FOX))
                .containsExactly("hidden-player /props/0");
    }

    @Test
    void aSmallFrontPlaneIsFoundOverALongScene() {
        write("hedge.png", "90 100 100");
        assertThat(found(
                        "'size': [200000, 600],",
                        "'planes': [{'id': 'hedge', 'image': 'hedge.png', 'front': true, 'at': [123456, 400]}],",
                        FOX))
                .containsExactly("hidden-player /planes/0");
    }

    @Test
    void oneLampThatIsMissingFromALongRoadIsFound() {
        IntFunction<String> road = missing -> "'size': [200000, 600],"
                + "'walk': [{'id': 'road', 'points': " + box(0, 450, 200_000, 550) + "}],"
                + "'moods': [{'id': 'night', 'ambient': '#000000'}], 'lights': ["
                + many(667, i -> "{'id': 'l%d', 'at': [%d, 500], 'radius': 300}"
                        .formatted(i, 100 + 300 * (i == missing ? 0 : i)))
                + "],";
        assertThat(found(road.apply(0), FOX)).isEmpty();
        assertThat(found(road.apply(333), FOX)).containsExactly("dark-ground /moods/0");
    }

    @Test
    void aSortCycleIsFoundBehindTheLastOfManyFlags() {
        write("fence.png", "300 200 200");
        write("crate.png", "160 100 100");
        String props = "'props': [{'id': 'fence', 'image': 'fence.png', 'baseline': [[0, 50], [300, 200]]},"
                + many(40, i -> "{'id': 'b%d', 'image': 'bush.png', 'at': [600, 400], 'when': ['f%d']}".formatted(i, i))
                + ", {'id': 'left', 'image': 'crate.png', 'at': [0, 10]},"
                + "{'id': 'right', 'image': 'crate.png', 'at': [%d, 40], 'when': ['built']}],"
                + "'ignore': ['unset-flag']";
        assertThat(found(props.formatted(140))).containsExactly("sort-cycle /props/0/baseline");
        assertThat(found(props.formatted(170))).isEmpty();
    }
}
