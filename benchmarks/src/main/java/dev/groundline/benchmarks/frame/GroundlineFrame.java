package dev.groundline.benchmarks.frame;

import dev.groundline.navigation.Spot;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import dev.groundline.world.Walker;
import dev.groundline.world.World;

/** A whole frame of the library, as a game calls it: one tick, the draw list, and painting. */
final class GroundlineFrame implements Contender {
    private final ScenePlayer player;
    private final double cameraY;
    private int frame;

    GroundlineFrame(Scene scene) {
        this(new Game(BenchmarkScenes.open(scene)), 0);
        player.world().lookAt(scene.allLevels().size() - 1);
    }

    GroundlineFrame(Game game) {
        this(game, game.world().camera().y());
    }

    private GroundlineFrame(Game game, double cameraY) {
        this.cameraY = cameraY;
        player = new ScenePlayer(game);
    }

    /** Holds the camera after it has gone a distance, turning back at the scene's ends. */
    static void sweep(World world, int distance, double y) {
        int travel = world.scene().extent().width() - world.scene().view().width();
        world.camera().holdAt(travel <= 0 ? 0 : travel - Math.abs(distance % (2 * travel) - travel), y);
    }

    @Override
    public void draw(int cameraX) {
        sweep(player.world(), cameraX, cameraY);
        Walker carrier = player.world().actor(BenchmarkScenes.CARRIER);
        if (carrier != null) {
            carrier.placeAt(new Spot(BenchmarkScenes.circling(frame++), 0));
        }
        player.tick();
        Size view = player.world().scene().view();
        player.draw(view.width(), view.height());
    }

    @Override
    public long textureBytes() {
        return player.textureBytes();
    }

    @Override
    public void dispose() {
        player.dispose();
    }
}
