package dev.groundline.shell;

import dev.groundline.scene.Region;

/** One row of a menu, one reply, or one item of the bar. */
interface ListEntry {
    /** What it says, in the game's source language. */
    String name();

    /** Its size along the list, given the list's other side and the most that it may take. */
    default int length(Skin skin, int breadth, int room) {
        return skin.target;
    }

    void paint(ShellLayout layout, Region box, boolean focused);

    void activate();

    /** Left or right was pressed on it. */
    default void adjust(int step) {}

    /** Whether a press at a part of its width takes hold of it, to slide. */
    default boolean slidesFrom(double part) {
        return false;
    }

    default void slide(double part) {}

    /** The pointer lifted on it, at a part of its width. */
    default void tap(double part) {
        activate();
    }
}
