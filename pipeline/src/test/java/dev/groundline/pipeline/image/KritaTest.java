package dev.groundline.pipeline.image;

import static dev.groundline.pipeline.Pictures.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.pipeline.Bytes;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.PsdFile;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KritaTest {
    private static final String DOCUMENT =
            """
            <!DOCTYPE DOC PUBLIC '-//KDE//DTD krita 2.0//EN' 'krita-2.0.dtd'>
            <DOC><IMAGE name="Not the folder's name" width="100" height="80"><layers>
              <layer name="Farm" nodetype="grouplayer" opacity="255"><layers>
                <layer name="Sketch" nodetype="paintlayer" filename="barn" visible="0"/>
                <layer name="Barn" nodetype="paintlayer" filename="barn" x="10" y="-4" colorspacename="%s">
                  <masks><mask nodetype="transparencymask" filename="door" x="0" y="0"/></masks>
                </layer>
              </layers></layer>
              <layer name="Paper" nodetype="paintlayer" filename="paper"/>
            </layers></IMAGE></DOC>""";

    @TempDir
    Path folder;

    private final Map<String, byte[]> layers = new HashMap<>(Map.of(
            "paper", tiles(4, 0).toArray(),
            "paper.defaultpixel", new byte[] {0, -1, 0, -1},
            "barn", tile(tiles(4, 1), 0, 0, packed(0, 0, 255, 255)),
            "door.pixelselection", tile(tiles(1, 1), 64, 0, PsdFile.bytes().zeros(1 + 64 * 64)),
            "door.pixelselection.defaultpixel", new byte[] {-1}));

    private static Bytes tiles(int depth, int count) {
        return PsdFile.bytes()
                .text("VERSION 2\nTILEWIDTH 64\nTILEHEIGHT 64\nPIXELSIZE " + depth + "\nDATA " + count + "\n");
    }

    private static byte[] tile(Bytes file, int x, int y, Bytes data) {
        return file.text(x + "," + y + ",LZF," + data.toArray().length + "\n")
                .raw(data.toArray())
                .toArray();
    }

    /** Each channel is one literal byte, then sixteen repeats that together make up the other 4,095. */
    private static Bytes packed(int... channels) {
        Bytes data = PsdFile.bytes().u8(1);
        for (int value : channels) {
            data.u8(0, value);
            for (int run = 0; run < 16; run++) {
                data.u8(0xe0, (run == 0 ? 255 : 256) - 9, 0);
            }
        }
        return data;
    }

    private Path save(String colourSpace) throws IOException {
        Path file = folder.resolve("yard.kra");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("maindoc.xml"));
            zip.write(DOCUMENT.formatted(colourSpace).getBytes(StandardCharsets.UTF_8));
            for (var layer : layers.entrySet()) {
                zip.putNextEntry(new ZipEntry("Yard/layers/" + layer.getKey()));
                zip.write(layer.getValue());
            }
        }
        return file;
    }

    @Test
    void readsGroupsOffsetsMasksAndDefaultPixels() throws IOException {
        Path file = save("RGBA");
        Bitmap barn = Cropping.canvas(
                new ImageFiles().open(FilePath.of(file), "Farm/Barn").frames().get(0));

        assertThat(ImageFiles.layers(FilePath.of(file))).containsExactly("Paper", "Farm", "Farm/Barn", "Farm/Sketch");
        assertThat(Pictures.open(file).pixels())
                .isEqualTo(Pictures.draw(100, 80, (x, y) -> x >= 10 && x < 64 && y < 60 ? Pictures.RED : Pictures.GREEN)
                        .pixels());
        assertThat(at(barn, 5, 5)).isZero();
        assertThat(at(barn, 15, 5)).isEqualTo(Pictures.RED);
    }

    @Test
    void anotherColourSpaceIsRefusedWithTheRemedy() {
        assertThatThrownBy(() -> Pictures.open(save("CMYKA")))
                .hasMessageContainingAll("\"Barn\"", "Convert Image Color Space");
    }

    @Test
    void damagedTilesGiveAPictureOrAPlainError() throws IOException {
        byte[] whole = layers.get("barn");
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 100; i++) {
            byte[] damaged = Arrays.copyOf(whole, whole.length - random.nextInt(2) * random.nextInt(whole.length));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
            layers.put("barn", damaged);
            try {
                assertThat(Pictures.open(save("RGBA")).width()).isEqualTo(100);
            } catch (IOException e) {
                assertThat(e).hasMessageContaining("tiles");
                refused++;
            }
        }

        assertThat(refused).isGreaterThan(30);
    }
}
