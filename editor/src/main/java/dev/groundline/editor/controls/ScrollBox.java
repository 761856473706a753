package dev.groundline.editor.controls;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** Shows part of a large pane, with scroll bars. Unlike a {@code ScrollPane}, it is where it is told to be at once. */
public final class ScrollBox extends Region {
    private static final double BAR = 8;

    private final Pane content;
    private final Pane window;
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private final Rectangle clip = new Rectangle();

    /** {@code moved} runs whenever another part comes into view. */
    public ScrollBox(Pane content, Runnable moved) {
        this.content = content;
        window = new Pane(content);
        window.setClip(clip);
        content.setManaged(false);
        down.setOrientation(Orientation.VERTICAL);
        getChildren().addAll(window, across, down);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        for (ScrollBar bar : List.of(across, down)) {
            bar.setUnitIncrement(32);
            bar.valueProperty().subscribe((before, now) -> {
                content.relocate(-corner().x(), -corner().y());
                moved.run();
            });
        }
        layoutBoundsProperty().subscribe((before, now) -> moved.run());
        setOnScroll(event -> scrollTo(corner().plus(-event.getDeltaX(), 0)
                .plus(down.isVisible() ? new Point(0, -event.getDeltaY()) : new Point(-event.getDeltaY(), 0))));
    }

    /** The width that content may have with no need to scroll across. */
    public double roomAcross() {
        return Math.max(0, getWidth() - BAR);
    }

    /** The part of the content that shows. */
    public Bounds visible() {
        return Bounds.of(List.of(corner(), corner().plus(clip.getWidth(), clip.getHeight())));
    }

    /** Gives the content a size, and fits the bars to it. */
    public void fit(double width, double height) {
        content.resize(width, height);
        clip.setWidth(Math.min(width, roomAcross()));
        clip.setHeight(Math.min(height, Math.max(0, getHeight() - BAR)));
        fit(across, width, clip.getWidth());
        fit(down, height, clip.getHeight());
        requestLayout();
    }

    /** Brings a point of the content to the top left, as far as it goes. */
    public void scrollTo(Point point) {
        across.setValue(Pixels.clamp(point.x(), 0, across.getMax()));
        down.setValue(Pixels.clamp(point.y(), 0, down.getMax()));
    }

    @Override
    protected void layoutChildren() {
        window.resizeRelocate(0, 0, clip.getWidth(), clip.getHeight());
        across.resizeRelocate(0, clip.getHeight(), clip.getWidth(), BAR);
        down.resizeRelocate(clip.getWidth(), 0, BAR, clip.getHeight());
    }

    private Point corner() {
        return new Point(Math.floor(across.getValue()), Math.floor(down.getValue()));
    }

    private static void fit(ScrollBar bar, double length, double shown) {
        bar.setMax(length - shown);
        bar.setVisibleAmount((length - shown) * shown / Math.max(1, length));
        bar.setBlockIncrement(shown);
        bar.setVisible(length > shown);
        bar.setValue(Math.min(bar.getValue(), length - shown));
    }
}
