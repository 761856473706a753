package dev.groundline.benchmarks.frame;

import dev.groundline.navigation.Spot;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.scene.Scene;
import dev.groundline.story.Game;
import dev.groundline.world.Walker;

/** A whole frame of the library, as a game calls it: one tick, the draw list, and painting. */
final class GroundlineFrame implements Contender {
    private final ScenePlayer player;
    private final double cameraY;
    private int frame;

    GroundlineFrame(Scene scene) {
        this(new Game(BenchmarkScenes.open(scene)), 0);
    }

    GroundlineFrame(Game game, double cameraY) {
        this.cameraY = cameraY;
        player = new ScenePlayer(game);
        player.world().lookAt(game.world().scene().allLevels().size() - 1);
    }

    @Override
    public void draw(int cameraX) {
        player.world().camera().holdAt(cameraX, cameraY);
        Walker carrier = player.world().actor(BenchmarkScenes.CARRIER);
        if (carrier != null) {
            carrier.placeAt(new Spot(BenchmarkScenes.circling(frame++), 0));
        }
        player.tick();
        player.draw();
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
