package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Frame;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class PropPlacementTest {
    private final Studio studio = new Studio();

    private World with(String keys) {
        return studio.world("'props': [{'id': 'p', 'image': '40x60.png', 'at': [100, 200], " + keys + "}]");
    }

    @Test
    void scaleActsAboutTheBottomCentreAndTakesTheBaselineWithIt() {
        World world = with("'scale': [2, 0.5], 'baseline': 40");
        assertThat(Studio.drawn(world, "p")).isEqualTo(new Bounds(80, 230, 160, 260));
        assertThat(world.prop("p").baseline()).isEqualTo(new Baseline.Flat(250));
    }

    @Test
    void rotationIsClockwiseAndTurnsTheFootprintButNotTheBaseline() {
        World world = with("'rotation': 90, 'footprint': [[20, 60], [20, 50], [30, 60]]");
        assertThat(Studio.drawn(world, "p")).isEqualTo(new Bounds(120, 240, 180, 280));
        assertThat(world.prop("p").footprint())
                .containsExactly(new Point(120, 260), new Point(130, 260), new Point(120, 270));
        assertThat(world.prop("p").baseline()).isEqualTo(new Baseline.Flat(260));
    }

    @Test
    void flipsAreInPlaceAndOnlyAnXFlipMovesTheBaseline() {
        World world = with("'flip': 'xy', 'baseline': [[0, 10], [30, 50]]");
        assertThat(Studio.drawn(world, "p")).isEqualTo(new Bounds(100, 200, 140, 260));
        assertThat(world.prop("p").baseline())
                .isEqualTo(new Baseline.Sloped(List.of(new Point(110, 250), new Point(140, 210))));
        assertThat(world.prop("p").toPicture(new Point(100, 200))).isEqualTo(new Point(40, 60));
    }

    @Test
    void aCutOutStandsOnItsOwnBottomEdge() {
        World world = with("'cut': [[10, 10], [30, 10], [30, 40], [10, 40]]");
        assertThat(world.prop("p").baseline()).isEqualTo(new Baseline.Flat(240));
        assertThat(Studio.frame(world).pick(120, 220, id -> true)).isEqualTo("p");
        assertThat(Studio.frame(world).pick(120, 250, id -> true)).isNull();
    }

    @Test
    void movingABaselineMovesNothingElse() {
        String footprint = "'footprint': [[0, 50], [40, 50], [20, 60]], 'baseline': ";
        World before = with(footprint + "30");
        World after = with(footprint + "50");
        assertThat(Studio.drawn(after, "p")).isEqualTo(Studio.drawn(before, "p"));
        assertThat(after.prop("p").footprint()).isEqualTo(before.prop("p").footprint());
    }

    @Test
    void aPropsOwnKeysOverrideItsTemplateEvenWithDefaults() {
        studio.file(
                "props/t.prop.json",
                "{'version': 1, 'image': 'art/10x10.png', 'scale': 2, 'baseline': 4, 'visible': false}");
        World world = studio.world(
                "'props': [{'id': 'a', 'use': 'props/t.prop.json'}, {'id': 'b', 'use': 'props/t.prop.json', 'visible': true, 'scale': 1}]");
        assertThat(world.order()).containsExactly("b");
        assertThat(world.prop("b").baseline()).isEqualTo(new Baseline.Flat(4));
        assertThat(world.prop("b").keys().picture().image()).isEqualTo(Studio.path("props/art/10x10.png"));
    }

    @Test
    void anAnimationStartsWhenItsPropAppears() {
        World world = studio.world("'props': [{'id': 'p', 'image': '40x10.png', 'frames': [10, 10], 'when': ['lit']}]");
        Studio.run(world, 7);
        world.flags().set("lit");
        List<Frame> frames = world.prop("p").sprite().frames();
        Studio.run(world, 4);
        assertThat(Studio.quadsOf(Studio.frame(world), "p").get(0).bitmap)
                .isSameAs(frames.get(0).bitmap());
        world.tick();
        assertThat(Studio.quadsOf(Studio.frame(world), "p").get(0).bitmap)
                .isSameAs(frames.get(1).bitmap());
    }

    @Test
    void missingArtShowsAPlaceholder() {
        World world = studio.world(
                "'props': [{'id': 'p', 'image': 'gone.png'}], 'actors': [{'id': 'a', 'character': 'gone.character.json', 'at': [300, 300]}]");
        assertThat(Studio.drawn(world, "p").width()).isPositive();
        assertThat(Studio.drawn(world, "a").width()).isPositive();
    }
}
