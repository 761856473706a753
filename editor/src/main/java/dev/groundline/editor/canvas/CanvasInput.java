package dev.groundline.editor.canvas;

import dev.groundline.editor.controls.FrameClock;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.ToolDriver;
import dev.groundline.scene.Point;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** Sorts a canvas's events into panning, zooming and work for the tool, which gets them in scene pixels. */
final class CanvasInput {
    /** How far one notch of a wheel scrolls, in JavaFX's units. */
    private static final double NOTCH = 40;

    /** After a stall, a pan at the edge goes on from where it was. In seconds. */
    private static final double LONGEST_FRAME = 0.1;

    private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");

    private final CanvasNavigator navigator;
    private final Supplier<ToolDriver> driver;
    private final FrameClock edgePan = new FrameClock(this::panAtEdge);
    private @Nullable Point screen;
    private PointerState keys = PointerState.at(Point.ZERO);
    private boolean spaceHeld;
    private boolean panning;
    private boolean swiping;
    private boolean altUsed;

    CanvasInput(CanvasNavigator navigator, Supplier<ToolDriver> driver) {
        this.navigator = navigator;
        this.driver = driver;
    }

    Cursor cursor() {
        return panning
                ? Cursor.CLOSED_HAND
                : spaceHeld ? Cursor.OPEN_HAND : driver.get().cursor();
    }

    /** Where a zoom by the keyboard centres: on the pointer if it is over the canvas. */
    Point focus() {
        return screen == null ? navigator.screen().centre() : screen;
    }

    void mouse(MouseEvent event) {
        Point before = screen;
        Point now = new Point(event.getX(), event.getY());
        screen = now;
        keys = new PointerState(
                now, event.isShiftDown(), event.isAltDown(), event.isShortcutDown(), event.getClickCount());
        altUsed |= event.isAltDown() && event.isPrimaryButtonDown();
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            panning = event.getButton() == MouseButton.MIDDLE || (primary && spaceHeld);
            if (primary && !panning && !event.isPopupTrigger()) {
                driver.get().press(pointerAt(now));
            }
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            panning = false;
            if (primary) {
                driver.get().release(pointerAt(now));
            }
        } else if (event.getEventType() == MouseEvent.MOUSE_EXITED
                && !panning
                && !driver.get().isBusy()) {
            screen = null;
            driver.get().move(null);
        } else {
            if (event.getEventType() == MouseEvent.MOUSE_MOVED) {
                // No button is down, so any release that is still awaited went to another window.
                panning = false;
                driver.get().cancel();
            }
            if (panning && before != null) {
                navigator.panBy(now.minus(before));
            }
            repeatPointer();
            if (driver.get().isDragging()) {
                edgePan.start();
            }
        }
    }

    /** A wheel zooms at the pointer, and pans with Shift. Two fingers on a trackpad pan, and zoom with Ctrl or Cmd. */
    void scroll(ScrollEvent event) {
        if (event.getEventType() != ScrollEvent.SCROLL) {
            swiping = event.getEventType() == ScrollEvent.SCROLL_STARTED;
            return;
        }
        if (event.getDeltaX() == 0 && event.getDeltaY() == 0) {
            return;
        }
        Point at = new Point(event.getX(), event.getY());
        boolean smooth = swiping || event.isInertia();
        if (!event.isShortcutDown() && (smooth || event.isShiftDown() || event.getDeltaY() == 0)) {
            navigator.panBy(new Point(event.getDeltaX(), event.getDeltaY()));
        } else if (smooth || Math.abs(event.getDeltaY()) < NOTCH / 2) {
            zoomBy(Math.pow(2, event.getDeltaY() / (4 * NOTCH)), at);
        } else {
            navigator.step(event.getDeltaY() > 0, at);
        }
        repeatPointer();
    }

    void zoomBy(double factor, Point at) {
        navigator.zoomTo(navigator.transform().zoom() * factor, at);
    }

    /** True if the key was used. */
    boolean key(KeyEvent event) {
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        KeyCode code = event.getCode();
        if (code.isModifierKey()) {
            // Systems disagree on whether a modifier counts as down in its own event.
            boolean isShortcut = code == KeyCode.CONTROL || code == KeyCode.COMMAND || code == KeyCode.META;
            keys = new PointerState(
                    keys.at(),
                    code == KeyCode.SHIFT ? pressed : event.isShiftDown(),
                    code == KeyCode.ALT ? pressed : event.isAltDown(),
                    isShortcut ? pressed : event.isShortcutDown(),
                    keys.clicks());
            repeatPointer();
            // Letting go of an Alt that was held for a drag must not open the menus.
            boolean used = code == KeyCode.ALT && !pressed && altUsed;
            altUsed &= !used;
            return used;
        }
        if (code == KeyCode.SPACE) {
            spaceHeld = pressed;
            return true;
        }
        return pressed && driver.get().key(UNDO.match(event) ? KeyCode.UNDO : code);
    }

    /** The canvas lost the keyboard, so it will not hear of keys that are let go. */
    void blur() {
        spaceHeld = false;
    }

    private void panAtEdge(double seconds) {
        if (screen != null
                && driver.get().isDragging()
                && navigator.panTowards(screen, Math.min(seconds, LONGEST_FRAME))) {
            repeatPointer();
        } else {
            edgePan.stop();
        }
    }

    /** Tells the tool again where the pointer is, since the scene may have moved beneath it. */
    private void repeatPointer() {
        if (screen != null) {
            driver.get().move(pointerAt(screen));
        }
    }

    private PointerState pointerAt(Point at) {
        return new PointerState(
                navigator.transform().toScene(at), keys.shift(), keys.alt(), keys.shortcut(), keys.clicks());
    }
}
