package dev.groundline.revision;

import dev.groundline.format.Words;

/**
 * One difference between two versions of a file.
 *
 * @param before the old value as the file has it; empty where it is new
 * @param after the new value as the file has it; empty where it is gone
 */
public record FileChange(ChangeKind kind, ValueName subject, String before, String after) {
    /** Such as {@code changed prop "oak": at: [1, 2] -> [3, 4]}. */
    @Override
    public String toString() {
        String values = before.isEmpty() || after.isEmpty() ? before + after : before + " -> " + after;
        return Words.word(kind) + " " + subject + ": " + Words.oneLine(values);
    }

    /** What happened. */
    public enum ChangeKind {
        ADDED,
        REMOVED,
        CHANGED,
        /** An object has another place in its list, and so perhaps in the draw order. */
        REORDERED
    }
}
