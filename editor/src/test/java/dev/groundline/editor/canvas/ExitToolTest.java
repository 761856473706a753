package dev.groundline.editor.canvas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.io.LoadedScene;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.Action;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class ExitToolTest extends CanvasTest {
    @Test
    void anExitToASceneThatWasNeverSavedIsNoError() {
        FilePath cave = FilePath.of(folder.resolve("cave.scene.json"));
        Scene room = room();
        fx(() -> workspace.add(LoadedScene.unsaved(cave, room).document()));
        // Its warning shows that the checks have run.
        show(room.withEntries(List.of(Entry.DEFAULT.withId("lost").withAt(new Point(5, 5)))));
        drawExit(500, 240, 555, 390, "cave");
        await(() -> !scene().hotspots().isEmpty());
        fx(() -> document().problemsProperty().set(List.of()));
        fx(() -> document().apply("Name", scene -> scene.withName("Room")));

        await(() -> !document().problemsProperty().get().isEmpty());

        assertThat(fx(() -> document().problemsProperty().get())).noneMatch(Problem::isError);
    }

    @Test
    void aDoorJoinsAClosedSceneBothWaysAndUndoTakesItOutOfBothFiles() throws IOException {
        Scene room = room();
        Path cave = write("below/cave.scene.json", Scene.DEFAULT.withWalk(room.walk()));
        String untouched = Files.readString(cave);
        show(room);

        drawExit(500, 240, 555, 390, "cave");
        await(() -> steps().equals(List.of("Add exit to cave")));
        assertThat(cave).hasContent(untouched);
        save();

        Game game = Game.open(document().file(), new Assets(FileSource.DISK, new ImageFiles()));
        play(game, new Point(540, 320));
        assertThat(game.world().file()).isEqualTo(FilePath.of(cave));
        assertThat(game.world().player().x()).as("in from the left").isLessThan(120);
        assertThat(game.world().player().direction()).isEqualTo(Direction.RIGHT);
        play(game, new Point(5, 320));
        assertThat(game.world().file()).isEqualTo(document().file());
        assertThat(game.world().player().x()).as("just outside the door").isBetween(450.0, 499.0);

        run("edit.undo");
        save();
        assertThat(scene()).isEqualTo(room);
        assertThat(cave).hasContent(untouched);
    }

    @Test
    void aDoorOnAWallIsClickedAndAnOpenSceneKeepsItsOwnWayBack() {
        Hotspot back = Hotspot.DEFAULT
                .withId("back")
                .withOn(Hotspot.Trigger.ENTER)
                .withPoints(new Bounds(500, 250, 560, 400).corners())
                .withActions(List.of(Action.of(new Effect.GoTo(new FilePath("test.scene.json"), null))));
        SceneDocument cave = open(write("cave.scene.json", room().withHotspots(List.of(back))));
        show(room());

        drawExit(300, 120, 360, 230, "cave");
        await(() -> !scene().hotspots().isEmpty());

        Hotspot door = scene().hotspots().get(0);
        assertThat(door.on()).isEqualTo(Hotspot.Trigger.CLICK);
        assertThat(door.walkTo().at().distanceTo(new Point(330, 250))).isLessThan(15);
        assertThat(fx(() -> cave.scene().hotspots())).containsExactly(back);
        assertThat(fx(() -> cave.scene().entries())).extracting(Entry::at).containsExactly(new Point(477, 325));

        run("edit.undo");
        assertThat(fx(() -> cave.scene().entries())).isEmpty();
    }

    @Test
    void theOtherSceneKeepsItsOwnEditsWhenTheWayBackIsSaved() {
        Path cave = write("cave.scene.json", Scene.DEFAULT);
        show(room());
        drawExit(500, 240, 555, 390, "cave");
        await(() -> !scene().hotspots().isEmpty());

        SceneDocument here = document();
        SceneDocument there = open(cave);
        fx(() -> there.apply("Name", scene -> scene.withName("Cave")));
        fx(() -> workspace.activeProperty().set(here));
        save();
        fx(() -> workspace.activeProperty().set(there));
        await(() -> lookup("Merge").tryQuery().isPresent());
        layOut();
        clickOn("Merge");
        await(() -> !there.scene().hotspots().isEmpty());

        Scene opened = fx(() -> there.scene());
        assertThat(opened.name()).isEqualTo("Cave");
        assertThat(opened.hotspots()).extracting(Hotspot::id).containsExactly("to-test");
        assertThat(opened.entries()).extracting(Entry::at).containsExactly(new Point(64, 510));
    }

    @Test
    void aDamagedSceneIsLeftAlone() {
        Path cave = write("cave.scene.json", "{\"version\": 1, \"props\": [".getBytes(UTF_8));
        show(room());
        dialogs.answer(cave);

        drawExit(500, 240, 555, 390, "Browse…");
        await(() -> !dialogs.errors.isEmpty());

        assertThat(dialogs.errors.remove(0)).contains("cave.scene.json", "cannot be read");
        assertThat(steps()).isEmpty();
    }

    private Scene room() {
        return yard().withWalk(
                        List.of(WalkArea.DEFAULT.withId("floor").withPoints(new Bounds(0, 250, 560, 400).corners())));
    }

    private void drawExit(double left, double top, double right, double bottom, String choice) {
        run("add.drawExit");
        stroke(left, top, right, bottom);
        await(() -> lookup(".picker .label").lookup(choice).tryQuery().isPresent());
        clickOn(fx(() -> lookup(".picker .label").lookup(choice).<Node>query()));
    }

    private static void play(Game game, Point click) {
        game.click(click.x(), click.y());
        for (int tick = 0; tick < 300; tick++) {
            game.tick();
        }
    }
}
