package dev.groundline.pipeline.importing;

import static dev.groundline.pipeline.Pictures.BLUE;
import static dev.groundline.pipeline.Pictures.GREEN;
import static dev.groundline.pipeline.Pictures.RED;
import static dev.groundline.pipeline.Pictures.solid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.format.Words;
import dev.groundline.pipeline.OraFile;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LayerImportTest {
    @TempDir
    Path folder;

    private Path painting;
    private Path sceneFile;

    @BeforeEach
    void nameTheFiles() {
        painting = folder.resolve("glade.ora");
        sceneFile = folder.resolve("scenes/glade.scene.json");
    }

    @Test
    void sceneryBecomesPlanesAndThingsBecomePropsWithBaselines() throws IOException {
        new OraFile(100, 60)
                .layer("Sky", solid(100, 60, BLUE), 0, 0)
                .layer("Sun", solid(8, 8, RED), 10, 5)
                .layer("Lawn", solid(100, 30, GREEN), 0, 30)
                .group("Farm", "", farm -> farm.layer("Old barn", solid(30, 30, RED), 40, 15)
                        .layer("Window", solid(4, 4, BLUE), 50, 20))
                .layer("Sketch", solid(100, 60, RED), 0, 0, "visibility='hidden'")
                .layer("Empty", solid(1, 1, 0), 0, 0)
                .layer("Hedge", solid(100, 6, 0xff004000), 0, 54)
                .save(painting);

        Scene scene = importInto(null, Map.of()).scene();

        assertThat(scene.planes())
                .extracting(plane -> plane.id() + (plane.front() ? " in front" : ""))
                .containsExactly("sky", "sun", "lawn", "hedge in front");
        assertThat(scene.props()).allMatch(prop -> prop.picture().fingerprint() != null);
        assertThat(scene.props().stream()
                        .map(prop -> prop.withPicture(prop.picture().withFingerprint(null)))
                        .map(DocumentWriter::inline))
                .containsExactly(
                        """
                {"id": "old-barn", "image": "../glade.ora", "layer": "Farm/Old barn", "baseline": 45, "pivot": [55, 45]}""",
                        """
                {"id": "window", "image": "../glade.ora", "layer": "Farm/Window", "baseline": 45, "pivot": [52, 24]}""",
                        """
                {"id": "sketch", "image": "../glade.ora", "layer": "Sketch", "baseline": 60, "visible": false, "pivot": [50, 60]}""");
        assertThat(Scenes.problems(sceneFile)).isEmpty();
    }

    @Test
    void anyStackOfLayersRendersAsThePaintingFlattens() throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            OraFile ora = new OraFile(60, 40).layer("paper", solid(60, 40, 0xffffffff), 0, 0);
            for (int i = 0; i < 8; i++) {
                if (random.nextInt(4) == 0) {
                    ora.group(
                            "group",
                            "opacity='" + (random.nextBoolean() ? 1 : 0.5) + "'",
                            group -> daub(daub(group, random), random));
                } else {
                    daub(ora, random);
                }
            }
            ora.save(painting);
            importInto(null, Map.of());
            assertThat(Pictures.difference(Scenes.whole(sceneFile), Pictures.open(painting)))
                    .as("seed %d", seed)
                    .isLessThanOrEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EXCLUSION") // OpenRaster has no name for it.
    void aLayersBlendModeBecomesItsBlend(BlendMode mode) throws IOException {
        String op = "composite-op='svg:%s'"
                .formatted(mode == BlendMode.ADD ? "plus" : mode == BlendMode.NORMAL ? "src-over" : Words.word(mode));
        new OraFile(60, 40)
                .layer("paper", Pictures.draw(60, 40, (x, y) -> 0xff000080 | x * 0x40000 | y * 0x600), 0, 0)
                .layer("glow", solid(20, 20, 0xffd08030), 5, 5, op)
                .layer("haze", solid(60, 10, 0xff3060c0), 0, 28, op)
                .save(painting);

        Imported imported = importInto(null, Map.of());

        BlendMode written = mode == BlendMode.NORMAL ? null : mode;
        assertThat(imported.warnings()).isEmpty();
        assertThat(imported.scene().props().get(0).look().blend()).isEqualTo(written);
        assertThat(imported.scene().planes().get(1).look().blend()).isEqualTo(written);
        assertThat(Pictures.difference(Scenes.whole(sceneFile), Pictures.open(painting)))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void aFenceKeepsItsSlopeUnderABushThatIsPaintedOverIt() throws IOException {
        new OraFile(200, 100)
                .layer("fence", fence(80, false), 10, 10)
                .layer("bush", solid(10, 20, GREEN), 12, 25)
                .save(painting);

        List<Prop> props = importInto(null, Map.of()).scene().props();

        assertThat(props.get(0).baseline()).isInstanceOf(Baseline.Sloped.class);
        assertThat(props.get(1).baseline()).isEqualTo(new Baseline.Flat(45));
    }

    @Test
    void anyStackOfFencesAndBushesRendersAsThePaintingFlattens() throws IOException {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            OraFile ora = new OraFile(140, 90).layer("paper", solid(140, 90, 0xffffffff), 0, 0);
            for (int i = 0; i < 7; i++) {
                Bitmap thing = random.nextBoolean()
                        ? fence(40 + random.nextInt(30), random.nextBoolean())
                        : Pictures.noise(5 + random.nextInt(30), 5 + random.nextInt(30), i);
                ora.layer("thing", thing, random.nextInt(100), random.nextInt(50));
            }
            ora.save(painting);
            importInto(null, Map.of());
            assertThat(Pictures.difference(Scenes.whole(sceneFile), Pictures.open(painting)))
                    .as("seed %d", seed)
                    .isLessThanOrEqualTo(2);
        }
    }

    @Test
    void importingAgainAddsNewLayersInPlaceReportsLostOnesAndKeepsEveryEdit() throws IOException {
        Bitmap wide = solid(40, 40, BLUE);
        new OraFile(40, 40)
                .layer("sky", wide, 0, 0)
                .layer("lawn", wide, 0, 20)
                .layer("bush", solid(4, 4, RED), 3, 30)
                .save(painting);
        Scene first = importInto(null, Map.of()).scene();
        Prop edited = first.props().get(0).withId("hills").withBaseline(new Baseline.Flat(12));
        Scene mine = first.withProps(List.of(edited)).withBands(List.of(new Band(0, "far")));
        new OraFile(40, 40)
                .layer("sky", wide, 0, 0)
                .layer("hills", wide, 0, 10)
                .layer("lawn", wide, 0, 20)
                .save(painting);

        Imported again = importInto(mine, Map.of());

        assertThat(again.added()).containsExactly("hills-2");
        assertThat(again.scene().planes()).extracting(Plane::id).containsExactly("sky", "hills-2", "lawn");
        assertThat(again.scene().withPlanes(mine.planes()).withImported(mine.imported()))
                .isEqualTo(mine);
        assertThat(again.warnings()).singleElement().asString().contains("\"bush\" is no longer");
        assertThat(importInto(again.scene(), Map.of()).scene()).isEqualTo(again.scene());
    }

    @Test
    void theArtistChoosesRoles() throws IOException {
        new OraFile(40, 40)
                .layer("wall", solid(40, 9, RED), 0, 9)
                .layer("bird", solid(3, 3, RED), 0, 0)
                .layer("notes", solid(3, 3, RED), 9, 0)
                .save(painting);
        Scene scene = importInto(
                        null,
                        Map.of("wall", LayerRole.PROP, "bird", LayerRole.FRONT_PLANE, "notes", LayerRole.LEFT_OUT))
                .scene();
        assertThat(scene.props()).extracting(Prop::id).containsExactly("wall");
        assertThat(scene.planes()).singleElement().matches(Plane::front);
    }

    @Test
    void everySamplePaintingRendersAsItsOwnFlatCopy() throws IOException {
        for (Path sample : Pictures.samples("layered", ".psd", ".ora")) {
            painting = sample;
            Imported imported = importInto(null, Map.of());
            try (Painting opened = ImageFiles.painting(sample)) {
                Bitmap flat = opened.merged() == null
                        ? Pictures.open(sample)
                        : Cropping.canvas(opened.merged().unpack());
                assertThat(Pictures.difference(Scenes.whole(sceneFile), onBlack(flat)))
                        .as("%s", sample)
                        .isLessThanOrEqualTo(2);
            }
            assertThat(imported.warnings())
                    .as("%s", sample)
                    .allMatch(warning -> warning.contains("no longer separate"));
        }
    }

    @Test
    void theLowestLayerKeepsItsBlendUnlessThatWouldBlackenIt() throws IOException {
        for (String mode : List.of("screen", "multiply")) {
            new OraFile(4, 4)
                    .layer("Glow", solid(4, 4, RED), 0, 0, "composite-op='svg:" + mode + "'")
                    .save(painting);

            assertThat(importInto(null, Map.of()).scene().planes().get(0).look().blends())
                    .isEqualTo(mode.equals("screen"));
            assertThat(Scenes.whole(sceneFile).pixels()).containsOnly(RED);
        }
    }

    @Test
    void everyAsepriteSampleRendersAsItFlattens() throws IOException {
        for (Path sample : Pictures.samples("aseprite", ".aseprite", ".ase")) {
            painting = sample;
            Imported imported = importInto(null, Map.of());

            assertThat(imported.warnings()).as("%s", sample).isEmpty();
            assertThat(differenceOverPaint(imported.scene(), onBlack(Pictures.open(sample))))
                    .as("%s", sample)
                    .isLessThanOrEqualTo(2);
        }
    }

    private static Bitmap onBlack(Bitmap flat) {
        return Pictures.draw(flat.width(), flat.height(), (x, y) -> 0xff000000 | Pictures.at(flat, x, y));
    }

    /** Where a layer blends with no paint under it, the scene has its background there and the painting has nothing. */
    private int differenceOverPaint(Scene scene, Bitmap expected) throws IOException {
        int[] differences =
                Pictures.differences(Scenes.whole(sceneFile), expected).toArray();
        boolean blends = scene.planes().stream().anyMatch(plane -> plane.look().blends())
                || scene.props().stream().anyMatch(prop -> prop.look().blends());
        if (!blends) {
            return Arrays.stream(differences).max().orElseThrow();
        }
        Scene unblended = scene.withPlanes(scene.planes().stream()
                        .filter(plane -> !plane.look().blends())
                        .toList())
                .withProps(scene.props().stream()
                        .filter(prop -> !prop.look().blends())
                        .toList());
        int[] background = Pictures.differences(shown(unblended), shown(unblended.withBackground(Rgba.WHITE)))
                .toArray();
        return IntStream.range(0, differences.length)
                .filter(i -> background[i] == 0)
                .map(i -> differences[i])
                .max()
                .orElse(0);
    }

    private Bitmap shown(Scene scene) throws IOException {
        Files.write(sceneFile, DocumentWriter.write(scene));
        return Scenes.whole(sceneFile);
    }

    private static OraFile daub(OraFile ora, Random random) {
        Bitmap paint = solid(1 + random.nextInt(50), 1 + random.nextInt(25), random.nextInt() | 0xc0000000);
        return ora.layer(
                "daub",
                paint,
                random.nextInt(50) - 5,
                random.nextInt(35) - 5,
                random.nextInt(8) == 0 ? "visibility='hidden'" : "");
    }

    private Imported importInto(Scene existing, Map<String, LayerRole> roles) throws IOException {
        Imported imported =
                LayerImport.read(FilePath.of(painting), Progress.NONE).into(existing, FilePath.of(sceneFile), roles);
        imported.save(FilePath.of(sceneFile));
        return imported;
    }

    private static Bitmap fence(int width, boolean rising) {
        return Pictures.draw(width, 12 + width / 2, (x, y) -> {
            int top = (rising ? width - 1 - x : x) / 2;
            return y >= top && y < top + 12 ? 0xff000000 | width * (rising ? 0x030000 : 0x000300) : 0;
        });
    }
}
