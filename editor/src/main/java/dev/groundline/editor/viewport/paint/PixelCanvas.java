package dev.groundline.editor.viewport.paint;

import dev.groundline.scene.Region;
import javafx.scene.canvas.Canvas;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;

/**
 * A canvas that is measured in the pixels of its texture. JavaFX gives a canvas a whole number of pixels for each unit,
 * and so blurs it on a screen at 125 %; shown through {@link #showAt}, this one maps pixel for pixel at any scale.
 */
public final class PixelCanvas extends Canvas {
    private final double density;

    public PixelCanvas(int width, int height) {
        density = Math.ceil(Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1));
        setWidth(width / density);
        setHeight(height / density);
    }

    /** Makes one pixel of the canvas one unit of its parent, with the top left at {@code x}, {@code y}. */
    public void showAt(double x, double y) {
        setTranslateX(x);
        setTranslateY(y);
        if (density != 1 && getTransforms().isEmpty()) {
            getTransforms().add(new Scale(density, density));
        }
    }

    /** Sets the transform from what is drawn next to pixels. */
    void transform(double a, double b, double c, double d, double x, double y) {
        getGraphicsContext2D()
                .setTransform(a / density, b / density, c / density, d / density, x / density, y / density);
    }

    /** Empties a rectangle of pixels, and keeps all that {@code painting} draws inside it. */
    public void repaint(Region area, Runnable painting) {
        var graphics = getGraphicsContext2D();
        transform(1, 0, 0, 1, 0, 0);
        // Clearing all of a canvas also drops the commands that it has not yet drawn.
        graphics.clearRect(area.x(), area.y(), area.width(), area.height());
        graphics.save();
        // An upright clip on whole pixels is the one kind that needs no second buffer.
        graphics.beginPath();
        graphics.rect(area.x(), area.y(), area.width(), area.height());
        graphics.clip();
        painting.run();
        graphics.restore();
    }
}
