package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.pipeline.png.PngMetadata;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands write over their own pictures and reports, and over nothing else. */
class OwnOutputTest {
    private static final String REFUSAL = "not Groundline's own";
    private static final Bitmap GREEN = new Bitmap(1, 1, new int[] {0xff00ff00});

    @TempDir
    Path folder;

    private Path scene;
    private Path playthrough;
    private Path picture;

    @BeforeEach
    void makeAScene() throws IOException {
        scene = colour("#ff0000");
        picture = folder.resolve("x.png");
        playthrough = write(
                "a.playthrough.json",
                "{'version': 1, 'scene': 'a.scene.json', 'steps': [{'expect': {'picture': 'x.png'}}]}");
    }

    @Test
    void noCommandReplacesAnArtistsPicture() throws IOException {
        Path failure = folder.resolve("a.failure.png");
        ImageIO.write(new BufferedImage(3, 3, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
        byte[] art = Files.readAllBytes(Files.copy(picture, failure));

        for (Call call : List.of(
                Call.of("render", scene, "-o", picture),
                Call.of("diff", scene, scene, "-o", picture),
                Call.of("test", playthrough, "--update"),
                Call.of("test", playthrough, "--pictures", folder))) {
            assertThat(call.exits(1).out() + call.err()).contains(REFUSAL);
        }
        assertThat(picture).hasBinaryContent(art);
        assertThat(failure).hasBinaryContent(art);

        Call.of("render", scene, "-o", picture, "--replace").exits(0);
        assertThat(pixel()).isEqualTo(0xffff0000);
    }

    @Test
    void aRenderedPictureIsReplacedUntilSomebodyPaintsOverIt() throws IOException {
        Files.createFile(picture);
        Call.of("diff", scene, scene, "-o", picture).exits(0);
        Call.of("test", playthrough, "--update").exits(0);
        Call.of("render", colour("#0000ff"), "-o", picture).exits(0);
        assertThat(pixel()).isEqualTo(0xff0000ff);

        // Some paint programs keep a PNG's comment.
        String comment = PngMetadata.comment(Files.readAllBytes(picture));
        Files.write(picture, PngMetadata.withComment(PngWriter.write(GREEN), comment));
        assertThat(Call.of("render", scene, "-o", picture).exits(1).err()).contains(REFUSAL);
        assertThat(pixel()).isEqualTo(0xff00ff00);
    }

    @Test
    void anUnmarkedPictureFromOurOwnEncoderIsReplaced() throws IOException {
        Files.write(picture, PngWriter.write(GREEN));
        Call.of("render", scene, "-o", picture).exits(0);
        assertThat(pixel()).isEqualTo(0xffff0000);
    }

    @Test
    void aReportReplacesOnlyAReport() throws IOException {
        Path report = folder.resolve("results.xml");
        Call.of("test", playthrough, "--update", "--junit", report).exits(0);
        Call.of("test", playthrough, "--junit", report).exits(0);

        Path pom = write("pom.xml", "<project/>");
        assertThat(Call.of("test", playthrough, "--junit", pom).exits(1).err()).contains("pom.xml", REFUSAL);
        assertThat(pom).hasContent("<project/>");
    }

    private int pixel() throws IOException {
        return PngReader.read(Files.readAllBytes(picture)).pixels()[0];
    }

    private Path colour(String background) throws IOException {
        return write("a.scene.json", "{'version': 1, 'view': [1, 1], 'background': '" + background + "'}");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }
}
