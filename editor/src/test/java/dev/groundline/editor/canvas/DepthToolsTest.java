package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DepthToolsTest extends CanvasTest {
    @Test
    void bandsTintTheArtOnlyWhileOneIsEdited() {
        show(yard().withBands(List.of(
                Band.DEFAULT.withVariant("far"), Band.DEFAULT.withTop(200).withVariant("near"))));
        take(KeyCode.D, "depth");
        label("near band");
        assertThat(marks(OverlayMark.Fill.class)).noneMatch(fill -> holds(fill.rings(), 450, 300));

        fx(() -> document().select(ItemRef.band(1)));

        assertThat(marks(OverlayMark.Fill.class)).anyMatch(fill -> holds(fill.rings(), 450, 300));
    }

    @Test
    void aBaselineChangesOnlyTheOrderAndCanSlope() {
        Scene yard = yard();
        show(yard.withActors(List.of(yard.actors().get(0).withAt(new Point(205, 230)))));
        assertThat(artAt(210, 210)).isEqualTo(WOOD);
        click(240, 190);

        hold(245, 240, 245, 220);
        assertThat(artAt(210, 210))
                .as("the hero comes in front during the drag")
                .isEqualTo(NEAR);
        letGo();
        assertThat(prop("post")).isEqualTo(yard.props().get(0).withBaseline(new Baseline.Flat(60)));

        doubleClick(220, 220);
        assertThat(prop("post").baseline()).isEqualTo(new Baseline.Sloped(points(0, 60, 20, 60, 60, 60)));
        stroke(200, 220, 200, 260);
        assertThat(prop("post").baseline()).isEqualTo(new Baseline.Sloped(points(0, 100, 20, 60, 60, 60)));
        assertThat(artAt(210, 210)).isEqualTo(WOOD);

        hover(220, 220);
        push(KeyCode.DELETE);
        await(() ->
                new Baseline.Sloped(points(0, 100, 60, 60)).equals(prop("post").baseline()));
    }

    @Test
    void aDraggedBandShowsTheActorOnBothSidesAndStaysInOrder() {
        show(yard().withBands(List.of(new Band(0, "far"), new Band(300, "near"), new Band(380, "near"))));

        hold(400, 300, 400, 350);
        assertThat(artAt(100, 330)).as("the hero is now far").isEqualTo(FAR);
        assertThat(marks(OverlayMark.Figure.class))
                .extracting(OverlayMark.Figure::bounds)
                .containsExactly(new Bounds(383, 329, 393, 349), new Bounds(402, 310, 422, 350));
        hover(400, 395);
        letGo();

        assertThat(scene().bands().get(1).top()).isEqualTo(379);
        assertThat(steps()).containsExactly("Move the near band");
        assertThat(fx(() -> document().world().actors())).hasSize(1);
    }

    @Test
    void theStandInIsSortedAndDressedByTheGameAndIsNoEdit() {
        show(yard().withBands(List.of(new Band(0, "far"), new Band(220, "near"))));
        push(KeyCode.A);
        label("Stand-in · near");

        stroke(130, 310, 260, 210);
        assertThat(artAt(255, 200)).isEqualTo(WOOD);
        assertThat(artAt(265, 200)).isEqualTo(StandInTint.tint(NEAR));

        stroke(265, 200, 365, 160);
        label("Stand-in · far");
        assertThat(artAt(360, 180)).isEqualTo(StandInTint.tint(FAR));
        assertThat(fx(() -> document().isModified())).isFalse();
    }

    @Test
    void theXrayShadesTheGroundWhereThePropHidesTheActor() {
        show(yard().withWalk(List.of(
                WalkArea.DEFAULT.withId("ground").withPoints(points(0, 190, 560, 190, 560, 400, 0, 400)))));
        click(230, 200);

        List<OverlayMark.Fill> shades = marks(OverlayMark.Fill.class).stream()
                .filter(shade -> shade.markColor() == MarkColor.SHADOW)
                .toList();
        BiFunction<Integer, Integer, Long> depth = (x, y) -> shades.stream()
                .filter(shade -> holds(shade.rings(), x, y) && holds(shade.within(), x, y))
                .count();
        assertThat(depth.apply(230, 230)).as("wholly behind").isEqualTo(2);
        assertThat(depth.apply(200, 230)).as("half behind").isEqualTo(1);
        assertThat(depth.apply(230, 245)).as("in front").isZero();
        assertThat(depth.apply(170, 230)).as("beside").isZero();
        label("Hidden here");
        assertThat(depth.apply(230, 185)).as("off the ground").isZero();
    }

    @Test
    void aCutOutIsAPropOfThePaintingItself() {
        show(yard().withProps(List.of()));
        take(KeyCode.C, "cutOut");
        clickOn("#family-cutPolygon");
        await(() -> workspace.tools().active().get().equals("cutPolygon"));

        stroke(80, 280, 130, 280, 130, 360, 80, 360);

        assertThat(prop("cut-out").picture()).isEqualTo(Picture.of("lawn.png"));
        assertThat(prop("cut-out").cut()).isEqualTo(points(80, 280, 130, 280, 130, 360, 80, 360));
        assertThat(artAt(100, 320)).as("the hero is behind it").isEqualTo(GRASS);
        stroke(80, 280, 60, 260);
        assertThat(prop("cut-out").cut()).startsWith(new Point(60, 260));
    }

    @Test
    void theDepthToolDragsAnyBaselineAndTheRampsMarkers() {
        show(yard().withRamp(Ramp.DEFAULT
                .withFar(Ramp.Mark.DEFAULT.withY(100).withScale(0.5))
                .withNear(Ramp.Mark.DEFAULT.withY(360))));
        take(KeyCode.D, "depth");

        stroke(230, 240, 230, 228);
        assertThat(prop("post").baseline()).isEqualTo(new Baseline.Flat(68));

        stroke(300, 100, 300, 130);
        Point head = marks(OverlayMark.Knob.class).stream()
                .filter(knob -> knob.form() == OverlayMark.Knob.KnobShape.SQUARE)
                .findFirst()
                .orElseThrow()
                .at();
        stroke(head.x(), head.y(), head.x(), head.y() + 20);
        assertThat(scene().ramp().far()).isEqualTo(Ramp.Mark.DEFAULT.withY(130).withScale(0.3));

        push(KeyCode.SHIFT, KeyCode.D);
        await(() -> new Baseline.Flat(80).equals(prop("post").baseline()));
    }

    @Test
    void aBaselineDrawnOnOneUseCanBeGivenToAll() {
        Scene yard = yard();
        Path template = write(
                "post.prop.json", PropTemplate.DEFAULT.withProp(Prop.DEFAULT.withPicture(Picture.of("post.png"))));
        Prop use = Prop.DEFAULT.withUse(new FilePath("post.prop.json"));
        show(yard.withProps(List.of(
                use.withId("a").withAt(new Point(200, 160)), use.withId("b").withAt(new Point(400, 100)))));
        click(230, 200);
        stroke(215, 240, 215, 225);
        assertThat(fx(() -> document().world().prop("b").baseline())).isEqualTo(new Baseline.Flat(180));

        Point offer = label("Apply to every use");
        click(offer.x(), offer.y());

        assertThat(prop("a").baseline()).isNull();
        assertThat(fx(() -> document().world().prop("b").baseline())).isEqualTo(new Baseline.Flat(165));
        save();
        assertThat(template).content().contains("\"baseline\": 65");
    }

    private static boolean holds(List<List<Point>> rings, double x, double y) {
        return rings.stream().filter(ring -> Polygons.contains(ring, x, y)).count() % 2 == 1;
    }

    @Test
    void aDoubleClickOnACutOutTakesUpItsTool() {
        show(Edits.add(yard(), Prop.of("rock", "lawn.png", Point.ZERO).withCut(points(400, 100, 500, 100, 450, 200))));
        doubleClick(450, 130);
        await(() -> workspace.tools().active().get().equals("cutPolygon"));
        assertThat(selected()).containsExactly("rock");
    }
}
