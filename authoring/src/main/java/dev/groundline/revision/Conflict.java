package dev.groundline.revision;

import dev.groundline.format.Words;

/**
 * A value that the two sides changed in different ways.
 *
 * @param ours what our side has, as the file has it or in words
 * @param theirs the same, for their side
 */
public record Conflict(ValueName subject, String ours, String theirs) {
    static final String DELETED = "deleted";

    /** Between what one side did, which is ours if {@code isOurs}, and what the other did. */
    static Conflict between(ValueName subject, boolean isOurs, String one, String other) {
        return isOurs ? new Conflict(subject, one, other) : new Conflict(subject, other, one);
    }

    /** Between changes that are each sound. */
    static Conflict together(ValueName subject, String fault) {
        return new Conflict(subject, "sound", "sound, but not both together. " + fault);
    }

    @Override
    public String toString() {
        return subject + ": ours is " + Words.oneLine(ours) + ", theirs is " + Words.oneLine(theirs);
    }
}
