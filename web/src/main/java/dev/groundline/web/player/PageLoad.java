package dev.groundline.web.player;

import dev.groundline.scene.FilePath;
import dev.groundline.story.Preloader;
import dev.groundline.world.World;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The next scene's files arrive during the fade, and it is opened once the view is black, where no stall shows. */
record PageLoad(Page page) implements Preloader {
    @Override
    public BooleanSupplier fetch(FilePath scene) {
        AtomicBoolean arrived = new AtomicBoolean();
        page.load(PageFiles.nameOf(scene), unused -> arrived.set(true));
        return arrived::get;
    }

    @Override
    public Pending start(FilePath scene, Supplier<World> open) {
        BooleanSupplier arrived = fetch(scene);
        return new Pending() {
            @Override
            public World await() {
                return open.get();
            }

            @Override
            public boolean isRunning() {
                return !arrived.getAsBoolean();
            }
        };
    }
}
