package dev.groundline.cli.support;

import dev.groundline.check.Validator;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.List;

/** Opens scenes from disk for commands whose result must be right, and so cannot rest on placeholders. */
public final class GameOpener {
    private final Assets assets = new Assets(FileSource.DISK, new ImageFiles());
    private final Validator validator = new Validator(assets);

    /** What the scenes of one call share. */
    public Assets assets() {
        return assets;
    }

    /**
     * Opens a located scene or game file. Several threads may call it.
     *
     * @throws ProblemException where it, or the art that it needs, has an error
     */
    public Game open(FilePath file) {
        requireSound(file);
        Game game = Game.open(file, assets);
        requireSound(game.world().file());
        return game;
    }

    /** A listener that ends the command, as {@link #open} would, where an exit leads to a faulty scene. */
    public GameListener refusingBrokenScenes() {
        return new GameListener() {
            @Override
            public void sceneOpened(World world) {
                requireSound(world.file());
            }

            @Override
            public void failed(ProblemException problem) {
                throw problem;
            }
        };
    }

    private void requireSound(FilePath file) {
        List<Problem> errors = validator.errors(file);
        if (!errors.isEmpty()) {
            throw new ProblemException(errors);
        }
    }
}
