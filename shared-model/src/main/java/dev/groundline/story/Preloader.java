package dev.groundline.story;

import dev.groundline.scene.FilePath;
import dev.groundline.world.World;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Decides where the next scene is loaded while the open one fades out. The engine itself starts no thread. */
@FunctionalInterface
public interface Preloader {
    /** Loads on the game's own thread, when the fade ends. It suits a game that nobody watches. */
    Preloader NONE = (scene, load) -> load::get;

    /** Starts the load of a located scene, which reads files and decodes pictures, and may run on any thread. */
    Pending start(FilePath scene, Supplier<World> load);

    /** Starts to fetch a located scene's files, where they are not at hand. The result says whether they have arrived. */
    default BooleanSupplier fetch(FilePath scene) {
        return () -> true;
    }

    /** A load that has started. */
    @FunctionalInterface
    interface Pending {
        /** Waits for the load if need be, and throws what it threw. */
        World await();

        /** Whether {@link #await} would wait for another thread, or for files to arrive. */
        default boolean isRunning() {
            return false;
        }
    }
}
