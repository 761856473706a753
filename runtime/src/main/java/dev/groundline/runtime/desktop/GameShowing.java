package dev.groundline.runtime.desktop;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import dev.groundline.art.Bitmap;
import dev.groundline.check.Validator;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Size;
import dev.groundline.story.GameListener;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.World;
import java.util.List;
import java.util.Set;

/** A game in the window, with notices of what has gone wrong and of the level that the viewer has picked. */
final class GameShowing implements Showing {
    private final ScenePlayer player;
    private final Notice notice;
    private final InputProcessor input;
    private final boolean authoring;
    private String title;
    private int level;
    private boolean opened;

    GameShowing(Opening.Play play, PlayOptions options) {
        player = new ScenePlayer(play.game());
        notice = new Notice(options.log());
        authoring = options.watched() != null && options.frames() == null;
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
        if (!opened) {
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
        player.dispose();
        notice.dispose();
    }

    /** While files are being worked on, missing art shows as placeholders, and the notice says why. */
    private void sceneChanged() {
        opened = true;
        title = player.game().title();
        notice.clear();
        World world = player.world();
        List<Problem> errors = authoring ? new Validator(world.assets()).errors(world.file()) : List.of();
        if (!errors.isEmpty()) {
            notice.report(new ProblemException(errors));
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
