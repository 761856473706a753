package dev.groundline.editor.controls;

import dev.groundline.art.Bitmap;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Shows the model's bitmaps in controls. */
public final class Bitmaps {
    private Bitmaps() {}

    public static Image imageOf(Bitmap bitmap) {
        int width = bitmap.width();
        WritableImage image = new WritableImage(width, bitmap.height());
        image.getPixelWriter()
                .setPixels(
                        0, 0, width, bitmap.height(), PixelFormat.getIntArgbPreInstance(), bitmap.pixels(), 0, width);
        return image;
    }
}
