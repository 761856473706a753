package dev.groundline.editor.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Step;
import dev.groundline.scene.Variant;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneOpenerTest extends FilesTest {
    @Test
    void aPictureStartsASceneBesideItWithoutTakingAnotherScenesName() {
        Path taken = write("Old Yard.scene.json", YARD);
        open(picture("Old Yard.png", 320, 200, GREEN));
        assertThat(document().isModified()).isTrue();
        save();

        assertThat(read(taken, Scene.class)).isEqualTo(YARD);
        assertThat(read(folder.resolve("Old Yard-2.scene.json"), Scene.class))
                .isEqualTo(Scene.DEFAULT
                        .withView(new Size(320, 200))
                        .withPlanes(List.of(Plane.of("old-yard", "Old Yard.png"))));
        assertThat(fx(files.recent()::list)).containsExactly(document().file());
    }

    @Test
    void aWidePictureScrolls() {
        open(picture("street.png", 1200, 180, GREEN));

        assertThat(scene().view()).isEqualTo(new Size(320, 180));
        assertThat(scene().extent()).isEqualTo(new Size(1200, 180));
    }

    @Test
    void aGameOpensItsFirstScene() {
        write("test.scene.json", Scene.DEFAULT);
        open(write("tale.game.json", GameSpec.DEFAULT.withScene(new FilePath("test.scene.json"))));

        assertThat(document().file()).isEqualTo(FilePath.of(yardFile()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            a.scene.json     | {"version": 1,              | line 1
            a.scene.json     | {"version": 2}              | newer
            a.png            | not a picture               | a.png
            a.character.json | {"version": 1}              | character file
            a.tmx            | <map/>                      | File > Import
            """)
    void aFileThatWouldLoseSomethingIsRefusedWithItsCause(String name, String content, String cause) {
        Path file = write(name, content.getBytes(StandardCharsets.UTF_8));
        fx(() -> files.opening().open(FilePath.of(file)));
        await(() -> !dialogs.errors.isEmpty());

        assertThat(dialogs.errors.remove(0)).containsIgnoringCase(cause).doesNotContain("Exception");
        assertThat(workspace.documents()).isEmpty();
        assertThat(file).hasContent(content);
    }

    @Test
    void aRelinkReachesTheWholeProjectAndNoFileThatWentElsewhere() throws IOException {
        picture("pictures/bush.png", 40, 30, GREEN);
        picture("pictures/rock.png", 40, 30, GREEN);
        picture("pictures/old/rock.png", 9, 9, GREEN);
        picture("pictures/view.png", 9, 9, GREEN);
        Function<String, Scene> showing = image -> Scene.DEFAULT.withProps(List.of(Prop.of("it", image, Point.ZERO)));
        Path far = write("act2/deep/cave.scene.json", showing.apply("../../art/old/rock.png"));
        Path unused = write(
                "props/rock.prop.json", PropTemplate.DEFAULT.withProp(Prop.of("", "../art/rock.png", Point.ZERO)));
        Path test = write(
                "tests/a.playthrough.json",
                Playthrough.DEFAULT
                        .withScene(new FilePath("../act1/a.scene.json"))
                        .withSteps(List.of(Step.of(
                                new Step.Expect(Expectation.DEFAULT.withPicture(new FilePath("../art/view.png")))))));
        Path stranger = write("other-game/a.scene.json", showing.apply("art/bush.png"));
        SceneDocument tab = open(write("act2/b.scene.json", showing.apply("../art/rock.png")));
        SceneDocument document = open(write("act1/a.scene.json", showing.apply("../art/bush.png")));

        dialogs.answer(folder.resolve("pictures"));
        run("file.relink");
        await(() -> document.history().position() == 1);
        assertThat(fx(tab::scene)).isEqualTo(showing.apply("../pictures/rock.png"));
        save();

        assertThat(read(far, Scene.class)).isEqualTo(showing.apply("../../pictures/old/rock.png"));
        assertThat(Files.readString(unused)).contains("../pictures/rock.png");
        assertThat(Files.readString(test)).contains("../pictures/view.png");
        assertThat(read(stranger, Scene.class)).isEqualTo(showing.apply("art/bush.png"));
        await(() -> !tab.isModified());
    }

    @Test
    void aRenamedFolderOpensWithPlaceholdersAndOneRelinkMendsEveryPath() throws IOException {
        picture("pictures/bush.png", 40, 30, GREEN);
        picture("pictures/old/bush.png", 9, 9, GREEN);
        picture("pictures/fox/idle.png", 20, 30, GREEN);
        write("pictures/cut.png", Arrays.copyOf(Files.readAllBytes(folder.resolve("pictures/bush.png")), 40));
        State idle = State.DEFAULT.withPicture(Picture.of("art/fox/idle.png"));
        Path fox = write(
                "fox.character.json",
                CharacterSpec.DEFAULT.withVariants(
                        List.of(Variant.DEFAULT.withId("near").withStates(Map.of("idle", idle)))));
        SceneDocument document = open(Edits.addAll(
                YARD,
                List.of(
                        Prop.of("cut", "art/cut.png", Point.ZERO),
                        Actor.of("fox", "fox.character.json", new Point(50, 300)))));
        assertThat(fx(() -> document.world().prop("bush").sprite().isPlaceholder()))
                .isTrue();

        Path neighbour = write("other.scene.json", YARD);
        dialogs.answer(folder.resolve("pictures"));
        accept(notice("missing"), "Relink…");
        await(() -> document.history().position() == 1);
        save();

        assertThat(scene().props())
                .extracting(prop -> prop.picture().image().value())
                .containsExactly("pictures/bush.png", "pictures/bush.png", "pictures/cut.png");
        assertThat(Files.readString(neighbour)).contains("pictures/bush.png").doesNotContain("art/");
        assertThat(Files.readString(fox)).contains("pictures/fox/idle.png");
        assertThat(fx(() -> document.world().prop("bush").sprite().width())).isEqualTo(40);
        assertThat(fx(() -> document.world().prop("cut").sprite().isPlaceholder()))
                .isTrue();
    }

    @Test
    void aRelinkFollowsTheMapAndTheBaseOfAnImport() {
        picture("maps/bush.png", 40, 30, GREEN);
        write("maps/yard.tmx", new byte[1]);
        write("maps/yard-tiles/ab.imported", new byte[1]);
        SceneDocument document = open(YARD.withImported(
                Map.of("yard.tmx", Map.of("base", "yard-tiles/ab.imported"), "gone.psd", Map.of("base", "12ef"))));

        dialogs.answer(folder.resolve("maps"));
        run("file.relink");
        await(() -> document.history().position() == 1);

        assertThat(scene().imported())
                .isEqualTo(Map.of(
                        "maps/yard.tmx",
                        Map.of("base", "maps/yard-tiles/ab.imported"),
                        "gone.psd",
                        Map.of("base", "12ef")));
    }

    @Test
    void relinkingDoesNotGuessBetweenTwoFiles() throws IOException {
        picture("a/bush.png", 4, 4, GREEN);
        picture("b/bush.png", 4, 4, GREEN);
        MovedFiles moved = new MovedFiles(folder, Progress.NONE);

        assertThat(moved.find(new FilePath("/gone/bush.png"))).isEmpty();
        assertThat(moved.find(new FilePath("/gone/b/Bush.PNG"))).contains(FilePath.of(folder.resolve("b/bush.png")));
    }

    @Test
    void relinkingFindsARunOfFilesByItsPattern() throws IOException {
        picture("a/step_1.png", 4, 4, GREEN);
        picture("a/step_2.png", 4, 4, GREEN);

        assertThat(new MovedFiles(folder, Progress.NONE).find(new FilePath("/gone/step_*.png")))
                .contains(new FilePath(FilePath.of(folder) + "/a/step_*.png"));
    }

    @Test
    void problemsFollowTheEdits() {
        SceneDocument document = openYard();
        fx(() -> document.apply("Add", scene -> Edits.add(scene, BUSH)));
        await(() -> document.problemsProperty().get().stream()
                .anyMatch(problem -> problem.code().equals("duplicate-id")));

        fx(document::undo);
        await(() -> document.problemsProperty().get().isEmpty());
    }
}
