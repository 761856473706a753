package dev.groundline.benchmarks;

import static dev.groundline.benchmarks.Checkout.ROOT;

import dev.groundline.compose.Viewpoint;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.FileSource;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times {@code render} beside Tiled's rasterizer, a large painting from import to repaint, and an export. */
public final class PipelineBenchmark {
    private static final Path WORK = ROOT.resolve("benchmarks/target/pipeline");
    private static final Path GROUNDLINE = ROOT.resolve("cli/target/app/bin/groundline");
    private static final Path RASTERIZER = Path.of("/usr/bin/tmxrasterizer");
    private static final Path EXAMPLES = Path.of("/usr/share/doc/tiled/examples");
    private static final int COPIES = 40;
    private static final int TURNS = 7;

    private PipelineBenchmark() {}

    /** Takes any of {@code render}, {@code painting} and {@code export}; with none, it runs all three. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> parts = args.length == 0 ? List.of("render", "painting", "export") : List.of(args);
        run(ROOT.resolve("groundline"), "--version");
        Path work = Files.createTempDirectory(Files.createDirectories(WORK), "run");
        System.out.println("| Work | Seconds | |\n|---|---|---|");
        if (parts.contains("render")) {
            render(work);
        }
        if (parts.contains("painting")) {
            painting(work);
        }
        if (parts.contains("export")) {
            export(work);
        }
    }

    private static void render(Path work) throws IOException, InterruptedException {
        Path map = Path.of(System.getProperty("groundline.samples"), "tiled/sticker-knight/map/sandbox.tmx");
        if (!Files.exists(map) || !Files.exists(RASTERIZER)) {
            System.err.println("Skipping render, which needs the samples and " + RASTERIZER + ".");
            return;
        }
        for (Path each : List.of(map, map.resolveSibling("sandbox2.tmx"))) {
            renderOne(each, work);
        }
        if (Files.isDirectory(EXAMPLES)) {
            for (String name : List.of("rpg/island.tmx", "desert.tmx", "isometric_grass_and_water.tmx")) {
                renderOne(EXAMPLES.resolve(name), work);
            }
            renderOne(largeDesert(work), work);
        }
        Path first = work.resolve("maps/0.scene.json");
        run(GROUNDLINE, "import", map, "-o", first);
        double theirs = 0;
        for (int i = 0; i < COPIES; i++) {
            SafeFiles.write(first.resolveSibling(i + ".scene.json"), Files.readAllBytes(first));
            theirs += run(RASTERIZER, map, work.resolve(i + ".png"));
        }
        double ours = run(GROUNDLINE, "render", "--whole", work.resolve("maps"), "-o", work.resolve("pictures"));
        row("`tmxrasterizer` of sandbox.tmx, " + COPIES + " calls", theirs, "");
        row(
                "`render --whole` of " + COPIES + " imported copies, one call",
                ours,
                String.format(Locale.ROOT, "%.1fx faster", theirs / ours));
    }

    /** The two programs take turns, and each one's median counts. */
    private static void renderOne(Path map, Path work) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(work, "map");
        Path scene = folder.resolve("map.scene.json");
        run(GROUNDLINE, "import", map, "-o", scene);
        double[] theirs = new double[TURNS];
        double[] ours = new double[TURNS];
        for (int i = 0; i < TURNS; i++) {
            theirs[i] = run(RASTERIZER, map, folder.resolve("theirs" + i + ".png"));
            ours[i] = run(GROUNDLINE, "render", "--whole", scene, "-o", folder.resolve("ours" + i + ".png"));
        }
        Arrays.sort(theirs);
        Arrays.sort(ours);
        double baseline = theirs[TURNS / 2];
        row(
                "`render --whole` of " + map.getFileName(),
                ours[TURNS / 2],
                String.format(
                        Locale.ROOT,
                        "%.2fx the speed of `tmxrasterizer`, at %.2f",
                        baseline / ours[TURNS / 2],
                        baseline));
    }

    /** Sand, with one cell in eight of any other tile. */
    private static Path largeDesert(Path work) throws IOException {
        Random random = new Random(1);
        String cells = Stream.generate(() -> random.nextInt(8) == 0 ? 1 + random.nextInt(48) : 30)
                .limit(128 * 128)
                .map(Object::toString)
                .collect(Collectors.joining(","));
        return Files.writeString(
                work.resolve("desert-128x128.tmx"),
                """
                <map version="1.0" orientation="orthogonal" width="128" height="128" tilewidth="32" tileheight="32">
                 <tileset firstgid="1" source="%s"/>
                 <layer name="Ground" width="128" height="128"><data encoding="csv">%s</data></layer>
                </map>"""
                        .formatted(EXAMPLES.resolve("desert.tsx"), cells));
    }

    private static void painting(Path work) throws IOException, InterruptedException {
        LargePainting painting = new LargePainting();
        Path file = work.resolve("painting.ora");
        Path scene = work.resolve("painting.scene.json");
        painting.save(file);
        row(
                "`import` of a 4,096 px painting of 50 layers",
                run(GROUNDLINE, "import", file, "-o", scene),
                megabytes(file));

        long start = System.nanoTime();
        Game game = Game.open(FilePath.of(scene), new Assets(FileSource.DISK, new ImageFiles()));
        game.compose(new Viewpoint(), new DrawList());
        row("Opening it, to the first draw list", since(start), "");
        for (int layer : List.of(LargePainting.LAYERS - 1, 0)) {
            painting.repaint(layer);
            painting.save(file);
            start = System.nanoTime();
            game.reload(List.of(FilePath.of(file)));
            game.compose(new Viewpoint(), new DrawList());
            row(
                    "A repaint of " + (layer == 0 ? "the whole sky" : "one thing") + ", to the next draw list",
                    since(start),
                    "");
        }
    }

    private static void export(Path work) throws IOException, InterruptedException {
        Path jar = work.resolve("export/game.jar");
        double seconds =
                run(GROUNDLINE, "export", ROOT.resolve("scenes/fox-tales.game.json"), "-o", work.resolve("export"));
        row("`export` of all the demos", seconds, megabytes(jar));

        row("`java -jar game.jar --frames 1`, start to exit", run(Checkout.JAVA, "-jar", jar, "--frames", 1), "");
    }

    /** Returns how many seconds a program takes. */
    private static double run(Object... command) throws IOException, InterruptedException {
        ProcessBuilder call =
                new ProcessBuilder(Stream.of(command).map(Object::toString).toList()).redirectErrorStream(true);
        call.environment().put("QT_QPA_PLATFORM", "offscreen");
        long start = System.nanoTime();
        Process process = call.start();
        String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(call.command() + " failed: " + log);
        }
        return since(start);
    }

    private static double since(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    private static String megabytes(Path file) throws IOException {
        return String.format(Locale.ROOT, "%.1f MB", Files.size(file) / 1e6);
    }

    private static void row(String work, double seconds, String remark) {
        System.out.println(String.format(Locale.ROOT, "| %s | %.2f | %s |", work, seconds, remark));
    }
}
