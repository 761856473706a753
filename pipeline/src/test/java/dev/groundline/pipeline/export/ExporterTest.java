package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.TagDirection;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.pipeline.AseFile;
import dev.groundline.pipeline.OraFile;
import dev.groundline.pipeline.Photos;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.png.PngMetadata;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import java.awt.color.ColorSpace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExporterTest {
    @TempDir
    Path root;

    private Path source;
    private Path start;
    private Path out;

    @BeforeEach
    void makeAStoryFromEveryKindOfArt() throws IOException {
        source = Files.createDirectory(root.resolve("private-name"));
        out = root.resolve("out");
        Files.write(
                source.resolve("sheet.png"),
                PngMetadata.withComment(PngWriter.write(Pictures.noise(8, 4, 1)), source.toString()));
        Pictures.save(source.resolve("unused.png"), Pictures.noise(2, 2, 2));
        Pictures.save(source.resolve("cave/Sheet.png"), Pictures.noise(40, 30, 3));
        Files.writeString(
                source.resolve("drip.wav"), "RIFF....WAVEfmt \20\0\0\0\1\0\1\0@\37\0\0@\37\0\0\1\0\10\0data\2\0\0\0..");
        Scenes.write(
                source.resolve("sheet.json"),
                """
                {'frames': [{'frame': {'w': 4, 'h': 4}, 'duration': 30}, {'frame': {'x': 4, 'w': 4, 'h': 4}, 'duration': 90}],
                 'meta': {'image': 'C:/private-name/sheet.png'}}""");
        new OraFile(40, 30)
                .layer("../../rock", Pictures.noise(6, 5, 4), 3, 4)
                .layer("bush", Pictures.noise(7, 9, 5), 20, 9)
                .save(source.resolve("glade.ora"));
        new AseFile(6, 6)
                .frame(40)
                .layer("body", AseFile.VISIBLE, 0, 0)
                .feet(1, 5)
                .tag("sway", 0, 2, TagDirection.PINGPONG_REVERSE)
                .cel(0, Pictures.noise(3, 3, 6), 1, 1, 0)
                .frame(90)
                .cel(0, Pictures.noise(4, 4, 7), 0, 2, 0)
                .frame(20)
                .link(0, 0)
                .save(source.resolve("fox.aseprite"));
        Scenes.write(
                source.resolve("kit/glade.prop.json"),
                "{'version': 1, 'image': '../glade.ora', 'layer': 'bush', 'flip': 'x'}");
        Scenes.write(
                source.resolve("fox.character.json"),
                "{'version': 1, 'variants': [{'id': 'near', 'states': {'idle': {'image': 'fox.aseprite', 'tag': 'sway'}}}]}");
        Scenes.write(
                source.resolve("cave/glade.scene.json"),
                "{'version': 1, 'view': [40, 30], 'ambient': '../drip.wav', 'planes': [{'id': 'wall', 'image': 'Sheet.png'}]}");
        start = Scenes.write(
                source.resolve("glade.scene.json"),
                """
                {'$schema': '/private-name/scene.json', 'version': 1, 'view': [40, 30], 'smooth': true,
                 'planes': [{'id': 'hills', 'type': 'hills', 'at': [0, 9], 'amplitude': 1,
                             'scatter': {'images': ['fox.aseprite'], 'count': 9, 'span': 40, 'depth': 4}}],
                 'props': [{'id': 'bush', 'use': 'kit/glade.prop.json', 'scale': 1.5, 'note': 'ask private-name'},
                           {'id': 'rock', 'use': 'kit/glade.prop.json', 'layer': '../../rock', 'properties': {'gold': 3}},
                           {'id': 'fire', 'image': 'sheet.png', 'frames': 'sheet.json', 'at': [30, 20]}],
                 'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [15, 25]}],
                 'hotspots': [{'id': 'exit', 'prop': 'fire', 'do': [{'goTo': 'cave/glade.scene.json'}]}]}""");
    }

    @Test
    void plainFilesPlayExactlyAsTheArtistsOwnDo() throws IOException {
        Path exported = export(Progress.NONE).start();

        assertThat(contents().keySet())
                .containsExactlyInAnyOrder(
                        ".groundline-export",
                        "glade.scene.json",
                        "glade-2.scene.json",
                        "fox.character.json",
                        "sounds/drip.wav",
                        "art/sheet.png",
                        "art/sheet.frames.json",
                        "art/Sheet-2.png",
                        "art/fox.png",
                        "art/fox.json",
                        "art/glade-bush.png",
                        "art/glade-bush.json",
                        "art/glade-rock.png",
                        "art/glade-rock.json");
        assertThat(Scenes.problems(exported)).noneMatch(Problem::isError);
        assertThat(exported).content().contains("\"gold\": 3");
        assertThat(Scenes.open(out.resolve("glade-2.scene.json")).title()).isEqualTo("glade");
        Game ours = Scenes.open(exported);
        Game theirs = Scenes.open(start);
        for (int tick = 0; tick < 30; tick++, ours.tick(), theirs.tick()) {
            assertThat(Pictures.difference(Scenes.whole(ours), Scenes.whole(theirs)))
                    .as("tick %d", tick)
                    .isZero();
        }
    }

    @Test
    void anAsepriteExportTakesTheSheetThatItNamesAlong() throws IOException {
        Files.move(source.resolve("sheet.json"), source.resolve("fire.json"));
        Scenes.write(
                start,
                """
                {'version': 1, 'view': [40, 30], 'props': [{'id': 'fire', 'image': 'fire.json'}],
                 'planes': [{'id': 'hills', 'type': 'hills', 'at': [0, 9], 'amplitude': 1,
                             'scatter': {'images': ['fire.json'], 'count': 9, 'span': 40, 'depth': 4}}]}""");

        Path exported = export(Progress.NONE).start();

        assertThat(contents().keySet()).contains("art/sheet.png", "art/fire.frames.json");
        assertThat(Scenes.problems(exported)).noneMatch(Problem::isError);
        assertThat(Pictures.difference(Scenes.whole(Scenes.open(exported)), Scenes.whole(Scenes.open(start))))
                .isZero();
    }

    @Test
    void plainPhotographsStayAsSmallAsTheyWereAndOthersBecomePngs() throws IOException {
        byte[] jpeg = Photos.jpeg(Pictures.noise(40, 30, 8));
        Files.write(source.resolve("wall.jpeg"), Photos.withSegment(jpeg, 0xfe, source.toString()));
        Files.write(
                source.resolve("linear.jpg"),
                Photos.withProfile(Photos.jpeg(Pictures.noise(9, 9, 9)), ColorSpace.CS_LINEAR_RGB));
        Files.write(source.resolve("disc.webp"), Photos.fixture("lossy-alpha.webp"));
        Files.write(source.resolve("erased.webp"), Photos.fixture("erased-note.webp"));
        Scenes.write(
                start,
                """
            {'version': 1, 'view': [40, 30], 'planes': [{'id': 'wall', 'image': 'wall.jpeg'},
             {'id': 'disc', 'image': 'disc.webp'}, {'id': 'erased', 'image': 'erased.webp'},
             {'id': 'linear', 'image': 'linear.jpg'}]}""");

        Path exported = export(Progress.NONE).start();

        assertThat(out.resolve("art").toFile().list())
                .containsExactlyInAnyOrder("wall.jpg", "disc.webp", "erased.png", "linear.png");
        assertThat(Files.size(out.resolve("art/wall.jpg"))).isLessThan(jpeg.length);
        assertThat(Pictures.difference(Scenes.whole(exported), Scenes.whole(start)))
                .isZero();
    }

    @Test
    void theBytesDoNotDependOnWhereTheSourcesAreAndDoNotTell() throws IOException {
        export(Progress.NONE);
        Map<String, String> first = contents();
        start = Files.move(source, root.resolve("elsewhere")).resolve(start.getFileName());
        out = root.resolve("second");
        export(Progress.NONE);

        assertThat(contents()).isEqualTo(first);
        assertThat(first.values()).noneMatch(text -> text.contains("private-name"));
    }

    @Test
    void aLaterExportReplacesAndRemovesOnlyItsOwnFiles() throws IOException {
        export(Progress.NONE);
        Files.writeString(out.resolve("readme.txt"), "mine");
        Files.writeString(out.resolve("art/fox.png"), "touched up");
        Scenes.write(start, "{'version': 1}");

        export(Progress.NONE);

        assertThat(contents().keySet())
                .containsExactly(".groundline-export", "art/fox.png", "glade.scene.json", "readme.txt");
        assertThat(out.resolve("sounds")).doesNotExist();
    }

    @Test
    void aFileInTheWayStopsTheExportBeforeAnythingIsWritten() throws IOException {
        Scenes.write(out.resolve("sounds/drip.wav"), "mine");
        assertThatThrownBy(() -> export(Progress.NONE))
                .hasMessageContaining("\"sounds/drip.wav\" is already in the folder");
        assertThat(contents()).isEqualTo(Map.of("sounds/drip.wav", "mine"));
    }

    @Test
    void aTamperedListCannotRemoveAFileOutsideTheFolder() throws IOException {
        export(Progress.NONE);
        Path outside = Files.writeString(root.resolve("outside.txt"), "mine");
        Path list = out.resolve(".groundline-export");
        Files.writeString(list, Files.readString(list) + Digest.of(Files.readAllBytes(outside)) + " ../outside.txt\n");
        export(Progress.NONE);
        assertThat(outside).exists();
    }

    @Test
    void aFaultInAnySceneThatCanBeReachedWritesNothing() throws IOException {
        Files.delete(source.resolve("cave/Sheet.png"));
        assertThatThrownBy(() -> export(Progress.NONE))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("Sheet.png");
        assertThat(out).doesNotExist();
    }

    @Test
    void aCancelledExportWritesNothing() {
        assertThatThrownBy(() -> export((done, total, what) -> {
                    if (what.equals("glade.ora")) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(out).doesNotExist();
    }

    private Exporter.Result export(Progress progress) throws IOException {
        return Exporter.export(FilePath.of(start), out, Exporter.Target.ASSETS, progress);
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(
                        out.relativize(file).toString().replace('\\', '/'),
                        Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }
}
