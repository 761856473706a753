package dev.groundline.shell;

import dev.groundline.scene.Region;
import org.jspecify.annotations.Nullable;

/**
 * A part of the screen that takes the pointer.
 *
 * @param name what it says, in the game's source language
 * @param list the list that it is in, at {@code index}, or that it scrolls where that is below 0
 * @param action null for what only keeps clicks from the scene
 */
public record ShellWidget(String name, Region box, @Nullable ScrollingList list, int index, @Nullable Runnable action) {
    static ShellWidget inert(Region box) {
        return new ShellWidget("", box, null, ScrollingList.NONE, null);
    }

    static ShellWidget button(String name, Region box, Runnable action) {
        return new ShellWidget(name, box, null, ScrollingList.NONE, action);
    }

    @Nullable
    ListEntry entry() {
        return list == null ? null : list.entry(index);
    }
}
