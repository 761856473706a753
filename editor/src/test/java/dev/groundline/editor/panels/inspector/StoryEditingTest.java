package dev.groundline.editor.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.groundline.editor.controls.form.TermWords;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.panels.PanelTest;
import dev.groundline.editor.project.TrialGame;
import dev.groundline.format.Problem;
import dev.groundline.scene.Action;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.MenuSpec;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Reply;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.scene.Term;
import dev.groundline.scene.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class StoryEditingTest extends PanelTest {
    private static Hotspot spot(String id, Condition when, Effect... effects) {
        return Hotspot.DEFAULT
                .withId(id)
                .withOn(Hotspot.Trigger.START)
                .withWhen(when)
                .withActions(Arrays.stream(effects).map(Action::of).toList());
    }

    private static Effect exitTo(String scene, String entry) {
        return new Effect.GoTo(new FilePath(scene + ".scene.json"), entry);
    }

    @Test
    void aRoomWithNoExitYetPutsItsItemsInTheGameBesideIt() {
        write("hall.scene.json", Scene.DEFAULT);
        write("quest.game.json", GameSpec.DEFAULT.withScene(new FilePath("hall.scene.json")));
        open(twoProps());
        text("#assets", "bush");
        select(ItemKind.PROP, "left");

        run("add.item");

        assertThat(fx(() -> document().linkedFiles().unsaved().keySet()))
                .extracting(FilePath::fileName)
                .containsExactly("quest.game.json");
        assertThat(fx(() -> TrialGame.of(document(), workspace.project())
                        .orElseThrow()
                        .spec()
                        .items()))
                .extracting(InventoryItem::id)
                .containsExactly("left");
    }

    @Test
    void theChecksKnowAGameFileThatIsNotSavedYet() {
        Scene scene = twoProps();
        Prop lost = Prop.of("lost", "lost.png", new Point(50, 50));
        open(scene.withProps(List.of(scene.props().get(0), lost)));
        select(ItemKind.PROP, "left");

        fx(() -> {
            workspace.commands().run("add.item");
            document().problemsProperty().set(List.of());
        });

        await(() -> !document().problemsProperty().get().isEmpty());
        assertThat(fx(() -> document().problemsProperty().get()))
                .extracting(Problem::code)
                .contains("missing-file")
                .doesNotContain("unlisted-item");
    }

    @Test
    void aFlagIsAskedToBeUnsetInTheWordsOfItsChip() {
        open(twoProps());
        select(ItemKind.PROP, "left");

        click("#key-when .add");
        node(".picker");
        hands.write("not aha!").push(KeyCode.ENTER);
        assertThat(scene().props().get(0).when()).isEqualTo(Condition.of("!aha!"));
        text("#outline", "when not aha!");

        click("#key-when .add");
        pick("aha!");
        assertThat(scene().props().get(0).when()).isEqualTo(Condition.of("aha!"));
    }

    @Test
    void actionsAreBuiltFromFormsAndPickers() {
        write("cave.scene.json", Scene.DEFAULT.withEntries(List.of(Entry.DEFAULT.withId("mouth"))));
        open(twoProps());
        text("#assets", "bush");
        select(ItemKind.PROP, "left");
        run("add.hotspot.prop");

        click("#key-do .add");
        pick("Go to a scene");
        pick("cave.scene.json");
        click("#key-entry .chooser");
        pick("mouth");
        click("#key-do .add");
        pick("Set flag");
        node(".picker");
        hands.write("lit").push(KeyCode.ENTER);
        hands.click(node("#key-do .up", 1));
        click("#key-do .add");
        pick("Say");
        hands.write("Olá")
                .push(KeyCode.SHORTCUT, KeyCode.S)
                .push(KeyCode.SHIFT, KeyCode.ENTER)
                .write("!")
                .push(KeyCode.ENTER);
        click("#key-when .add");
        pick("lit");
        hands.click(text("#key-when", "lit"));

        assertThat(scene().hotspots())
                .containsExactly(spot(
                                "use-left",
                                Condition.of("!lit"),
                                new Effect.SetFlag("lit"),
                                exitTo("cave", "mouth"),
                                new Effect.Say("Olá\n!", null, null, null))
                        .withOn(Hotspot.Trigger.CLICK)
                        .withProp("left"));
    }

    @Test
    void aOnceOnlyReplyKeepsItsKeyWhenItIsReworded() {
        Reply reply = Reply.DEFAULT.withText("Me").withOnce(true);
        open(twoProps().withHotspots(List.of(spot("a", Condition.ALWAYS, new Effect.OfferReplies(List.of(reply))))));
        select(ItemKind.HOTSPOT, "a");

        hands.click(text("#inspector", "“Me” · once"));
        enter(node("#key-text .text-input"), "It is I");

        assertThat(Reply.offeredBy(scene().hotspots().get(0).actions()))
                .containsExactly(reply.withText("It is I").withId(reply.key()));
    }

    @Test
    void aConversationIsTypedAndItsLinesAreDraggedIntoBranches() {
        open(twoProps().withHotspots(List.of(spot("a", Condition.ALWAYS))));
        select(ItemKind.HOTSPOT, "a");

        addTyping("#key-do .add", "left: Who is there?");
        addTyping("#key-do .add", "offer");
        hands.write("Me").push(KeyCode.ENTER);
        hands.click(node(".add-inside", 1));
        type("if");
        type("lit or not coins > 2");
        Node otherwise = text("#inspector", "Else");
        hands.moveTo(text("#inspector", "left: Who is there?"))
                .press()
                .moveBy(0, 10)
                .moveTo(otherwise)
                .release();

        Action line = Action.of(new Effect.Say("Who is there?", "left", null, null));
        Term test = new Term.AnyTerm(List.of(
                new Term.FlagTerm("lit", true), new Term.NotTerm(new Term.CounterTerm("coins", 3, null, null))));
        Action branch = Action.of(new Effect.Branch(new Condition(List.of(test)), List.of(), List.of(line)));
        assertThat(scene().hotspots())
                .containsExactly(spot(
                        "a",
                        Condition.ALWAYS,
                        new Effect.OfferReplies(
                                List.of(Reply.DEFAULT.withText("Me").withActions(List.of(branch))))));
        assertThat(TermWords.parse(test.inWords())).isEqualTo(test);
        undo();
        assertThat(scene().hotspots().get(0).actions().get(0)).isEqualTo(line);
    }

    @Test
    void anItemAndItsGameFileAreMadeInTheStepThatNeedsThem() {
        open(twoProps());
        select(ItemKind.PROP, "left");

        run("add.item");
        addTyping("#key-do .add", "give");
        type("coin");

        assertThat(steps()).isEqualTo(2);
        assertThat(linked("test.game.json", GameSpec.class).items())
                .extracting(InventoryItem::id, InventoryItem::picture)
                .containsExactly(
                        tuple("left", scene().props().get(0).picture()),
                        tuple("coin", scene().props().get(0).picture()));
        assertThat(scene().hotspots().get(0).actions())
                .extracting(Action::effect)
                .containsExactly(
                        new Effect.GiveItem("left"), new Effect.SetFlag("left-taken"), new Effect.GiveItem("coin"));
        assertThat(scene().props().get(0).when()).isEqualTo(Condition.of("!left-taken"));

        click("#game");
        click("#key-items .item-card .fold");
        enter(node("#key-items #key-id .text-field"), "bush");
        assertThat(scene().effects(Effect.GiveItem.class))
                .extracting(Effect.GiveItem::item)
                .containsExactly("bush", "coin");
        undo();
        undo();
        undo();
        assertThat(fx(document()::isModified)).isFalse();
    }

    @Test
    void anItemOrACountersValueIsTickedToSeeWhatWaitsForIt() {
        Scene start = Edits.update(
                twoProps(),
                new ItemRef(ItemKind.PROP, "left"),
                Prop.class,
                prop -> prop.withWhen(new Condition(List.of(TermWords.parse("has key or coins >= 3")))));
        open(start);
        click("#tab-flags");
        assertThat(drawn()).containsExactly("right");

        for (String tick : List.of("has key", "coins = 3")) {
            hands.click(text("#flags", tick));
            assertThat(drawn()).containsExactly("left", "right");
            fx(() -> document().viewState().flags().set(List.of()));
            assertThat(drawn()).containsExactly("right");
        }
    }

    @Test
    void aSceneIsPlayedWithTheItemsOfItsGameButNotItsMenu() {
        GameSpec game = GameSpec.DEFAULT
                .withScene(new FilePath("cave.scene.json"))
                .withMenu(MenuSpec.DEFAULT)
                .withItems(List.of(InventoryItem.DEFAULT.withId("key").withPicture(Picture.of("key.png"))));
        write("tale.game.json", game);
        write(
                "cave.scene.json",
                Scene.DEFAULT.withHotspots(List.of(spot("a", Condition.ALWAYS, exitTo("test", null)))));
        open(twoProps());
        fx(() -> document().viewState().flags().set(List.of("lit", Ticked.item("key"))));

        TrialGame trial =
                fx(() -> TrialGame.of(document(), workspace.project())).orElseThrow();

        assertThat(trial.spec())
                .isEqualTo(game.withScene(new FilePath("test.scene.json"))
                        .withFlags(List.of("lit"))
                        .withMenu(null));
    }

    private void addTyping(String button, String words) {
        click(button);
        type(words);
    }

    private void type(String words) {
        node(".picker");
        hands.write(words).push(KeyCode.ENTER);
    }

    @Test
    void anOpenActionStaysOpenWhenOneAboveItIsRemoved() {
        open(twoProps()
                .withHotspots(List.of(spot(
                        "a",
                        Condition.ALWAYS,
                        new Effect.SetFlag("one"),
                        new Effect.SetFlag("two"),
                        new Effect.SetFlag("three")))));
        select(ItemKind.HOTSPOT, "a");
        hands.click(node(".script-item .fold", 1));

        click(".script-item .remove");
        assertThat(marked(".script-item .fold", "selected")).containsExactly(text("#inspector", "Set: two"));
    }

    @Test
    void renamingAnIdTakesItsUsesAndRefusesANameThatIsTaken() {
        Scene start =
                twoProps().withHotspots(List.of(spot("grab", Condition.ALWAYS, new Effect.Carry("left", null, null))));
        open(start);
        hands.click(text("#outline", "left"));

        hands.push(KeyCode.F2).write("grab").push(KeyCode.ENTER);
        assertThat(scene()).isEqualTo(start);
        enter(node("#key-id .text-field"), "key");
        hands.push(KeyCode.H);
        assertThat(fx(workspace.tools().active()::get)).isEqualTo("hotspot");

        assertThat(scene().hotspots().get(0).actions().get(0).effect()).isEqualTo(new Effect.Carry("key", null, null));
        assertThat(fx(document()::selection)).isEqualTo(Selection.of(new ItemRef(ItemKind.PROP, "key")));
        undo();
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void anActorAndAGameFileAreAddedFromTheMenu() {
        picture("idle.png", 8, 8, 0xff112233);
        Variant near = Variant.DEFAULT
                .withId("near")
                .withStates(Map.of("idle", State.DEFAULT.withPicture(Picture.of("idle.png"))));
        write("cat.character.json", CharacterSpec.DEFAULT.withVariants(List.of(near)));
        open(Scene.DEFAULT);
        text("#assets", "cat");

        run("add.actor");
        pick("cat.character.json");
        await(() -> "cat".equals(scene().playerId()));
        dialogs.answer(folder.resolve("tale"));
        run("add.game");
        enter(node("#key-title .text-field"), "A Tale");
        save();

        GameSpec game = onDisk("tale.game.json", GameSpec.class);
        assertThat(game.saves()).matches("tale-[0-9a-f]{8}");
        assertThat(game.withSaves(null))
                .isEqualTo(GameSpec.DEFAULT.withTitle("A Tale").withScene(new FilePath("test.scene.json")));
    }

    @Test
    void flagsArePreviewedAndRenamedThroughTheWholeStory() {
        Scene stranger = Scene.DEFAULT.withHotspots(List.of(spot("a", Condition.of("lit"), exitTo("else", "door"))));
        write("stranger.scene.json", stranger);
        write(
                "cave.scene.json",
                Scene.DEFAULT.withHotspots(
                        List.of(spot("a", Condition.of("!lit"), new Effect.SetFlag("lit"), exitTo("test", "door")))));
        write(
                "tale.game.json",
                GameSpec.DEFAULT.withScene(new FilePath("cave.scene.json")).withFlags(List.of("lit", "brave")));
        Scene start = Edits.update(
                twoProps(), new ItemRef(ItemKind.PROP, "left"), Prop.class, prop -> prop.withWhen(Condition.of("lit")));
        open(start.withEntries(List.of(Entry.DEFAULT.withId("door"))));
        click("#tab-flags");
        text("#flags", "brave");
        assertThat(drawn()).containsExactly("right");

        hands.click(text("#flags", "lit"));
        assertThat(drawn()).containsExactly("left", "right");
        assertThat(steps()).isZero();

        dialogs.answer("brave", "glow");
        menu(text("#flags", "lit"), "Rename…");
        select(ItemKind.ENTRY, "door");
        enter(node("#key-id .text-field"), "gate");
        save();

        assertThat(drawn()).containsExactly("left", "right");
        assertThat(onDisk("cave.scene.json", Scene.class).hotspots())
                .containsExactly(spot("a", Condition.of("!glow"), new Effect.SetFlag("glow"), exitTo("test", "gate")));
        assertThat(onDisk("tale.game.json", GameSpec.class).flags()).containsExactly("glow", "brave");
        assertThat(onDisk("stranger.scene.json", Scene.class)).isEqualTo(stranger);

        undo();
        undo();
        save();
        assertThat(onDisk("tale.game.json", GameSpec.class).flags()).containsExactly("lit", "brave");
    }
}
