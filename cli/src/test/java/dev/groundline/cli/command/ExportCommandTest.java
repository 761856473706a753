package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
    @TempDir
    Path folder;

    @Test
    void anExportPlaysElsewhereWithItsSourcesGoneAndLooksAsRenderDraws() throws IOException, InterruptedException {
        Path sources = Files.createDirectory(folder.resolve("sources"));
        ImageIO.write(
                noise(BufferedImage.TYPE_INT_RGB, 160, 32),
                "jpeg",
                sources.resolve("photo.jpg").toFile());
        ImageIO.write(
                noise(BufferedImage.TYPE_USHORT_GRAY, 32, 16),
                "png",
                sources.resolve("grey.png").toFile());
        Files.writeString(
                sources.resolve("grey.json"),
                """
                {"frames": [{"frame": {"w": 16, "h": 16}, "duration": 50}, {"frame": {"x": 16, "w": 16, "h": 16}, "duration": 500}]}""");
        Path scene = Files.writeString(
                sources.resolve("yard.scene.json"),
                """
                {"version": 1, "view": [160, 120], "planes": [{"id": "photo", "image": "photo.jpg"}],
                 "props": [{"id": "fire", "image": "grey.json", "at": [40, 40]}]}""");
        Path expected = folder.resolve("expected.png");
        Call.of("render", scene, "--time", "0.15", "-o", expected).exits(0);

        Call.of("export", scene, "-o", folder.resolve("first")).exits(0);
        Call.of("export", scene, "-o", folder.resolve("second")).exits(0);
        Path jar = Files.move(folder.resolve("first/game.jar"), folder.resolve("my game.jar"));
        try (Stream<Path> files = Files.list(sources)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Path shot = folder.resolve("shot.png");
        String java = Call.commandLine().get(0);
        Call.of(new ProcessBuilder(java, "-jar", jar.toString(), "--frames", "10", "--screenshot", shot.toString()))
                .exits(0);

        // The top 32 rows are the JPEG, which libGDX and ImageIO round differently. All the rest is exact.
        int[] played = pixels(shot);
        int[] rendered = pixels(expected);
        int photo = 160 * 32;
        assertThat(Arrays.copyOfRange(played, photo, played.length))
                .isEqualTo(Arrays.copyOfRange(rendered, photo, rendered.length));
        assertThat(IntStream.range(0, 3 * photo)
                        .map(i ->
                                Math.abs((played[i / 3] >> (i % 3 * 8) & 255) - (rendered[i / 3] >> (i % 3 * 8) & 255)))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(3);
        assertThat(Files.mismatch(jar, folder.resolve("second/game.jar"))).isEqualTo(-1);
        assertThat(Files.size(jar)).isLessThan(20_000_000);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<String> names = zip.stream().map(ZipEntry::getName).toList();
            assertThat(names).noneMatch(name -> name.matches(".*(javafx|groundline/(editor|pipeline|cli)/).*"));
            assertThat(names).contains("gdx64.dll", "libgdxarm64.dylib", "libgdx64.so");
            assertThat(names)
                    .filteredOn(name -> name.matches(".*/(lib)?glfw\\.(dll|dylib|so)"))
                    .extracting(name -> name.substring(0, name.indexOf('/')))
                    .contains("windows", "macos", "linux");
        }
    }

    @Test
    void theDemoGameExportsAsAssetsThatValidate() {
        Path out = folder.resolve("assets");
        String start = Call.of("export", Call.ROOT.resolve("scenes/fox-tales.game.json"), "--assets", "-o", out)
                .exits(0)
                .out();
        assertThat(start.strip()).endsWith("fox-tales.game.json");
        assertThat(out.resolve("winter.scene.json")).exists();
        assertThat(out.resolve("lantern.scene.json")).exists();
        Call.of("validate", out).exits(0);
    }

    @Test
    void aGameMayBeLargerThanTheHeap() throws IOException, InterruptedException {
        int scenes = 36;
        byte[] backdrop = PngWriter.write(new Bitmap(
                1024,
                1024,
                new Random(1).ints(1 << 20).map(rgb -> rgb | 0xff000000).toArray()));
        for (int i = 0; i < scenes; i++) {
            Files.write(folder.resolve(i + ".png"), backdrop);
            Files.writeString(
                    folder.resolve(i + ".scene.json"),
                    """
                    {"version": 1, "view": [1024, 1024], "planes": [{"id": "back", "image": "%d.png"}],
                     "hotspots": [{"id": "on", "points": [[0, 0], [9, 0], [0, 9]], "do": [{"goTo": "%d.scene.json"}]}]}"""
                            .formatted(i, (i + 1) % scenes));
        }
        List<String> command = new ArrayList<>(Call.commandLine("-Xmx96m"));
        command.addAll(List.of(
                "export",
                folder.resolve("0.scene.json").toString(),
                "-o",
                folder.resolve("out").toString()));

        Call.of(new ProcessBuilder(command)).exits(0);

        assertThat(Files.size(folder.resolve("out/game.jar"))).isGreaterThan((long) scenes * backdrop.length);

        command.add(1, "-Dgroundline.player=" + Call.ROOT.resolve("pipeline/src/test/stand-in-player"));
        command.addAll(List.of("--web", "--one-file"));
        Call.of(new ProcessBuilder(command)).exits(0);

        assertThat(Files.size(folder.resolve("out/index.html"))).isGreaterThan((long) scenes * backdrop.length);
    }

    @Test
    void optionsThatContradictEachOtherAreRefused() {
        for (String options : List.of("--web --assets", "--one-file --with-java", "--zip --one-file")) {
            String[] pair = options.split(" ", -1);
            assertThat(Call.of("export", "a.scene.json", "-o", folder, pair[0], pair[1])
                            .exits(2)
                            .err())
                    .contains("cannot go with");
        }
    }

    @Test
    void aFaultySceneIsReportedWithItsPlaceAndNothingIsWritten() throws IOException {
        Path scene = Files.writeString(folder.resolve("a.scene.json"), "{\"version\": 1, \"plains\": []}");
        assertThat(Call.of("export", scene, "-o", folder.resolve("out"))
                        .exits(1)
                        .err())
                .contains("a.scene.json:1:", "planes");
        assertThat(folder.resolve("out")).doesNotExist();
        Call.of("export", scene, "-o", folder, "--assets", "--with-java").exits(2);
    }

    private static BufferedImage noise(int type, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, type);
        image.setRGB(
                0,
                0,
                width,
                height,
                new Random(1)
                        .ints((long) width * height)
                        .map(rgb -> rgb | 0xff000000)
                        .toArray(),
                0,
                width);
        return image;
    }

    private static int[] pixels(Path png) throws IOException {
        return PngReader.read(Files.readAllBytes(png)).pixels();
    }
}
