package dev.groundline.runtime;

import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.TimeUtils;
import com.badlogic.gdx.utils.async.AsyncExecutor;
import com.badlogic.gdx.utils.async.AsyncResult;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Preloader;
import dev.groundline.world.World;
import java.util.function.Supplier;

/** Loads the next scene, with its sounds, off the rendering thread. */
final class AsyncPreloader implements Preloader, Disposable {
    /** A fade that is over sooner was fast-forwarded, as in a test. Nobody watches then, so the tick may as well wait. */
    private static final long LEAST_REAL_FADE_NANOS = 100_000_000;

    private final AsyncExecutor executor = new AsyncExecutor(1, "groundline-preload");
    private final SoundFiles sounds;

    AsyncPreloader(SoundFiles sounds) {
        this.sounds = sounds;
    }

    @Override
    public Pending start(FilePath scene, Supplier<World> load) {
        return new Task(TimeUtils.nanoTime(), executor.submit(() -> {
            World world = load.get();
            sounds.preload(world);
            return world;
        }));
    }

    @Override
    public void dispose() {
        executor.dispose();
    }

    private record Task(long startNanos, AsyncResult<World> result) implements Pending {
        @Override
        public World await() {
            try {
                return result.get();
            } catch (GdxRuntimeException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }

        @Override
        public boolean isRunning() {
            return !result.isDone() && TimeUtils.timeSinceNanos(startNanos) > LEAST_REAL_FADE_NANOS;
        }
    }
}
