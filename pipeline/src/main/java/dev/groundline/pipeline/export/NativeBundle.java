package dev.groundline.pipeline.export;

import dev.groundline.format.SafeFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.work.Tool;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Has jpackage give a game a launcher and a Java runtime for this system. */
final class NativeBundle {
    private static final String MODULES = "java.base,java.logging,java.management,jdk.unsupported";

    private NativeBundle() {}

    /** The jar, and beside it a folder called {@code name} with the program. */
    static Shipment around(byte[] jar, String name, Progress progress) throws IOException {
        if (ModuleFinder.ofSystem().find("jdk.jpackage").isEmpty()) {
            throw new IOException("Adding Java takes jpackage, which this Java lacks. Run Groundline on a full JDK.");
        }
        Path work = Files.createTempDirectory("groundline-export");
        try {
            Path input = work.resolve("input");
            Path output = work.resolve("output");
            SafeFiles.write(input.resolve(GameJar.NAME), jar);
            List<String> arguments = List.of(
                    "--type",
                    "app-image",
                    "--name",
                    name,
                    "--input",
                    input.toString(),
                    "--main-jar",
                    GameJar.NAME,
                    "--add-modules",
                    MODULES,
                    "--dest",
                    output.toString(),
                    "--temp",
                    work.resolve("temp").toString(),
                    // The usual --strip-debug needs binutils on Linux.
                    "--jlink-options",
                    "--strip-java-debug-attributes --no-man-pages --no-header-files --compress=2");
            Tool.run("jpackage", arguments, new byte[0], () -> progress.step(0, 1, "Java runtime"));
            return read(output, jar, name);
        } finally {
            for (Path leftover :
                    walk(work).stream().sorted(Comparator.reverseOrder()).toList()) {
                leftover.toFile().delete();
            }
        }
    }

    private static Shipment read(Path output, byte[] jar, String name) throws IOException {
        Map<String, byte[]> files = new TreeMap<>(Map.of(GameJar.NAME, jar));
        Set<String> executables = new TreeSet<>();
        for (Path file : walk(output)) {
            if (Files.isRegularFile(file)) {
                String path = output.relativize(file).toString().replace('\\', '/');
                files.put(path, Files.readAllBytes(file));
                if (Files.isExecutable(file)) {
                    executables.add(path);
                }
            }
        }
        // The launcher lies at another depth on each system.
        String program = executables.stream()
                .filter(path -> path.endsWith("/" + name) || path.endsWith("/" + name + ".exe"))
                .findFirst()
                .orElse(null);
        return new Shipment(files, executables, GameJar.NAME, program);
    }

    private static List<Path> walk(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.toList();
        }
    }
}
