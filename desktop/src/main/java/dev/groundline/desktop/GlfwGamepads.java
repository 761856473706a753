package dev.groundline.desktop;

import dev.groundline.shell.Gamepad;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** Reads the gamepads that GLFW knows the layout of, as one. They may come and go at any time. */
final class GlfwGamepads {
    /** GLFW's number for each button of the standard layout. The triggers are axes there. */
    private static final int[] BUTTONS = {
        GLFW.GLFW_GAMEPAD_BUTTON_A,
        GLFW.GLFW_GAMEPAD_BUTTON_B,
        GLFW.GLFW_GAMEPAD_BUTTON_X,
        GLFW.GLFW_GAMEPAD_BUTTON_Y,
        GLFW.GLFW_GAMEPAD_BUTTON_LEFT_BUMPER,
        GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER,
        -1,
        -1,
        GLFW.GLFW_GAMEPAD_BUTTON_BACK,
        GLFW.GLFW_GAMEPAD_BUTTON_START,
        GLFW.GLFW_GAMEPAD_BUTTON_LEFT_THUMB,
        GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_THUMB,
        GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP,
        GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN,
        GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT,
        GLFW.GLFW_GAMEPAD_BUTTON_DPAD_RIGHT
    };

    private final GLFWGamepadState state = GLFWGamepadState.create();

    /** A window that has lost the keyboard hears no gamepad either. */
    void poll(Gamepad gamepad, boolean focused) {
        for (int id = GLFW.GLFW_JOYSTICK_1; id <= GLFW.GLFW_JOYSTICK_LAST && focused; id++) {
            if (GLFW.glfwGetGamepadState(id, state)) {
                add(state, gamepad);
            }
        }
        gamepad.update();
    }

    static void add(GLFWGamepadState state, Gamepad gamepad) {
        int buttons = 0;
        for (int i = 0; i < BUTTONS.length; i++) {
            buttons |= BUTTONS[i] >= 0 && state.buttons(BUTTONS[i]) == GLFW.GLFW_PRESS ? 1 << i : 0;
        }
        gamepad.add(
                buttons,
                state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X),
                state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y),
                state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X),
                state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y));
    }
}
