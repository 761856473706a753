package dev.groundline.solve;

import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;

/**
 * Something in a story that a player may or may not get to.
 *
 * @param file located
 * @param pointer the JSON pointer of its object; empty for a scene
 * @param name a scene's title, a hotspot's id, a reply's text, or the items that are used
 */
public record StoryPart(PartKind kind, FilePath file, String pointer, String name) {
    /** What a part is. */
    public enum PartKind {
        SCENE,
        HOTSPOT,
        REPLY,
        /** What the game file does when items are looked at or used. */
        ITEM_USE
    }

    /** Whether the value at a pointer into its file lies within it. */
    public boolean holds(String other) {
        return other.startsWith(pointer + "/");
    }

    /** Such as {@code hotspot "gate"}. */
    public String inWords() {
        return Words.word(kind).replace('-', ' ') + " " + Words.quote(name);
    }
}
