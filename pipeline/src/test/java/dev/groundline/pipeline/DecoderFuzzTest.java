package dev.groundline.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.FrameList;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.art.TagDirection;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.maps.MapImport;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.sheet.FrameListJson;
import dev.groundline.pipeline.tiled.Maps;
import dev.groundline.pipeline.tiled.TiledImport;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each reader ends a mutated file with a result or an {@link IOException}. {@code -Dfuzz.runs} makes it longer. */
class DecoderFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.runs", 3000) / 10;
    private static final List<String> ODD_NUMBERS =
            List.of("0", "-1", "7", "0.5", "16385", "2147483647", "-2147483648", "1e30", "1e999", "", "x");
    private static final Bitmap PAINT = Pictures.noise(4, 4, 1);

    @TempDir
    Path folder;

    private interface Reader {
        void read(byte[] mutated) throws IOException;
    }

    @Test
    void png() {
        fuzz(PngWriter.writeSmall(PAINT), mutated -> openEveryLayer(withGoodChecksums(mutated)));
    }

    @Test
    void animatedPng() throws IOException {
        fuzz(Photos.fixture("moving.png"), mutated -> openEveryLayer(withGoodChecksums(mutated)));
    }

    @Test
    void gif() throws IOException {
        fuzz(Photos.gif(List.of(PAINT, PAINT), "restoreToPrevious", true), this::openEveryLayer);
    }

    @Test
    void jpeg() throws IOException {
        fuzz(Photos.jpeg(Pictures.noise(20, 20, 1)), this::openEveryLayer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lossy-alpha.webp", "palette.webp", "animated.webp"})
    void webp(String name) throws IOException {
        fuzz(Photos.fixture(name), this::openEveryLayer);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void photoshop(int compression) throws IOException {
        Path file = new PsdFile(6, 5, compression)
                .layer(
                        "paper",
                        PAINT,
                        -1,
                        0,
                        paper -> paper.block("lfx2", PsdFile.bytes().text("enabbool\1")))
                .group("group", group -> group.blend = "pass", group -> group.layer(
                                "base", PAINT, 1, 1, base -> base.mask = PAINT)
                        .layer("clip", PAINT, 2, 2, clip -> clip.clipped = true))
                .save(folder.resolve("seed"));
        fuzz(Files.readAllBytes(file), this::openEveryLayer);
    }

    @Test
    void aseprite() throws IOException {
        Path file = new AseFile(8, 6)
                .frame(50)
                .tileset(Pictures.noise(2, 6, 2))
                .layer("group", AseFile.VISIBLE, 1, 0)
                .layer("body", AseFile.VISIBLE, 0, 1)
                .layer("map", AseFile.VISIBLE, 2, 0)
                .tag("walk", 0, 1, TagDirection.PINGPONG)
                .feet(2, 3)
                .cel(1, PAINT, -1, 1, 1)
                .tileRow(2, 1, 2 | AseFile.FLIP_DIAGONAL)
                .frame(60)
                .link(1, 0)
                .save(folder.resolve("seed"));
        fuzz(Files.readAllBytes(file), this::openEveryLayer);
    }

    @Test
    void openRaster() throws IOException {
        OraFile ora = new OraFile(6, 5)
                .layer("a", PAINT, 3, -1, "opacity='0.5'")
                .group("g", "isolation='auto'", group -> group.layer("b", PAINT, 1, 1, "composite-op='svg:multiply'"));
        Path file = folder.resolve("seed");
        fuzz(Files.readAllBytes(ora.save(file)), this::openEveryLayer);
        fuzz(
                utf8(ora.stack()),
                mutated -> openEveryLayer(
                        Files.readAllBytes(ora.entry("stack.xml", mutated).save(file))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"map.tmx", "map.tmj", "sheet.tsx", "crate.tx"})
    void tiled(String name) throws IOException {
        Maps.writeParts(folder);
        Scenes.write(folder.resolve("map.tmx"), Maps.XML);
        Scenes.write(folder.resolve("map.tmj"), Maps.JSON);
        FilePath map = FilePath.of(folder.resolve(name.startsWith("map") ? name : "map.tmx"));
        fuzz(Files.readAllBytes(folder.resolve(name)), mutated -> {
            Files.write(folder.resolve(name), mutated);
            TiledImport.read(map, FilePath.of(folder.resolve("map.scene.json")), Progress.NONE);
        });
    }

    @Test
    void frameLists() {
        FrameList.SheetCell cell = new FrameList.SheetCell(new Region(1, 1, 2, 2), new Region(1, 0, 5, 5), 40);
        FrameList list = new FrameList(
                List.of(cell, cell), Map.of("all", List.of(1, 0)), new Point(1, 2), new Bounds(0, 0, 2, 2));
        Map.of("/a.json", FrameListJson.write(list), "/a.anim", utf8("0,0,2,2\n1,1,3,3\n"))
                .forEach((name, seed) -> fuzz(seed, mutated -> {
                    Picture picture = Picture.of("/a.png").withFrames(new Frames.Listed(new FilePath(name)));
                    Sprite sprite = new Sprites(file -> mutated, (file, layer) -> Artwork.of(PAINT))
                            .get(picture)
                            .orThrow();
                    assertThat(sprite.frameAt(1000))
                            .isBetween(0, sprite.frames().size() - 1);
                }));
    }

    private void openEveryLayer(byte[] bytes) throws IOException {
        FilePath file = FilePath.of(Files.write(folder.resolve("mutated"), bytes));
        new ImageFiles().open(file, null);
        for (String layer : ImageFiles.layers(file)) {
            new ImageFiles().open(file, layer);
        }
    }

    @Test
    void ldtkProjects() throws IOException {
        Maps.writeParts(folder);
        FilePath file = FilePath.of(folder.resolve("game.ldtk"));
        String level =
                """
                {'identifier': 'A', 'worldX': %d, 'pxWid': 8, 'pxHei': 4, 'layerInstances': [
                  {'__type': 'Entities', 'entityInstances': [{'__identifier': 'Door', 'defUid': 2, 'px': [4, 4], '__pivot': [0.5, 1],
                    'width': 8, 'height': 4, '__tile': {'tilesetUid': 1, 'x': 1, 'y': 1, 'w': 4, 'h': 4}}]},
                  {'__type': 'IntGrid', '__identifier': 'Walls', '__gridSize': 4, '__cWid': 2, '__cHei': 1, 'intGridCsv': [0, 0],
                   '__tilesetDefUid': 1, 'autoLayerTiles': [{'px': [0, 0], 'src': [1, 1], 'f': 1}, {'px': [1, 0], 'src': [6, 1]}]}]}""";
        String project =
                """
                {'defs': {'entities': [{'uid': 2, 'tileRenderMode': 'Repeat'}], 'tilesets': [
                   {'uid': 1, 'relPath': 'sheet.png', 'pxWid': 11, 'pxHei': 6, 'tileGridSize': 4, 'padding': 1, 'spacing': 1}]},
                 'levels': [%s, %s]}"""
                        .formatted(level.formatted(0), level.formatted(8));
        fuzz(utf8(project.replace('\'', '"')), bytes -> {
            Files.write(file.toPath(), bytes);
            MapImport.read(file, FilePath.of(folder), Progress.NONE);
        });
    }

    private static void fuzz(byte[] seed, Reader reader) {
        int[] refused = {0};
        assertTimeoutPreemptively(Duration.ofSeconds(60 + ROUNDS / 20), () -> {
            reader.read(seed);
            for (int round = 0; round < ROUNDS; round++) {
                try {
                    reader.read(mutate(seed, new SplittableRandom(round)));
                } catch (IOException e) {
                    assertThat(e.getMessage())
                            .as("round %d", round)
                            .isNotBlank()
                            .doesNotContain("Exception", "more memory");
                    refused[0]++;
                } catch (RuntimeException e) {
                    throw new AssertionError("round " + round, e);
                }
            }
        });
        assertThat(refused[0]).isPositive();
    }

    private static byte[] mutate(byte[] seed, SplittableRandom random) {
        String text = new String(seed, StandardCharsets.ISO_8859_1);
        for (int changes = 1 + random.nextInt(3); changes > 0 && !text.isEmpty(); changes--) {
            int at = random.nextInt(text.length());
            String head = text.substring(0, at);
            String tail = text.substring(at);
            text = head
                    + switch (random.nextInt(12)) {
                        case 0 -> "";
                        case 1 -> tail.substring(Math.min(tail.length(), random.nextInt(20)));
                        case 2 -> head.substring(Math.max(0, at - random.nextInt(40))) + tail;
                        case 3, 4, 5, 6 ->
                            tail.replaceFirst("\\d+", ODD_NUMBERS.get(random.nextInt(ODD_NUMBERS.size())));
                        case 7, 8 -> "\0\1\u007f\u0080\u00ff".charAt(random.nextInt(5)) + tail.substring(1);
                        default -> (char) (tail.charAt(0) ^ (1 << random.nextInt(8))) + tail.substring(1);
                    };
        }
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Lets a mutation past the checksums, to the code behind them. */
    private static byte[] withGoodChecksums(byte[] png) {
        ByteBuffer bytes = ByteBuffer.wrap(png.clone());
        for (int at = 8;
                at + 12 <= png.length && bytes.getInt(at) >= 0 && bytes.getInt(at) <= png.length - at - 12;
                at += 12 + bytes.getInt(at)) {
            CRC32 checksum = new CRC32();
            checksum.update(png, at + 4, bytes.getInt(at) + 4);
            bytes.putInt(at + 8 + bytes.getInt(at), (int) checksum.getValue());
        }
        return bytes.array();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
