package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.art.Bitmap;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

class SelectingTest extends CanvasTest {
    @Test
    void selectsByVisiblePixelsThenMovesNudgesAndDeletes() {
        Scene yard = yard();
        int[] pixels = new int[60 * 80];
        Arrays.fill(pixels, 60 * 40, pixels.length, 0xffffffff);
        write("stool.png", PngWriter.write(new Bitmap(60, 80, pixels)));
        show(Edits.add(yard, Prop.of("stool", "stool.png", new Point(210, 170))));

        click(230, 230);
        assertThat(selected()).containsExactly("stool");
        click(230, 190);
        assertThat(selected()).as("through the stool's clear half").containsExactly("post");

        stroke(240, 180, 280, 170, 340, 150);
        assertThat(prop("post").at()).isEqualTo(new Point(300, 130));
        assertThat(steps()).containsExactly("Move post");

        hold(330, 170, 400, 200);
        assertThat(prop("post").at()).isEqualTo(new Point(370, 160));
        push(KeyCode.ESCAPE);
        await(() -> prop("post").position().equals(new Point(300, 130)));
        hover(420, 210);
        letGo();
        assertThat(steps()).containsExactly("Move post");
        assertThat(selected()).containsExactly("post");

        push(KeyCode.LEFT);
        push(KeyCode.SHIFT, KeyCode.DOWN);
        await(() -> prop("post").position().equals(new Point(299, 140)));

        push(KeyCode.DELETE);
        await(() -> scene().props().size() == 1);
        assertThat(artAt(330, 180)).isEqualTo(GRASS);
    }

    @Test
    void selectsManyAndDragsCopiesThatSnap() {
        show(Edits.addAll(
                yard(),
                List.of(Prop.of("b", "post.png", new Point(300, 160)), Prop.of("c", "post.png", new Point(460, 40)))));

        stroke(180, 140, 380, 260);
        assertThat(selected()).containsExactly("post", "b");
        with(KeyCode.SHIFT, () -> click(480, 80));
        with(KeyCode.SHIFT, () -> click(330, 200));
        assertThat(selected()).containsExactly("post", "c");

        with(KeyCode.ALT, () -> stroke(230, 190, 235, 290));
        assertThat(selected()).containsExactly("post-2", "c-2");
        assertThat(prop("post").at()).isEqualTo(new Point(200, 160));
        assertThat(prop("post-2").at()).isEqualTo(new Point(205, 260));
        assertThat(steps()).containsExactly("Duplicate 2 props");

        run("view.snap");
        stroke(330, 200, 370, 83);
        assertThat(prop("b").at()).as("its top lines up with c's").isEqualTo(new Point(340, 40));

        run("view.snap");
        run("view.grid");
        stroke(360, 90, 300, 95);
        assertThat(prop("b").at()).isEqualTo(new Point(288, 48));
        with(KeyCode.SHORTCUT, () -> stroke(310, 80, 321, 81));
        assertThat(prop("b").at()).isEqualTo(new Point(299, 49));

        fx(() -> document().viewState().locked().toggle("b"));
        click(330, 100);
        assertThat(selected()).isEmpty();
    }

    @Test
    void scalesAndRotatesAboutAPivotThatMovesWithoutAJump() {
        show(yard());
        click(230, 200);

        stroke(260, 160, 290, 80);
        assertThat(prop("post").scale()).isEqualTo(Factor.of(2));

        stroke(230, 58, 330, 100, 400, 240);
        assertThat(prop("post").rotation()).isEqualTo(90);

        List<Point> outline = fx(() -> document().world().prop("post").outline());
        stroke(230, 240, 310, 240);
        assertThat(prop("post").pivot()).isEqualTo(new Point(30, 40));
        assertThat(fx(() -> document().world().prop("post").outline())).isEqualTo(outline);
        assertThat(steps()).containsExactly("Scale post", "Rotate post", "Move the pivot of post");
    }

