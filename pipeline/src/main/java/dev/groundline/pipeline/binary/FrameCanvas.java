package dev.groundline.pipeline.binary;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.raster.Channels;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Makes the frames of a GIF, PNG or WebP as a browser does: each is drawn over what the one before has left. */
public final class FrameCanvas {
    private static final int MOST_FRAMES = 65_535;

    /** Browsers give this to a frame whose delay is a hundredth of a second or less. */
    private static final int USUAL_MILLIS = 100;

    /** What becomes of a frame's box once it has shown. */
    public enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    private final Region screen;
    private final List<Frame> frames = new ArrayList<>();
    private int[] canvas;

    public FrameCanvas(int width, int height) throws IOException {
        FormatErrors.checkSize(width, height);
        screen = new Region(0, 0, width, height);
        canvas = new int[width * height];
    }

    /** Adds a frame, from the part that it changes. Unless that {@code blends}, its clear pixels erase. */
    public void add(Bitmap part, int left, int top, int millis, boolean blends, Disposal disposal) throws IOException {
        long pixels = (frames.size() + 1L) * canvas.length;
        if (frames.size() == MOST_FRAMES || pixels > (long) Limits.PICTURE_SIDE * Limits.PICTURE_SIDE) {
            throw new IOException("its frames hold more than the largest picture does. Scale it down, or shorten it.");
        }
        Region box = new Region(left, top, part.width(), part.height()).intersection(screen);
        int[] drawn = canvas.clone();
        for (int y = box.y(); y < box.bottom(); y++) {
            for (int x = box.x(); x < box.right(); x++) {
                int over = part.pixels()[(y - top) * part.width() + x - left];
                int at = y * screen.width() + x;
                drawn[at] = blends ? over + Channels.times(drawn[at], 255 - (over >>> 24)) : over;
            }
        }
        Bitmap bitmap = new Bitmap(screen.width(), screen.height(), drawn);
        frames.add(Cropping.trim(
                new Frame(screen.width(), screen.height(), bitmap, 0, 0, millis <= 10 ? USUAL_MILLIS : millis)));
        if (disposal != Disposal.RESTORE) {
            canvas = drawn.clone();
        }
        for (int y = box.y(); disposal == Disposal.CLEAR && y < box.bottom(); y++) {
            Arrays.fill(canvas, y * screen.width() + box.x(), y * screen.width() + box.right(), 0);
        }
    }

    public Artwork artwork() throws IOException {
        if (frames.isEmpty()) {
            throw FormatErrors.of("it has no frames");
        }
        return new Artwork(frames, Map.of(), null, List.of());
    }
}
