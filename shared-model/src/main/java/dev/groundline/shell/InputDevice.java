package dev.groundline.shell;

/** What the player last used. */
public enum InputDevice {
    MOUSE,
    TOUCH,
    KEYBOARD,
    GAMEPAD;

    boolean points() {
        return this == MOUSE || this == TOUCH;
    }
}
