package dev.groundline.benchmarks.frame;

import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.runtime.gl.ScreenPresenter;
import dev.groundline.story.Game;

/** Our own frame with nothing trimmed or baked, as the baseline for scenes that stock libGDX cannot draw. */
final class PlainFrame implements Contender {
    private final ScreenPresenter screen = new ScreenPresenter();
    private final Viewpoint viewpoint = new Viewpoint();
    private final DrawList list = new DrawList();
    private final Game game;
    private final double cameraY;

    PlainFrame(Game game) {
        this.game = game;
        cameraY = game.world().camera().y();
    }

    @Override
    public void draw(int cameraX) {
        GroundlineFrame.sweep(game.world(), cameraX, cameraY);
        game.tick();
        game.compose(viewpoint, list);
        screen.show(list);
    }

    @Override
    public long textureBytes() {
        return screen.painter().textureBytes();
    }

    @Override
    public void dispose() {
        screen.dispose();
    }
}
