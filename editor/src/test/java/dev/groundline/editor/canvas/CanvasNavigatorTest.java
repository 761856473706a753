package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import org.junit.jupiter.api.Test;

class CanvasNavigatorTest {
    private static final Bounds SCENE = new Bounds(0, 0, 4000, 400);
    private static final Bounds CAMERA = new Bounds(0, 0, 400, 400);

    @Test
    void aTallPanelKeepsTheMiddleOfTheWorkInViewAndALowOneMovesNothing() {
        CanvasNavigator navigator = new CanvasNavigator();
        navigator.measure(760, 560, 1, SCENE, CAMERA);
        navigator.hold();
        Bounds before = navigator.visible();

        navigator.measure(760, 290, 1, SCENE, CAMERA);
        assertThat(navigator.visible().centre()).isEqualTo(before.centre());
        navigator.measure(760, 560, 1, SCENE, CAMERA);
        assertThat(navigator.visible()).isEqualTo(before);
        navigator.measure(760, 430, 1, SCENE, CAMERA);
        assertThat(navigator.visible().top()).isEqualTo(before.top());
    }

    @Test
    void whatIsSelectedAndRevealedBeforeTheFirstLayoutWaitsForIt() {
        CanvasNavigator navigator = new CanvasNavigator();
        navigator.hold();
        navigator.reveal(new Bounds(3000, 100, 3020, 120));

        navigator.measure(260, 260, 1, SCENE, CAMERA);

        assertThat(navigator.transform().zoom()).isEqualTo(0.5);
        assertThat(navigator.visible().centre()).isEqualTo(new Point(3010, 110));
    }
}
