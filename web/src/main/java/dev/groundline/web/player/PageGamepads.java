package dev.groundline.web.player;

import dev.groundline.shell.Gamepad;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** Reads the browser's gamepads. It lists one only once a button on it has been pressed. */
final class PageGamepads {
    private PageGamepads() {}

    /** Whether any button is down. */
    static boolean poll(Gamepad gamepad) {
        boolean pressed = false;
        JSArray<JSObject> pads = pads();
        for (int i = 0; i < pads.getLength(); i++) {
            JSObject pad = pads.get(i);
            int buttons = buttons(pad, Gamepad.BUTTONS);
            pressed |= buttons != 0;
            gamepad.add(buttons, axis(pad, 0), axis(pad, 1), axis(pad, 2), axis(pad, 3));
        }
        gamepad.update();
        return pressed;
    }

    /** A page in a frame may be refused them. */
    @JSBody(
            script =
                    "try { return Array.from(navigator.getGamepads()).filter(Boolean); } catch (refused) { return []; }")
    private static native JSArray<JSObject> pads();

    @JSBody(
            params = {"pad", "count"},
            script =
                    "var bits = 0; for (var i = 0; i < count; i++) { if (pad.buttons[i] && pad.buttons[i].pressed) { bits |= 1 << i; } } return bits;")
    private static native int buttons(JSObject pad, int count);

    /** In another layout, the second pair may be triggers that rest at -1. */
    @JSBody(
            params = {"pad", "index"},
            script = "return (index < 2 || pad.mapping === 'standard') && pad.axes[index] || 0;")
    private static native double axis(JSObject pad, int index);
}
