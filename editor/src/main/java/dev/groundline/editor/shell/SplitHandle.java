package dev.groundline.editor.shell;

import dev.groundline.scene.Pixels;
import java.util.function.DoubleConsumer;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A hairline between two parts of the window, which is dragged to share the room between them. */
final class SplitHandle {
    private static final double LEAST = 90;

    /** What the other side keeps, however far the sash is dragged. */
    private static final double RESERVE = 120;

    private SplitHandle() {}

    /**
     * Makes a sash along one side of a part.
     *
     * @param other the part that gives way
     * @param resize takes the part's new width or height
     */
    static Region along(Side side, Region part, Region other, DoubleConsumer resize) {
        boolean upright = side.isVertical();
        int sign = side == Side.RIGHT || side == Side.BOTTOM ? 1 : -1;
        Region grip = new Region();
        grip.setManaged(false);
        Pane sash = new Pane(grip);
        sash.getStyleClass().add("sash");
        sash.setViewOrder(-1);
        sash.setCursor(upright ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        sash.layoutBoundsProperty()
                .subscribe(line -> grip.resizeRelocate(
                        upright ? -2 : 0,
                        upright ? 0 : -2,
                        upright ? 5 : line.getWidth(),
                        upright ? line.getHeight() : 5));
        sash.setOnMousePressed(press -> {
            double start = upright ? part.getWidth() : part.getHeight();
            double most = start + (upright ? other.getWidth() : other.getHeight()) - RESERVE;
            double from = upright ? press.getSceneX() : press.getSceneY();
            sash.setOnMouseDragged(drag -> resize.accept(Pixels.clamp(
                    Pixels.round(start + sign * ((upright ? drag.getSceneX() : drag.getSceneY()) - from)),
                    LEAST,
                    most)));
        });
        return sash;
    }
}
