package dev.groundline.editor.project;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.editor.workspace.DaemonThreads;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Region;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Small pictures, made on one background thread, those that were asked for last first. */
public final class Thumbnails {
    /** Pixels a side: twice the largest that is shown, for dense screens. */
    private static final int SIDE = 112;

    private static final int MOST_KEPT = 1500;

    /** A strip that is longer than this many times its height is shown from its start. */
    private static final int LONGEST = 3;

    private final Map<Picture, ObjectProperty<@Nullable Image>> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final LinkedBlockingDeque<Runnable> wanted = new LinkedBlockingDeque<>();
    private final ExecutorService thread =
            new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingDeque<>(), this::newThread);

    /** The whole decoded pictures. They last only as long as the thread, which ends when it has been idle a while. */
    private volatile Sprites sprites = newSprites();

    Thumbnails() {}

    /** The thumbnail of a located picture: null until it is made, and made again when its file changes. */
    public ObservableValue<@Nullable Image> of(Picture picture) {
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return kept.computeIfAbsent(picture, same -> {
            ObjectProperty<@Nullable Image> image = new SimpleObjectProperty<>();
            make(picture, image);
            return image;
        });
    }

    void forget(FilePath file) {
        sprites.forget(file);
        kept.forEach((picture, image) -> {
            if (file.equals(picture.image())) {
                make(picture, image);
            }
        });
    }

    private Thread newThread(Runnable work) {
        return DaemonThreads.named("thumbnails").newThread(() -> {
            try {
                work.run();
            } finally {
                sprites = newSprites();
            }
        });
    }

    private static Sprites newSprites() {
        return new Sprites(FileSource.DISK, new ImageFiles());
    }

    private void make(Picture picture, ObjectProperty<@Nullable Image> image) {
        wanted.add(() -> {
            // A cut-out may reach past the edge of its painting.
            Sprite sprite = sprites.get(picture);
            Sprite shown = sprite.isPlaceholder() ? sprites.get(picture.withRegion(null)) : sprite;
            Image small = shrink(shown.frames().get(0));
            Platform.runLater(() -> image.set(small));
        });
        thread.execute(() -> wanted.removeLast().run());
    }

    /** Averages the pixels under each new one, which for small art repeats them crisply. */
    private static Image shrink(Frame frame) {
        Region paint = Cropping.extent(frame);
        int fromWidth = paint.width() > LONGEST * paint.height() ? 2 * paint.height() : paint.width();
        int fromHeight = paint.height();
        double scale = (double) SIDE / Math.max(1, Math.max(fromWidth, fromHeight));
        int width = (int) Math.max(1, fromWidth * scale);
        int height = (int) Math.max(1, fromHeight * scale);
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length && fromWidth * fromHeight > 0; i++) {
            Region under = new Region(
                    i % width * fromWidth / width,
                    i / width * fromHeight / height,
                    Math.max(1, fromWidth / width),
                    Math.max(1, fromHeight / height));
            pixels[i] = average(frame.bitmap(), under);
        }
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return image;
    }

    private static int average(Bitmap bitmap, Region box) {
        int average = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int sum = 0;
            for (int y = box.y(); y < box.bottom(); y++) {
                for (int x = box.x(); x < box.right(); x++) {
                    sum += (bitmap.pixels()[y * bitmap.width() + x] >>> shift) & 255;
                }
            }
            average |= (sum / (box.width() * box.height())) << shift;
        }
        return average;
    }
}
