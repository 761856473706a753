package dev.groundline.runtime.desktop;

import dev.groundline.format.Problem;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How the desktop player runs.
 *
 * @param frames draws this many frames, one a tick and as fast as it can, and closes; null plays until it is closed
 * @param screenshot where to save the last frame, at the view's size
 * @param watched the files to reload as they change; null in a finished game, which has no debug overlay either
 * @param log hears of problems that come up while the game runs
 */
public record PlayOptions(
        @Nullable Long frames, @Nullable Path screenshot, @Nullable WatchedFiles watched, Consumer<Problem> log) {}
