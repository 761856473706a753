package dev.groundline.shell;

import org.jspecify.annotations.Nullable;

/** What a key or a gamepad's button asks for. Directions are held, and so are given apart. */
public enum ShellButton {
    /** Ends a line, or uses what has the focus. */
    ACCEPT,
    /** Leaves a menu or the bar, puts an item away, or skips a cutscene. */
    BACK,
    /** Opens or leaves the pause menu. */
    MENU,
    /** Gives the focus to the inventory bar, or takes it back. */
    ITEMS,
    /** Moves the focus to the thing on the left. */
    PREVIOUS,
    /** Moves the focus to the thing on the right. */
    NEXT;

    /** The button on a key, by the name that both libGDX and JavaFX give it. */
    public static @Nullable ShellButton ofKey(@Nullable String name) {
        return switch (name == null ? "" : name) {
            case "Space", "Enter", "Numpad Enter" -> ACCEPT;
            case "X" -> BACK;
            case "Escape", "P" -> MENU;
            case "I" -> ITEMS;
            case "Q" -> PREVIOUS;
            case "E", "Tab" -> NEXT;
            default -> null;
        };
    }
}
