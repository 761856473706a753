package dev.groundline.benchmarks.command;

import static dev.groundline.benchmarks.Checkout.FIELD;
import static dev.groundline.benchmarks.Checkout.JAVA;
import static dev.groundline.benchmarks.Checkout.ROOT;

import dev.groundline.benchmarks.Checkout;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.writing.DocumentWriter;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times {@code validate} beside a plain Java program, on many scenes and on large ones, and then the other commands. */
public final class CommandBenchmark {
    private static final Path DEMOS = ROOT.resolve("scenes");
    private static final Path WORK = ROOT.resolve("benchmarks/target/commands");
    private static final Path APP = ROOT.resolve("cli/target/app");

    private CommandBenchmark() {}

    /** Takes how many times to run each long call. The default is 3. */
    public static void main(String[] args) throws IOException, InterruptedException {
        seconds(List.of(ROOT.resolve("groundline").toString(), "--version"));
        int rounds = args.length == 0 ? 3 : Integer.parseInt(args[0]);
        start(3 * rounds);
        growth(rounds);
        others(rounds);
    }

    private static void start(int rounds) throws IOException, InterruptedException {
        Map<String, List<String>> calls = new LinkedHashMap<>();
        List<String> plain = plainReader();
        String archive = WORK.resolve("plain.jsa").toString();
        seconds(java(plain, "-XX:ArchiveClassesAtExit=" + archive));
        calls.put("A plain Jackson program", java(plain));
        calls.put("The same, with a class-data archive", java(plain, "-XX:SharedArchiveFile=" + archive));
        for (String demo : List.of("field", "house", "bridge", "winter", "lantern", "playground")) {
            calls.put("`validate` of " + demo, groundline("validate", DEMOS.resolve(demo + ".scene.json")));
        }
        Map<String, Double> times = medians(calls, rounds);
        List<Double> baselines = List.copyOf(times.values());
        System.out.println("| Process | Seconds | Of the plain program | Of the archived one |\n|---|---|---|---|");
        times.forEach((name, time) ->
                row("| %s | %.3f | %.2fx | %.2fx |", name, time, time / baselines.get(0), time / baselines.get(1)));
    }

