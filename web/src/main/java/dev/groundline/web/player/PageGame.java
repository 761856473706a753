package dev.groundline.web.player;

import com.badlogic.gdx.graphics.GL20;
import dev.groundline.format.ProblemException;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.shell.ShellPointer.PointerShape;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.story.TickLog;
import dev.groundline.web.gdx.WebBackend;
import dev.groundline.web.gdx.WebGl;
import dev.groundline.web.standin.SceneLongReference;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** A game on a page's canvas, which either plays in real time or stands still between steps. */
final class PageGame {
    private final Page page;
    private final HTMLCanvasElement canvas;
    private final PageSounds sounds;
    private final ScenePlayer player;
    private final TickLog log;

    /** The most pixels a side that the graphics card can draw to. A denser window is stretched from that. */
    private final int maxSide;

    private long ticks;
    private boolean contextLost;
    private PointerShape pointer = PointerShape.ARROW;

    /** Milliseconds on the page's clock, or NaN where time has stood still since the last frame. */
    private double lastFrame = Double.NaN;

    /** One that is {@code live} opens at its title screen, if it has one. */
    PageGame(Page page, Assets assets, boolean live) {
        this.page = page;
        canvas = page.getCanvas();
        sounds = new PageSounds(page);
        WebBackend.install();
        WebGl.use(page.getGl());
        maxSide = page.getGl().getParameteri(GL20.GL_MAX_RENDERBUFFER_SIZE);
        Game game = Game.open(PageFiles.locate(page.getStart()), assets);
        log = new TickLog(game);
        player = new ScenePlayer(game, sounds, new PageLoad(page));
        player.beforeEachTick(() -> {
            ticks++;
            log.forgetEvents();
        });
        game.addListener(new PageListener());
        canvas.addEventListener("webglcontextlost", event -> {
            // Otherwise it is never restored.
            event.preventDefault();
            contextLost = true;
            pauseIfUnseen();
        });
        canvas.addEventListener("webglcontextrestored", event -> restore());
        Window.current().addEventListener("resize", event -> draw());
        if (live) {
            player.shell().preferLanguages(List.of(languages().split(",")));
            player.shell().start(PageStorage.of(game.id()));
        }
        game.start();
        draw();
    }

    /** Starts time, input and sound. */
    void play() {
        sounds.startAtFirstGesture();
        PageKeys.connect(player.input());
        PagePointers.connect(canvas, player);
        Window.current().addEventListener("pagehide", event -> player.shell().autosave());
        HTMLDocument.current().addEventListener("visibilitychange", event -> pauseIfUnseen());
        pauseIfUnseen();
        Window.requestAnimationFrame(this::frame);
    }

    /** Runs and draws up to this many ticks, and says how many. It stops where the next scene has yet to arrive. */
    int step(int count) {
        int done = 0;
        for (; done < count && !player.game().isLoading() && !contextLost; done++) {
            player.tick();
            draw();
        }
        return done;
    }

    String state() {
        return log.state(ticks);
    }

    private void frame(double millis) {
        try {
            advance(millis);
        } catch (RuntimeException | Error e) {
            // A shader or a frame buffer cannot be made on a context that was lost during the frame.
            if (!page.getGl().isContextLost()) {
                page.failed(e.toString());
                return;
            }
        }
        Window.requestAnimationFrame(this::frame);
    }

    private void advance(double millis) {
        if (!player.isPaused() && PageGamepads.poll(player.gamepad())) {
            sounds.start();
        }
        player.update(Double.isNaN(lastFrame) ? 0 : (float) (millis - lastFrame) / 1000);
        lastFrame = millis;
        draw();
        if (player.game().isLoading()) {
            page.showLoading();
        }
        if (pointer != player.shell().pointer().shape()) {
            pointer = player.shell().pointer().shape();
            canvas.getStyle()
                    .setProperty(
                            "cursor",
                            switch (pointer) {
                                case ARROW -> "auto";
                                case HAND -> "pointer";
                                case HIDDEN -> "none";
                            });
        }
    }

    private void draw() {
        int longest = Math.max(canvas.getClientWidth(), canvas.getClientHeight());
        double ratio = Math.min(Window.current().getDevicePixelRatio(), (double) maxSide / longest);
        int width = (int) Math.round(canvas.getClientWidth() * ratio);
        int height = (int) Math.round(canvas.getClientHeight() * ratio);
        // The event comes some time after the loss.
        if (contextLost || page.getGl().isContextLost() || width == 0 || height == 0) {
            return;
        }
        if (width != WebBackend.getWidth() || height != WebBackend.getHeight()) {
            canvas.setWidth(width);
            canvas.setHeight(height);
        }
        WebBackend.resize(width, height, ratio);
        player.draw();
    }

    private void restore() {
        WebGl.use(page.getGl());
        player.restoreGraphics();
        contextLost = false;
        pauseIfUnseen();
        draw();
    }

    private void pauseIfUnseen() {
        lastFrame = Double.NaN;
        if (contextLost || isHidden()) {
            player.pause();
        } else {
            player.resume();
        }
    }

    /** With commas between them: the one that the link names, and then the browser's. */
    @JSBody(
            script =
                    "return [new URLSearchParams(location.search).get('language')].concat(navigator.languages).filter(Boolean).join();")
    private static native String languages();

    @JSBody(script = "return document.hidden;")
    private static native boolean isHidden();

    private final class PageListener implements GameListener {
        @Override
        public void sceneOpened(World world) {
            SceneLongReference.releaseAll();
            page.enter(PageFiles.nameOf(world.file()));
        }

        @Override
        public void said(String speaker, String text) {
            page.said(player.game().translate(text));
        }

        @Override
        public void emitted(String event) {
            page.emitted(event);
        }

        @Override
        public void failed(ProblemException problem) {
            page.failed(String.valueOf(problem.getMessage()));
        }
    }
}
