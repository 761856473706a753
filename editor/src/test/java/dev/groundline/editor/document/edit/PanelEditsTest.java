package dev.groundline.editor.document.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprites;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Variant;
import dev.groundline.writing.DocumentWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PanelEditsTest {
    private static final FilePath SCENES = FilePath.of(Path.of(System.getProperty("groundline.root"), "scenes/any"));

    @ParameterizedTest
    @ValueSource(strings = {"fox", "badger", "mouse", "rabbit", "squirrel"})
    void theGridOfEveryDemoSheetIsGuessed(String name) {
        FilePath file = new FilePath(name + ".character.json").from(SCENES);
        Sprites sprites = new Sprites(FileSource.DISK, new ImageFiles());
        for (Variant variant : new Documents(FileSource.DISK)
                .read(file, CharacterSpec.class)
                .value()
                .variants()) {
            for (State state : variant.states().values()) {
                Frame sheet = sprites.get(state.picture().withFrames(null).from(file))
                        .frames()
                        .get(0);
                assertThat(SheetGuess.grid(sheet))
                        .as("%s", state.picture().image())
                        .isEqualTo(state.picture().frames());
            }
        }
    }

    @Test
    void aSinglePictureIsOneFrame() {
        Frame oak = new Sprites(FileSource.DISK, new ImageFiles())
                .get(Picture.of("../assets/props/oak.png").from(SCENES))
                .frames()
                .get(0);
        assertThat(SheetGuess.grid(oak)).isEqualTo(new Frames.Grid(oak.width(), oak.height()));
    }

    @Test
    void aLandscapeRunsFromFarToNearBehindWhatWasPainted() {
        Scene scene = PlaneEdits.landscape(Scene.DEFAULT.withPlanes(List.of(Plane.of("lawn", "lawn.png"))));

        List<Plane> back =
                scene.planes().stream().filter(plane -> !plane.front()).toList();
        assertThat(back).extracting(plane -> plane.parallax().x()).hasSize(6).isSorted();
        assertThat(back.get(5).id()).isEqualTo("lawn");
        assertThat(back).filteredOn(plane -> plane.drift().x() != 0).hasSize(3);
    }

    @Test
    void aLandscapeInAnEmptySceneHasGroundOnItsMeadowAlone() {
        Scene scene = PlaneEdits.landscape(Scene.DEFAULT.withView(new Size(800, 600)));

        assertThat(scene.walk())
                .extracting(area -> Bounds.of(area.points()))
                .containsExactly(new Bounds(0, 483, 800, 600));
        assertThat(PlaneEdits.landscape(scene).walk()).isEqualTo(scene.walk());
    }

    @Test
    void everyCellOfALargeSheetGetsAReadableNameOfItsOwn() {
        Tileset tileset =
                TileEdits.addAll(Tileset.DEFAULT, Collections.nCopies(5000, TileKind.DEFAULT.withColor(Rgba.WHITE)));

        assertThat(tileset.kinds()).hasSize(5000);
        assertThat(DocumentReader.read(SCENES, DocumentWriter.write(tileset), Tileset.class)
                        .orThrow())
                .isEqualTo(tileset);
    }
}