    private static void growth(int rounds) throws IOException, InterruptedException {

        Scene demo = References.rebase(Checkout.field(), FilePath.of(FIELD), FilePath.of(WORK.resolve("any/scene")));
        // The game's berries hang on other props, and need its flags.
        Scene field = demo.withProps(demo.props().stream()
                        .filter(prop -> prop.parent() == null)
                        .toList())
                .withHotspots(demo.hotspots().stream()
                        .filter(hotspot -> !hotspot.id().endsWith("berries"))
                        .toList());
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            List<Prop> moved = field.props().stream()
                    .map(prop -> prop.withAt(prop.position().plus(random.nextInt(81) - 40, random.nextInt(11) - 5)))
                    .toList();
            save("many/" + i + ".scene.json", field.withProps(moved));
        }
        Map<String, List<String>> calls = new LinkedHashMap<>();
        calls.put("One scene", groundline("validate", WORK.resolve("many/0.scene.json")));
        calls.put("1,000 scenes that share art, no two alike", groundline("validate", WORK.resolve("many")));
        for (int count : List.of(10_000, 100_000)) {
            Path file = save("large/" + count + ".scene.json", meadow(field, count, random));
            calls.put("One scene of " + Words.count(count, "prop"), groundline("validate", file));
        }
        Map<String, Double> times = medians(calls, rounds);
        double first = times.values().iterator().next();
        System.out.println("\n| `validate` | Seconds | Of one scene |\n|---|---|---|");
        times.forEach((name, time) -> row("| %s | %.2f | %.1fx |", name, time, time / first));
    }

    /** The field's props, footprints and all, strewn as thickly as the field has them. */
    private static Scene meadow(Scene field, int count, Random random) {
        int side = (int) (250 * Math.sqrt(count));
        List<Prop> props = IntStream.range(0, count)
                .mapToObj(i -> field.props()
                        .get(i % field.props().size())
                        .withId("prop-" + i)
                        .withAt(new Point(600 + random.nextInt(side - 1000), random.nextInt(side - 400))))
                .toList();
        return Scene.DEFAULT
                .withSize(new Size(side, side))
                .withActors(field.actors())
                .withProps(props);
    }

    private static void others(int rounds) throws IOException, InterruptedException {

        Path large = WORK.resolve("large/100000.scene.json");
        Map<String, List<String>> calls = new LinkedHashMap<>();
        calls.put(
                "`trace` of field, 3,600 ticks", groundline("trace", FIELD, "--ticks", 3600, "--walk-to", "1400,520"));
        calls.put("`test` of all the demos", groundline("test", DEMOS));
        calls.put("`format --check` of 1,000 scenes", groundline("format", "--check", WORK.resolve("many")));
        calls.put("`format --check` of 100,000 props", groundline("format", "--check", large));
        calls.put(
                "`diff -o` of two fields",
                groundline(
                        "diff",
                        WORK.resolve("many/0.scene.json"),
                        WORK.resolve("many/1.scene.json"),
                        "-o",
                        WORK.resolve("diff.png")));
        // Each side gives another prop a note, since a merge of equal files ends early.
        String text = Files.readString(large);
        Path ours = Files.writeString(large.resolveSibling("ours.json"), withNoteAt(text, text.indexOf("\"use\"")));
        Path theirs =
                Files.writeString(large.resolveSibling("theirs.json"), withNoteAt(text, text.lastIndexOf("\"use\"")));
        calls.put("`merge` of 100,000 props", groundline("merge", large, ours, theirs));
        System.out.println("\n| Command | Seconds |\n|---|---|");
        medians(calls, rounds).forEach((name, time) -> row("| %s | %.2f |", name, time));
    }

    /** The arguments that run the baseline from jars, as a class-data archive needs. */
    private static List<String> plainReader() throws IOException {
        Path sample = WORK.resolve("sample.json");
        SafeFiles.write(
                sample,
                "{\"version\": 1, \"name\": \"Field\", \"size\": [1600, 600]}".getBytes(StandardCharsets.UTF_8));
        Path jar = WORK.resolve("plain.jar");
        String classes = ROOT.resolve("benchmarks/target/classes").toString();
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", classes, "dev/groundline/benchmarks/command");
        String jackson = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains("jackson-"))
                .collect(Collectors.joining(File.pathSeparator));
        return List.of("-cp", jar + File.pathSeparator + jackson, PlainReader.class.getName(), sample.toString());
    }

    private static List<String> java(List<String> program, String... options) {
        return Stream.of(List.of(JAVA, "-XX:+UseSerialGC", "-XX:-UsePerfData"), List.of(options), program)
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> groundline(Object... args) {
        return Stream.concat(Stream.of(APP.resolve("bin/groundline")), Stream.of(args))
                .map(Object::toString)
                .toList();
    }

    private static Path save(String name, Scene scene) throws IOException {
        SafeFiles.write(WORK.resolve(name), DocumentWriter.write(scene));
        return WORK.resolve(name);
    }

    /** Takes the calls in turn, so that a slow spell of the machine falls on all of them. */
    private static Map<String, Double> medians(Map<String, List<String>> calls, int rounds)
            throws IOException, InterruptedException {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, List<String>> call : calls.entrySet()) {
                times.computeIfAbsent(call.getKey(), name -> new ArrayList<>()).add(seconds(call.getValue()));
            }
        }
        Map<String, Double> medians = new LinkedHashMap<>();
        times.forEach(
                (name, all) -> medians.put(name, all.stream().sorted().toList().get(rounds / 2)));
        return medians;
    }

    private static double seconds(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder call = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        Process process = call.start();
        String log = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed: " + log);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static void row(String format, Object... cells) {
        System.out.println(String.format(Locale.ROOT, format, cells));
    }

    private static String withNoteAt(String scene, int key) {
        return scene.substring(0, key) + "\"note\": \"edited\", " + scene.substring(key);
    }
}
