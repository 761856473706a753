package dev.groundline.shell;

import dev.groundline.api.Api;
import org.jspecify.annotations.Nullable;

/** Turns the state of gamepads, as a host polls them, into presses and directions. Several act as one. */
@Api({"add", "update"})
public final class Gamepad {
    /** How many buttons it knows, in the order of the W3C's standard layout. */
    public static final int BUTTONS = 16;

    /** For A, B, X, Y, the bumpers, the triggers, Back and Start. The sticks' buttons and the four directions follow. */
    private static final @Nullable ShellButton[] MEANINGS = {
        ShellButton.ACCEPT,
        ShellButton.BACK,
        ShellButton.ITEMS,
        ShellButton.ITEMS,
        ShellButton.PREVIOUS,
        ShellButton.NEXT,
        null,
        null,
        ShellButton.MENU,
        ShellButton.MENU
    };

    private static final int UP = 12;
    private static final int DOWN = 13;
    private static final int LEFT = 14;
    private static final int RIGHT = 15;

    /** A stick at rest may lean this far. */
    private static final double DEAD_ZONE = 0.25;

    private final ShellInput input;
    private int heldBefore;

    // The sums of this frame.
    private int held;
    private double walkX, walkY, aimX, aimY;

    public Gamepad(ShellInput input) {
        this.input = input;
    }

    /** Takes one gamepad: a bit for each button that is down, and each stick from -1 to 1, with y pointing down. */
    public void add(int buttons, double leftX, double leftY, double rightX, double rightY) {
        held |= buttons;
        walkX += leftX * gain(leftX, leftY) + (buttons >> RIGHT & 1) - (buttons >> LEFT & 1);
        walkY += leftY * gain(leftX, leftY) + (buttons >> DOWN & 1) - (buttons >> UP & 1);
        aimX += rightX * gain(rightX, rightY);
        aimY += rightY * gain(rightX, rightY);
    }

    /** Acts on those that have been added since the last call. */
    public void update() {
        int pressed = held & ~heldBefore;
        input.holdSticks(walkX, walkY, aimX, aimY);
        heldBefore = held;
        held = 0;
        walkX = walkY = aimX = aimY = 0;
        for (int i = 0; i < MEANINGS.length; i++) {
            ShellButton meaning = MEANINGS[i];
            if (meaning != null && (pressed >> i & 1) != 0) {
                input.press(meaning, InputDevice.GAMEPAD);
            }
        }
    }

    /** What makes a stick's length run from 0 at the edge of its dead zone to 1. */
    private static double gain(double x, double y) {
        double length = Math.sqrt(x * x + y * y);
        return length > DEAD_ZONE ? (Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
    }
}
