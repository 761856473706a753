package dev.groundline.pipeline.export;

import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.work.ExternalProgram;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.platform.JavaProcess;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
        SafeFiles.write(work.resolve("input").resolve(GameJar.NAME), out -> Files.copy(jar, out));
        // Paths are relative, because jpackage on Windows reads its arguments in the ANSI code page.
        List<String> command = new ArrayList<>(List.of(JavaProcess.tool("jpackage"), "--type", "app-image"));
        command.addAll(List.of("--name", name, "--input", "input", "--main-jar", GameJar.NAME));
        command.addAll(
                List.of("--temp", "temp", "--dest", work.relativize(output).toString()));
        command.addAll(List.of("--add-modules", MODULES, "--java-options", JavaProcess.NATIVE_ACCESS));
        command.addAll(List.of("--jlink-options", jlinkOptions()));
        ExternalProgram.run(
                new ProcessBuilder(command).directory(work.toFile()),
                new byte[0],
                () -> progress.step(0, 1, "Java runtime"));
        Map<String, Path> files = Staging.filesIn(output);
        // The notices, and the launcher on Windows, are read-only, which would stop the next export.
        files.values().forEach(file -> file.toFile().setWritable(true));
        // The launcher lies at another depth on each system.
        return files.keySet().stream()
                .filter(path -> path.endsWith("/" + name) || path.endsWith("/" + name + ".exe"))
                .filter(path -> Files.isExecutable(output.resolve(path)))
                .findFirst()
                .orElse(null);
    }

    /** The usual {@code --strip-debug} needs binutils on Linux. Java 21 renamed the levels of compression. */
    private static String jlinkOptions() {
        return "--strip-java-debug-attributes --no-man-pages --no-header-files --compress="
                + (Runtime.version().feature() >= 21 ? "zip-6" : "2");
    }
}
