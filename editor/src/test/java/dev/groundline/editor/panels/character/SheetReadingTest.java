package dev.groundline.editor.panels.character;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Direction;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetReadingTest {
    private static final Bitmap SIDE_VIEW = Walkers.sheet(List.of(Direction.RIGHT), 1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {4, 8})
    void eachUsualLayoutIsToldFromItsPictures(int rows) {
        assertThat(RowLayouts.of(rows)).isNotEmpty().allSatisfy(layout -> assertThat(
                        RowLayouts.recognise(layout.stream()
                                .map(way -> List.of(Frame.of(Walkers.sheet(List.of(way), 1))))
                                .toList()))
                .contains(layout));
    }

    @Test
    void rowsThatAllLookOneWayAreOneAnimation() throws IOException {
        paint("run.png", Walkers.sheet(Collections.nCopies(4, Direction.RIGHT), 3));
        assertThat(read("run.png"))
                .isEqualTo(Map.of("run", Picture.of("run.png").withFrames(new Frames.Grid(24, 24))));
    }

    @Test
    void numberedFilesAreOneState() throws IOException {
        for (String name : List.of("cat_walk_north_1.png", "cat_walk_north_2.png", "cat_idle.png")) {
            paint(name, SIDE_VIEW);
        }
        assertThat(read("cat_walk_north_1.png", "cat_walk_north_2.png", "cat_idle.png"))
                .isEqualTo(Map.of("walk.up", Picture.of("cat_walk_north_*.png"), "idle", Picture.of("cat_idle.png")));
    }

    @Test
    void aCharacterTakesItsOwnSpritesFromAnAtlas() throws IOException {
        paint("all.png", SIDE_VIEW);
        Files.writeString(
                folder.resolve("all.atlas"),
                Stream.of("barrel", "cat/idle", "cat/walk-left_0", "cat/walk-left_1")
                        .collect(Collectors.joining("\nbounds:0,0,24,24\n", "all.png\n", "\nbounds:0,0,24,24\n")));
        Picture atlas = Picture.of("all.atlas");
        assertThat(read("all.png"))
                .isEqualTo(Map.of("idle", atlas.withTag("cat/idle"), "walk.left", atlas.withTag("cat/walk-left")));
    }

    @ParameterizedTest
    @CsvSource({
        "WalkUpLeft, walk.up-left",
        "walk_SE, walk.down-right",
        "Idle Front, idle.down",
        "WalkRight, walk",
        "wave-left, wave.left",
        "Pickup, Pickup",
        "down, walk.down"
    })
    void anArtistsNameGivesTheState(String text, String state) {
        assertThat(StateNames.of(text, List.of())).isEqualTo(state);
    }

    private void paint(String name, Bitmap bitmap) throws IOException {
        Files.write(folder.resolve(name), PngWriter.write(bitmap));
    }

    private Map<String, Picture> read(String... names) throws IOException {
        FilePath character = FilePath.of(folder.resolve("cat.character.json"));
        return new SheetReader(new Sprites(FileSource.DISK, new ImageFiles()), character)
                        .read(
                                Stream.of(names)
                                        .map(name -> new FilePath(name).from(character))
                                        .toList(),
                                List.of())
                        .stream()
                        .collect(Collectors.toMap(SheetReader.FoundState::name, found -> found.state()
                                .picture()));
    }
}
