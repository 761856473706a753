package dev.groundline.benchmarks.frame;

import com.sun.management.ThreadMXBean;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Scene;
import dev.groundline.story.Game;
import dev.groundline.world.World;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/** Times a tick and a draw list, with no painting, beside culling and sorting everything on every frame. */
public final class LoopBenchmark {
    private static final int FRAMES = 600;
    private static final int ROUNDS = 21;
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private LoopBenchmark() {}

    /** The mean of one round's frames. */
    private record LoopCost(double micros, double bytes) {}

    public static void main(String[] args) {
        System.out.println("| Props, actors | Cull and sort, µs | Ours, µs | Faster by | Bytes a frame"
                + " | Ours with the overdraw pass, µs |");
        System.out.println("|---|---|---|---|---|---|");
        race(
                "1,000, 10 wandering",
                BenchmarkScenes.withFoxes(BenchmarkScenes.layered(1_000, 200), 10, BenchmarkScenes::wandering));
        race(
                "100,000, 1,000 resting",
                BenchmarkScenes.withFoxes(BenchmarkScenes.layered(100_000, 200), 1_000, fox -> fox));
        race(
                "100,000, 1,000 patrolling",
                BenchmarkScenes.withFoxes(BenchmarkScenes.layered(100_000, 200), 1_000, BenchmarkScenes::patrolling));
        race(
                "100,000, 1,000 wandering",
                BenchmarkScenes.withFoxes(BenchmarkScenes.layered(100_000, 200), 1_000, BenchmarkScenes::wandering));
    }

    private static void race(String name, Scene scene) {
        World world = BenchmarkScenes.open(scene);
        CullAndSort plain = new CullAndSort(world, BenchmarkScenes.open(scene.withProps(List.of())));
        Game game = new Game(world);
        List<IntConsumer> loops = List.of(plain::frame, ours(game, false), ours(game, true));
        LoopCost[][] rounds = new LoopCost[loops.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int loop = 0; loop < loops.size(); loop++) {
                rounds[loop][round] = measure(loops.get(loop));
            }
        }
        LoopCost theirs = median(rounds[0]);
        LoopCost ours = median(rounds[1]);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f | %.0f | %.1fx | %.0f | %.0f |%n",
                name,
                theirs.micros,
                ours.micros,
                theirs.micros / ours.micros,
                ours.bytes,
                median(rounds[2]).micros);
    }

    private static IntConsumer ours(Game game, boolean trim) {
        Viewpoint viewpoint = new Viewpoint().trim(trim);
        DrawList list = new DrawList();
        return cameraX -> {
            game.world().camera().holdAt(cameraX, 0);
            game.tick();
            game.compose(viewpoint, list);
        };
    }

    private static LoopCost measure(IntConsumer loop) {
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long nanos = THREADS.getCurrentThreadCpuTime();
        for (int frame = 0; frame < FRAMES; frame++) {
            loop.accept(3 * frame);
        }
        nanos = THREADS.getCurrentThreadCpuTime() - nanos;
        bytes = THREADS.getCurrentThreadAllocatedBytes() - bytes;
        return new LoopCost(nanos / 1e3 / FRAMES, (double) bytes / FRAMES);
    }

    private static LoopCost median(LoopCost[] rounds) {
        Arrays.sort(rounds, Comparator.comparingDouble(LoopCost::micros));
        return rounds[rounds.length / 2];
    }
}
