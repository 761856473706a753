package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.pipeline.png.PngReader;
import dev.groundline.platform.JavaProcess;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The jars that users run have been rewritten by {@code desugar}. They must do what javac's classes do. */
@EnabledIfSystemProperty(named = "groundline.packed", matches = ".+", disabledReason = "./check packs the program")
class PackedProgramTest {
    private static final Path SCENES = Call.ROOT.resolve("scenes");
    private static final Path LANTERN = SCENES.resolve("lantern.scene.json");

    private final Path lib =
            Call.ROOT.resolve(System.getProperty("groundline.packed")).resolve("lib");

    @TempDir
    Path folder;

    @Test
    void everyRewrittenClassPassesJavasVerifier() throws Exception {
        List<URL> jars = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (File jar : lib.toFile().listFiles((parent, name) -> name.endsWith(".jar"))) {
            jars.add(jar.toURI().toURL());
            try (ZipFile zip = new ZipFile(jar)) {
                zip.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.startsWith("dev/groundline/") && name.endsWith(".class"))
                        .forEach(name -> names.add(name.replace(".class", "").replace('/', '.')));
            }
        }
        assertThat(names).anyMatch(name -> name.startsWith("dev.groundline.editor.") && name.contains("$$Lambda"));

        try (URLClassLoader loader =
                new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            for (String name : names) {
                // Asking for its methods links a class, and runs none of it.
                assertThat(Class.forName(name, false, loader).getDeclaredMethods())
                        .isNotNull();
            }
        }
    }

    @Test
    void commandsPrintWhatTheyDoUnpacked() throws Exception {
        List<Object[]> calls = List.of(
                new Object[] {"trace", LANTERN, "--ticks", 300, "--walk-to", "900,500"},
                new Object[] {"diff", LANTERN, SCENES.resolve("field.scene.json")},
                new Object[] {"validate", "--format", "json", Call.ROOT.resolve("cli/src/test/release-0.1.0")});
        for (Object[] call : calls) {
            assertThat(Call.of(packed(call)).out())
                    .isNotBlank()
                    .isEqualTo(Call.of(call).out());
        }
    }

    @Test
    void everyDemoRendersAsItDoesUnpacked() throws Exception {
        Call.of(packed("render", SCENES, "--time", 2, "-o", folder.resolve("packed")))
                .exits(0);
        Call.of("render", SCENES, "--time", 2, "-o", folder.resolve("plain")).exits(0);

        assertThat(folder.resolve("plain").toFile().list()).isNotEmpty().allSatisfy(name -> assertThat(
                        folder.resolve("packed").resolve(name))
                .hasSameBinaryContentAs(folder.resolve("plain").resolve(name)));
    }

    @Test
    void playAndAnExportedJarShowWhatPlayDoesUnpacked() throws Exception {
        Call.of(packed("export", LANTERN, "-o", folder.resolve("out"))).exits(0);
        Call.of("export", LANTERN, "-o", folder.resolve("plain")).exits(0);

        assertThat(shot(packed("play", LANTERN))).isEqualTo(shot(process(Call.commandLine(), "play", LANTERN)));
        List<String> java = List.of(JavaProcess.tool("java"), "-jar");
        assertThat(shot(process(java, folder.resolve("out/game.jar"))))
                .isEqualTo(shot(process(java, folder.resolve("plain/game.jar"))));
    }

    @Test
    @Timeout(120)
    void theEditorOpensADemoFillsItsPanelsAndChecksItWithNoFault() throws Exception {
        Path classes = Files.createFile(folder.resolve("classes.log"));
        Path err = folder.resolve("err.log");
        ProcessBuilder call = packed("edit", LANTERN).directory(folder.toFile()).redirectError(err.toFile());
        call.command()
                .addAll(
                        1,
                        List.of("-Xlog:class+load:file=classes.log::filecount=0", "-Dgroundline.settings=" + folder));
        Process editor = call.start();
        try {
            // The last of the checks runs only when the scene has been shown.
            while (!Files.readString(classes).contains("check.HidingChecks ")) {
                assertThat(editor.waitFor(200, TimeUnit.MILLISECONDS))
                        .as(Files.readString(err))
                        .isFalse();
            }
            assertThat(editor.waitFor(2, TimeUnit.SECONDS)).isFalse();
            assertThat(Files.readString(err)).doesNotContain("\tat ");
            assertThat(Files.readAllLines(classes).stream().filter(line -> line.contains(".inspector.")))
                    .isNotEmpty();
        } finally {
            editor.destroyForcibly().waitFor();
        }
    }

    private int[] shot(ProcessBuilder game) throws IOException, InterruptedException {
        Path picture = folder.resolve("shot.png");
        Files.deleteIfExists(picture);
        game.command().addAll(List.of("--frames", "10", "--screenshot", picture.toString()));
        Call.of(game).exits(0);
        return PngReader.read(Files.readAllBytes(picture)).pixels();
    }

    private ProcessBuilder packed(Object... args) {
        List<String> line = Call.commandLine("-Djava.awt.headless=true");
        line.set(line.indexOf("-cp") + 1, lib + File.separator + "*");
        return process(line, args);
    }

    private ProcessBuilder process(List<String> program, Object... args) {
        return new ProcessBuilder(new ArrayList<>(Stream.concat(program.stream(), Stream.of(args))
                .map(Object::toString)
                .toList()));
    }
}
