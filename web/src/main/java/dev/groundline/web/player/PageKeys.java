package dev.groundline.web.player;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputProcessor;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Hands the keyboard to libGDX. Keys are known by their places, as on the desktop. Those with a modifier stay the browser's. */
final class PageKeys {
    private final InputProcessor input;
    /** For each key that is down, whether the game took it. */
    private final Map<Integer, Boolean> held = new HashMap<>();

    private PageKeys(InputProcessor input) {
        this.input = input;
    }

    static void connect(InputProcessor input) {
        PageKeys keys = new PageKeys(input);
        Window.current().addEventListener("keydown", event -> keys.down((KeyboardEvent) event));
        Window.current().addEventListener("keyup", event -> keys.up((KeyboardEvent) event));
        Window.current().addEventListener("blur", event -> keys.releaseAll());
    }

    private void down(KeyboardEvent event) {
        if (event.isCtrlKey() || event.isMetaKey() || event.isAltKey()) {
            // macOS tells of no release while Command is down.
            releaseAll();
            return;
        }
        int key = keyAt(event.getCode());
        boolean used = held.computeIfAbsent(key, input::keyDown);
        String typed = event.getKey();
        if ((typed.length() == 1 && input.keyTyped(typed.charAt(0))) || used) {
            // It would also scroll a page that holds this one in a frame.
            event.preventDefault();
        }
    }

    private void up(KeyboardEvent event) {
        int key = keyAt(event.getCode());
        held.remove(key);
        input.keyUp(key);
    }

    private void releaseAll() {
        held.keySet().forEach(input::keyUp);
        held.clear();
    }

    private static int keyAt(String code) {
        if (code.startsWith("Key")) {
            return Keys.A + code.charAt(code.length() - 1) - 'A';
        }
        return switch (code) {
            case "ArrowLeft" -> Keys.LEFT;
            case "ArrowRight" -> Keys.RIGHT;
            case "ArrowUp" -> Keys.UP;
            case "ArrowDown" -> Keys.DOWN;
            case "Space" -> Keys.SPACE;
            case "Enter" -> Keys.ENTER;
            case "NumpadEnter" -> Keys.NUMPAD_ENTER;
            case "Escape" -> Keys.ESCAPE;
            case "PageUp" -> Keys.PAGE_UP;
            case "PageDown" -> Keys.PAGE_DOWN;
            case "ShiftLeft" -> Keys.SHIFT_LEFT;
            case "ShiftRight" -> Keys.SHIFT_RIGHT;
            case "Home" -> Keys.HOME;
            default -> Keys.UNKNOWN;
        };
    }
}
