package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Calls render, import and variant as a user does. */
class ArtCommandsTest {
    private static final int RED = 0xffff0000;
    private static final int BLACK = 0xff000000;

    @TempDir
    Path folder;

    private Path scene;
    private Path dot;

    @BeforeEach
    void makeAScene() throws IOException {
        dot = Files.write(folder.resolve("dot.png"), PngWriter.write(new Bitmap(1, 1, new int[] {RED})));
        scene = write(
                "dot.scene.json",
                """
                {'version': 1, 'view': [2, 1], 'size': [4, 1],
                 'props': [{'id': 'dot', 'image': 'dot.png', 'at': [2, 0], 'when': ['!gone']}]}""");
    }

    @Test
    void renderDrawsTheViewThePoseOrTheWhole() throws IOException {
        assertThat(render(scene)).containsExactly(BLACK, BLACK);
        assertThat(render(scene, "--camera", "1,0")).containsExactly(BLACK, RED);
        assertThat(render(scene, "--whole")).containsExactly(BLACK, BLACK, RED, BLACK);
        assertThat(render(scene, "--whole", "--flag", "gone")).containsOnly(BLACK);
    }

    @Test
    void renderGoesOnPastABrokenSceneAndTellsNamesakesApart() throws IOException {
        write("more/dot.scene.json", "{'version': 1, 'view': [1, 1]}");
        write("broken.scene.json", "{'version': 1, 'props': [{'id': 'a', 'image': 'gone.png'}]}");
        Path out = folder.resolve("out");

        assertThat(Call.of("render", folder, "-o", out).exits(1).err()).contains("broken.scene.json:1:", "gone.png");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("dot.png", "dot-2.png");
        Call.of("render", folder, "-o", folder.resolve("one.png")).exits(2);
        assertThat(Call.of("render", scene, "-o", folder.resolve("one.jpg"))
                        .exits(2)
                        .err())
                .contains("ends in .png");
    }

    @Test
    void renderNeverReplacesArtAndRefusesAPictureThatIsTooLarge() throws IOException {
        byte[] art = Files.readAllBytes(dot);
        assertThat(Call.of("render", scene, "-o", folder).exits(1).err()).contains("is art that a scene uses");
        assertThat(dot).hasBinaryContent(art);

        write("dot.scene.json", "{'version': 1, 'size': [900000, 900000]}");
        assertThat(Call.of("render", scene, "--whole", "-o", folder.resolve("big.png"))
                        .exits(1)
                        .err())
                .contains("16384");
    }

    @Test
    void importMakesASceneFromAPaintingAndThenLeavesItAlone() throws IOException {
        Path painting = folder.resolve("glade.ora");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(painting))) {
            zip.putNextEntry(new ZipEntry("stack.xml"));
            zip.write(
                    "<image w='3' h='1'><stack><layer name='Berry' src='a.png' x='1' composite-op='krita:dissolve'/></stack></image>"
                            .getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("a.png"));
            Files.copy(dot, zip);
        }
        Path made = folder.resolve("glade.scene.json");

        assertThat(Call.of("import", painting, "-o", made, "--as", "Bery=prop")
                        .exits(2)
                        .err())
                .contains("\"Berry\"");
        assertThat(Call.of("import", painting, "-o", made, "--as", "Berry=front_plane")
                        .exits(0)
                        .out())
                .contains("1 plane and 0 props");
        assertThat(render(made, "--whole")).containsExactly(BLACK, RED, BLACK);
        assertThat(Call.of("render", made, "-o", folder.resolve("out")).exits(0).err())
                .contains("glade.ora: warning", "dissolve");
        assertThat(Call.of("import", painting, "-o", made).exits(0).out()).contains("Nothing is new");
        Call.of("import", painting, "-o", made, "--replace", "--as", "Berry=left_out")
                .exits(0);
        assertThat(Call.of("import", painting, "-o", made).exits(0).err()).contains("\"Berry\" stays out");
        assertThat(render(made, "--whole")).containsOnly(BLACK);
        Path shipped = folder.resolve("shipped");
        Call.of("export", made, "--assets", "-o", shipped).exits(0);
        assertThat(Files.readString(shipped.resolve("glade.scene.json"))).doesNotContain("Berry", "glade.ora");
        assertThat(Call.of("import", dot, "-o", made).exits(1).err()).contains("dot.png", "has no layers");
        Call.of("import", painting, "-o", painting).exits(2);
    }

    @Test
    void importOfAMapReplacesASceneOnlyWhenToldTo() throws IOException {
        Path map =
                write("map.tmx", "<map width='1' height='1' tilewidth='1' tileheight='1' backgroundcolor='#ff0000'/>");
        String before = Files.readString(scene);
        assertThat(Call.of("import", map, "-o", scene).exits(1).err()).contains("--replace");
        assertThat(scene).hasContent(before);
        Call.of("import", map, "-o", scene, "--replace").exits(0);
        assertThat(render(scene)).containsExactly(RED);
        assertThat(Call.of("import", map, "-o", scene).exits(0).out()).contains("Nothing is new");
    }

    @Test
    void variantAddsAPlaceholderThatValidatesAndIsListed() throws IOException {
        Path character = write(
                "ant.character.json",
                "{'version': 1, 'variants': [{'id': 'near', 'states': {'idle': {'image': 'dot.png'}}}]}");
        Call.of("variant", character, "--scale", "0").exits(2);
        Call.of("variant", character, "--id", "near").exits(1);
        Call.of("variant", character, "--id", "far", "--scale", "0.4").exits(0);
        String made = Files.readString(character);
        Call.of("variant", character).exits(0);
        assertThat(character).hasContent(made);
        Call.of("validate", "--strict", character).exits(0);
        assertThat(Call.of("variant", character, "--list").exits(0).out())
                .startsWith("far idle ")
                .contains("ant-far/idle.png");
    }

    private int[] render(Object... arguments) throws IOException {
        Path picture = folder.resolve("shot.png");
        Call.of(Stream.concat(Stream.of("render", "-o", picture), Stream.of(arguments))
                        .toArray())
                .exits(0);
        return PngReader.read(Files.readAllBytes(picture)).pixels();
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }
}
