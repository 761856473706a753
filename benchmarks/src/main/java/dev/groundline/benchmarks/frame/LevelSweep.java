package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.Gdx;
import dev.groundline.runtime.SceneLoader;
import dev.groundline.story.Game;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** Times every frame as the camera crosses a whole level once, with nothing baked or uploaded beforehand. */
final class LevelSweep {
    private static final int PIXELS_A_FRAME = 10;

    /** The baseline keeps nothing from frame to frame, so it draws only one in so many. */
    private static final int BASELINE_STRIDE = 4;

    private LevelSweep() {}

    static void printHead() {
        System.out.printf(
                "%nFrom cold, at %d pixels a frame. The first frame is counted apart.%n%n"
                        + "| Level | Mean ms | Faster by | 99th percentile | Worst | First frame | Pixels shaded per pixel"
                        + " | Textures, MB | Our heap grows by, MB | Pixels that differ by over 8/255 |%n"
                        + "|---|---|---|---|---|---|---|---|---|---|%n",
                PIXELS_A_FRAME);
    }

    static void run(String name, Path file) {
        Game game = SceneLoader.open(Gdx.files.absolute(file.toString()));
        Contender baseline = new StockCollage(game.world());
        long heap = heapInUse();
        Contender ours = new GroundlineFrame(game);
        int frames = (game.world().scene().extent().width() - Contender.VIEW.width()) / PIXELS_A_FRAME + 1;
        double[] theirMillis = new double[(frames - 1) / BASELINE_STRIDE + 1];
        double[] ourMillis = new double[frames];
        long textureBytes = 0;
        for (int frame = 0; frame < frames; frame++) {
            if (frame % BASELINE_STRIDE == 0) {
                theirMillis[frame / BASELINE_STRIDE] = Race.nanosFor(baseline, frame * PIXELS_A_FRAME) / 1e6;
            }
            ourMillis[frame] = Race.nanosFor(ours, frame * PIXELS_A_FRAME) / 1e6;
            textureBytes = Math.max(textureBytes, ours.textureBytes());
        }
        FrameTimes theirs = FrameTimes.of(theirMillis);
        FrameTimes our = FrameTimes.of(ourMillis);
        int middle = frames / 2 * PIXELS_A_FRAME;
        long grown = heapInUse() - heap;
        for (int frame = 0; frame < 60; frame++) {
            ours.draw(middle);
        }
        System.out.printf(
                Locale.ROOT,
                "| %s, %d pieces | %.1f, %.1f | %.2fx | %.1f, %.1f | %.1f, %.1f | %.0f, %.0f | %.2f, %.2f | %.0f, %.0f | %.0f | %.2f %% |%n",
                name,
                game.world().scene().props().size(),
                theirs.mean,
                our.mean,
                theirs.mean / our.mean,
                theirs.percentile99,
                our.percentile99,
                theirs.worst,
                our.worst,
                theirs.first,
                our.first,
                Race.shaded(() -> baseline.draw(middle)),
                Race.shaded(() -> ours.draw(middle)),
                baseline.textureBytes() / 1e6,
                textureBytes / 1e6,
                grown / 1e6,
                100 * Race.difference(baseline, ours, 8, middle).share());
        baseline.dispose();
        ours.dispose();
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private record FrameTimes(double first, double mean, double percentile99, double worst) {
        static FrameTimes of(double[] millis) {
            double[] rest = Arrays.stream(millis).skip(1).sorted().toArray();
            return new FrameTimes(
                    millis[0],
                    Arrays.stream(rest).average().orElseThrow(),
                    rest[rest.length * 99 / 100],
                    rest[rest.length - 1]);
        }
    }
}
