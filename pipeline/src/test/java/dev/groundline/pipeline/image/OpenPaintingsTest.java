package dev.groundline.pipeline.image;

import static dev.groundline.pipeline.Pictures.RED;
import static dev.groundline.pipeline.Pictures.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Artwork;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenPaintingsTest {
    private static final int LAYERS = 1000;

    @Test
    void aCancelledReadIsNoFaultOfTheFile(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.psd"), new byte[4]);
        OpenPaintings paintings = new OpenPaintings(path -> {
            FileCursor in = FileCursor.open(path, ByteOrder.BIG_ENDIAN);
            Thread.currentThread().interrupt();
            return Painting.still(new Size(in.i32(), 1), List.of(), null, List.of(), in);
        });

        assertThatThrownBy(() -> paintings.use(file, painting -> Artwork.of(solid(1, 1, RED))))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aPaintingIsNotOpenedForEachLayerAndIsClosedAfterTheLast(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path file = Files.createFile(folder.resolve("a.psd"));
        AtomicInteger opened = new AtomicInteger();
        Semaphore closed = new Semaphore(0);
        OpenPaintings paintings = new OpenPaintings(path -> {
            opened.incrementAndGet();
            return Painting.still(
                    new Size(1, 1), Collections.nCopies(LAYERS, Layer.DEFAULT), null, List.of(), closed::release);
        });

        for (int layer = 0; layer < LAYERS; layer++) {
            paintings.use(file, painting -> Artwork.of(solid(1, 1, RED)));
        }

        assertThat(opened).hasValueLessThan(LAYERS / 10);
        assertThat(closed.tryAcquire(opened.get(), 1, TimeUnit.MINUTES)).isTrue();
    }
}
