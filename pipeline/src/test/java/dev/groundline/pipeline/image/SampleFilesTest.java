package dev.groundline.pipeline.image;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.layers.Flattener;
import dev.groundline.pipeline.layers.NamedLayer;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the readers against files that other people's programs wrote. */
class SampleFilesTest {
    @TempDir
    Path scratch;

    private final ImageFiles images = new ImageFiles();
    private final Sprites sprites = new Sprites(FileSource.DISK, images);

    @Test
    void asepriteFramesMatchWhatAsepriteExported() throws IOException {
        for (Path png : Pictures.samples("aseprite/native/asefile", ".png")) {
            String name = png.getFileName().toString();
            boolean numbered = name.matches(".*_0\\d.png");
            Path file = png.resolveSibling(name.replaceFirst("(_0\\d)?.png", ".aseprite"));
            Frame frame = open(file).frames().get(numbered ? name.charAt(name.length() - 5) - '1' : 0);
            // Aseprite rounds at each of the four steps of a blend mode, and is itself 2 off the exact result.
            int tolerance = name.startsWith("blend") ? 3 : 1;
            assertThat(Pictures.difference(Cropping.canvas(frame), Pictures.open(png)))
                    .as(name)
                    .isLessThanOrEqualTo(tolerance);
        }
    }

    @Test
    void jsonExportsEqualTheirNativeFiles() throws IOException {
        for (Path file : Pictures.samples("aseprite/json", ".ase", ".aseprite")) {
            Path json = Files.exists(Pictures.sibling(file, ".json"))
                    ? Pictures.sibling(file, ".json")
                    : Path.of(file + ".json");
            Sprite exported =
                    sprites.get(Picture.of(Pictures.sibling(file, ".png").toString())
                            .withFrames(new Frames.Listed(FilePath.of(json))));
            Sprite original = sprites.get(Picture.of(file.toString()));
            assertThat(exported.problem()).isNull();
            assertThat(exported.tags()).as("%s", file).isEqualTo(original.tags());
            assertThat(exported.frames().stream().map(Frame::millis))
                    .isEqualTo(original.frames().stream().map(Frame::millis).toList());
        }
    }

    @Test
    void asepritesOwnSpritesAreAsItsNotesDescribeThem() throws IOException {
        Path folder = Pictures.sample("aseprite/native/official");
        try (Painting groups = ImageFiles.painting(folder.resolve("groups3abc.aseprite"))) {
            assertThat(groups.outline().layers().stream()
                            .filter(named -> !named.layer().visible())
                            .map(NamedLayer::path))
                    .containsExactlyInAnyOrder("b/b", "c", "c/a", "c/b");
        }
        assertThat(Cropping.painted(
                        open(folder.resolve("1empty3.aseprite")).frames().get(1)))
                .isNull();
        assertThat(open(folder.resolve("tags3.aseprite")).tags())
                .containsExactly(
                        Map.entry("forward", List.of(0, 1, 2, 3)),
                        Map.entry("reverse", List.of(7, 6, 5, 4)),
                        Map.entry("pingpong", List.of(8, 9, 10, 11, 10, 9)));
        assertThat(Pictures.open(folder.resolve("bg-index-3.aseprite")).pixels())
                .as("entry 0 is a colour like any other")
                .startsWith(0, 0xff9bbc0f);
        for (Path file : Pictures.samples("aseprite/native/official", ".aseprite")) {
            assertThat(open(file).warnings()).isEmpty();
        }
    }

    @Test
    void layersAddUpToThePaintProgramsOwnFlatCopy() throws IOException {
        List<Path> plainLayers = new ArrayList<>(Pictures.samples("layered/olve", ".psd", ".ora"));
        plainLayers.addAll(Pictures.samples("layered/psd-tools", ".psd", ".ora"));
        for (Path file : plainLayers) {
            List<Bitmap> shown = layersAndFlatCopy(file);
            if (!file.endsWith("4x4_8bit_grayscale.psd")) {
                assertThat(Pictures.difference(shown.get(0), shown.get(1)))
                        .as("%s", file)
                        .isLessThanOrEqualTo(1);
                continue;
            }
            // Its two copies were dithered apart, and its profile stretches a step of the dark greys to two.
            List<Bitmap> stored = layersAndFlatCopy(withoutProfile(file));
            assertThat(Pictures.difference(stored.get(0), stored.get(1))).isLessThanOrEqualTo(1);
            assertThat(whereEqual(shown)).isNotEmpty().isEqualTo(whereEqual(stored));
        }
    }

    /** A file with no flat copy gives its layers twice. */
    private static List<Bitmap> layersAndFlatCopy(Path file) throws IOException {
        try (Painting painting = ImageFiles.painting(file)) {
            Painting layersOnly =
                    Painting.still(painting.size(), painting.moments().get(0).layers(), null, List.of(), painting);
            Artwork ours = new Flattener().whole(layersOnly);
            assertThat(ours.warnings()).isEmpty();
            Bitmap layers = Cropping.canvas(ours.frames().get(0));
            return List.of(
                    layers,
                    painting.merged() == null
                            ? layers
                            : Cropping.canvas(painting.merged().unpack()));
        }
    }

    /** A copy in which the profile's resource has an id that means nothing. */
    private Path withoutProfile(Path psd) throws IOException {
        String bytes = Files.readString(psd, StandardCharsets.ISO_8859_1);
        return Files.writeString(
                scratch.resolve("plain.psd"), bytes.replace("8BIM\4\17", "8BIM\17\17"), StandardCharsets.ISO_8859_1);
    }

    private static List<Integer> whereEqual(List<Bitmap> two) {
        int[] first = two.get(0).pixels();
        return IntStream.range(0, first.length)
                .filter(i -> first[i] == two.get(1).pixels()[i])
                .boxed()
                .toList();
    }

    private Artwork open(Path file) throws IOException {
        return images.open(FilePath.of(file), null);
    }
}
