package dev.groundline.pipeline;

import dev.groundline.art.Bitmap;
import dev.groundline.check.Validator;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Draws and checks scenes on disk for tests. */
public final class Scenes {
    private Scenes() {}

    public static Game open(Path file) {
        return Game.open(FilePath.of(file), new Assets(FileSource.DISK, new ImageFiles()));
    }

    public static Bitmap whole(Game game) {
        DrawList list = new DrawList();
        game.compose(new Viewpoint().whole(true), list);
        return RasterPainter.bitmap(list);
    }

    public static Bitmap whole(Path file) {
        return whole(open(file));
    }

    public static List<Problem> problems(Path file) {
        return new Validator(new Assets(FileSource.DISK, new ImageFiles())).check(FilePath.of(file));
    }

    /** Writes JSON, or XML, that is given with single quotes. */
    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('\'', '"'));
    }
}
