package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.MoodPreset;
import dev.groundline.editor.document.edit.Mount;
import dev.groundline.editor.panels.Hands;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Light;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class LightToolsTest extends CanvasTest {
    private final Hands hands = new Hands();

    @Test
    void aFlatSceneIsLitInThreeClicksAndEachHandleShowsWhileItIsDragged() {
        show(yard());
        press("#tool-light");
        press("#preset-night");
        int dark = artAt(400, 260);
        assertThat(green(dark)).isLessThan(green(GRASS) / 2);
        click(400, 250);
        Light placed = light();
        assertThat(placed.at()).isEqualTo(new Point(400, 250));
        assertThat(green(artAt(400, 260))).isGreaterThan(green(GRASS));

        hold(400, 250, 380, 240, 100, 120);
        assertThat(artAt(400, 260)).isEqualTo(dark);
        assertThat(green(artAt(100, 130))).isGreaterThan(green(GRASS));
        letGo();
        stroke(100, 120 - placed.height(), 100, 100, 110, 120);
        assertThat(light().height()).isZero();
        stroke(100 + placed.radius(), 120, 200, 120, 160, 120);
        assertThat(light().radius()).isEqualTo(60);
        assertThat(artAt(200, 130)).isEqualTo(dark);

        run("arrange.hide");
        assertThat(artAt(100, 130)).isEqualTo(dark);
        push(KeyCode.N);
        await(() -> document().viewState().unlitProperty().get());
        assertThat(artAt(400, 260)).isEqualTo(GRASS);
        assertThat(steps())
                .containsExactly(
                        "Make it night", "Add light", "Move light", "Change height of light", "Change radius of light");
    }

    @Test
    void aClickOnAThingAttachesAndTheCanvasKeepsUpWithShadowsAndReflections() {
        show(yard().withMoods(List.of(MoodPreset.DUSK.mood())));
        run("tool.mirror");
        stroke(150, 245, 500, 245, 500, 390, 150, 390);
        run("tool.light");
        click(230, 180);
        assertThat(light().on()).isEqualTo("post");
        assertThat(fx(() -> Mount.of(light()).sourceIn(document().world()))).isEqualTo(new Point(230, 180));

        run("tool.select");
        hold(210, 220, 250, 200, 330, 230);
        assertThat(fx(() -> Mount.of(light()).sourceIn(document().world()))).isEqualTo(new Point(350, 190));
        assertPaintedAsAfresh();
        letGo();
        hold(100, 320, 200, 300, 300, 280);
        assertPaintedAsAfresh();
        letGo();

        click(350, 190);
        Point detach = label("Detach from post");
        click(detach.x(), detach.y());
        assertThat(light().on()).isNull();
        assertThat(light().at().x()).isEqualTo(350);
        assertThat(scene().mirrors()).hasSize(1);
    }

    @Test
    void smokeBlurAndSeeThroughLeaveNoTrailInADrag() {
        Scene yard = yard();
        Prop post = yard.props().get(0);
        show(yard.withProps(List.of(post.withLook(post.look().withBlur(8.0)).withSeeThrough(0.3))));
        run("tool.smoke");
        click(230, 170);
        run("view.time");
        assertThat(scene().emitters()).extracting(Emitter::on).containsExactly("post");

        run("tool.select");
        hold(215, 220, 250, 200, 330, 230);
        assertPaintedAsAfresh();
        letGo();
        hold(100, 332, 200, 300, 350, 222);
        assertPaintedAsAfresh();
        letGo();
        assertThat(steps()).containsExactly("Add smoke", "Move post", "Move hero");
    }

    @Test
    void theTipOfAShadowSetsTheSun() {
        show(yard().withProps(List.of()));
        run("tool.light");
        stroke(124, 350, 140, 350, 180, 360);
        assertThat(scene().moods()).extracting(mood -> mood.sun().shadow()).containsExactly(new Point(2, 0.5));
        assertThat(green(artAt(150, 352))).isLessThan(green(GRASS) - 20);
        assertThat(steps()).containsExactly("Move the sun");
    }

    @Test
    void moodsComeIntoViewAsTheyAreSelectedAndBlendWithNoEdit() {
        show(yard());
        run("window.moods");
        press("#preset-noon");
        press("#preset-dusk");
        int dusk = artAt(400, 100);
        press("#moods .add");
        int night = artAt(400, 100);
        assertThat(scene().moods())
                .containsExactly(MoodPreset.DUSK.mood(), MoodPreset.NIGHT.mood().withWhen(Condition.of("night")));
        assertThat(green(night)).isLessThan(green(dusk));
        press("#moods .list-cell");
        assertThat(artAt(400, 100)).isEqualTo(dusk);

        press("#moods .slider .track");
        int between = artAt(400, 100);
        assertThat(green(between)).isStrictlyBetween(green(night) + 10, green(dusk) - 10);
        assertThat(steps()).hasSize(3);
        press("#moods .keep");
        assertThat(artAt(400, 100)).isEqualTo(between);
        assertThat(steps()).hasSize(4);
    }

    @Test
    void theEyedropperTakesTheArtsOwnColourAndASwatchOffersItAgain() {
        show(yard().withMoods(List.of(MoodPreset.NIGHT.mood())));
        fx(() -> document().select(ItemRef.of(MoodPreset.NIGHT.mood())));
        press("#key-ambient .swatch-button");
        press(".eyedropper");
        hover(230, 200);
        label(new Rgba(WOOD).toString());
        click(230, 200);
        assertThat(scene().moods().get(0).ambient()).isEqualTo(new Rgba(WOOD));
        assertThat(selected()).containsExactly("night");

        press("#key-haze .swatch-button");
        press(".ready-color");
        assertThat(scene().moods().get(0).haze().color()).isEqualTo(new Rgba(WOOD));
        assertThat(steps()).hasSize(2);
    }

    /** Repainting only what an edit touched must leave what a whole repaint gives, but for rounding. */
    private void assertPaintedAsAfresh() {
        int[] patched = pixels();
        fx(() -> document().viewState().hidden().toggle("nothing"));
        int[] whole = pixels();
        assertThat(IntStream.range(0, whole.length)
                        .map(i -> Math.abs(green(whole[i]) - green(patched[i])))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(1);
    }

    private int[] pixels() {
        settle();
        Image art = art();
        int width = (int) art.getWidth();
        int[] pixels = new int[width * (int) art.getHeight()];
        art.getPixelReader()
                .getPixels(0, 0, width, (int) art.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    /** Clicks the topmost node that shows and matches, in any window. */
    private void press(String selector) {
        Supplier<Optional<Node>> found = () -> Window.getWindows().stream()
                .flatMap(window -> window.getScene().getRoot().lookupAll(selector).stream())
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .min(Comparator.comparingDouble(
                                (Node node) -> node.localToScene(0, 0).getY())
                        .thenComparingDouble(node -> node.localToScene(0, 0).getX()));
        layOut();
        await(() -> found.get().isPresent());
        layOut();
        hands.click(fx(found::get).orElseThrow());
    }

    private Light light() {
        return scene().lights().get(0);
    }

    private static int green(int argb) {
        return argb >> 8 & 255;
    }
}