    @Test
    void zoomsAtThePointerPansAndFits() {
        show(yard());
        hover(200, 160);
        var under = fx(() -> canvas().screenPointOf(new Point(200, 160)));

        scroll(VerticalDirection.UP);
        await(() -> canvas().transform().zoom() == 1.5);
        assertThat(fx(() -> canvas().screenPointOf(new Point(200, 160))).distance(under))
                .isLessThan(1.5);

        press(MouseButton.MIDDLE).moveBy(-40, 30).release(MouseButton.MIDDLE);
        await(() -> canvas().screenPointOf(new Point(200, 160)).distance(under.add(-40, 30)) < 1.5);
        stroke(230, 200, 250, 220);
        assertThat(prop("post").at()).isEqualTo(new Point(220, 180));

        push(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        await(() -> canvas().transform().zoom() == 1);
        assertThat(fx(() -> canvas().context().canvasView().visibleExtent())).isEqualTo(new Bounds(0, 0, 560, 400));
    }

    @Test
    void theContextMenuActsOnWhatIsUnderThePointer() {
        show(yard());
        hover(230, 200);
        clickOn(MouseButton.SECONDARY);
        await(() -> lookup(".context-menu").lookup("Duplicate").tryQuery().isPresent());
        assertThat(selected()).containsExactly("post");

        clickOn(lookup(".context-menu").lookup("Duplicate").<Node>query());
        await(() -> scene().props().size() == 2);
    }

    @Test
    void aClickGoesThroughTheSelectedHotspotAndADragMovesIt() {
        Hotspot sign = Hotspot.DEFAULT.withId("sign").withPoints(points(180, 140, 300, 140, 300, 260, 180, 260));
        show(yard().withHotspots(List.of(sign, Hotspot.DEFAULT.withId("knock").withProp("post"))));

        fx(() -> document().select(ItemRef.of(sign)));
        stroke(230, 200, 240, 200);
        assertThat(scene().hotspots().get(0).points().get(0)).isEqualTo(new Point(190, 140));
        click(230, 200);
        assertThat(selected()).containsExactly("post");

        fx(() -> document().select(new ItemRef(ItemKind.HOTSPOT, "knock")));
        stroke(230, 200, 250, 200);
        assertThat(prop("post").at()).isEqualTo(new Point(220, 160));
    }

    @Test
    void escapeDropsTheSelectionAndThenTheTool() {
        show(yard());
        click(100, 320);
        take(KeyCode.R, "route");

        push(KeyCode.ESCAPE);
        await(() -> selected().isEmpty());
        assertThat(fx(workspace.tools().active()::get)).isEqualTo("route");
        take(KeyCode.ESCAPE, "select");
    }

    @Test
    void aDragAtTheEdgePansAsFarAsTheSceneGoes() {
        show(yard().withSize(new Size(1000, 400)));
        double edge = fx(() -> canvas().navigator().visible().right());
        assertThat(edge).isLessThan(900);

        hold(230, 200, 300, 200);
        fx(() -> new Robot().mouseMove(canvas().screenPointOf(new Point(edge + 60, 200))));
        await(() -> canvas().navigator().visible().right() >= 1030);
        letGo();

        Bounds seen = fx(() -> canvas().navigator().visible());
        assertThat(seen.right()).isLessThan(1100);
        assertThat(prop("post").at().x())
                .as("the prop stayed under the pointer")
                .isCloseTo(seen.right() + 30, within(2.0));
        assertThat(steps()).containsExactly("Move post");
    }

    @Test
    void theArtStaysPutWhenANoticeComes() {
        show(yard());
        double height = fx(() -> canvas().getHeight());
        Point2D before = fx(() -> canvas().screenPointOf(Point.ZERO));

        fx(() -> workspace.notices().inform(document(), "test", "News"));
        await(() -> canvas().getHeight() < height);
        assertThat(fx(() -> canvas().screenPointOf(Point.ZERO))).isEqualTo(before);
    }

    @Test
    void theBarUnderTheCanvasWrapsInANarrowWindow() {
        show(yard());
        Node bar = lookup(".canvas-bar").query();
        Node clock = lookup(".time-figure").query();
        double oneRow = fx(() -> bar.getLayoutBounds().getHeight());

        fx(() -> stage.setWidth(960));
        await(() -> bar.getLayoutBounds().getHeight() > oneRow);
        await(() -> clock.localToScene(clock.getLayoutBounds()).getMaxX()
                <= bar.localToScene(bar.getLayoutBounds()).getMaxX());
    }

    @Test
    void theContextMenuReachesWhatIsCovered() {
        show(Edits.add(yard(), Prop.of("behind", "far.png", new Point(225, 190))));
        Menu here = fx(() -> (Menu) CanvasMenu.at(canvas().context(), new Point(230, 200)).getItems().stream()
                .filter(item -> "Select Here".equals(item.getText()))
                .findFirst()
                .orElseThrow());

        assertThat(here.getItems()).extracting(MenuItem::getText).containsExactly("post", "behind", "lawn");
        fx(here.getItems().get(1)::fire);
        assertThat(selected()).containsExactly("behind");
    }
}
