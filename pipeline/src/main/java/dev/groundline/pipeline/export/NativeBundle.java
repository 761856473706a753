package dev.groundline.pipeline.export;

import dev.groundline.format.SafeFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.work.Tool;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has jpackage give a game a launcher and a Java runtime for this system. */
final class NativeBundle {
    private static final String MODULES = "java.base,java.logging,java.management,jdk.unsupported";

    private NativeBundle() {}

    /**
     * Writes the program to a folder called {@code name} in {@code output}, and returns its launcher's path from there.
     *
     * @param work an empty folder, which the caller removes
     */
    static @Nullable String around(Path jar, Path output, Path work, String name, Progress progress)
            throws IOException {
        if (ModuleFinder.ofSystem().find("jdk.jpackage").isEmpty()) {
            throw new IOException("Adding Java takes jpackage, which this Java lacks. Run Groundline on a full JDK.");
        }
        Path input = work.resolve("input");
        SafeFiles.write(input.resolve(GameJar.NAME), out -> Files.copy(jar, out));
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
        // The launcher lies at another depth on each system.
        return Staging.filesIn(output).keySet().stream()
                .filter(path -> path.endsWith("/" + name) || path.endsWith("/" + name + ".exe"))
                .filter(path -> Files.isExecutable(output.resolve(path)))
                .findFirst()
                .orElse(null);
    }
}
