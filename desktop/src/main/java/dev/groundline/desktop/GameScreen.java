package dev.groundline.desktop;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Window;
import dev.groundline.art.Bitmap;
import dev.groundline.disk.SaveFolder;
import dev.groundline.format.ProblemException;
import dev.groundline.language.Localization;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.save.SaveStore;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Size;
import dev.groundline.shell.GameIcon;
import dev.groundline.shell.ShellPointer.PointerShape;
import dev.groundline.story.GameListener;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.World;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCursorEnterCallback;

/** A game in the window, with notices of what has gone wrong and of the level that the viewer has picked. */
final class GameScreen implements PlayerScreen {
    private final ScenePlayer player;
    private final NoticeBanner notice;
    private final InputProcessor input;
    private final PlayOptions options;
    private final GlfwGamepads gamepads = new GlfwGamepads();
    private final SaveFolder saves;
    private String title;
    private Localization titled;
    private int level;

    /** Counts scenes opened and reloaded, so that a check of an earlier one is dropped. */
    private int version;

    GameScreen(StartScreen.PlayGame play, PlayOptions options, Runnable quit) {
        player = new ScenePlayer(play.game());
        notice = new NoticeBanner(options.log());
        this.options = options;
        title = play.game().title();
        titled = play.game().localization();
        saves = SaveFolder.of(play.game().id());
        level = player.world().viewLevel();
        PlaythroughRunner playthrough = play.playthrough();
        if (playthrough != null) {
            player.follow(playthrough);
        }
        input = options.watched() == null ? player.input() : new InputMultiplexer(new OverlayKey(), player.input());
        GLFWCursorEnterCallback earlier =
                GLFW.glfwSetCursorEnterCallback(window().getWindowHandle(), (window, entered) -> {
                    if (!entered) {
                        player.shell().pointer().leave();
                    }
                });
        if (earlier != null) {
            earlier.free();
        }
        play.game().addListener(new GameListener() {
            @Override
            public void sceneOpened(World world) {
                sceneChanged();
            }

            @Override
            public void failed(ProblemException problem) {
                notice.report(problem);
            }
        });
        if (options.frames() == null) {
            player.shell().onQuit(quit);
            if (play.trial()) {
                player.shell().startPlaying(SaveStore.inMemory());
            } else {
                player.shell()
                        .preferLanguages(List.of(
                                Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag()));
                player.shell().start(saves);
            }
        }
        if (play.language() != null) {
            play.game().setLanguage(play.language());
        }
        play.game().start();
        if (version == 0) {
            sceneChanged();
        }
    }

    @Override
    public InputProcessor input() {
        return input;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Size size() {
        return player.world().scene().view();
    }

    @Override
    public void update(float seconds) {
        gamepads.poll(player.gamepad(), window().isFocused());
        player.update(seconds);
        if (!titled.equals(player.game().localization())) {
            titled = player.game().localization();
            title = player.game().title();
        }
        notice.update(seconds);
        World world = player.world();
        if (level != world.viewLevel() && world.levels().isPicked()) {
            notice.mention(world.scene().allLevels().get(world.viewLevel()).id());
        }
        level = world.viewLevel();
    }

    @Override
    public void tick() {
        player.tick();
    }

    @Override
    public void draw() {
        player.draw();
        notice.draw();
    }

    @Override
    public PointerShape pointerShape() {
        return player.shell().pointer().shape();
    }

    @Override
    public @Nullable Bitmap icon() {
        return GameIcon.of(
                player.game().file(),
                player.game().spec(),
                player.world().assets().sprites());
    }

    @Override
    public Bitmap screenshot() {
        return player.screenshot();
    }

    @Override
    public void reload(Set<FilePath> changed) {
        try {
            player.reload(changed);
            sceneChanged();
        } catch (ProblemException e) {
            notice.report(e);
        }
    }

    @Override
    public void dispose() {
        version++;
        player.dispose();
        saves.close();
        notice.dispose();
    }

    private static Lwjgl3Window window() {
        return ((Lwjgl3Graphics) Gdx.graphics).getWindow();
    }

    /** While files are being worked on, missing art shows as placeholders, and the notice says why. */
    private void sceneChanged() {
        int checked = ++version;
        title = player.game().title();
        notice.clear();
        World world = player.world();
        if (options.frames() == null) {
            Application app = Gdx.app;
            var unused = CompletableFuture.supplyAsync(() -> options.errors().apply(world))
                    .thenAccept(errors -> app.postRunnable(() -> {
                        if (checked == version && !errors.isEmpty()) {
                            notice.report(new ProblemException(errors));
                        }
                    }));
        }
    }

    private final class OverlayKey extends InputAdapter {
        @Override
        public boolean keyDown(int key) {
            if (key == Keys.F3) {
                player.toggleOverlay();
            }
            return key == Keys.F3;
        }
    }
}
