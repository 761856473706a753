package dev.groundline.editor.document.edit;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a picture's pixels say about its place in a landscape.
 *
 * @param file located
 * @param coverage the mean height of its paint, in pixels
 * @param floats its paint ends well above its bottom, as that of clouds does
 * @param endsMeet copies side by side show no seam
 */
public record PlaneArt(FilePath file, Size size, double coverage, boolean floats, boolean endsMeet) {
    /** A seam may be this many times as strong as the picture's stronger steps from one column to the next. */
    private static final double SEAM_ALLOWANCE = 1.5;

    /** The share of those steps that count as the weaker ones. */
    private static final double USUAL_STEPS = 0.95;

    /**
     * Decodes located pictures, so call it off the JavaFX thread.
     *
     * @throws IOException with a message for the user, where one cannot be shown
     */
    public static List<PlaneArt> read(List<FilePath> files, Sprites sprites) throws IOException {
        List<PlaneArt> all = new ArrayList<>();
        for (FilePath file : files) {
            all.add(of(file, FilePlacement.requireReadable(sprites.get(Picture.DEFAULT.withImage(file)))));
        }
        return all;
    }

    /** Whether it hides all that is behind it. */
    public boolean isOpaque() {
        return coverage >= 0.99 * size.height();
    }

    private static PlaneArt of(FilePath file, Sprite sprite) {
        Frame frame = sprite.frames().get(0);
        int width = frame.width();
        long alpha = 0;
        // From each column to the next. The last is the seam, back to the first.
        long[] steps = new long[width];
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < width; x++) {
                int pixel = pixelOf(frame, x, y);
                alpha += pixel >>> 24;
                steps[x] += difference(pixel, pixelOf(frame, (x + 1) % width, y));
            }
        }
        long seam = steps[width - 1];
        Arrays.sort(steps, 0, width - 1);
        long strong = steps[(int) (USUAL_STEPS * Math.max(0, width - 2))];
        return new PlaneArt(
                file,
                new Size(width, frame.height()),
                alpha / 255.0 / width,
                sprite.painted().bottom() < 0.9 * frame.height(),
                seam <= SEAM_ALLOWANCE * strong + frame.height());
    }

    /** A frame's bitmap may be trimmed to its paint. */
    private static int pixelOf(Frame frame, int x, int y) {
        int column = x - frame.x();
        int row = y - frame.y();
        return frame.bitmap().alphaAt(column, row) == 0
                ? 0
                : frame.bitmap().pixels()[row * frame.bitmap().width() + column];
    }

    private static int difference(int one, int other) {
        int most = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            most = Math.max(most, Math.abs((one >>> shift & 0xff) - (other >>> shift & 0xff)));
        }
        return most;
    }
}
