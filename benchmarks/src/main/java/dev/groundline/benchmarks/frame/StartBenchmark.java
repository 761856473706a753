package dev.groundline.benchmarks.frame;

import static dev.groundline.benchmarks.Checkout.JAVA;
import static dev.groundline.benchmarks.Checkout.ROOT;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.groundline.disk.SafeFiles;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Times whole processes that draw one frame and exit, beside a libGDX program that only clears its window. */
public final class StartBenchmark {
    private static final Path WORK = ROOT.resolve("benchmarks/target/start");

    private static final String GROUNDLINE = ROOT.resolve("groundline").toString();
    private static final int RUNS = 5;

    private StartBenchmark() {}

    /** Memory is the most that was resident, where the system tells. */
    private record Run(double seconds, long kilobytes) {}

    public static void main(String[] args) throws IOException, InterruptedException {
        run(
                GROUNDLINE,
                "export",
                "scenes/fox-tales.game.json",
                "-o",
                WORK.resolve("export").toString());
        FilePath large = FilePath.of(WORK.resolve("large.scene.json"));
        Scene scene =
                BenchmarkScenes.withFoxes(BenchmarkScenes.layered(100_000, 200), 1_000, BenchmarkScenes::wandering);
        SafeFiles.write(large.toPath(), DocumentWriter.write(References.rebase(scene, BenchmarkScenes.FILE, large)));

        System.out.println("| Process | To its first frame and exit, s | Peak memory, MB |\n|---|---|---|");
        report("An empty libGDX window", JAVA, "-cp", System.getProperty("java.class.path"), Empty.class.getName());
        report(
                "The demos' `game.jar`",
                JAVA,
                "-jar",
                WORK.resolve("export/game.jar").toString(),
                "--frames",
                "1");
        report("`play` of the field", GROUNDLINE, "play", "scenes/field.scene.json", "--frames", "1");
        report(
                "`play` of 100,000 props and 1,000 actors, in a 512 MB heap",
                GROUNDLINE,
                "play",
                large.value(),
                "--frames",
                "1");
    }

    private static void report(String name, String... command) throws IOException, InterruptedException {
        Run[] runs = new Run[RUNS];
        for (int i = 0; i < RUNS; i++) {
            runs[i] = run(command);
        }
        Arrays.sort(runs, Comparator.comparingDouble(Run::seconds));
        Run median = runs[RUNS / 2];
        String memory = median.kilobytes == 0 ? "unknown" : String.valueOf(median.kilobytes / 1000);
        System.out.printf(Locale.ROOT, "| %s | %.2f | %s |%n", name, median.seconds, memory);
    }

    private static Run run(String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(ROOT.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("JAVA_OPTS", "-Xmx512m -Dgroundline.cache=" + WORK.resolve("cache"));
        long start = System.nanoTime();
        Process process = builder.start();
        long kilobytes = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            kilobytes = Math.max(kilobytes, peakKilobytes(process));
        }
        if (process.exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed.");
        }
        return new Run((System.nanoTime() - start) / 1e9, kilobytes);
    }

    private static long peakKilobytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }

    /** The least that a libGDX game can do. */
    public static final class Empty extends ApplicationAdapter {
        public static void main(String[] args) {
            Lwjgl3ApplicationConfiguration.useGlfwAsync();
            Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
            configuration.setWindowedMode(800, 600);
            configuration.disableAudio(true);
            var unused = new Lwjgl3Application(new Empty(), configuration);
        }

        @Override
        public void render() {
            ScreenUtils.clear(0, 0, 0, 1);
            Gdx.app.exit();
        }
    }
}
