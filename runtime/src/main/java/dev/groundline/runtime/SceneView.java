package dev.groundline.runtime;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.runtime.gl.ScreenPresenter;
import dev.groundline.scene.Size;
import dev.groundline.shell.GameShell;
import dev.groundline.story.Game;

/** Composes a game's frames, and paints them with its shell into a window, a viewport or a bitmap. */
final class SceneView implements Disposable {
    final Viewpoint viewpoint = new Viewpoint();
    final OwnSprites sprites;

    private final Game game;
    private final GameShell shell;
    private final Framing framing;
    private final DrawList overlay = new DrawList();
    private final PassChooser passes = new PassChooser(System::nanoTime, () -> Gdx.gl.glFinish());
    private final DrawList list = new DrawList();
    private ScreenPresenter screen;

    SceneView(Game game, GameShell shell, Framing framing) {
        this.game = game;
        this.shell = shell;
        this.framing = framing;
        sprites = new OwnSprites(game, list);
        screen = newScreen(sprites);
    }

    void draw(int width, int height) {
        ScreenMapping mapping = framing.fit(width, height, viewpoint.between());
        if (mapping.x.screenSize() != width || mapping.y.screenSize() != height) {
            ScreenUtils.clear(0, 0, 0, 1);
        }
        overlay.begin(0, 0, width, height);
        show(mapping, height);
        Gdx.gl.glViewport(0, 0, width, height);
    }

    void draw(Viewport viewport) {
        showInViewport(framing.follow(viewport, viewpoint.between()));
    }

    void drawWithCamera(Viewport viewport, float pixelsPerUnit) {
        showInViewport(framing.lookThrough(viewport, pixelsPerUnit));
    }

    Bitmap screenshot() {
        shell.compose(viewpoint.noWindow().bakeStills(false), list);
        Size view = game.world().scene().view();
        double scale = game.world().camera().scale();
        Bitmap scene = screen.capture(list);
        overlay.begin(0, 0, view.width(), view.height());
        overlay.style(null, 1, scale != Math.floor(scale));
        overlay.image(scene, scale, 0, 0, scale, 0, 0);
        shell.drawOver(overlay);
        return screen.capture(overlay);
    }

    void forgetBitmaps() {
        screen.painter().forgetBitmaps();
    }

    void restoreGraphics() {
        screen.dispose();
        screen = newScreen(sprites);
    }

    long textureBytes() {
        return screen.painter().textureBytes();
    }

    @Override
    public void dispose() {
        screen.dispose();
        sprites.dispose();
    }

    private static ScreenPresenter newScreen(OwnSprites sprites) {
        ScreenPresenter screen = new ScreenPresenter();
        screen.painter().onExternalSprite(sprites::draw);
        return screen;
    }

    private void showInViewport(ScreenMapping mapping) {
        overlay.begin(mapping.x.screenStart(), mapping.y.screenStart(), mapping.x.screenSize(), mapping.y.screenSize());
        show(mapping, Gdx.graphics.getBackBufferHeight());
    }

    /** The screen's pixels for each CSS pixel. A desktop's own figure for its density cannot be trusted. */
    private static double density() {
        return Gdx.app.getType() == ApplicationType.Desktop
                ? Gdx.graphics.getBackBufferWidth() / Math.max(1.0, Gdx.graphics.getWidth())
                : Gdx.graphics.getDensity();
    }

    private void show(ScreenMapping mapping, int targetHeight) {
        // A minimised window has no pixels.
        if (mapping.x.screenSize() > 0 && mapping.y.screenSize() > 0) {
            viewpoint.window(
                    mapping.x.firstPixel(), mapping.y.firstPixel(), mapping.x.pixelCount(), mapping.y.pixelCount());
            boolean withPasses = passes.beginFrame();
            shell.compose(viewpoint.trim(withPasses).bakeStills(withPasses), list);
            passes.beginPainting();
            screen.show(list, mapping, targetHeight);
            passes.endFrame();
            shell.draw(overlay, mapping, density());
            screen.showOver(overlay, targetHeight);
        }
    }
}
