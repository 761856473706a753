package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs races in a real window, and prints a row for each. */
final class RaceTable extends ApplicationAdapter {
    private final List<String> wanted;
    private final int turns;
    private final Consumer<RaceTable> races;

    private RaceTable(List<String> wanted, int turns, Consumer<RaceTable> races) {
        this.wanted = wanted;
        this.turns = turns;
        this.races = races;
    }

    /** Of the races, it runs those whose names hold a wanted text, or with none all. */
    static void inWindow(List<String> wanted, int turns, Consumer<RaceTable> races) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(Contender.VIEW.width(), Contender.VIEW.height());
        configuration.setResizable(false);
        configuration.setBackBufferConfig(8, 8, 8, 8, 0, 0, 0);
        configuration.useVsync(false);
        configuration.disableAudio(true);
        var unused = new Lwjgl3Application(new RaceTable(wanted, turns, races), configuration);
    }

    @Override
    public void create() {
        System.out.printf(
                "1280x720 on %s. Pairs are the baseline's, then ours.%n%n", Gdx.gl.glGetString(GL20.GL_RENDERER));
        System.out.println(
                "| Frame | Baseline | Median ms | Faster by | By CPU time | Draw calls | Pixels shaded per pixel"
                        + " | Textures, MB | Largest difference | Pixels that differ |");
        System.out.println("|---|---|---|---|---|---|---|---|---|---|");
        races.accept(this);
        Gdx.app.exit();
    }

    boolean wants(String name) {
        return wanted.isEmpty() || wanted.stream().anyMatch(name::contains);
    }

    void race(String name, String baselineName, Scene scene, Function<Scene, Contender> baseline) {
        race(name, baselineName, () -> baseline.apply(scene), () -> new GroundlineFrame(scene));
    }

    void race(String name, String baselineName, Supplier<Contender> baseline, Supplier<Contender> contender) {
        if (!wants(name)) {
            return;
        }
        Race.RaceResult result = Race.run(baseline.get(), contender.get(), turns);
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
