package dev.groundline.editor.controls;

import javafx.scene.image.WritableImage;
import javafx.scene.paint.ImagePattern;
import javafx.scene.paint.Paint;

/** The chequered ground that shows where something is see-through. */
public final class Checkers {
    private static final int SQUARE = 5;

    public static final Paint PAINT = pattern();

    private Checkers() {}

    private static Paint pattern() {
        WritableImage image = new WritableImage(2 * SQUARE, 2 * SQUARE);
        for (int y = 0; y < 2 * SQUARE; y++) {
            for (int x = 0; x < 2 * SQUARE; x++) {
                image.getPixelWriter().setArgb(x, y, x / SQUARE == y / SQUARE ? 0x50808080 : 0x18808080);
            }
        }
        return new ImagePattern(image, 0, 0, 2 * SQUARE, 2 * SQUARE, false);
    }
}
