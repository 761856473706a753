package dev.groundline.pipeline.layers;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Pixels that are still packed in their file. */
public interface PackedPixels {
    /** Unpacks them onto the document's canvas. The caller may change the new bitmap. Null where there are none. */
    @Nullable
    Frame unpack() throws IOException;

    /** A number that changes whenever the pixels or their place do. It is far cheaper than unpacking. */
    long fingerprint() throws IOException;

    /** For a flat copy: whether one of a single colour may be only a stand-in, as some programs save. */
    default boolean mayBeBlank() {
        return true;
    }

    /** A canvas that is clear but for the pixels of one box. */
    static Frame frame(Size canvas, Region box, int[] pixels) {
        return new Frame(
                canvas.width(), canvas.height(), new Bitmap(box.width(), box.height(), pixels), box.x(), box.y(), 0);
    }

    /** Folds a value into a fingerprint. */
    static long mix(long fingerprint, long value) {
        long mixed = (fingerprint ^ value) * 0x9e3779b97f4a7c15L + 1;
        return mixed ^ mixed >>> 29;
    }
}
