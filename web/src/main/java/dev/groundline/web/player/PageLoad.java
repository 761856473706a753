package dev.groundline.web.player;

import dev.groundline.scene.FilePath;
import dev.groundline.story.Preloader;
import dev.groundline.world.World;
import java.util.function.Supplier;

/** The next scene. Its files arrive during the fade, and it is opened once the view is black, where no stall shows. */
final class PageLoad implements Preloader.Pending {
    private final Supplier<World> open;
    private boolean arrived;

    PageLoad(Page page, FilePath scene, Supplier<World> open) {
        this.open = open;
        page.load(PageFiles.nameOf(scene), unused -> arrived = true);
    }

    @Override
    public World await() {
        return open.get();
    }

    @Override
    public boolean isRunning() {
        return !arrived;
    }
}
