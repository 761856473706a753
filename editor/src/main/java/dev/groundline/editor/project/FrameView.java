package dev.groundline.editor.project;

import dev.groundline.art.Frame;
import dev.groundline.editor.controls.PixelTiles;
import dev.groundline.pipeline.paint.ZoomPainter;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.List;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/** A box of a fixed size that shows one frame at some scale. */
public final class FrameView extends Pane {
    private final PixelTiles tiles = new PixelTiles();
    private final double displayScale = Screen.getPrimary().getOutputScaleX();
    private final Region area;
    private List<Object> shown = List.of();
    private @Nullable Region painted;

    public FrameView(int width, int height) {
        area = new Region(0, 0, width, height);
        tiles.getTransforms().add(new Scale(1 / displayScale, 1 / displayScale));
        tiles.setManaged(false);
        setMinSize(width, height);
        setPrefSize(width, height);
        setMaxSize(width, height);
        getChildren().add(tiles);
    }

    /** The largest scale at which a picture fits. Above 1 it is whole, so that pixel art stays even. */
    public double fit(double width, double height) {
        double scale = Math.min(area.width() / width, area.height() / height);
        return scale > 1 ? Math.floor(scale) : scale;
    }

    /** Shows a frame, or nothing, with its top left at {@code corner} of the box. */
    public void show(@Nullable Frame frame, double scale, Point corner) {
        List<Object> now = frame == null ? List.of() : List.of(frame, scale, corner);
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        int left = ZoomPainter.edge(corner.x() * displayScale);
        int top = ZoomPainter.edge(corner.y() * displayScale);
        Region pixels =
                new Region(-left, -top, (int) (area.width() * displayScale), (int) (area.height() * displayScale));
        if (frame == null || !pixels.equals(painted)) {
            tiles.drop(square -> true);
            tiles.setTranslateX(left / displayScale);
            tiles.setTranslateY(top / displayScale);
            painted = pixels;
        }
        if (frame != null) {
            tiles.paint(list -> list.frame(frame, 0, 0), scale * displayScale, pixels);
        }
    }
}
