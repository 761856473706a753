package dev.groundline.editor.project;

import dev.groundline.art.Frame;
import dev.groundline.editor.viewport.paint.FxPainter;
import dev.groundline.editor.viewport.paint.PixelCanvas;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.List;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** A box of a fixed size that shows one frame at some scale. */
public final class FrameView extends Pane {
    private final PixelCanvas canvas;
    private final DrawList list = new DrawList();
    private final Region area;
    private List<Object> shown = List.of();

    public FrameView(int width, int height) {
        area = new Region(0, 0, width, height);
        canvas = new PixelCanvas(width, height);
        canvas.showAt(0, 0);
        setMinSize(width, height);
        setMaxSize(width, height);
        getChildren().add(canvas);
    }

    /** The largest scale at which a picture fits. Above 1 it is whole, so that pixel art stays even. */
    public double fit(double width, double height) {
        double scale = Math.min(area.width() / width, area.height() / height);
        return scale > 1 ? Math.floor(scale) : scale;
    }

    /** Shows a frame, or nothing, with its top left at {@code corner} of the box. */
    public void show(@Nullable Frame frame, double scale, Point corner) {
        List<Object> now = frame == null ? List.of() : List.of(frame, scale, corner);
        if (!now.equals(shown)) {
            shown = now;
            canvas.repaint(area, () -> {
                if (frame != null) {
                    list.begin(0, 0, frame.width(), frame.height());
                    list.frame(frame, 0, 0);
                    new FxPainter(canvas, scale, -corner.x(), -corner.y()).paint(list);
                }
            });
        }
    }
}
