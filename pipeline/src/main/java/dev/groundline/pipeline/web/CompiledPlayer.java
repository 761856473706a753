package dev.groundline.pipeline.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.groundline.disk.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.work.ExternalProgram;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.platform.OperatingSystem;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * The folder that holds the compiled browser player. An installed copy has it beside its jars. A clone has Maven compile
 * it when it is first needed, and again once its sources have changed.
 */
public record CompiledPlayer(Path folder) {
    /** A property that names the folder of a player to use as it is. */
    public static final String PROPERTY = "groundline.player";

    static final String NOTICE = "NOTICE.txt";

    /** The modules that the player is compiled from. */
    private static final List<String> MODULES = List.of("key-processor", "shared-model", "runtime", "web");

    private static final String STEP = "Compiling the web player";

    /** How long compiling may take, for the progress bar. */
    private static final int USUAL_TENTHS = 900;

    public static CompiledPlayer find(Progress progress) throws IOException {
        String named = System.getProperty(PROPERTY);
        String maven = OperatingSystem.current() == OperatingSystem.WINDOWS ? "mvn.cmd" : "mvn";
        return named != null ? new CompiledPlayer(Path.of(named)).whole() : near(ownCode(), maven, progress);
    }

    /** The player that goes with a jar, or a folder of classes. */
    static CompiledPlayer near(Path code, String maven, Progress progress) throws IOException {
        CompiledPlayer installed = new CompiledPlayer(code.resolveSibling("web-player"));
        for (Path above = code; above != null && !installed.isWhole(); above = above.getParent()) {
            // In a clone, all code runs from some module's target.
            if (above.endsWith("target")
                    && Files.isRegularFile(above.resolve("../../web/pom.xml").normalize())) {
                return compiledIn(above.resolve("../..").normalize(), maven, progress)
                        .whole();
            }
        }
        return installed.whole();
    }

    /** The page, with slots for a game's title and manifest. */
    Path page() {
        return folder.resolve("page.html");
    }

    /** The WebAssembly module, gzipped. */
    Path module() {
        return folder.resolve("player.bin");
    }

    Path notice() {
        return folder.resolve(NOTICE);
    }

    private boolean isWhole() {
        return Stream.of(page(), module(), notice()).allMatch(Files::isRegularFile);
    }

    private CompiledPlayer whole() throws IOException {
        if (!isWhole()) {
            throw new IOException(
                    "The web player is missing from " + Words.quote(folder) + ". Install Groundline again.");
        }
        return this;
    }

    /** Threads take turns by the monitor, and programs by the lock, which goes when its channel is closed. */
    private static synchronized CompiledPlayer compiledIn(Path clone, String maven, Progress progress)
            throws IOException {
        Path target = Files.createDirectories(clone.resolve("web/target"));
        CompiledPlayer player = new CompiledPlayer(target.resolve("player"));
        Path mark = target.resolve("player-sources.sum");
        try (FileChannel lock =
                FileChannel.open(target.resolve("player.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            while (lock.tryLock() == null) {
                progress.step(0, 1, STEP);
                LockSupport.parkNanos(100_000_000);
            }
            // The sum is taken first, so that a file saved during the build counts as changed.
            byte[] sum = sumOfSources(clone);
            if (!player.isWhole() || !Files.exists(mark) || !Arrays.equals(sum, Files.readAllBytes(mark))) {
                Files.deleteIfExists(mark);
                runMaven(clone, maven, target.resolve("player.log"), progress);
                SafeFiles.write(mark, sum);
            }
        }
        return player;
    }

    private static void runMaven(Path clone, String maven, Path log, Progress progress) throws IOException {
        // The log's path is relative, because cmd would act on the marks in a folder's name.
        ProcessBuilder call = new ProcessBuilder(
                maven,
                "-B",
                "-l",
                clone.relativize(log).toString(),
                "-Dlauncher",
                "-pl",
                "web",
                "-am",
                "prepare-package");
        Files.deleteIfExists(log);
        int[] tenths = {0};
        try {
            ExternalProgram.run(
                    call.directory(clone.toFile()),
                    new byte[0],
                    () -> progress.step(Math.min(tenths[0]++, USUAL_TENTHS - 1), USUAL_TENTHS, STEP));
        } catch (IOException e) {
            throw new IOException(
                    "The web player could not be compiled. "
                            + (Files.exists(log) ? "Maven's log is " + log + "." : "It needs Maven on the path."),
                    e);
        }
    }

    private static byte[] sumOfSources(Path clone) throws IOException {
        List<Path> files = new ArrayList<>(List.of(clone.resolve("pom.xml")));
        for (String module : MODULES) {
            files.add(clone.resolve(module + "/pom.xml"));
            try (Stream<Path> sources = Files.walk(clone.resolve(module + "/src/main"))) {
                files.addAll(sources.filter(Files::isRegularFile).sorted().toList());
            }
        }
        StringBuilder list = new StringBuilder();
        for (Path file : files) {
            list.append(Digest.of(file)).append(clone.relativize(file));
        }
        return Digest.of(list.toString().getBytes(UTF_8)).getBytes(UTF_8);
    }

    private static Path ownCode() throws IOException {
        try {
            return Path.of(CompiledPlayer.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
