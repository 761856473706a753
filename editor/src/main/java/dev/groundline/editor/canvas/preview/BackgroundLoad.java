package dev.groundline.editor.canvas.preview;

import dev.groundline.editor.workspace.DaemonThreads;
import dev.groundline.story.Preloader;
import dev.groundline.world.World;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** The preview's next scene, loading off the window's thread. */
record BackgroundLoad(CompletableFuture<World> world) implements Preloader.Pending {
    static Preloader.Pending start(Supplier<World> load) {
        return new BackgroundLoad(CompletableFuture.supplyAsync(
                load, work -> DaemonThreads.named("preload").newThread(work).start()));
    }

    @Override
    public World await() {
        try {
            return world.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public boolean isRunning() {
        return !world.isDone();
    }
}
