package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Axes;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Level;
import dev.groundline.scene.Link;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Waypoint;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GroundToolsTest extends CanvasTest {
    @Test
    void drawsAndReshapesAreasAndShowsTheRoute() {
        Scene yard = yard().withProps(List.of());
        show(yard.withActors(List.of(yard.actors().get(0).withAt(new Point(50, 200)))));
        take(KeyCode.W, "area");

        click(20, 20);
        click(500, 20);
        click(300, 100);
        push(KeyCode.BACK_SPACE);
        click(500, 380);
        click(20, 380);
        click(20, 20);
        assertThat(scene().walk().get(0).points()).isEqualTo(points(20, 20, 500, 20, 500, 380, 20, 380));

        stroke(500, 100, 540, 110);
        stroke(20, 380, 10, 390);
        doubleClick(500, 20);
        assertThat(scene().walk().get(0).points()).isEqualTo(points(20, 20, 540, 110, 500, 380, 10, 390));

        take(KeyCode.O, "obstacle");
        stroke(150, 150, 250, 250);
        assertThat(scene().walk().get(1).blocked()).isTrue();

        take(KeyCode.R, "route");
        hover(350, 200);
        label("324 px");

        click(50, 180);
        click(300, 300);
        click(400, 200);
        assertThat(scene().actors().get(0).patrol()).containsExactly(new Waypoint(300, 300), new Waypoint(400, 200));
        stroke(300, 300, 320, 330);
        assertThat(scene().actors().get(0).patrol()).startsWith(new Waypoint(320, 330));
    }

    @Test
    void aFootprintIsKeptInThePixelsOfAFlippedAndScaledPicture() {
        Scene yard = yard();
        show(yard.withProps(List.of(yard.props().get(0).withFlip(Axes.X).withScale(Factor.of(2)))));
        take(KeyCode.F, "footprint");

        click(230, 150);
        stroke(170, 200, 250, 240);
        assertThat(prop("post").footprint()).isEqualTo(points(60, 60, 20, 60, 20, 80, 60, 80));
        stroke(200, 220, 220, 220);
        assertThat(prop("post").footprint()).startsWith(new Point(50, 60));

        Point remove = label("Remove the footprint");
        click(remove.x(), remove.y());
        assertThat(prop("post").footprint()).isNull();
        push(KeyCode.SHIFT, KeyCode.F);
        await(() -> prop("post").footprint() != null);
    }

    @Test
    void linksTwoLevels() {
        show(yard().withLevels(List.of(Level.DEFAULT.withId("yard"), Level.DEFAULT.withId("roof"))));
        take(KeyCode.L, "link");

        click(400, 300);
        push(KeyCode.PAGE_UP);
        label("Level: roof");
        click(400, 150);
        stroke(400, 150, 420, 140);

        Link link = scene().links().get(0);
        assertThat(link.from())
                .isEqualTo(Link.End.DEFAULT.withAt(new Point(400, 300)).withLevel("yard"));
        assertThat(link.to())
                .isEqualTo(Link.End.DEFAULT.withAt(new Point(420, 140)).withLevel("roof"));
    }

    @Test
    void aSlippedPenStillPlacesACornerAndUndoTakesOneBack() {
        show(yard());
        stroke(230, 200, 250, 200);
        take(KeyCode.W, "area");

        stroke(40, 40, 45, 44);
        click(140, 40);
        click(140, 140);
        click(90, 110);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        push(KeyCode.ENTER);

        await(() -> !scene().walk().isEmpty());
        assertThat(scene().walk().get(0).points()).isEqualTo(points(40, 40, 140, 40, 140, 140));
        assertThat(steps()).containsExactly("Move post", "Add ground");
    }

    @Test
    void aRemovedFootprintLeavesNoKeyBehind() {
        show(yard());
        click(230, 200);
        run("tool.suggestFootprint");
        take(KeyCode.F, "footprint");

        type(KeyCode.DELETE, 2);
        await(() -> steps().size() > 1);
        assertThat(scene().props()).isEqualTo(yard().props());
        assertThat(steps()).hasSize(2);
    }

    @Test
    void cornersInASlantedRowMakeNoArea() {
        show(yard());
        take(KeyCode.W, "area");

        click(20, 20);
        click(60, 40);
        click(140, 80);
        push(KeyCode.ENTER);
        click(20, 80);
        click(20, 20);

        assertThat(scene().walk())
                .extracting(WalkArea::points)
                .containsExactly(points(20, 20, 60, 40, 140, 80, 20, 80));
    }
}
