package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.canvas.preview.PreviewPane;
import dev.groundline.editor.canvas.preview.PreviewSession;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Reply;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Step;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Waypoint;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class StoryToolsTest extends CanvasTest {
    @Test
    void thePointOfANestedActionIsPickedAndDraggedOnTheCanvas() {
        Action walk = Action.of(new Effect.WalkTo(new Waypoint(100, 200), null));
        Hotspot opening = Hotspot.DEFAULT
                .withId("go")
                .withOn(Hotspot.Trigger.START)
                .withActions(List.of(Action.of(new Effect.Together(List.of(walk)))));
        open(yard().withHotspots(List.of(opening)));
        fx(() -> document().select(ItemRef.of(opening)));
        Supplier<Point> goal =
                () -> scene().effects(Effect.WalkTo.class).get(0).goal().at();

        stroke(100, 200, 140, 220);
        assertThat(goal.get().distanceTo(new Point(140, 220))).isLessThan(2);

        layOut();
        fx(() -> ((ButtonBase) List.copyOf(stage.getScene().getRoot().lookupAll(".script-line .fold"))
                        .get(1))
                .fire());
        layOut();
        fx(() -> ((ButtonBase) stage.getScene().lookup(".pick-point")).fire());
        click(300, 250);
        assertThat(goal.get().distanceTo(new Point(300, 250))).isLessThan(2);
        assertThat(fx(document()::selection).contains(ItemRef.of(opening))).isTrue();
    }

    @Test
    void aSelectedPropThatTheFlagsLeaveOutSaysSo() {
        Scene yard = yard();
        show(yard.withProps(List.of(yard.props().get(0).withWhen(Condition.of("open", "!night")))));
        fx(() -> document().select(new ItemRef(ItemKind.PROP, "post")));
        assertThat(label("Only there when open, not night")).isEqualTo(new Point(230, 200));

        fx(() -> document().viewState().flags().toggle("open"));

        assertThat(marks(OverlayMark.Label.class))
                .noneMatch(label -> label.text().startsWith("Only there"));
    }

    @Test
    void whatIsAddedOutOfSightIsBroughtIntoViewAndWhatIsInSightMovesNothing() {
        show(yard());
        CanvasTransform before = fx(() -> canvas().transform());
        run("add.entry");
        assertThat(fx(() -> canvas().transform())).isEqualTo(before);

        fx(() -> canvas().lookAt(Point.ZERO, 8));
        run("add.entry");

        assertThat(fx(() -> canvas().navigator().visible().centre()).distanceTo(new Point(280, 300)))
                .isLessThan(1);
    }

    @Test
    void aNewEntryAndTheFirstBandGoOnTheGround() {
        List<Point> ledge = List.of(new Point(20, 100), new Point(120, 100), new Point(120, 160), new Point(20, 160));
        show(yard().withBands(List.of())
                .withWalk(List.of(WalkArea.DEFAULT.withId("ledge").withPoints(ledge))));

        run("add.entry");
        run("add.band");

        Scene scene = fx(() -> document().scene());
        assertThat(scene.entries().get(0).at()).isEqualTo(new Point(120, 160));
        assertThat(scene.bands().get(1).top()).isEqualTo(130);
    }

    @Test
    void drawsHotspotsAndMovesEntries() {
        show(yard().withEntries(List.of(Entry.DEFAULT.withId("gate").withAt(new Point(500, 340)))));
        take(KeyCode.H, "hotspot");

        stroke(340, 100, 440, 180);
        stroke(390, 200, 400, 260);
        with(KeyCode.ALT, () -> click(230, 200));
        stroke(500, 340, 480, 330);

        assertThat(scene().hotspots())
                .containsExactly(
                        Hotspot.DEFAULT
                                .withId("hotspot")
                                .withPoints(points(340, 100, 440, 100, 440, 180, 340, 180))
                                .withWalkTo(new Waypoint(400, 260)),
                        Hotspot.DEFAULT.withId("use-post").withProp("post"));
        assertThat(scene().entries().get(0).at()).isEqualTo(new Point(480, 330));
    }

    @Test
    void thePreviewPlaysUnsavedEditsAndRecordsAPlaythroughThatPasses() throws IOException {
        show(yard());
        Hotspot knock = Hotspot.DEFAULT
                .withId("knock")
                .withProp("post")
                .withWalkTo(new Waypoint(230, 260))
                .withActions(List.of(Action.of(new Effect.SetFlag("knocked"))));
        fx(() -> document().apply("Add knock", scene -> Edits.add(scene, knock)));
        push(KeyCode.F6);
        await(() -> lookup("#preview-record").tryQuery().isPresent());
        layOut();
        PreviewPane preview = lookup(".preview").query();
        Supplier<World> world = () -> preview.session().game().world();

        clickOn("#preview-record");
        await(() -> preview.session().mode() == PreviewSession.PreviewMode.RECORDING);
        clickOn(fx(() -> preview.screenPointOf(new Point(230, 200))), MouseButton.PRIMARY);
        await(() ->
                world.get().flags().isSet("knocked") && preview.session().game().settled());
        clickOn(fx(() -> preview.screenPointOf(new Point(450, 300))), MouseButton.PRIMARY);
        await(() -> world.get().player().spot().point().distanceTo(new Point(450, 300)) < 2);
        Path file = folder.resolve("knock.playthrough.json");
        dialogs.answer(file);
        clickOn("#preview-save");
        await(() -> Files.exists(file));

        push(KeyCode.ESCAPE);
        await(() -> !workspace.tools().previewing().get());
        assertThat(fx(() -> document().world().player().x()))
                .as("the editor's own world has not moved")
                .isEqualTo(100);
        save();
        Assets assets = new Assets(FileSource.DISK, new ImageFiles());
        Playthrough recorded =
                assets.documents().read(FilePath.of(file), Playthrough.class).orThrow();
        assertThat(Files.readString(file)).contains("\"scene\": \"test.scene.json\"", "\"flags\": [\"knocked\"]");
        assertThat(recorded.steps())
                .filteredOn(step -> step.move() instanceof Step.Expect)
                .hasSize(2);
        assertThat(PlaythroughRunner.open(FilePath.of(file), recorded, assets, PlaythroughRunner.PictureCheck.SKIP)
                        .run())
                .isNull();
    }

    @Test
    void thePreviewOffersRepliesAndTheGameFilesItems() throws IOException {
        Files.writeString(
                folder.resolve("tale.game.json"),
                "{\"version\": 1, \"scene\": \"test.scene.json\", \"items\": [{\"id\": \"key\", \"do\": [{\"set\": \"seen\"}]}]}");
        Reply please = Reply.DEFAULT.withText("Please").withActions(List.of(Action.of(new Effect.GiveItem("key"))));
        show(yard().withHotspots(List.of(Hotspot.DEFAULT
                .withId("ask")
                .withOn(Hotspot.Trigger.START)
                .withActions(List.of(Action.of(new Effect.OfferReplies(List.of(please))))))));
        run("play.preview");
        layOut();
        PreviewPane preview = lookup(".preview").query();

        for (String name : List.of("Please", "key", "key")) {
            await(() -> preview.screenPointOf(name).isPresent());
            clickOn(fx(() -> preview.screenPointOf(name).orElseThrow()), MouseButton.PRIMARY);
        }

        await(() -> preview.session().game().world().flags().isSet("seen"));
    }

    @Test
    void anExitInThePreviewFindsTheUnsavedEditsOfAnotherTab() {
        open(write("cave.scene.json", yard()));
        fx(() -> document().apply("Name", scene -> scene.withName("Edited")));
        Hotspot leave = Hotspot.DEFAULT
                .withId("leave")
                .withOn(Hotspot.Trigger.START)
                .withActions(List.of(Action.of(new Effect.GoTo(new FilePath("cave.scene.json"), null))));
        show(yard().withHotspots(List.of(leave)));

        run("play.preview");
        PreviewPane preview = lookup(".preview").query();
        await(() -> preview.session().game().world().file().fileName().equals("cave.scene.json"));
        assertThat(fx(() -> preview.session().game().title())).isEqualTo("Edited");
    }

    @Test
    void theFlagsPanelFollowsThePreviewAndChangesItsGame() {
        Hotspot begin = Hotspot.DEFAULT
                .withId("begin")
                .withOn(Hotspot.Trigger.START)
                .withActions(List.of(Action.of(new Effect.SetFlag("lit"))));
        show(yard().withHotspots(List.of(begin)));
        fx(() -> workspace.panelRequests().send("flags"));
        Supplier<Optional<CheckBox>> tick = () -> lookup("#flags .check-box").tryQueryAs(CheckBox.class);
        await(() -> tick.get().isPresent());

        run("play.preview");
        PreviewPane preview = lookup(".preview").query();
        Game game = fx(() -> preview.session().game());
        await(() -> tick.get().filter(CheckBox::isSelected).isPresent());
        assertThat(fx(() -> document().viewState().flags().get())).isEmpty();

        fx(() -> tick.get().orElseThrow().fire());
        assertThat(fx(() -> game.world().flags().isSet("lit"))).isFalse();
        assertThat(fx(() -> preview.session().game()))
                .as("it goes on, and does not start again")
                .isSameAs(game);
    }
}
