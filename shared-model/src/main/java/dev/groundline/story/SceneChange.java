package dev.groundline.story;

import dev.groundline.format.ProblemException;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.Walker;
import dev.groundline.world.World;

/** An exit being taken. The next scene loads while the open one fades out. */
final class SceneChange {
    final Effect.GoTo exit;
    private final World from;
    private final GameState loadedWith;
    private final Preloader.Pending next;

    SceneChange(World from, Effect.GoTo exit, Preloader preloader) {
        this.from = from;
        this.exit = exit;
        FilePath file = exit.scene().from(from.file());
        Assets assets = from.assets();
        GameState state = from.stateOnLeaving();
        loadedWith = state;
        next = preloader.start(file, () -> new World(file, SceneFiles.read(file, assets), assets, state));
    }

    boolean isLoading() {
        return next.isRunning();
    }

    /**
     * The next scene, with the player at the exit's entry.
     *
     * @throws ProblemException where it has an error
     */
    World arrive() {
        World world = next.await();
        Scene scene = world.scene();
        GameState state = from.stateOnLeaving();
        if (!state.equals(loadedWith)) {
            // A game's own code changed something during the fade. The files are in memory by now.
            world = new World(world.file(), scene, world.assets(), state);
        }
        Walker player = world.player();
        for (Entry entry : scene.entries()) {
            if (player != null && entry.id().equals(exit.entry())) {
                player.placeAt(new Spot(entry.at(), scene.levelIndex(entry.level())));
                player.face(entry.facing());
                world.gatherFollowers();
                world.snapCamera();
            }
        }
        return world;
    }
}
