package dev.groundline.pipeline.image;

import static dev.groundline.pipeline.Pictures.BLUE;
import static dev.groundline.pipeline.Pictures.GREEN;
import static dev.groundline.pipeline.Pictures.RED;
import static dev.groundline.pipeline.Pictures.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.art.TagDirection;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.AseFile;
import dev.groundline.pipeline.Bytes;
import dev.groundline.pipeline.OraFile;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.PsdFile;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayeredFilesTest {
    private static final int YELLOW = 0xffffff00;

    @TempDir
    Path folder;

    private final ImageFiles images = new ImageFiles();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void everyPhotoshopCompressionGivesThePixelsThatAreOnTheCanvas(int compression) throws IOException {
        Bitmap noise = Pictures.noise(9, 7, compression);
        Path file =
                new PsdFile(5, 4, compression).layer("Лист 🍁", noise, -2, -1).save(folder.resolve("a.psd"));
        Bitmap expected = Cropping.canvas(new Frame(5, 4, noise, -2, -1, 0));
        assertThat(pixels(file, "Лист 🍁")).isEqualTo(expected.pixels());
    }

    @Test
    void masksClippingAndGroupOpacityAreApplied() throws IOException {
        Path file = new PsdFile(4, 1, 1)
                .group("house", group -> group.opacity = 51, house -> house.layer(
                                "wall", solid(4, 1, RED), 0, 0, wall -> wall.mask = solid(2, 1, 0xff000000))
                        .layer("ivy", solid(3, 1, GREEN), 1, 0, ivy -> ivy.clipped = true)
                        .layer("sketch", solid(1, 1, BLUE), 3, 0, sketch -> sketch.hidden = true))
                .save(folder.resolve("a.psd"));
        assertThat(pixels(file, null)).containsExactly(0x33330000, 0x33003300, 0, 0);
        assertThat(pixels(file, "house/wall")).isEqualTo(pixels(file, "house"));
        assertThat(pixels(file, "house/ivy")).containsExactly(0, 0x33003300, 0, 0);
        assertThat(pixels(file, "house/sketch"))
                .as("a hidden layer that is asked for")
                .containsExactly(0, 0, 0, 0x33000033);
    }

    @Test
    void aBlendModeWorksInsideAPictureAndIsReportedWhereItWouldReachOutside() throws IOException {
        Consumer<PsdFile> shade =
                group -> group.layer("shade", solid(1, 1, 0xff00ffff), 0, 0, layer -> layer.blend = "mul ");
        Path file = new PsdFile(1, 1, 0)
                .layer("sun", solid(1, 1, YELLOW), 0, 0)
                .group("open", group -> group.blend = "pass", shade)
                .group("closed", group -> group.hidden = true, shade)
                .save(folder.resolve("a.psd"));
        assertThat(pixels(file, null)).containsExactly(GREEN);
        assertThat(open(file, null).warnings()).isEmpty();
        assertThat(open(file, "closed").warnings()).isEmpty();
        assertThat(open(file, "open").warnings()).singleElement().asString().contains("\"open/shade\"", "multiply");
    }

    @ParameterizedTest
    @CsvSource({"lfx2, layer effects", "levl, an adjustment", "vmsk, a vector mask"})
    void whatOnlyPhotoshopCanDrawIsNamedForALayerAndTakenFromTheFlatCopyForTheWhole(String key, String words)
            throws IOException {
        Path file = new PsdFile(1, 1, 0)
                .layer(
                        "sign",
                        solid(1, 1, RED),
                        0,
                        0,
                        sign -> sign.block(key, PsdFile.bytes().text("enabbool\1")))
                .save(folder.resolve("a.psd"));
        assertThat(open(file, "sign").warnings()).singleElement().asString().contains("\"sign\" has " + words);
        assertThat(pixels(file, null)).containsExactly(PsdFile.FLAT);
    }

    @ParameterizedTest
    @CsvSource({
        "'hue ', 1cb569",
        "'sat ', b26e4c",
        "colr, 3da370",
        "'lum ', c25c29",
        "vLit, 808000",
        "lLit, 339900",
        "pLit, 666633"
    })
    void photoshopsLessUsualBlendModesFollowTheirFormulas(String key, String colour) throws IOException {
        Path file = new PsdFile(1, 1, 0)
                .layer("clay", solid(1, 1, 0xffcc6633), 0, 0)
                .layer("glaze", solid(1, 1, 0xff339966), 0, 0, glaze -> glaze.blend = key)
                .save(folder.resolve("a.psd"));
        assertThat(Pictures.difference(pixels(file, null)[0], 0xff000000 | Integer.parseInt(colour, 16)))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void aFillThatChangesItsBlendModeIsTakenFromTheFlatCopy() throws IOException {
        Path file = new PsdFile(1, 1, 0)
                .layer("glow", solid(1, 1, RED), 0, 0, glow -> {
                    glow.blend = "lddg";
                    glow.block("iOpa", PsdFile.bytes().u8(100).zeros(3));
                })
                .save(folder.resolve("a.psd"));
        assertThat(pixels(file, null)).containsExactly(PsdFile.FLAT);
    }

    @Test
    void aShapeKeepsItsPaintedMask() throws IOException {
        Path file = new PsdFile(2, 1, 1)
                .layer("sign", solid(2, 1, RED), 0, 0, sign -> {
                    sign.block("SoCo", PsdFile.bytes());
                    sign.block("vmsk", PsdFile.bytes());
                    sign.mask = solid(1, 1, 0xff000000);
                    sign.besideVectors = true;
                })
                .save(folder.resolve("a.psd"));
        assertThat(pixels(file, "sign")).containsExactly(RED, 0);
    }

    @Test
    void anIndexedPhotoshopFileHasItsTransparentEntry() throws IOException {
        Bytes header =
                PsdFile.bytes().text("8BPS").u16(1).zeros(6).u16(1).i32(1, 2).u16(8, 2);
        Bytes redTwice = PsdFile.bytes().u8(255, 255).zeros(766);
        Bytes secondIsClear = PsdFile.bytes().text("8BIM").u16(1047, 0).i32(2).u16(1);
        byte[] psd = header.sized(redTwice, 0)
                .sized(secondIsClear, 0)
                .i32(0)
                .u16(0)
                .u8(0, 1)
                .toArray();
        assertThat(pixels(Files.write(folder.resolve("a.psd"), psd), null)).containsExactly(RED, 0);
    }

    @Test
    void aRepaintedAsepriteLayerLeavesTheOthersDecoded() throws IOException {
        List<Bitmap> bodies = new ArrayList<>();
        for (int colour : new int[] {GREEN, BLUE}) {
            Path file = new AseFile(2, 1)
                    .frame(50)
                    .layer("body", AseFile.VISIBLE, 0, 0)
                    .layer("hat", AseFile.VISIBLE, 0, 0)
                    .cel(0, solid(2, 1, RED), 0, 0, 0)
                    .cel(1, solid(1, 1, colour), 1, 0, 0)
                    .save(folder.resolve("a.aseprite"));
            bodies.add(open(file, "body").frames().get(0).bitmap());
            assertThat(pixels(file, "hat")).containsExactly(0, colour);
        }
        assertThat(bodies.get(1)).isSameAs(bodies.get(0));
    }

    @Test
    void kritasInheritedAlphaAndErasersStayInTheirGroup() throws IOException {
        Path file = new OraFile(3, 1)
                .layer("sky", solid(3, 1, BLUE), 0, 0)
                .group("tree", "", tree -> tree.layer("shape", solid(2, 1, RED), 0, 0)
                        .layer("leaves", solid(3, 1, GREEN), 0, 0, "composite-op='svg:src-atop'")
                        .layer("hole", solid(1, 1, RED), 0, 0, "composite-op='svg:dst-out'"))
                .save(folder.resolve("a.ora"));
        assertThat(pixels(file, null)).containsExactly(BLUE, GREEN, BLUE);
    }

    @Test
    void layersOfOneNameAreToldApartAndAnUnknownOneListsThem() throws IOException {
        Path file = new OraFile(1, 1)
                .layer("bush", solid(1, 1, RED), 0, 0)
                .layer("bush", solid(1, 1, BLUE), 0, 0)
                .save(folder.resolve("a.ora"));
        assertThat(pixels(file, "bush #2")).containsExactly(BLUE);
        assertThatThrownBy(() -> open(file, "tree")).hasMessageEndingWith("Use one of \"bush\", \"bush #2\".");
    }

    @Test
    void aRepaintDecodesOnlyItsOwnLayerWhichCostsOnlyItsOwnPixels() throws IOException {
        Path file = folder.resolve("a.ora");
        new OraFile(4096, 4096)
                .layer("rock", solid(3, 3, RED), 900, 900)
                .layer("bush", solid(3, 3, GREEN), 5, 5)
                .save(file);
        Bitmap rock = open(file, "rock").frames().get(0).bitmap();
        Bitmap bush = open(file, "bush").frames().get(0).bitmap();

        new OraFile(4096, 4096)
                .layer("rock", solid(3, 3, RED), 900, 900)
                .layer("bush", solid(3, 3, BLUE), 5, 5)
                .save(file);

        assertThat(open(file, "rock").frames().get(0).bitmap()).isSameAs(rock);
        assertThat(open(file, "bush").frames().get(0).bitmap().pixels())
                .hasSize(25)
                .contains(BLUE)
                .isNotEqualTo(bush.pixels());
    }

    @Test
    void aPaintingOfManyLayersIsReadAgainAfterASave() throws IOException {
        Path file = folder.resolve("a.ora");
        for (int colour : new int[] {RED, BLUE}) {
            OraFile painting = new OraFile(2, 1);
            IntStream.range(0, 40).forEach(i -> painting.layer("dot " + i, solid(1, 1, colour), i % 2, 0));
            Files.move(painting.save(folder.resolve("saving")), file, StandardCopyOption.REPLACE_EXISTING);

            assertThat(pixels(file, "dot 38")).containsExactly(colour, 0);
            assertThat(pixels(file, "dot 39")).containsExactly(0, colour);
        }
    }

    @Test
    void anArchiveMayNameItsEntriesWithBackslashesAndDots() throws IOException {
        for (String name : List.of("data\\a.png", "./data/a.png")) {
            String stack = "<image w='1' h='1'><stack><layer name='a' src='" + name + "'/></stack></image>";
            Path file = new OraFile(1, 1)
                    .entry("stack.xml", stack.getBytes(StandardCharsets.UTF_8))
                    .entry(name, PngWriter.write(solid(1, 1, RED)))
                    .save(folder.resolve("a.ora"));

            assertThat(pixels(file, "a")).containsExactly(RED);
        }
    }

    @Test
    void xmlNeverLoadsAnOutsideEntity() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "<layer name='leaked'/>");
        String stack = "<!DOCTYPE image [<!ENTITY e SYSTEM '" + secret.toUri()
                + "'>]><image w='1' h='1'><stack>&e;</stack></image>";
        Path file = new OraFile(1, 1)
                .entry("stack.xml", stack.getBytes(StandardCharsets.UTF_8))
                .save(folder.resolve("a.ora"));
        assertThatThrownBy(() -> ImageFiles.layers(FilePath.of(file)))
                .hasMessageContaining("line 1: Entities are not allowed");
    }

    @Test
    void asepriteGivesFramesTagsAndFeetAndLinkedCelsShareABitmap() throws IOException {
        Path file = new AseFile(2, 1)
                .frame(50)
                .layer("body", AseFile.VISIBLE, 0, 0)
                .layer("hat", AseFile.VISIBLE, 0, 0)
                .layer("guides", 0, 1, 0)
                .layer("grid", AseFile.VISIBLE, 0, 1)
                .tag("wave", 0, 2, TagDirection.PINGPONG)
                .feet(2, 1)
                .cel(0, solid(2, 1, RED), 0, 0, 0)
                .cel(1, solid(1, 1, GREEN), 1, 0, 0)
                .cel(3, solid(2, 1, BLUE), 0, 0, 0)
                .frame(70)
                .link(0, 0)
                .link(1, 0)
                .frame(90)
                .cel(0, solid(2, 1, RED), 0, 0, 1)
                .link(1, 0)
                .save(folder.resolve("a.aseprite"));
        Sprite sprite = new Sprites(FileSource.DISK, images)
                .get(Picture.of(file.toString()).withTag("wave"));

        assertThat(sprite.frames()).extracting(Frame::millis).containsExactly(50, 70, 90, 70);
        assertThat(sprite.frames().get(0).bitmap().pixels()).containsExactly(RED, GREEN);
        assertThat(sprite.frames().get(1).bitmap())
                .isSameAs(sprite.frames().get(0).bitmap());
        assertThat(sprite.frames().get(2).bitmap().pixels())
                .as("the body, lifted over the hat")
                .containsExactly(RED, RED);
        assertThat(sprite.pivot()).isEqualTo(new Point(2, 1));
        assertThat(open(file, "body").warnings())
                .singleElement()
                .asString()
                .contains("\"body\" has cels with a z-index");
    }

    @Test
    void asepriteTilemapsFlipTheirTiles() throws IOException {
        Path file = new AseFile(8, 2)
                .frame(100)
                .tileset(new Bitmap(2, 4, new int[] {0, 0, 0, 0, RED, GREEN, BLUE, YELLOW}))
                .layer("map", AseFile.VISIBLE, 2, 0)
                .tileRow(0, 1, 0, 1 | AseFile.FLIP_X, 1 | AseFile.FLIP_DIAGONAL)
                .save(folder.resolve("a.ase"));
        assertThat(pixels(file, null)).startsWith(RED, GREEN, 0, 0, GREEN, RED, RED, BLUE);
    }

    @Test
    void aLayeredFileThatIsStillBeingWrittenNeverOpens() throws IOException {
        Bitmap paint = solid(2, 2, RED);
        List<Path> files = List.of(
                new PsdFile(2, 2, 1).layer("a", paint, 0, 0).save(folder.resolve("a.psd")),
                new OraFile(2, 2).layer("a", paint, 0, 0).save(folder.resolve("a.ora")),
                new AseFile(2, 2)
                        .frame(9)
                        .layer("a", AseFile.VISIBLE, 0, 0)
                        .cel(0, paint, 0, 0, 0)
                        .save(folder.resolve("a.ase")));
        for (Path file : files) {
            byte[] whole = Files.readAllBytes(file);
            for (int length = whole.length - 1; length >= 0; length -= 7) {
                Files.write(file, Arrays.copyOf(whole, length));
                assertThatThrownBy(() -> open(file, "a"))
                        .as("%d bytes of %s", length, file)
                        .hasMessageContaining("cut short");
            }
        }
    }

    @Test
    void filesThatAreNoPicturesSayWhatTheyAre() throws IOException {
        Path pointer =
                Files.writeString(folder.resolve("a.png"), "version https://git-lfs.github.com/spec/v1\noid sha256:0");
        assertThatThrownBy(() -> open(pointer, null)).hasMessageContaining("git lfs pull");
        assertThatThrownBy(() -> open(folder, null)).hasMessageContaining("folder");
        assertThatThrownBy(() -> open(new OraFile(20_000, 5).save(folder.resolve("a.ora")), null))
                .hasMessageContaining("limit is 16384");
    }

    private Artwork open(Path file, String layer) throws IOException {
        return images.open(FilePath.of(file), layer);
    }

    private int[] pixels(Path file, String layer) throws IOException {
        return Cropping.canvas(open(file, layer).frames().get(0)).pixels();
    }
}
