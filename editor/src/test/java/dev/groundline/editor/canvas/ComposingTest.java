package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ComposingTest extends CanvasTest {
    private Scene twoPosts() {
        return Edits.add(yard(), Prop.of("b", "post.png", new Point(300, 160)));
    }

    @Test
    void attachedPropsAreMovedCopiedAndDeletedAsOne() {
        show(twoPosts());
        stroke(180, 140, 380, 260);
        run("arrange.attach");
        assertThat(prop("b").parent()).isEqualTo("post");
        assertThat(prop("b").at()).isEqualTo(new Point(100, 0));

        click(500, 380);
        stroke(330, 180, 330, 80);
        assertThat(selected()).containsExactly("post");
        assertThat(prop("post").at()).isEqualTo(new Point(200, 60));
        assertThat(artAt(330, 200)).isEqualTo(GRASS);
        assertThat(artAt(330, 100)).isNotEqualTo(GRASS);

        with(KeyCode.ALT, () -> stroke(330, 80, 330, 280));
        assertThat(prop("post-2").at()).isEqualTo(new Point(200, 260));
        assertThat(prop("b-2")).isEqualTo(prop("b").withId("b-2").withParent("post-2"));
        click(230, 280);
        run("edit.delete");
        assertThat(scene().props()).extracting(Prop::id).containsExactly("post", "b");

        doubleClick(340, 125);
        assertThat(selected()).containsExactly("b");
        run("arrange.detach");
        assertThat(prop("b")).isEqualTo(Prop.of("b", "post.png", new Point(300, 60)));
        run("edit.undo");
        assertThat(prop("b").parent()).isEqualTo("post");
    }

    @Test
    void aPropThatJoinsOrLeavesARampedParentStaysAsItIs() {
        Scene scene = twoPosts()
                .withRamp(new Ramp(
                        new Ramp.Mark(300, 0.5, Notes.DEFAULT), new Ramp.Mark(390, 1, Notes.DEFAULT), Notes.DEFAULT));
        show(Edits.update(scene, ItemRef.of(scene.props().get(0)), Prop.class, post -> post.withScaleWithDepth(true)));
        stroke(180, 140, 380, 260);
        run("arrange.attach");
        assertThat(prop("b").scale()).isEqualTo(Factor.of(2));
        assertThat(fx(() -> document().world().prop("b").bounds())).isEqualTo(new Bounds(300, 160, 360, 240));

        fx(() -> document().select(new ItemRef(ItemKind.PROP, "b")));
        stroke(330, 200, 370, 200);
        run("arrange.detach");
        assertThat(prop("b")).isEqualTo(Prop.of("b", "post.png", new Point(340, 160)));
    }

    @Test
    void manyAreScaledAndRotatedAsOnePicture() {
        show(twoPosts());
        stroke(180, 140, 380, 260);

        stroke(360, 160, 440, 80);
        assertThat(fx(() -> document().world().prop("b").bounds())).isEqualTo(new Bounds(320, 80, 440, 240));
        run("edit.undo");

        stroke(280, 138, 380, 140, 400, 240);
        assertThat(prop("post").rotation()).isEqualTo(90);
        assertThat(fx(() -> document().world().prop("b").bounds())).isEqualTo(new Bounds(280, 260, 360, 320));
    }

    @Test
    void aSelectionOfAnySizeHasHandles() {
        show(yard().withProps(IntStream.range(0, 10_001)
                .mapToObj(i -> Prop.of("p" + i, "far.png", new Point(i % 500 * 20, i / 500 * 40)))
                .toList()));
        run("edit.selectAll");
        // So large a selection is measured on another thread.
        settle();

        assertThat(marks(OverlayMark.Knob.class))
                .filteredOn(knob -> knob.form() == OverlayMark.Knob.KnobShape.SQUARE)
                .hasSize(4);
    }

    @Test
    void aParentsHandlesTakeItsChildrenAlong() {
        show(Edits.add(yard(), Prop.of("b", "post.png", new Point(100, 0)).withParent("post")));
        click(230, 200);

        stroke(260, 160, 290, 80);

        assertThat(fx(() -> document().world().prop("b").bounds())).isEqualTo(new Bounds(370, 80, 490, 240));
    }

    @Test
    void theEndOfASlopedBaselineIsNotTakenByAScaleHandle() {
        Scene yard = yard();
        show(yard.withProps(List.of(yard.props().get(0).withBaseline(new Baseline.Sloped(points(0, 80, 60, 80))))));
        click(230, 200);

        stroke(260, 240, 260, 220);

        assertThat(prop("post").baseline()).isEqualTo(new Baseline.Sloped(points(0, 80, 60, 60)));
    }

    @Test
    void aClickLooksThroughAGlow() {
        Prop glow = Prop.of("glow", "post.png", new Point(230, 170));
        Scene yard = yard();
        show(Edits.addAll(
                yard,
                List.of(
                        glow.withLook(glow.look().withBlend(BlendMode.ADD)),
                        glow.withId("mist").withAt(new Point(160, 170)).withOpacity(0.3))));

        click(245, 200);
        assertThat(selected()).containsExactly("post");
        click(275, 215);
        assertThat(selected()).containsExactly("glow");
        click(210, 190);
        assertThat(selected()).containsExactly("post");
    }

    @Test
    void theHoverMarksNoPropWhereAClickTakesABandsLine() {
        show(yard().withBands(List.of(
                Band.DEFAULT.withVariant("far"),
                Band.DEFAULT.withVariant("near").withTop(200))));
        hover(230, 180);
        long overProp = faintLines();

        hover(230, 200);

        assertThat(faintLines()).isEqualTo(overProp - 1);
    }

    private long faintLines() {
        return marks(OverlayMark.Line.class).stream()
                .filter(line -> line.weight() == OverlayMark.Line.Weight.FAINT)
                .count();
    }
}
