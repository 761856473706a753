package dev.groundline.story;

import dev.groundline.format.SaveData;

/**
 * An action under way. By itself it lasts a number of ticks. It is made with no effect on anything, and then either
 * {@link #begin begins} or is {@link #keep read} from a save.
 */
class RunningAction {
    long elapsed;
    long length;

    void begin() {}

    void tick() {
        elapsed++;
    }

    /** Runs those of its own actions that are due, until they take time. */
    void proceed() {}

    boolean isDone() {
        return elapsed >= length;
    }

    /** Whether all that is left of it waits for the player's reply. */
    boolean isAsking() {
        return false;
    }

    /** Makes it done, since the scene or the game is ending. What it was changing gets to where it was going. */
    void cutShort() {
        elapsed = length;
    }

    /** Called once, when it is done. */
    void end() {}

    /** Writes or reads how far it has come. */
    void keep(SaveData data) {
        elapsed = data.count("elapsed", elapsed);
        length = data.count("length", length);
    }
}
