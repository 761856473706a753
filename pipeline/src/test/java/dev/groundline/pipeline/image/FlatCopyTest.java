package dev.groundline.pipeline.image;

import static dev.groundline.pipeline.Pictures.BLUE;
import static dev.groundline.pipeline.Pictures.GREEN;
import static dev.groundline.pipeline.Pictures.RED;
import static dev.groundline.pipeline.Pictures.at;
import static dev.groundline.pipeline.Pictures.draw;
import static dev.groundline.pipeline.Pictures.solid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.PsdFile;
import dev.groundline.pipeline.importing.LayerImport;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a scene cannot rebuild of a painting, it takes from the file's flat copy. */
class FlatCopyTest {
    private static final int SHADOW = 0xff008000;
    private static final Bitmap NOTHING = new Bitmap(0, 0, new int[0]);

    @TempDir
    Path folder;

    private PsdFile psd = new PsdFile(20, 10, 1).layer("Lawn", solid(20, 10, GREEN), 0, 0);

    private static boolean inBox(int x, int y) {
        return x >= 4 && x < 8 && y >= 2 && y < 6;
    }

    private Artwork layer(String name) throws IOException {
        return new ImageFiles().open(FilePath.of(psd.save(folder.resolve("a.psd"))), name);
    }

    private void assertPixels(String layer, IntBinaryOperator expected) throws IOException {
        assertThat(Cropping.canvas(layer(layer).frames().get(0)).pixels())
                .as(layer)
                .isEqualTo(draw(20, 10, expected).pixels());
    }

    @Test
    void aDropShadowJoinsTheGroundAndLeavesItsThingAlone() throws IOException {
        psd.layer("Box", solid(4, 4, RED), 4, 2, box -> box.block("lrFX", PsdFile.bytes()))
                .flatCopy(draw(20, 10, (x, y) -> inBox(x, y) ? RED : inBox(x - 2, y - 2) ? SHADOW : GREEN));

        assertPixels("Box", (x, y) -> inBox(x, y) ? RED : 0);
        assertPixels("Lawn", (x, y) -> !inBox(x, y) && inBox(x - 2, y - 2) ? SHADOW : GREEN);
        assertThat(layer("Lawn").warnings())
                .singleElement()
                .asString()
                .contains("\"Box\" has layer effects", "pixels of \"Lawn\" come", "no longer separate");
    }

    @Test
    void anAdjustmentRecoloursEachThingWhereItShows() throws IOException {
        psd.layer("Box", solid(4, 4, RED), 4, 2)
                .layer("Invert", NOTHING, 0, 0, invert -> invert.block("nvrt", PsdFile.bytes()))
                .flatCopy(draw(20, 10, (x, y) -> (inBox(x, y) ? RED : GREEN) ^ 0xffffff));

        assertPixels("Box", (x, y) -> inBox(x, y) ? RED ^ 0xffffff : 0);
        assertPixels("Invert", (x, y) -> 0);
    }

    @Test
    void whatAVectorMaskHidesIsCleared() throws IOException {
        psd.layer("Box", solid(12, 8, RED), 0, 0, box -> box.block("vmsk", PsdFile.bytes()))
                .flatCopy(draw(20, 10, (x, y) -> inBox(x, y) ? RED : GREEN));

        assertPixels("Box", (x, y) -> inBox(x, y) ? RED : 0);
        assertPixels("Lawn", (x, y) -> GREEN);
    }

    @Test
    void aModeThatASceneHasStaysALayerOfItsOwn() throws IOException {
        psd.layer("Shade", solid(4, 4, 0xff808080), 4, 2, shade -> shade.blend = "mul ")
                .flatCopy(draw(20, 10, (x, y) -> inBox(x, y) ? SHADOW : GREEN));

        assertPixels("Shade", (x, y) -> inBox(x, y) ? 0xff808080 : 0);
        assertPixels("Lawn", (x, y) -> GREEN);
        assertThat(layer("Shade").warnings()).isEmpty();
    }

