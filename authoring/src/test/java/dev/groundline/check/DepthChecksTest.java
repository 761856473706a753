package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.world.Assets;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DepthChecksTest extends Workshop {
    private static final String WIDE = "'size': [1600, 600],";
    private static final String LAWN = "'walk': [{'id': 'lawn', 'points': " + box(0, 300, 800, 600) + "}],";

    @Test
    void aShortPlaneSaysHowWideToPaintIt() {
        write("hills.png", "1000 100 100");
        Problem problem = only(WIDE, "'planes': [{'id': 'hills', 'image': 'hills.png', 'parallax': 0.4}]");
        assertThat(problem.code()).isEqualTo("short-plane");
        assertThat(problem.message()).contains("is 1000 px wide", "Paint it 1120 px wide");
        assertFixMends(problem);

        write("wall.png", "10 600 600");
        assertThat(only("'size': [800, 900], 'planes': [{'id': 'wall', 'image': 'wall.png'}]")
                        .message())
                .contains("Paint it 900 px tall");
    }

    @Test
    void aPlaneIsAsLongAsItsScaleMakesIt() {
        String plane = WIDE + "'planes': [{'id': 'hills', 'image': 'hills.png', 'parallax': 0.4, 'scale': %s}]";
        write("hills.png", "560 100 100");
        assertThat(found(plane.formatted(2))).isEmpty();

        write("hills.png", "2000 100 100");
        Problem problem = only(plane.formatted(0.5));
        assertThat(problem.message()).contains("is 2000 px wide", "Paint it 2240 px wide");
        assertFixMends(problem);
    }

    @Test
    void aNarrowPlaneIsCutOffOnlyWhereItsPaintedEdgeFacesRight() {
        int[] pixels = new int[600 * 8];
        Arrays.setAll(pixels, i -> i % 600 < 300 ? 0xff336699 : 0);
        Assets paintedAtTheLeft = new Assets(FileSource.DISK, (image, layer) -> Artwork.of(new Bitmap(600, 8, pixels)));
        String plane = "'planes': [{'id': 'cliff', 'image': 'bush.png', 'flip': '%s'}]";
        Validator validator = new Validator(paintedAtTheLeft);

        assertThat(validator.check(document("kept.scene.json", plane.formatted("y"))))
                .isEmpty();
        assertThat(validator.check(document("flipped.scene.json", plane.formatted("x"))))
                .extracting(Problem::code)
                .containsExactly("short-plane");
    }

    @Test
    void planesThatLastOrNeedNotRaiseNothing() {
        write("strip.png", "1120 20 20");
        assertThat(found(
                        WIDE,
                        "'planes': [{'id': 'exact', 'image': 'strip.png', 'parallax': 0.4},",
                        "{'id': 'repeats', 'image': 'strip.png', 'at': [0, 50], 'repeat': 'x'},",
                        "{'id': 'moon', 'image': 'bush.png', 'parallax': 0.1},",
                        "{'id': 'west', 'image': 'strip.png', 'at': [0, 100]},",
                        "{'id': 'east', 'image': 'strip.png', 'at': [1120, 100]}]"))
                .isEmpty();
        assertThat(found(WIDE, "'camera': {'mode': 'fixed'}, 'planes': [{'id': 'a', 'image': 'strip.png'}]"))
                .isEmpty();
    }

    @Test
    void aRepeatingGroupNeedsItsPeriod() {
        assertThat(found("'planes': [{'id': 'g', 'type': 'group', 'repeat': 'x'}]"))
                .containsExactly("missing-key /planes/0/repeat");
    }

    @Test
    void aPeriodMustNotPileCopiesTooDeep() {
        String plane = "'planes': [{'id': 'p', 'image': 'bush.png', 'repeat': 'x', 'period': %d}]";
        assertThat(found(plane.formatted(4))).containsExactly("short-period /planes/0/period");
        assertThat(found(plane.formatted(5))).isEmpty();
    }

    @Test
    void aBaselineInScenePixelsOrUnderPaddingIsFarFromItsArt() {
        assertFixMends(only("'props': [{'id': 'bush', 'image': 'bush.png', 'at': [0, 400], 'baseline': 430}]"));
        write("padded.png", "40 200 50");
        Problem problem = only("'props': [{'id': 'lamp', 'image': 'padded.png'}]");
        assertThat(problem.code()).isEqualTo("far-baseline");
        assertFixMends(problem);
    }

    @Test
    void aTemplatesFarBaselineIsReportedAtItsFirstUse() {
        document("bush.prop.json", "'image': 'bush.png', 'baseline': 400");
        assertThat(found("'props': [{'id': 'a', 'use': 'bush.prop.json'}, {'id': 'b', 'use': 'bush.prop.json'}]"))
                .containsExactly("far-baseline /props/0/use");
    }

    @Test
    void fruitMayShareTheBaselineOfItsTree() {
        write("tree.png", "100 300 300");
        assertThat(found(
                        "'props': [{'id': 'tree', 'image': 'tree.png'},",
                        "{'id': 'fruit', 'image': 'bush.png', 'at': [0, 20], 'baseline': 281},",
                        "{'id': 'rug', 'image': 'bush.png', 'at': [300, 20], 'baseline': 0}]"))
                .isEmpty();
    }

    @Test
    void aSortCycleIsFoundEvenIfItWaitsForAFlag() {
        write("fence.png", "300 200 200");
        write("crate.png", "160 100 100");
        String props = "'props': [{'id': 'fence', 'image': 'fence.png', 'baseline': [[0, 50], [300, 200]]},"
                + "{'id': 'left', 'image': 'crate.png', 'at': [0, 10]},"
                + "{'id': 'right', 'image': 'crate.png', 'at': [%d, 40], 'when': ['built']}],"
                + "'hotspots': [{'id': 'build', 'on': 'start', 'do': [{'set': 'built'}]}]";
        Problem problem = only(props.formatted(140));
        assertThat(problem.code()).isEqualTo("sort-cycle");
        assertThat(problem.subject()).isEqualTo("fence");
        assertThat(found(props.formatted(170))).isEmpty();
    }

    @Test
    void groundWhereAPropHidesAllOfThePlayerIsFound() {
        write("barn.png", "100 120 120");
        String barn = "'props': [{'id': 'barn', 'image': 'barn.png', 'at': [300, 300]%s}],";
        assertThat(found(LAWN, barn.formatted(""), FOX)).containsExactly("hidden-player /props/0");
        assertThat(found(LAWN, barn.formatted(", 'footprint': " + box(0, 35, 100, 120)), FOX))
                .isEmpty();
        assertThat(found(LAWN, barn.formatted(", 'opacity': 0.5"), FOX)).isEmpty();
        assertThat(found(LAWN, barn.formatted(", 'seeThrough': 0.5"), FOX)).isEmpty();
        assertThat(found(LAWN, barn.formatted(", 'blend': 'add'"), FOX)).isEmpty();
        assertThat(found(LAWN, barn.formatted(", 'baseline': 30"), FOX)).isEmpty();
        assertThat(found(LAWN, "'props': [{'id': 'low', 'image': 'bush.png', 'at': [300, 400]}],", FOX))
                .isEmpty();
    }

    @Test
    void aHugeBlurredPropIsSearchedOnlyOverTheGround() {
        write("barn.png", "100 120 120");
        String barn = "'props': [{'id': 'barn', 'image': 'barn.png', 'at': [300, 900], 'scale': 5000, 'blur': 20}],";
        assertThat(found(LAWN, barn, FOX)).containsExactly("hidden-player /props/0");
    }

    @Test
    void groundWhereAFrontPlaneHidesAllOfThePlayerIsFound() {
        write("hedge.png", "800 100 100");
        String hedge = "'planes': [{'id': 'hedge', 'image': 'hedge.png', 'front': true, 'at': [0, %d]}],";
        assertThat(found(LAWN, hedge.formatted(520), FOX)).containsExactly("hidden-player /planes/0");
        assertThat(found(LAWN, hedge.formatted(570), FOX)).isEmpty();
    }

    @Test
    void thingsThatHideThePlayerOnlyTogetherAreFoundOnce() {
        write("plank.png", "12 120 120");
        IntFunction<String> planks = spacing -> IntStream.range(0, 6)
                .mapToObj(i -> "{'id': 'p%d', 'image': 'plank.png', 'at': [%d, 300]}".formatted(i, 300 + spacing * i))
                .collect(Collectors.joining(", ", "'props': [", "],"));
        assertThat(only(LAWN, planks.apply(12), FOX).message()).contains("behind \"p0\" and \"p1\"");
        assertThat(found(LAWN, planks.apply(13), FOX))
                .as("seen through the gaps")
                .isEmpty();

        write("wall.png", "200 30 30");
        String leaves = "'planes': [{'id': 'leaves', 'image': 'wall.png', 'front': true, 'at': [300, 420]}],";
        String wall = "'props': [{'id': 'wall', 'image': 'wall.png', 'at': [300, 450]%s}],";
        assertThat(only(LAWN, leaves, wall.formatted(""), FOX).message()).contains("\"wall\" and \"leaves\"");
        assertThat(found(LAWN, leaves, wall.formatted(", 'ignore': ['hidden-player']"), FOX))
                .isEmpty();
    }

    @Test
    void aCutOutMustLieOnItsPainting() {
        write("room.png", "800 600 600");
        String room = "'planes': [{'id': 'room', 'image': 'room.png'}],";
        String pillar = "{'id': '%s', 'image': 'room.png', 'cut': " + box(100, 100, 110, 200) + "%s}";
        String inPlace = pillar.formatted("pillar", "");
        String moved = pillar.formatted("moved", ", 'at': [16, 0]");

        assertThat(found(room, "'props': [" + inPlace + "]")).isEmpty();
        assertThat(found(room, "'props': [" + inPlace + ", " + moved + "]")).isEmpty();
        assertThat(found("'props': [" + moved + "]")).isEmpty();
        assertThat(found(room, "'props': [" + pillar.formatted("big", ", 'scale': 2") + "]"))
                .containsExactly("loose-cut-out /props/0");
        assertFixMends(only(room, "'props': [" + moved + "]"));
    }

    @Test
    void aBandMustLieOnReachableGround() {
        String bands = "'bands': [{'top': 0, 'variant': 'far'}, {'top': %d, 'variant': 'near'}],";
        assertThat(found(LAWN, bands.formatted(300), FOX)).containsExactly("unreachable-band /bands/0");
        assertThat(found(LAWN, bands.formatted(650), FOX)).containsExactly("unreachable-band /bands/1");
        assertThat(found(LAWN, bands.formatted(400), FOX)).isEmpty();
        assertThat(found(LAWN, bands.formatted(500), FOX)).containsExactly("band-edge /actors/0/at");
        assertThat(found(LAWN, "'levels': [{'id': 'deck', 'elevation': 200}],", bands.formatted(650), FOX))
                .isEmpty();
    }
}
