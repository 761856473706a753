package dev.groundline.desktop;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import dev.groundline.art.Bitmap;
import dev.groundline.format.ProblemException;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Size;
import dev.groundline.story.GameListener;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.World;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** A game in the window, with notices of what has gone wrong and of the level that the viewer has picked. */
final class GameScreen implements PlayerScreen {
    private final ScenePlayer player;
    private final NoticeBanner notice;
    private final InputProcessor input;
    private final PlayOptions options;
    private String title;
    private int level;

    /** Counts scenes opened and reloaded, so that a check of an earlier one is dropped. */
    private int version;

    GameScreen(StartScreen.PlayGame play, PlayOptions options) {
        player = new ScenePlayer(play.game());
        notice = new NoticeBanner(options.log());
        this.options = options;
        title = play.game().title();
        level = player.world().viewLevel();
        PlaythroughRunner playthrough = play.playthrough();
        if (playthrough != null) {
            player.follow(playthrough);
        }
        input = options.watched() == null ? player.input() : new InputMultiplexer(new OverlayKey(), player.input());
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
        player.update(seconds);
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
    public boolean offersClick() {
        return player.hovered() != null;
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
        notice.dispose();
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
