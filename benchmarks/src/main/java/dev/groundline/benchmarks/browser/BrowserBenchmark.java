package dev.groundline.benchmarks.browser;

import dev.groundline.benchmarks.Checkout;
import dev.groundline.benchmarks.frame.BenchmarkScenes;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.export.Exporter;
import dev.groundline.pipeline.work.ExternalProgram;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.work.ScratchFolders;
import dev.groundline.scene.Actor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Waypoint;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Races an exported site in Chromium: to its first frame over a slow line, and then frame by frame. */
public final class BrowserBenchmark {
    private static final String PHASER = "phaser@4.3.0";
    private static final String PIXI = "pixi.js@8.23.0";

    private BrowserBenchmark() {}

    /** With an argument, the pages are kept in the folder that it names, to be looked at. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("race");
        Path site = args.length > 0 ? Path.of(args[0]) : scratch.resolve("site");
        try {
            Path libraries = installLibraries();
            Path phaser = libraries.resolve("phaser/dist/phaser-arcade-physics.min.js");
            Path pixi = libraries.resolve("pixi.js/dist/pixi.min.js");
            SafeFiles.write(site.resolve("race.html"), resource("race.html"));

            FilePath fieldFile = FilePath.of(Checkout.FIELD);
            Scene field = Checkout.field();
            String player = export(fieldFile, field, site.resolve("field")).written().stream()
                    .filter(name -> name.startsWith("player."))
                    .findFirst()
                    .orElseThrow();
            new RivalPage(fieldFile, field).writeTo(site.resolve("field-phaser"), phaser, "phaser-start.js");

            // The camera follows a fox that walks to the right.
            Scene layered = BenchmarkScenes.layered(1_000, 200)
                    .withActors(List.of(Actor.of("fox", "fox.character.json", new Point(640, 500))
                            .withPatrol(List.of(new Waypoint(6_000, 500), new Waypoint(640, 500)))));
            export(BenchmarkScenes.FILE, layered, site.resolve("layered"));
            RivalPage rival = new RivalPage(BenchmarkScenes.FILE, layered);
            rival.writeTo(site.resolve("layered-phaser"), phaser, "atlas.js", "phaser-frames.js");
            rival.writeTo(site.resolve("layered-pixi"), pixi, "atlas.js", "pixi-frames.js");

            try (SlowHost host = new SlowHost(site)) {
                double[][] first = race(host, scratch, 5, field.view(), 0, "field", "field-phaser");
                double[][] frame =
                        race(host, scratch, 2, layered.view(), 30, "layered", "layered-phaser", "layered-pixi");
                System.out.println("| Measure | Ours | " + PHASER + " | " + PIXI + " | Ours is faster by |");
                System.out.println("|---|--:|--:|--:|--:|");
                print(
                        "| The player or the library, gzipped, MB | %.2f | %.2f | %.2f | |",
                        Files.size(site.resolve("field").resolve(player)) / 1e6,
                        SlowHost.gzipped(Files.readAllBytes(phaser)).length / 1e6,
                        SlowHost.gzipped(Files.readAllBytes(pixi)).length / 1e6);
                print("| Fetched for the field's first frame, MB | %.2f | %.2f | | |", first[0][1], first[1][1]);
                print(
                        "| The field's first frame at 10 Mbit/s, ms | %.0f | %.0f | | %.2fx |",
                        first[0][0], first[1][0], first[1][0] / first[0][0]);
                print(
                        "| A frame of five planes and 200 props in view, ms | %.1f | %.1f | %.1f | %.2fx |",
                        frame[0][0], frame[1][0], frame[2][0], Math.min(frame[1][0], frame[2][0]) / frame[0][0]);
            }
        } finally {
            ScratchFolders.remove(scratch);
        }
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(BrowserBenchmark.class.getResourceAsStream(name))) {
            return in.readAllBytes();
        }
    }

    private static Path installLibraries() throws IOException {
        Path folder = Files.createDirectories(Checkout.ROOT.resolve("benchmarks/target/npm"));
        ProcessBuilder npm = new ProcessBuilder(
                "npm", "install", "--prefix", ".", "--prefer-offline", "--no-audit", "--ignore-scripts", PHASER, PIXI);
        ExternalProgram.run(npm.directory(folder.toFile()), new byte[0], () -> {});
        return folder.resolve("node_modules");
    }

    private static Exporter.Result export(FilePath file, Scene scene, Path folder) throws IOException {
        FileSource files = each -> each.equals(file) ? DocumentWriter.write(scene) : FileSource.DISK.read(each);
        return Exporter.export(file, files, folder, Exporter.Target.WEB, Progress.NONE);
    }

    /**
     * Visits the pages in turns. For each it gives the milliseconds and the megabytes of its middle visit, or of the
     * better of two.
     *
     * @param frames how many to time; with none, the first frame's arrival is timed
     */
    private static double[][] race(SlowHost host, Path scratch, int turns, Size view, int frames, String... pages)
            throws IOException, InterruptedException {
        double[][][] visits = new double[pages.length][turns][];
        for (int turn = 0; turn < turns; turn++) {
            for (int page = 0; page < pages.length; page++) {
                String query = "page=%s&width=%s&height=%s&frames=%s"
                        .formatted(pages[page], view.width(), view.height(), frames);
                visits[page][turn] = visit(host, "race.html?" + query, Files.createTempDirectory(scratch, "profile"));
            }
        }
        return Arrays.stream(visits)
                .map(each -> Arrays.stream(each)
                        .sorted((one, other) -> Double.compare(one[0], other[0]))
                        .toList()
                        .get((turns - 1) / 2))
                .toArray(double[][]::new);
    }

    /** A new browser has nothing in any cache: no file, no compiled code and no shader. */
    private static double[] visit(SlowHost host, String page, Path profile) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(System.getenv().getOrDefault("CHROMIUM", "chromium")));
        command.addAll(List.of("--headless", "--window-size=1400,1000", "--user-data-dir=" + profile));
        command.addAll(List.of("--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"));
        command.addAll(List.of("--no-first-run", "--disable-quic", "--disable-background-networking"));
        command.addAll(List.of("--disable-component-update", "--disable-sync", "--mute-audio", host.addressOf(page)));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        ProcessBuilder launch = new ProcessBuilder(command).redirectErrorStream(true);
        launch.environment().put("TMPDIR", String.valueOf(profile.getParent()));
        Process browser = launch.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        try {
            String report = String.valueOf(host.reports.poll(2, TimeUnit.MINUTES));
            if (!report.matches("[\\d.]+ [\\d.]+")) {
                throw new IOException(page + " gave no time, but: " + report);
            }
            return Arrays.stream(report.split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } finally {
            browser.descendants().forEach(ProcessHandle::destroyForcibly);
            browser.destroyForcibly().waitFor();
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
