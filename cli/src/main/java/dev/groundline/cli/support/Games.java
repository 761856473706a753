package dev.groundline.cli.support;

import dev.groundline.format.FileSource;
import dev.groundline.format.ProblemException;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.world.Assets;

/** Opens scenes from disk for commands whose result must be right, and so cannot rest on placeholders. */
public final class Games {
    private final Assets assets = new Assets(FileSource.DISK, new ImageFiles());

    /** What the scenes of one call share. */
    public Assets assets() {
        return assets;
    }

    /**
     * Opens a located scene or game file.
     *
     * @throws ProblemException where it, or the art that it needs, has an error
     */
    public Game open(FilePath file) {
        Game game = Game.open(file, assets);
        return game;
    }

    /** A listener that ends the command, as {@link #open} would, where an exit leads to a faulty scene. */
    public GameListener refusingBrokenScenes() {
        return new GameListener() {
            @Override
            public void failed(ProblemException problem) {
                throw problem;
            }
        };
    }
}
