package dev.groundline.desktop;

import dev.groundline.format.Problem;
import dev.groundline.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the desktop player runs.
 *
 * @param frames draws this many frames, one a tick and as fast as it can, and closes; null plays until it is closed
 * @param screenshot where to save the last frame, at the view's size
 * @param watched the files to reload as they change; null in a finished game, which has no debug overlay either
 * @param errors finds what is wrong with a scene that has opened, on any thread
 * @param log hears of problems that come up while the game runs
 */
public record PlayOptions(
        @Nullable Long frames,
        @Nullable Path screenshot,
        @Nullable WatchedFiles watched,
        Function<World, List<Problem>> errors,
        Consumer<Problem> log) {}
