package dev.groundline.revision;

import dev.groundline.format.Words;

/**
 * A value that the two sides changed in different ways.
 *
 * @param ours what our side has, as the file has it or in words
 * @param theirs the same, for their side
 */
public record Conflict(Subject subject, String ours, String theirs) {
    @Override
    public String toString() {
        return subject + ": ours is " + Words.oneLine(ours) + ", theirs is " + Words.oneLine(theirs);
    }
}
