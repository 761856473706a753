package dev.groundline.pipeline.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.art.TagDirection;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.AseFile;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.png.PngMetadata;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FarVariantTest {
    @TempDir
    Path folder;

    private FilePath file;
    private CharacterSpec fox;

    @BeforeEach
    void drawAFox() throws IOException {
        Pictures.save(folder.resolve("walk.png"), Pictures.draw(20, 15, (x, y) -> 0xff000000 | x << 8 | y));
        Bitmap dot = Pictures.solid(4, 4, Pictures.RED);
        new AseFile(10, 10)
                .frame(50)
                .layer("body", AseFile.VISIBLE, 0, 0)
                .feet(5, 9)
                .tag("blink", 1, 2, TagDirection.FORWARD)
                .cel(0, dot, 0, 0, 0)
                .frame(200)
                .link(0, 0)
                .frame(200)
                .link(0, 0)
                .save(folder.resolve("idle.aseprite"));
        file = FilePath.of(
                Scenes.write(
                        folder.resolve("fox.character.json"),
                        """
                {'version': 1, 'variants': [{'id': 'near', 'states': {
                  'idle': {'image': 'idle.aseprite'},
                  'blink': {'image': 'idle.aseprite', 'tag': 'blink', 'loop': false},
                  'walk': {'image': 'walk.png', 'frames': [10, 15], 'fps': 9}}}]}"""));
        fox = DocumentReader.read(file, FileSource.DISK, CharacterSpec.class).orThrow();
    }

    @Test
    void framesAreShrunkOntoAVerticalStripWithTheirFeetAndTiming() throws IOException {
        Variant far = make(fox, 0.6).character().variants().get(1);

        assertThat(List.of(far.speedScale(), far.artScale())).containsOnly(0.6);
        assertThat(folder.resolve("fox-far/walk.anim")).hasContent("0,0,6,9\n0,9,6,9");
        assertThat(Pictures.open(folder.resolve("fox-far/walk.png")).pixels())
                .startsWith(0xff000000, 0xff000200, 0xff000400, 0xff000500);
        assertThat(far.states().values())
                .extracting(State::feet)
                .containsExactly(new Point(3, 5), new Point(3, 5), new Point(3, 9));
        Sprites sprites = new Sprites(FileSource.DISK, new ImageFiles());
        far.states().forEach((name, state) -> {
            Sprite small = sprites.get(state.picture().from(file));
            Sprite large = sprites.get(
                    fox.variants().get(0).states().get(name).picture().from(file));
            assertThat(IntStream.range(0, 120)).as(name).allMatch(tick -> small.frameAt(tick) == large.frameAt(tick));
        });
    }

    @Test
    void artThatWasChangedIsNeverReplacedAndLeavesTheListOfPlaceholders() throws IOException {
        CharacterSpec made = make(fox, 0.6).character();
        Path walk = folder.resolve("fox-far/walk.png");
        // Some paint programs keep a PNG's comment.
        byte[] drawn = PngMetadata.withComment(
                PngWriter.write(Pictures.noise(6, 18, 1)), PngMetadata.comment(Files.readAllBytes(walk)));
        Files.write(walk, drawn);
        Path blink = Files.writeString(folder.resolve("fox-far/blink.anim"), "0,0,5,5\n");

        assertThat(Placeholders.in(made, file))
                .extracting(Placeholders.Undrawn::state)
                .containsExactly("idle", "blink");
        assertThat(make(made, 0.6).kept()).containsExactly("blink", "walk");
        assertThatThrownBy(() -> make(made, 0.5)).hasMessageContaining("real art at the scale 0.6");
        assertThat(make(fox, 0.5).written()).extracting(FilePath::fileName).contains("walk-2.png", "blink-2.anim");
        assertThat(walk).hasBinaryContent(drawn);
        assertThat(blink).hasContent("0,0,5,5");
    }

    @Test
    void untouchedPlaceholdersAreRemadeInPlace() throws IOException {
        FarVariant again = make(make(fox, 0.6).character(), 0.4);
        assertThat(again.character().variants()).extracting(Variant::artScale).containsExactly(1.0, 0.4);
        assertThat(folder.resolve("fox-far/walk.anim")).hasContent("0,0,4,6\n0,6,4,6");
    }

    @Test
    void whatWasTypedStaysAndWhatWasGeneratedFollowsTheFirstVariant() throws IOException {
        Notes notes = Notes.DEFAULT.withNote("Redraw the tail").withProperties(new JsonText("{\"a\": 1}"));
        CharacterSpec typed = edit(make(fox, 0.6).character(), 1, "walk", walk -> walk.withNotes(notes)
                .withFeet(new Point(4, 8))
                .withPicture(walk.picture().withFps(5.0).withLoop(false)));
        Variant far = typed.variants().get(1).withSpeedScale(0.9).withArtScale(0.5);
        typed = typed.withVariants(List.of(typed.variants().get(0), far));
        assertThat(make(typed, 0.6).character()).isEqualTo(typed);

        typed = edit(typed, 0, "blink", blink -> blink.withFeet(new Point(10, 10))
                .withPicture(blink.picture().withFps(2.0).withLoop(null)));
        Variant smaller = make(typed, 0.3).character().variants().get(1);

        assertThat(smaller.states().get("walk"))
                .isEqualTo(far.states().get("walk").withFeet(new Point(2, 4)));
        assertThat(smaller.states().get("blink"))
                .extracting(State::feet, blink -> blink.picture().fps(), blink -> blink.picture()
                        .loops())
                .containsExactly(new Point(3, 3), 2.0, true);
        assertThat(List.of(smaller.speedScale(), smaller.artScale())).containsExactly(0.9, 0.25);
    }

    @Test
    void whatWasTypedOutlivesADeletedPlaceholder() throws IOException {
        CharacterSpec typed = edit(make(fox, 0.6).character(), 1, "walk", walk -> walk.withFeet(new Point(1, 2)));
        Files.delete(folder.resolve("fox-far/walk.png"));
        assertThat(make(typed, 0.6).character()).isEqualTo(typed);
    }

    @Test
    void aStateThatWasDrawnAsARunOfFilesIsKept() throws IOException {
        Pictures.save(folder.resolve("small_1.png"), Pictures.noise(6, 9, 1));
        Pictures.save(folder.resolve("small_2.png"), Pictures.noise(6, 9, 2));
        CharacterSpec drawn =
                edit(make(fox, 0.6).character(), 1, "walk", walk -> walk.withPicture(Picture.of("small_*.png")));

        FarVariant again = make(drawn, 0.6);

        assertThat(again.kept()).containsExactly("walk");
        assertThat(again.character()).isEqualTo(drawn);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.aseprite", "gone_*.png"})
    void aPlaceholderForArtThatHasGoneTakesNoKeyThatPickedAPartOfIt(String image) throws IOException {
        CharacterSpec made = make(fox, 0.6).character();
        Picture gone = Picture.of(image).withLayer("body").withTag("walk").withCells(List.of(7));

        assertThat(make(edit(made, 1, "walk", walk -> walk.withPicture(gone)), 0.6)
                        .character())
                .isEqualTo(made);
    }

    @Test
    void missingArtWritesNothing() throws IOException {
        Files.delete(folder.resolve("walk.png"));
        assertThatThrownBy(() -> make(fox, 0.6)).hasMessageContaining("\"walk.png\" does not exist");
        assertThat(folder.resolve("fox-far")).doesNotExist();
    }

    @Test
    void anIdCannotLeadOutOfTheFolder() throws IOException {
        assertThat(FarVariant.make(fox, file, "/../../up", 0.5, Progress.NONE).written())
                .allMatch(written -> written.toPath().startsWith(folder.resolve("fox-up")));
    }

    private static CharacterSpec edit(CharacterSpec character, int index, String name, UnaryOperator<State> change) {
        List<Variant> variants = new ArrayList<>(character.variants());
        Map<String, State> states = new LinkedHashMap<>(variants.get(index).states());
        states.put(name, change.apply(states.get(name)));
        variants.set(index, variants.get(index).withStates(states));
        return character.withVariants(variants);
    }

    private FarVariant make(CharacterSpec character, double scale) throws IOException {
        return FarVariant.make(character, file, "far", scale, Progress.NONE);
    }
}
