package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Races whole frames in a real window. Arguments, if any, pick the races whose names hold them. */
public final class FrameBenchmark extends ApplicationAdapter {
    private static final int TURNS = 8;

    private final List<String> wanted;

    private FrameBenchmark(List<String> wanted) {
        this.wanted = wanted;
    }

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(Contender.VIEW.width(), Contender.VIEW.height());
        configuration.setResizable(false);
        configuration.setBackBufferConfig(8, 8, 8, 8, 0, 0, 0);
        configuration.useVsync(false);
        configuration.disableAudio(true);
        var unused = new Lwjgl3Application(new FrameBenchmark(List.of(args)), configuration);
    }

    @Override
    public void create() {
        System.out.printf(
                "1280x720 on %s. Pairs are the baseline's, then ours.%n%n", Gdx.gl.glGetString(GL20.GL_RENDERER));
        System.out.println(
                "| Frame | Baseline | Median ms | Faster by | By CPU time | Draw calls | Pixels shaded per pixel"
                        + " | Textures, MB | Largest difference | Pixels that differ |");
        System.out.println("|---|---|---|---|---|---|---|---|---|---|");
        Scene thousand = BenchmarkScenes.layered(1_000, 200);
        Scene many = BenchmarkScenes.layered(100_000, 200);
        race("Five planes, 200 of 1,000 props in view", "Stock libGDX", thousand, StockLayers::new);
        race("Five planes, 200 of 100,000 props in view", "Stock libGDX", many, StockLayers::new);
        race(
                "Five planes, 200 of 100,000 props in view",
                "Ours with 1,000",
                many,
                unused -> new GroundlineFrame(thousand));
        race("Five planes, 20 props in view", "Stock libGDX", BenchmarkScenes.layered(100, 20), StockLayers::new);
        race("Five planes, 600 props in view", "Stock libGDX", BenchmarkScenes.layered(3_000, 600), StockLayers::new);
        race(
                "Five planes, 200 scaled props in view",
                "Stock libGDX",
                BenchmarkScenes.scaled(thousand),
                StockLayers::new);
        race(
                "Tiles seen through 16 levels",
                "A translucent tile a level",
                BenchmarkScenes.tileStack(),
                StockTiles::new);
        race("Three ranges of smooth hills", "Columns of 8 px", BenchmarkScenes.hills(), StockHills::new);
        Gdx.app.exit();
    }

    private void race(String name, String baselineName, Scene scene, Function<Scene, Contender> baseline) {
        if (!wanted.isEmpty() && wanted.stream().noneMatch(name::contains)) {
            return;
        }
        Race.RaceResult result = Race.run(baseline.apply(scene), new GroundlineFrame(scene), TURNS);
        Race.Cost theirs = result.baseline();
        Race.Cost ours = result.ours();
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.1f, %.1f | %.2fx | %.2fx | %.0f, %.0f | %.2f, %.2f | %.0f, %.0f | %d/255 | %.2f %% |%n",
                name,
                baselineName,
                theirs.millis(),
                ours.millis(),
                theirs.millis() / ours.millis(),
                theirs.cpuMillis() / ours.cpuMillis(),
                theirs.drawCalls(),
                ours.drawCalls(),
                theirs.shaded(),
                ours.shaded(),
                theirs.textureBytes() / 1e6,
                ours.textureBytes() / 1e6,
                result.difference().largest(),
                100 * result.difference().share());
    }
}
