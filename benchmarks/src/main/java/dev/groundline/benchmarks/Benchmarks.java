package dev.groundline.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Runs the named benchmarks, or all. A benchmark is any class here whose name ends in {@code Benchmark}, with a {@code
 * main}. Each gets a JVM of its own, so none warms up or slows down another, and windows of two toolkits never meet.
 */
public final class Benchmarks {
    private static final String ENDING = "Benchmark.class";

    private Benchmarks() {}

    /** Takes names such as {@code frame}. What follows {@code --} goes to each benchmark. */
    public static void main(String[] args) throws IOException, InterruptedException, URISyntaxException {
        Map<String, String> known = find();
        List<String> names =
                Arrays.stream(args).takeWhile(arg -> !arg.equals("--")).toList();
        if (!known.keySet().containsAll(names)) {
            System.err.println("Usage: benchmarks/run [" + String.join(" | ", known.keySet()) + "]...");
            System.exit(2);
        }
        List<String> passed = Arrays.stream(args).skip(names.size() + 1L).toList();
        System.out.printf(
                "%s %s, %d cores, Java %s%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("java.version"));
        boolean failed = false;
        for (String name : names.isEmpty() ? known.keySet() : names) {
            System.out.printf("%n## %s%n%n", name);
            failed |= run(Objects.requireNonNull(known.get(name)), passed) != 0;
        }
        System.exit(failed ? 1 : 0);
    }

    /** The benchmarks' classes, by their short names. */
    private static Map<String, String> find() throws IOException, URISyntaxException {
        Path root = Path.of(Benchmarks.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Map<String, String> found = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(ENDING)).toList()) {
                String name = file.getFileName().toString().replace(ENDING, "").toLowerCase(Locale.ROOT);
                found.put(
                        name,
                        root.relativize(file)
                                .toString()
                                .replaceAll("[/\\\\]", ".")
                                .replace(".class", ""));
            }
        }
        return found;
    }

    private static int run(String mainClass, List<String> args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Checkout.JAVA);
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass));
        command.addAll(args);
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }
}
