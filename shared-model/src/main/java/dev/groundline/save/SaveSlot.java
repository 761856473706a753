package dev.groundline.save;

import dev.groundline.api.Api;

/**
 * What one slot holds.
 *
 * @param scene the title of the scene that it was saved in; empty unless it is {@link SlotStatus#SAVED}
 * @param seconds how long the game had been played
 * @param ended whether the game had come to an ending
 */
@Api({"number", "status", "scene", "seconds", "ended"})
public record SaveSlot(int number, SlotStatus status, String scene, long seconds, boolean ended) {
    /** Only what is saved can be loaded. */
    @Api({"EMPTY", "SAVED", "DAMAGED", "NEWER"})
    public enum SlotStatus {
        EMPTY,
        SAVED,
        DAMAGED,
        /** A later version of Groundline wrote it. */
        NEWER
    }
}