    @Test
    void inkThatMultipliesOnAClearCanvasGetsWhiteUnderIt() throws IOException {
        psd = new PsdFile(20, 10, 1)
                .layer("Lawn", solid(20, 2, GREEN), 0, 0)
                .layer("Ink", solid(20, 8, RED), 0, 2, ink -> ink.blend = "mul ")
                .flatCopy(draw(20, 10, (x, y) -> y < 2 ? GREEN : RED));

        assertPixels("Ink", (x, y) -> y < 2 ? 0 : RED);
        assertPixels("Lawn", (x, y) -> y < 2 ? GREEN : 0xffffffff);
    }

    @Test
    void aBlankFlatCopyIsNotBelieved() throws IOException {
        psd.layer("Box", solid(4, 4, RED), 4, 2, box -> box.block("lrFX", PsdFile.bytes()));

        assertPixels("Lawn", (x, y) -> GREEN);
        assertThat(layer("Box").warnings()).singleElement().asString().contains("cannot be shown");
    }

    @Test
    void importSaysWherePlainLayersDoNotAddUp() throws IOException {
        Path file =
                psd.flatCopy(draw(20, 10, (x, y) -> inBox(x, y) ? BLUE : GREEN)).save(folder.resolve("a.psd"));

        assertThat(LayerImport.read(FilePath.of(file), Progress.NONE)
                        .into(null, FilePath.of(folder.resolve("a.scene.json")), Map.of())
                        .warnings())
                .singleElement()
                .asString()
                .contains("flat copy differs", "\"Lawn\"");
    }

    /** Half of all light is 188 in sRGB. */
    @ParameterizedTest
    @ValueSource(ints = {ColorSpace.CS_LINEAR_RGB, ColorSpace.CS_GRAY})
    void aProfileIsConvertedInAPsdAndAPng(int linearSpace) throws IOException {
        byte[] linear = ICC_Profile.getInstance(linearSpace).getData();
        psd.layer("Grey", solid(4, 4, 0xff808080), 4, 2).profile(linear);
        byte[] png = PngWriter.write(solid(2, 2, 0xff808080));
        byte[] chunk = PsdFile.bytes()
                .text("iCCPlinear")
                .u8(0, 0)
                .raw(PsdFile.bytes().raw(linear).deflated())
                .toArray();
        CRC32 sum = new CRC32();
        sum.update(chunk);
        int header = 33;
        byte[] tagged = ByteBuffer.allocate(png.length + chunk.length + 8)
                .put(png, 0, header)
                .putInt(chunk.length - 4)
                .put(chunk)
                .putInt((int) sum.getValue())
                .put(Arrays.copyOfRange(png, header, png.length))
                .array();

        assertThat(Pictures.difference(at(Cropping.canvas(layer("Grey").frames().get(0)), 5, 3), 0xffbcbcbc))
                .isLessThanOrEqualTo(1);
        assertThat(Pictures.difference(at(PngReader.read(tagged), 0, 0), 0xffbcbcbc))
                .isLessThanOrEqualTo(1);
        assertThat(PngReader.isPlain(tagged)).isFalse();
    }

    @Test
    void adobeRgbHasTheColoursThatPhotoshopShows() throws IOException {
        byte[] sample = Files.readAllBytes(Pictures.sample("layered/photoshop/north_america_newspaper.psd"));
        // A profile starts with its length, and has this signature 36 bytes in.
        int start = new String(sample, StandardCharsets.ISO_8859_1).indexOf("acsp") - 36;
        psd.layer("Leaf", solid(4, 4, 0xff64a050), 4, 2)
                .profile(Arrays.copyOfRange(
                        sample, start, start + ByteBuffer.wrap(sample).getInt(start)));

        assertThat(Pictures.difference(at(Cropping.canvas(layer("Leaf").frames().get(0)), 5, 3), 0xff35a149))
                .isLessThanOrEqualTo(1);
    }
}
