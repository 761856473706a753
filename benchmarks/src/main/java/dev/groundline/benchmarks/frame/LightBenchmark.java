package dev.groundline.benchmarks.frame;

import dev.groundline.scene.Scene;
import java.util.List;

/** Races lit frames in a real window. Arguments, if any, pick the races whose names hold them. */
public final class LightBenchmark {
    private static final int TURNS = 3;

    private LightBenchmark() {}

    public static void main(String[] args) {
        RaceTable.inWindow(List.of(args), TURNS, table -> {
            for (int count : new int[] {8, 64}) {
                for (boolean moving : new boolean[] {false, true}) {
                    Scene scene = BenchmarkScenes.lit(BenchmarkScenes.layered(1_000, 200), count, moving);
                    table.race(
                            count + (moving ? " moving" : " fixed") + " lights in view",
                            "box2dlights",
                            scene,
                            StockLights::new);
                }
            }
        });
    }
}
