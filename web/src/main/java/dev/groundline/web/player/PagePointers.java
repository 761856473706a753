package dev.groundline.web.player;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.math.GridPoint2;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.shell.InputDevice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Hands the mouse, a pen and fingers to libGDX, in the canvas's pixels. Two fingers pinch as a wheel turns. */
final class PagePointers {
    /** How far a notch of a wheel scrolls, in CSS pixels and in lines. */
    private static final double NOTCH_PIXELS = 100;

    private static final double NOTCH_LINES = 3;

    /** Fingers that move this many times further apart turn the wheel by a notch. */
    private static final double NOTCH_SPREAD = 1.5;

    private final HTMLCanvasElement canvas;
    private final ScenePlayer player;
    private final InputProcessor input;
    private final Map<Integer, GridPoint2> pressed = new LinkedHashMap<>();

    /** How far apart two fingers were at the last notch, in the canvas's pixels; zero where there has been only one. */
    private double spread;

    /** The button that began the press. With several down, a browser tells only of the first press and the last release. */
    private int button;

    private interface PointerEvent extends MouseEvent {
        @JSProperty
        int getPointerId();

        @JSProperty
        String getPointerType();
    }

    private PagePointers(HTMLCanvasElement canvas, ScenePlayer player) {
        this.canvas = canvas;
        this.player = player;
        this.input = player.input();
    }

    static void connect(HTMLCanvasElement canvas, ScenePlayer player) {
        PagePointers pointers = new PagePointers(canvas, player);
        canvas.addEventListener("pointerdown", event -> pointers.down((PointerEvent) event));
        canvas.addEventListener("pointermove", event -> pointers.move((PointerEvent) event));
        canvas.addEventListener("pointerup", event -> pointers.up((PointerEvent) event, true));
        canvas.addEventListener("pointercancel", event -> pointers.up((PointerEvent) event, false));
        canvas.addEventListener(
                "pointerleave", event -> player.shell().pointer().leave());
        canvas.addEventListener("wheel", event -> pointers.scroll((WheelEvent) event));
        canvas.addEventListener("contextmenu", event -> event.preventDefault());
    }

    private void down(PointerEvent event) {
        GridPoint2 at = placeOf(event);
        capture(canvas, event.getPointerId());
        pressed.put(event.getPointerId(), at);
        if (pressed.size() == 1) {
            spread = 0;
            button = buttonOf(event);
            input.touchDown(at.x, at.y, 0, button);
        } else {
            input.touchCancelled(at.x, at.y, 0, Buttons.LEFT);
            pinch();
        }
    }

    private void move(PointerEvent event) {
        GridPoint2 at = placeOf(event);
        if (pressed.replace(event.getPointerId(), at) == null) {
            input.mouseMoved(at.x, at.y);
        } else if (pressed.size() == 1) {
            input.touchDragged(at.x, at.y, 0);
        } else {
            pinch();
        }
    }

    private void up(PointerEvent event, boolean lifted) {
        GridPoint2 at = placeOf(event);
        if (pressed.remove(event.getPointerId()) != null && lifted) {
            input.touchUp(at.x, at.y, 0, button);
        } else {
            input.touchCancelled(at.x, at.y, 0, button);
        }
    }

    private void pinch() {
        List<GridPoint2> fingers = new ArrayList<>(pressed.values());
        GridPoint2 first = fingers.get(0);
        GridPoint2 second = fingers.get(1);
        double now = first.dst(second);
        if (spread == 0) {
            spread = now;
        } else if (now > spread * NOTCH_SPREAD || now < spread / NOTCH_SPREAD) {
            input.mouseMoved((first.x + second.x) / 2, (first.y + second.y) / 2);
            input.scrolled(0, now > spread ? -1 : 1);
            spread = now;
        }
    }

    private void scroll(WheelEvent event) {
        double notch = event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL ? NOTCH_PIXELS : NOTCH_LINES;
        if (input.scrolled((float) (event.getDeltaX() / notch), (float) (event.getDeltaY() / notch))) {
            event.preventDefault();
        }
    }

    /** Also tells the player what is pointing. The canvas lies at the window's top left. */
    private GridPoint2 placeOf(PointerEvent event) {
        player.pointWith(event.getPointerType().equals("touch") ? InputDevice.TOUCH : InputDevice.MOUSE);
        return new GridPoint2(
                event.getClientX() * canvas.getWidth() / canvas.getClientWidth(),
                event.getClientY() * canvas.getHeight() / canvas.getClientHeight());
    }

    private static int buttonOf(MouseEvent event) {
        return switch (event.getButton()) {
            case MouseEvent.LEFT_BUTTON -> Buttons.LEFT;
            case MouseEvent.RIGHT_BUTTON -> Buttons.RIGHT;
            default -> Buttons.MIDDLE;
        };
    }

    /** A drag then goes on outside the canvas. An event that a script made has no pointer to capture. */
    @JSBody(
            params = {"canvas", "pointer"},
            script = "try { canvas.setPointerCapture(pointer); } catch (unreal) {}")
    private static native void capture(HTMLCanvasElement canvas, int pointer);
}
