package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.groundline.cli.Call;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ExportWithJavaTest {
    @TempDir
    Path folder;

    /** Speech, a photograph and a route each use a library that might want a module which the bundle leaves out. */
    @Test
    void theProgramPlaysWithNoJavaInstalledAndLooksAsRenderDraws() throws IOException, InterruptedException {
        assumeTrue(ModuleFinder.ofSystem().find("jdk.jpackage").isPresent(), "This Java has no jpackage");
        BufferedImage photo = new BufferedImage(160, 120, BufferedImage.TYPE_INT_RGB);
        photo.setRGB(0, 0, 160, 120, new Random(1).ints(160 * 120).toArray(), 0, 160);
        ImageIO.write(photo, "jpeg", folder.resolve("photo.jpg").toFile());
        Files.writeString(
                folder.resolve("dot.character.json"),
                """
                {"version": 1, "variants": [{"id": "near", "states": {"idle": {"image": "photo.jpg", "region": [0, 0, 9, 9]}}}]}""");
        Path scene = Files.writeString(
                folder.resolve("yard.scene.json"),
                """
                {"version": 1, "view": [160, 120], "planes": [{"id": "photo", "image": "photo.jpg"}],
                 "actors": [{"id": "dot", "character": "dot.character.json", "at": [70, 110]}],
                 "hotspots": [{"id": "hello", "on": "start", "do": [{"walkTo": [80, 110]}, {"say": "Hello"}]}]}""");
        Path expected = folder.resolve("expected.png");
        Call.of("render", scene, "--time", "0.5", "-o", expected).exits(0);

        List<String> written = Call.of("export", scene, "--with-java", "-o", folder.resolve("out"))
                .exits(0)
                .out()
                .lines()
                .toList();

        assertThat(written).hasSize(2).first().asString().endsWith("game.jar");
        Path shot = folder.resolve("shot.png");
        ProcessBuilder program = new ProcessBuilder(
                Path.of(written.get(1)).toAbsolutePath().toString(), "--frames", "31", "--screenshot", shot.toString());
        program.environment().keySet().removeAll(List.of("JAVA_HOME", "PATH"));
        assertThat(Call.of(program).exits(0).err()).doesNotContain("WARNING");
        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            List<Path> all = files.toList();
            // macOS calls a signed app damaged once its links have become copies.
            assertThat(all.stream().anyMatch(Files::isSymbolicLink)).isEqualTo(!OS.WINDOWS.isCurrentOs());
        }
        // Another export replaces the program, though jpackage makes some of its files read-only.
        Files.writeString(scene, Files.readString(scene).replace("Hello", "Bye"));
        Call.of("export", scene, "--with-java", "-o", folder.resolve("out")).exits(0);

        int[] played = ImageIO.read(shot.toFile()).getRaster().getSamples(0, 0, 160, 120, 1, (int[]) null);
        int[] rendered = ImageIO.read(expected.toFile()).getRaster().getSamples(0, 0, 160, 120, 1, (int[]) null);
        // The letters' edges are translucent, which each painter rounds in its own way.
        assertThat(IntStream.range(0, played.length)
                        .map(i -> Math.abs(played[i] - rendered[i]))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(2);
    }
}
