package dev.groundline.desktop;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.graphics.Cursor.SystemCursor;
import com.badlogic.gdx.utils.IntSet;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Rgba;
import dev.groundline.shell.ShellPointer.PointerShape;
import dev.groundline.story.Game;
import dev.groundline.text.Typeface;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The player's frame loop, and the keys that act on the window itself. */
final class PlayerWindow extends ApplicationAdapter {
    private final Supplier<StartScreen> opener;
    private final PlayOptions options;
    private final WindowFrame frame = new WindowFrame();
    private final InputMultiplexer input = new InputMultiplexer(new WindowKeys(), new EscapeKey());
    private @Nullable SceneMenu menu;
    private @Nullable PlayerScreen showing;
    private @Nullable Bitmap lastFrame;
    private boolean created;
    private PointerShape pointer = PointerShape.ARROW;
    private long framesDrawn;

    PlayerWindow(Supplier<StartScreen> opener, PlayOptions options) {
        this.opener = opener;
        this.options = options;
    }

    boolean wasCreated() {
        return created;
    }

    /** Once the window has closed, where a screenshot was asked for. */
    @Nullable
    Bitmap lastFrame() {
        return lastFrame;
    }

    @Override
    public void create() {
        created = true;
        StartScreen opening = opener.get();
        PlayerScreen first;
        if (opening instanceof StartScreen.PlayGame play) {
            first = new GameScreen(play, options, Gdx.app::exit);
        } else {
            menu = new SceneMenu((StartScreen.Choose) opening, options.log(), this::open);
            first = menu;
        }

        show(first);
        if (options.frames() == null) {
            Gdx.input.setInputProcessor(input);
            // Parsing the font would otherwise stall the first spoken line.
            var unused = CompletableFuture.runAsync(() -> Typeface.builtIn().render("Aa", 16, 100, Rgba.BLACK));
            WatchedFiles watched = options.watched();
            if (watched != null) {
                Application app = Gdx.app;
                watched.onChange(changed -> app.postRunnable(() -> reload(changed)));
            }
        }
    }

    @Override
    public void render() {
        PlayerScreen shown = Objects.requireNonNull(showing);
        Long frames = options.frames();
        if (frames == null) {
            shown.update(Gdx.graphics.getDeltaTime());
            if (pointer != shown.pointerShape()) {
                pointer = shown.pointerShape();
                Gdx.graphics.setSystemCursor(
                        switch (pointer) {
                            case ARROW -> SystemCursor.Arrow;
                            case HAND -> SystemCursor.Hand;
                            case HIDDEN -> SystemCursor.None;
                        });
            }
        } else {
            // The first frame is the pose itself. A resize may ask for one more after the last.
            if (framesDrawn > 0 && framesDrawn < frames) {
                shown.tick();
            }
            if (++framesDrawn >= frames) {
                Gdx.app.exit();
            }
        }
        // libGDX goes on rendering a minimised window, which on Windows has no pixels.
        if (Gdx.graphics.getBackBufferWidth() > 0 && Gdx.graphics.getBackBufferHeight() > 0) {
            shown.draw();
        }
        frame.showTitle(shown);
    }

    @Override
    public void dispose() {
        PlayerScreen shown = Objects.requireNonNull(showing);
        lastFrame = options.screenshot() == null ? null : shown.screenshot();
        if (menu != null && !menu.equals(shown)) {
            menu.dispose();
        }
        shown.dispose();
    }

    private void open(Game game) {
        show(new GameScreen(new StartScreen.PlayGame(game), options, () -> Gdx.app.postRunnable(this::showMenu)));
    }

    private void show(PlayerScreen next) {
        if (showing != null) {
            input.removeProcessor(showing.input());
            if (!showing.equals(menu)) {
                showing.dispose();
            }
        }
        showing = next;
        input.addProcessor(1, next.input());
        frame.showIcon(next);
        frame.fit(next.size(), options.frames() == null);
    }

    private void reload(Set<FilePath> changed) {
        if (menu != null && !menu.equals(showing)) {
            menu.reload(changed);
        }
        Objects.requireNonNull(showing).reload(changed);
    }

    /** False where there is no menu to go back to. */
    private boolean showMenu() {
        SceneMenu chooser = menu;
        if (chooser == null || chooser.equals(showing)) {
            return false;
        }
        show(chooser);
        return true;
    }

    /** It comes after the game, whose own menus Escape opens and leaves. */
    private final class EscapeKey extends InputAdapter {
        @Override
        public boolean keyDown(int key) {
            if (key == Keys.ESCAPE && !showMenu() && Gdx.graphics.isFullscreen()) {
                frame.toggleFullscreen();
            }
            return key == Keys.ESCAPE;
        }
    }

    private final class WindowKeys extends InputAdapter {
        /** Events are handed out once a frame, by when {@code Gdx.input} may already say that a modifier is up. */
        private final IntSet held = new IntSet();

        @Override
        public boolean keyUp(int key) {
            held.remove(key);
            return false;
        }

        @Override
        public boolean keyDown(int key) {
            held.add(key);
            boolean alt = held.contains(Keys.ALT_LEFT) || held.contains(Keys.ALT_RIGHT);
            boolean control = held.contains(Keys.CONTROL_LEFT) || held.contains(Keys.CONTROL_RIGHT);
            if (key == Keys.F11 || (key == Keys.ENTER && alt)) {
                // A change of mode drops the events that are waiting, releases too.
                held.clear();
                frame.toggleFullscreen();

            } else if (key == Keys.Q && control) {
                Gdx.app.exit();
            } else {
                return false;
            }
            return true;
        }
    }
}
