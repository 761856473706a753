package dev.groundline.editor.panels.character;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.editor.panels.PanelTest;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CharacterTest extends PanelTest {
    private static final String FILE = "cat.character.json";

    /** Frames of 20 by 30 in a row, each with clear gutters and five clear rows under its feet. */
    private void sheet(String name, int frames) {
        int width = 20 * frames;
        int[] pixels = IntStream.range(0, width * 30)
                .map(i -> i % 20 >= 4 && i % 20 < 16 && i / width < 25 ? 0xffcc6622 : 0)
                .toArray();
        write(name, PngWriter.write(new Bitmap(width, 30, pixels)));
    }

    private State state(int variant, String name) {
        return linked(FILE, CharacterSpec.class)
                .variants()
                .get(variant)
                .states()
                .get(name);
    }

    private void openWithCat() {
        sheet("idle.png", 2);
        State idle = State.DEFAULT.withPicture(Picture.of("idle.png").withFrames(new Frames.Grid(20, 30)));
        write(
                FILE,
                CharacterSpec.DEFAULT.withVariants(
                        List.of(Variant.DEFAULT.withId("near").withStates(Map.of("idle", idle)))));
        open(Scene.DEFAULT.withActors(List.of(Actor.of("cat", FILE, new Point(100, 100)))));
        showPanel("character");
    }

    @Test
    void smallArtGrowsToSuitAPainting() {
        sheet("cat.png", 4);
        picture("yard.png", 16, 12, 0xff40a040);
        open(Scene.DEFAULT.withView(new Size(1600, 1200)).withPlanes(List.of(Plane.of("yard", "yard.png"))));
        dialogs.answer("cat");
        menu(text("#assets", "cat"), "Make a Character…");
        node(".feet-view");

        double scale = scene().actors().get(0).scale();
        assertThat(scale).isBetween(8.0, 16.0).isEqualTo(Math.rint(scale));
    }

    @Test
    void sheetsBecomeACharacterWhoseFramesFeetAndGapsAreEdited() {
        sheet("cat-idle.png", 2);
        sheet("cat-walk.png", 4);
        sheet("cat-walk-far.png", 4);
        sheet("other.png", 3);
        open(Scene.DEFAULT);
        hands.click(text("#assets", "cat-idle"));
        hands.holding(KeyCode.SHIFT, () -> hands.click(text("#assets", "cat-walk")));
        dialogs.answer("cat");
        menu(text("#assets", "cat-walk"), "Make a Character…");

        hands.click(node("#state-near-walk"));
        assertThat(scene().actors()).extracting(Actor::character).containsExactly(new FilePath(FILE));
        assertThat(state(0, "walk"))
                .isEqualTo(new State(
                        Picture.of("cat-walk.png").withFrames(new Frames.Grid(20, 30)),
                        new Point(10, 25),
                        Notes.DEFAULT));
        assertThat(state(1, "walk").picture().image()).isEqualTo(new FilePath("cat-walk-far.png"));
        assertThat(steps()).isEqualTo(1);

        hands.drag(node(".feet-view"), -12, 60);
        assertThat(state(0, "walk").feet()).isEqualTo(new Point(8, 25));
        click("#shareFeet");
        assertThat(state(0, "idle").feet()).isEqualTo(new Point(8, 25));
        enter(node("#columns .text-field"), "2");
        assertThat(state(0, "walk").picture().frames()).isEqualTo(new Frames.Grid(40, 30));

        click("#addState");
        pick("other.png");
        Node gap = node("#state-far-other");
        assertThat(marked(".state-box", "missing")).containsExactly(gap);
        assertThat(texts("#gap").get(0)).startsWith("far lacks other");
        assertThat(texts("#placeholders")).containsExactly("1 to draw");
        hands.click(gap);
        pick("cat-idle.png");
        await(() -> marked(".state-box", "missing").isEmpty());

        dialogs.answer("nap");
        menu(gap, "Rename State…");
        await(() -> texts("#picked").equals(List.of("far · nap")));
        save();
        assertThat(onDisk(FILE, CharacterSpec.class).variants())
                .allSatisfy(variant -> assertThat(variant.states()).containsOnlyKeys("idle", "walk", "nap"));

        write(
                "den.scene.json",
                Scene.DEFAULT.withActors(
                        List.of(Actor.of("cat", FILE, Point.ZERO).withState("nap"))));
        menu(node("#state-far-nap"), "Remove State");
        await(() -> dialogs.asked.stream().anyMatch(question -> question.contains("den.scene.json")));
        assertThat(document().isModified()).isFalse();
    }

    @Test
    void aSheetOfDirectionsIsRecognisedAndPointingAtItMakesMore() {
        write("cat.png", PngWriter.write(Walkers.sheet(RowLayouts.of(4).get(0), 3)));
        open(Scene.DEFAULT);
        dialogs.answer("cat");
        menu(text("#assets", "cat"), "Make a Character…");
        Node board = node(".sheet-cells");
        assertThat(cellsOf("idle.left", "walk.left", "walk.up")).isEqualTo("[[4], [3, 4, 5, 4], [9, 10, 11, 10]]");

        click("#row-1");
        hands.click(text(".context-menu", "→ right"));
        assertThat(cellsOf("idle.right", "walk.right", "walk.left")).isEqualTo("[[4], [3, 4, 5, 4], [6, 7, 8, 7]]");
        undo();

        double cell = fx(() -> board.getLayoutBounds().getHeight() / 4);
        dialogs.answer("wave");
        hands.moveTo(board)
                .moveBy(cell, -1.5 * cell)
                .press()
                .moveBy(-cell, cell)
                .release();
        assertThat(cellsOf("wave.down", "wave.left")).isEqualTo("[[2, 1], [5, 4]]");

        click("#showSheet");
        dialogs.answer("nod.down");
        menu(node(".state-box"), "Duplicate State…");
        assertThat(state(0, "nod.down")).isEqualTo(state(0, "idle.down"));
        enter(node("#key-cells .text-field"), "2 0");
        assertThat(cellsOf("nod.down")).isEqualTo("[[2, 0]]");

        dialogs.answer("50");
        click("#addFar");
        text("#character", "11 to draw");
        save();
        assertThat(onDisk(FILE, CharacterSpec.class).variants().get(1).states())
                .containsKeys("idle.up", "wave.left")
                .doesNotContainKey("idle");
    }

    @Test
    void anAtlasIsPlacedAsItsFirstSprite() {
        sheet("page.png", 2);
        write(
                "things.atlas",
                "page.png\ncrate\nbounds:0,0,20,30\nbarrel\nbounds:20,0,20,30".getBytes(StandardCharsets.UTF_8));
        open(Scene.DEFAULT);

        menu(text("#assets", "things"), "Add as Prop");

        await(() -> scene().props().size() == 1);
        assertThat(scene().props().get(0).picture())
                .isEqualTo(Picture.of("things.atlas").withTag("barrel"));
    }

    @Test
    void directionsThatShareOneRowDoNotReplaceEachOther() {
        sheet("cat.png", 6);
        open(Scene.DEFAULT);
        dialogs.answer("cat");
        menu(text("#assets", "cat"), "Make a Character…");
        click("#showSheet");
        Node board = node(".sheet-cells");
        double cell = fx(() -> board.getLayoutBounds().getWidth() / 6);

        List<String> names = List.of("walk.down", "walk", "sit");
        for (int i = 0; i < names.size(); i++) {
            dialogs.answer(names.get(i));
            hands.moveTo(board)
                    .moveBy((2 * i - 2.5) * cell, 0)
                    .press()
                    .moveBy(cell, 0)
                    .release();
        }

        assertThat(cellsOf("walk.down", "walk", "sit")).isEqualTo("[[0, 1], [2, 3], [4, 5]]");
    }

    private String cellsOf(String... states) {
        return Stream.of(states)
                .map(name -> state(0, name).picture().cells())
                .toList()
                .toString();
    }

    @Test
    void aTaggedFileGivesAStateForEachTag() {
        sheet("moves.png", 3);
        String frames = IntStream.range(0, 3)
                .mapToObj(i ->
                        "{\"frame\": {\"x\": %d, \"y\": 0, \"w\": 20, \"h\": 30}, \"duration\": 90}".formatted(20 * i))
                .collect(Collectors.joining(","));
        String tags = "{\"name\": \"WalkUp\", \"from\": 0, \"to\": 1}, {\"name\": \"sit\", \"from\": 2, \"to\": 2}";
        write(
                "moves.json",
                ("{\"frames\": [" + frames + "], \"meta\": {\"frameTags\": [" + tags + "]}}")
                        .getBytes(StandardCharsets.UTF_8));
        openWithCat();

        hands.dragFiles(text("#assets", "moves"), node("#character .scroll-pane"));

        node("#state-near-sit");
        text("#inspector", "State \"walk.up\"");
        assertThat(state(0, "walk.up").picture())
                .isEqualTo(Picture.of("moves.png")
                        .withFrames(new Frames.Listed(new FilePath("moves.json")))
                        .withTag("WalkUp"));
        click("#key-tag .chooser");
        pick("sit");
        assertThat(state(0, "walk.up").picture().tag()).isEqualTo("sit");
    }

    @Test
    void sheetsThatWouldReplaceArtCanMakeAnotherCharacter() {
        sheet("dog/idle.png", 3);
        openWithCat();
        CharacterSpec cat = linked(FILE, CharacterSpec.class);

        dialogs.answer(folder.resolve("dog/idle.png"), "New Character…", "dog");
        click("#addState");
        pick("Browse…");

        await(() -> scene().actors().size() == 2);
        assertThat(linked(FILE, CharacterSpec.class)).isEqualTo(cat);
        assertThat(linked("dog.character.json", CharacterSpec.class)
                        .variants()
                        .get(0)
                        .states())
                .containsOnlyKeys("idle");
    }

    @Test
    void aFarVariantIsListedUntilItsArtIsDrawn() {
        openWithCat();

        dialogs.answer("50");
        click("#addFar");

        text("#character", "1 to draw");
        Variant far = linked(FILE, CharacterSpec.class).variants().get(1);
        assertThat(List.of(far.id(), far.speedScale(), far.artScale())).isEqualTo(List.of("far", 0.5, 0.5));
        picture(state(1, "idle").picture().image().value(), 10, 30, 0xff112233);
        await(() -> all("#placeholders").isEmpty());
        run("edit.undo");
        assertThat(linked(FILE, CharacterSpec.class).variants()).hasSize(1);
    }

    @Test
    void aCharacterWhoseVariantsDifferOpensWithTheGapMarked() {
        sheet("idle.png", 1);
        State idle = State.DEFAULT.withPicture(Picture.of("idle.png"));
        write(
                FILE,
                CharacterSpec.DEFAULT.withVariants(List.of(
                        Variant.DEFAULT.withId("near").withStates(Map.of("idle", idle, "walk", idle)),
                        Variant.DEFAULT.withId("far").withStates(Map.of("idle", idle)))));
        open(Scene.DEFAULT.withActors(List.of(Actor.of("cat", FILE, new Point(100, 100)))));
        text("#assets", "cat");
        showPanel("character");

        Node gap = node("#state-far-walk");
        assertThat(marked(".state-box", "missing")).containsExactly(gap);
        hands.click(gap);
        pick("idle.png");
        await(() -> document().isModified());
        save();

        assertThat(onDisk(FILE, CharacterSpec.class).variants().get(1).states()).containsOnlyKeys("idle", "walk");
    }
}
