package dev.groundline.pipeline.paint;

import dev.groundline.scene.Region;
import java.util.stream.IntStream;

/** Shares out the rows of a picture among the cores. */
final class RowBands {
    /** A band of fewer pixels than this would not repay the waking of a thread. */
    private static final int LEAST_PIXELS = 32_768;

    /** Several for each core, since some bands hold far more work than others. */
    private static final int MOST_BANDS = 8 * Runtime.getRuntime().availableProcessors();

    /** Work on the rows from {@code top} up to {@code bottom}. It must write no others. */
    @FunctionalInterface
    interface BandTask {
        void on(int top, int bottom);
    }

    private RowBands() {}

    /** Returns once all the area's rows are done. */
    static void forEach(Region area, BandTask work) {
        long rows = area.height();
        int bands = (int) Math.min(Math.min(MOST_BANDS, rows), rows * area.width() / LEAST_PIXELS);
        if (bands < 2) {
            work.on(area.y(), area.bottom());
        } else {
            IntStream.range(0, bands)
                    .parallel()
                    .forEach(band -> work.on(
                            area.y() + (int) (rows * band / bands), area.y() + (int) (rows * (band + 1) / bands)));
        }
    }
}
