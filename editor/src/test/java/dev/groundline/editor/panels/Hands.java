package dev.groundline.editor.panels;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.stage.Window;
import javafx.util.Duration;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Moves the real pointer and presses real keys, and after each waits until a window has received it. That takes a
 * moment on an idle machine and as long as it must on a busy one, where fixed pauses would be slow or too short.
 */
public final class Hands {
    private static final long PATIENCE_SECONDS = 30;

    private Point2D pointer = Point2D.ZERO;
    private boolean held;

    public Hands moveTo(Node node) {
        return moveTo(centreOf(node));
    }

    public Hands moveBy(double x, double y) {
        return moveTo(pointer.add(x, y));
    }

    public Hands press() {
        held = true;
        return send(MouseEvent.MOUSE_PRESSED, robot -> robot.mousePress(MouseButton.PRIMARY));
    }

    public Hands release() {
        held = false;
        return send(MouseEvent.MOUSE_RELEASED, robot -> robot.mouseRelease(MouseButton.PRIMARY));
    }

    public Hands click(Node node) {
        return moveTo(node).press().release();
    }

    /** Both clicks are sent at once, so that a busy machine cannot part them. */
    public Hands doubleClick(Node node) {
        moveTo(node);
        return send(MouseEvent.MOUSE_CLICKED, event -> event.getClickCount() >= 2, robot -> {
            robot.mouseClick(MouseButton.PRIMARY);
            robot.mouseClick(MouseButton.PRIMARY);
        });
    }

    public Hands rightClick(Node node) {
        return moveTo(node).send(MouseEvent.MOUSE_PRESSED, robot -> robot.mouseClick(MouseButton.SECONDARY));
    }

    public Hands drag(Node node, double x, double y) {
        Point2D start = moveTo(node).press().pointer;
        return moveTo(start.add(x / 2, y / 2)).moveTo(start.add(x, y)).release();
    }

    /** Drags with the system's own drag and drop, which reports to windows in events of its own. */
    public Hands dragFiles(Node from, Node onto) {
        Point2D goal = centreOf(onto);
        moveTo(from).press().moveBy(12, 0);
        // The system takes up the drag a moment after it is asked to, and misses any movement before that.
        CompletableFuture<Void> over = new CompletableFuture<>();
        onFx(() -> {
            onto.addEventFilter(DragEvent.DRAG_OVER, event -> over.complete(null));
            return null;
        });
        Timeline jiggle = new Timeline(
                new KeyFrame(Duration.millis(30), event -> new Robot().mouseMove(goal.add(2, 0))),
                new KeyFrame(Duration.millis(60), event -> new Robot().mouseMove(goal)));
        jiggle.setCycleCount(Animation.INDEFINITE);
        Platform.runLater(jiggle::play);
        over.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        Platform.runLater(jiggle::stop);
        held = false;
        return send(DragEvent.DRAG_DROPPED, robot -> robot.mouseRelease(MouseButton.PRIMARY));
    }

    /** Presses the keys together. */
    public Hands push(KeyCode... keys) {
        Runnable rest = keys.length == 1 ? () -> {} : () -> push(Arrays.copyOfRange(keys, 1, keys.length));
        return holding(keys[0], rest);
    }

    public Hands holding(KeyCode key, Runnable action) {
        KeyCode real = key != KeyCode.SHORTCUT
                ? key
                : System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL;
        // A key that stays down repeats, so any but a modifier is let go before its effect is waited for.
        if (!real.isModifierKey()) {
            return send(KeyEvent.KEY_RELEASED, robot -> robot.keyType(real));
        }
        send(KeyEvent.KEY_PRESSED, robot -> robot.keyPress(real));
        try {
            action.run();
        } finally {
            send(KeyEvent.KEY_RELEASED, robot -> robot.keyRelease(real));
        }
        return this;
    }

    /** Types text into the node that has the focus, whatever the keyboard's layout. */
    public Hands write(String text) {
        onFx(() -> {
            List<Window> windows = Window.getWindows().filtered(Window::isFocused);
            text.chars()
                    .mapToObj(Character::toString)
                    .forEach(letter -> Event.fireEvent(
                            windows.get(0).getScene().getFocusOwner(),
                            new KeyEvent(
                                    KeyEvent.KEY_TYPED, letter, "", KeyCode.UNDEFINED, false, false, false, false)));
            return null;
        });
        return this;
    }

    private static Point2D centreOf(Node node) {
        Bounds place = onFx(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(Math.floor(place.getCenterX()), Math.floor(place.getCenterY()));
    }

    public Hands moveTo(Point2D goal) {
        pointer = new Point2D(Math.rint(goal.getX()), Math.rint(goal.getY()));
        if (onFx(() -> new Robot().getMousePosition()).equals(pointer)) {
            return this;
        }
        return send(
                held ? MouseEvent.MOUSE_DRAGGED : MouseEvent.ANY,
                event -> pointer.distance(event.getScreenX(), event.getScreenY()) < 1,
                robot -> robot.mouseMove(pointer));
    }

    private <T extends Event> Hands send(EventType<T> type, Consumer<Robot> action) {
        return send(type, event -> true, action);
    }

    private <T extends Event> Hands send(EventType<T> type, Predicate<T> awaited, Consumer<Robot> action) {
        CompletableFuture<Void> arrived = new CompletableFuture<>();
        // Whatever the event's handlers put off is queued before the second of these.
        EventHandler<T> watcher = event -> {
            if (awaited.test(event)) {
                Platform.runLater(() -> Platform.runLater(() -> arrived.complete(null)));
            }
        };
        List<Window> windows = onFx(() -> {
            List<Window> all = List.copyOf(Window.getWindows());
            all.forEach(window -> window.addEventFilter(type, watcher));
            action.accept(new Robot());
            return all;
        });
        arrived.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        onFx(() -> {
            windows.forEach(window -> window.removeEventFilter(type, watcher));
            return null;
        });
        return this;
    }

    private static <T> T onFx(Callable<T> action) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(action));
    }
}
