package dev.groundline.runtime;

import dev.groundline.scene.FilePath;
import dev.groundline.world.World;
import java.io.IOException;

/** Where a player's sounds come from: libGDX's decoders, or a browser's. */
public interface SoundSource {
    /**
     * Opens a located file. The caller disposes of the track.
     *
     * @param looped it will be played once, as a loop, and so may be decoded as it plays
     * @throws IOException where it cannot be played, with the cause
     */
    AudioTrack open(FilePath file, boolean looped) throws IOException;

    /** Lets go of what a scene that has just opened cannot play. */
    default void keepFor(World world) {}

    /** Stops or starts the device, where that saves power. Each track is paused too. */
    default void setPaused(boolean paused) {}

    /** Drops what was read from a file that has changed. */
    default void forget(FilePath file) {}
}
