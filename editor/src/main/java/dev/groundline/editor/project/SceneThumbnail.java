package dev.groundline.editor.project;

import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.io.ByteArrayInputStream;
import java.util.Optional;
import javafx.scene.image.Image;

/** A scene's name, and a small picture of its first frame. */
public record SceneThumbnail(String title, Image image) {
    /** Draws the middle of the view, on the calling thread. Empty where the scene cannot be read. */
    public static Optional<SceneThumbnail> of(FilePath file, Assets assets, int width, int height) {
        Scene scene = assets.documents().read(file, Scene.class).value();
        if (scene == null) {
            return Optional.empty();
        }
        Size view = scene.view();
        double scale = Math.min((double) view.width() / width, (double) view.height() / height);
        int wide = (int) Math.max(1, width * scale);
        int high = (int) Math.max(1, height * scale);
        Region middle = new Region((view.width() - wide) / 2, (view.height() - high) * 3 / 4, wide, high);
        DrawList list = new DrawList();
        new Composer(new World(file, scene, assets)).compose(new Viewpoint().window(middle), list);
        byte[] png = PngWriter.write(RasterPainter.bitmap(list));
        // An image that is scaled as it is decoded is filtered far better than one that is scaled on screen.
        return Optional.of(new SceneThumbnail(
                scene.title(file), new Image(new ByteArrayInputStream(png), width, height, false, true)));
    }
}
