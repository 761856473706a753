package dev.groundline.benchmarks.cutout;

import dev.groundline.art.Frame;
import dev.groundline.pipeline.segment.Matte;
import dev.groundline.pipeline.segment.Segmentation;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Cuts out the things of each {@link PuzzleSet} with a box and five clicks, beside GrabCut given the same. */
public final class CutoutBenchmark {
    private static final int ROUNDS = 2;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** In milliseconds of the thread's time. The things are up to 400 px. */
    private double slowestBox;

    private double slowestClick;

    private CutoutBenchmark() {}

    /** Takes a word, such as {@code tuned}, to run only the sets whose titles have it. */
    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        System.out.println(
                "| Error, 1 - IoU | Things | Box | GrabCut | Five clicks | GrabCut | Median | GrabCut | Slowest box, click |");
        System.out.println("|---|---|---|---|---|---|---|---|---|");
        for (PuzzleSet set : PuzzleSet.values()) {
            if (set.isAvailable() && Arrays.stream(args).allMatch(set.title::contains)) {
                new CutoutBenchmark().run(set);
            }
        }
    }

    private void run(PuzzleSet set) throws IOException {
        List<double[]> ours = new ArrayList<>();
        List<double[]> theirs = new ArrayList<>();
        for (Puzzle puzzle : set.puzzles(ROUNDS)) {
            ours.add(errorsOn(puzzle));
            theirs.add(GrabCut.errorsOn(puzzle));
        }
        int last = ours.get(0).length - 1;
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %.1f %% | %.1f %% | %.1f %% | %.1f %% | %.1f %% | %.1f %% | %.0f ms, %.0f ms |%n",
                set.title,
                ours.size(),
                mean(ours, 0),
                mean(theirs, 0),
                mean(ours, last),
                mean(theirs, last),
                median(ours, last),
                median(theirs, last),
                slowestBox,
                slowestClick);
    }

    private double[] errorsOn(Puzzle puzzle) throws IOException {
        Deque<Segmentation> steps = new ArrayDeque<>();
        int width = puzzle.painting().width();
        return puzzle.errorsOf(clicks -> {
            long start = THREADS.getCurrentThreadCpuTime();
            steps.add(
                    clicks.isEmpty()
                            ? Segmentation.inBox(Frame.of(puzzle.painting()), puzzle.box())
                            : steps.getLast().with(clicks.get(clicks.size() - 1)));
            double millis = (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
            slowestBox = Math.max(slowestBox, clicks.isEmpty() ? millis : 0);
            slowestClick = Math.max(slowestClick, clicks.isEmpty() ? 0 : millis);
            Matte matte = steps.getLast().matte();
            BitSet found = new BitSet();
            IntStream.range(0, puzzle.painting().pixels().length)
                    .filter(i -> matte.at(i % width, i / width) >= 128)
                    .forEach(found::set);
            return found;
        });
    }

    private static double mean(List<double[]> errors, int clicks) {
        return 100 * errors.stream().mapToDouble(each -> each[clicks]).average().orElseThrow();
    }

    private static double median(List<double[]> errors, int clicks) {
        double[] sorted =
                errors.stream().mapToDouble(each -> each[clicks]).sorted().toArray();
        return 50 * (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]);
    }
}
