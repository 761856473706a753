package dev.groundline.editor.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.MoodPreset;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.project.InspectedParts;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Choice;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Pointers;
import dev.groundline.format.ValueType;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.references.References;
import dev.groundline.scene.Action;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Band;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Grade;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.ItemUse;
import dev.groundline.scene.Language;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.Link;
import dev.groundline.scene.MenuSpec;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Reply;
import dev.groundline.scene.SavedNames;
import dev.groundline.scene.SavedScene;
import dev.groundline.scene.Scatter;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shade;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Step;
import dev.groundline.scene.Sway;
import dev.groundline.scene.ThemeSpec;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Variant;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Wander;
import dev.groundline.scene.WangSet;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.stage.Popup;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/** Finds every key of every file from the records themselves, and changes each through the inspector's controls. */
class EveryKeyTest extends EditorWindowTest {
    private static final Picture SHEET = Picture.of("art.ase").withTag("walk");

    /** Keys that hold other objects, which the outline, the palette and the character panel add and remove. */
    private static final Set<String> COLLECTIONS = Stream.concat(
                    Arrays.stream(ItemKind.values()).map(kind -> "Scene." + kind.key()),
                    Stream.of(
                            "Level.layers",
                            "Plane.layers",
                            "Tileset.kinds",
                            "Tileset.sheets",
                            "TileSheet.terrains",
                            "TileSheet.tiles",
                            "WangSet.tiles",
                            "CharacterSpec.variants",
                            "Variant.states"))
            .collect(Collectors.toSet());

    /** A template has no name or parent, and cannot use another. Only import and renaming write their records. */
    private static final Set<String> MEANINGLESS = Set.of(
            "PropTemplate.id",
            "PropTemplate.use",
            "PropTemplate.parent",
            "Scene.imported",
            "GameSpec.savedAs",
            "SavedNames.flags",
            "SavedNames.counters",
            "SavedNames.items",
            "SavedNames.scenes",
            "SavedScene.ids",
            "SavedScene.levels");

    private final Set<Keys> visited = new HashSet<>();
    private final Set<String> withoutRow = new TreeSet<>();
    private final Set<List<Object>> changedOnce = new HashSet<>();
    private Project project;
    private Node inspector;

    @Test
    void everyKeyOfEveryFileCanBeChangedAndUndone() {
        Map<String, Document> files = samples();
        files.forEach(this::write);
        picture("one.png", 32, 32, 0xff336699);
        List.of("a.wav", "a.po", "a.ttf", "a.anim").forEach(name -> write(name, new byte[0]));
        SceneDocument document =
                new SceneDocument(FilePath.of(folder.resolve("a.scene.json")), sampleScene(), new ImageFiles());
        fx(() -> {
            // An inspector alone, in a workspace of its own, so that no canvas is painted for each change.
            workspace = new Workspace(new Settings(settings), dialogs);
            workspace.add(document);
            workspace.commands().add(new Command("window.canvas", "Canvas", () -> {}));
            project = new Project(workspace);
            inspector = new InspectorPanel(project).root();
            Stage window = new Stage();
            window.setScene(new javafx.scene.Scene(new StackPane(inspector), 312, 80));
            window.getScene().getStylesheets().setAll(stage.getScene().getStylesheets());
            window.show();
        });
        await(() -> !project.assetsProperty().get().isEmpty());

        files.forEach((name, content) -> visit(FilePath.of(folder.resolve(name)), content, "", content));

        Set<Keys> expected = new HashSet<>();
        Arrays.stream(FileKind.values()).forEach(kind -> addReachable(kind.type(), expected));
        assertThat(visited).containsExactlyInAnyOrderElementsOf(expected);
        // A fingerprint has a row only where it matters, as ExchangeTest shows.
        withoutRow.removeIf(key -> key.endsWith(".fingerprint"));
        // A gradient's stops are in the row of its colours, as InspectorTest shows.
        assertThat(withoutRow.remove("Plane.stops")).isTrue();
        assertThat(withoutRow)
                .containsExactlyInAnyOrderElementsOf(Stream.concat(COLLECTIONS.stream(), MEANINGLESS.stream())
                        .toList());
        assertThat(fx(document()::isModified)).isFalse();
    }

    private static void addReachable(Class<?> type, Set<Keys> found) {
        Choice choice = Keys.of(type).choice();
        for (Class<?> form : choice == null ? List.of(type) : choice.options()) {
            if (found.add(Keys.of(type, form))) {
                for (KeySpec key : Keys.of(type, form).all()) {
                    ValueType value = Objects.requireNonNullElse(key.type().element(), key.type());
                    if (value.kind() == ValueType.ValueKind.OBJECT) {
                        addReachable(value.javaType(), found);
                    }
                }
            }
        }
    }

    private void visit(FilePath file, Document root, String pointer, Object value) {
        if (value instanceof List<?> items) {
            IntStream.range(0, items.size()).forEach(i -> visit(file, root, pointer + "/" + i, items.get(i)));
        } else if (value instanceof Map<?, ?> named) {
            named.forEach((name, item) -> visit(file, root, Pointers.child(pointer, (String) name), item));
        } else if (value != null && Keys.describes(value)) {
            Keys keys = Keys.of((Record) value);
            boolean first = visited.add(keys);
            if (first) {
                fx(() -> show(file, root, pointer));
            }
            for (KeySpec key : first ? keys.all() : List.<KeySpec>of()) {
                change(file, root, Pointers.child(pointer, key.name()), keys, key);
            }
            keys.all().forEach(key -> visit(file, root, Pointers.child(pointer, key.name()), key.get((Record) value)));
        }
    }

    /** The scene's items are selected, as a user would select them. */
    private void show(FilePath file, Document root, String pointer) {
        Optional<ItemRef> item = root instanceof Scene scene && pointer.matches("/\\w+/\\d+")
                ? ItemRef.fromPointer(scene, pointer)
                : Optional.empty();
        document().select(Selection.of(item.stream().toList()));
        project.inspectedProperty()
                .set(item.isPresent() ? null : new InspectedParts(file, root.getClass(), List.of(pointer)));
    }

    private void change(FilePath file, Document root, String pointer, Keys keys, KeySpec key) {
        Node row = fx(() -> rowOf(key));
        if (row == null) {
            withoutRow.add(keys.type().getSimpleName() + "." + key.name());
            return;
        }
        // A key that many records take in, such as note, has a row in each and is changed in the first.
        if (!changedOnce.add(List.of(key.group(), key.name()))) {
            return;
        }
        Supplier<Document> shown = () -> FileEdits.shown(document(), file, root.getClass());
        Object before = Pointers.get(root, pointer);
        fx(() -> operate(row, () -> !Objects.equals(Pointers.get(shown.get(), pointer), before)));

        Document changed = fx(shown::get);
        assertThat(Pointers.get(changed, pointer)).as(file.fileName() + pointer).isNotEqualTo(before);
        assertThat(DocumentReader.read(file, DocumentWriter.write(changed), root.getClass())
                        .value())
                .as(file.fileName() + pointer + " read back")
                .isEqualTo(changed);
        fx(document()::undo);
        assertThat(fx(shown::get)).as(file.fileName() + pointer + " undone").isEqualTo(root);
    }

    /** The outermost row of a key in the form that shows, with every section open. */
    private Node rowOf(KeySpec key) {
        Node form = ((Pane) inspector.lookup("#forms"))
                .getChildren().stream().filter(Node::isVisible).findFirst().orElseThrow();
        for (Node heading : form.lookupAll(".fold.heading")) {
            if (!((ToggleButton) heading).isSelected()) {
                ((ToggleButton) heading).fire();
            }
        }
        return form.lookupAll("#key-" + key.name().replace("$", "")).stream()
                .filter(row ->
                        row.getParent().getParent().getParent().getParent().equals(form))
                .findFirst()
                .orElse(null);
    }

    /** Tries the row's controls, until one of them changes the value. */
    private void operate(Node row, BooleanSupplier done) {
        for (String selector : List.of(".absent", ".check-box", ".segments .toggle-button", ".chooser", ".add")) {
            for (Node control : row.lookupAll(selector)) {
                // The last line may be the one that is chosen already.
                for (boolean last : selector.equals(".chooser") ? List.of(true, false) : List.of(true)) {
                    if (control.isVisible() && !done.getAsBoolean()) {
                        ((ButtonBase) control).fire();
                        answerPickers(last);
                    }
                }
            }
        }
        for (Node control : row.lookupAll(".text-input")) {
            for (String text : List.of("3", "0.5", "0.25", "64", "#123456", "acorns = 3")) {
                if (!done.getAsBoolean()) {
                    ((TextInputControl) control).setText(text);
                    pressEnter(control);
                }
            }
        }
    }

    /** Takes the last or the first line of each list, or types a new name into an empty one. */
    private static void answerPickers(boolean last) {
        for (Window window : List.copyOf(Window.getWindows())) {
            if (window instanceof Popup && window.getScene().lookup(".picker .list-view") instanceof ListView<?> list) {
                TextInputControl search = (TextInputControl) window.getScene().lookup(".picker .text-field");
                if (search.getPromptText().contains("new name")) {
                    search.setText("other");
                }
                list.getSelectionModel().select(last ? list.getItems().size() - 1 : 0);
                pressEnter(search);
                answerPickers(last);
            }
        }
    }

    private static void pressEnter(Node control) {
        Event.fireEvent(control, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, true, false, true));
    }

    private static <T> List<T> eachForm(Class<T> type) {
        return Keys.of(type).choice().options().stream()
                .map(form -> type.cast(Keys.of(type, form).blank()))
                .toList();
    }

    private static Map<String, Document> samples() {
        State state = State.DEFAULT.withPicture(SHEET);
        Map<String, Document> files = new LinkedHashMap<>();
        files.put("a.scene.json", sampleScene());
        files.put("b.scene.json", Scene.DEFAULT);
        for (String name : List.of("a", "b")) {
            Variant near = Variant.DEFAULT.withId("near").withStates(Map.of("idle", state));
            files.put(name + ".character.json", CharacterSpec.DEFAULT.withVariants(List.of(near)));
        }
        files.put("a.prop.json", new PropTemplate(null, Prop.DEFAULT.withPicture(SHEET)));
        files.put(
                "a.tileset.json",
                Tileset.DEFAULT
                        .withGrid(GridShape.HEXAGONAL)
                        .withKinds(Map.of("a", TileKind.DEFAULT.withPicture(SHEET)))
                        .withSheets(List.of(TileSheet.DEFAULT
                                .withId("sheet")
                                .withPicture(SHEET)
                                .withTiles(Map.of("A1", SheetTile.DEFAULT.withPicture(SHEET)))
                                .withTerrains(List.of(WangSet.DEFAULT.withId("shore"))))));
        files.put(
                "a.game.json",
                GameSpec.DEFAULT
                        .withSavedAs(SavedNames.DEFAULT.withScenes(Map.of("a.scene.json", SavedScene.DEFAULT)))
                        .with()
                        .scene(new FilePath("a.scene.json"))
                        .languages(List.of(Language.DEFAULT.withId("fr")))
                        .menu(MenuSpec.DEFAULT)
                        .theme(ThemeSpec.DEFAULT)
                        .music(List.of(MusicTrack.DEFAULT.withFile(new FilePath("b.wav"))))
                        .items(List.of(InventoryItem.DEFAULT
                                .withId("some")
                                .withPicture(SHEET)
                                .withUses(List.of(ItemUse.DEFAULT.withItem("some")))))
                        .nothingFits(
                                List.of(Action.of(new Effect.OfferReplies(List.of(Reply.DEFAULT.withText("Yes"))))))
                        .build());
        files.put(
                "a.playthrough.json",
                Playthrough.DEFAULT.withScene(new FilePath("a.scene.json")).withSteps(eachForm(Step.class)));
        return files;
    }

    private static Scene sampleScene() {
        List<Plane> planes = new ArrayList<>();
        for (Plane plane : eachForm(Plane.class)) {
            PlaneContent content = plane.content() instanceof PlaneContent.Hills hills
                    ? hills.withScatter(Scatter.DEFAULT.withImages(List.of(new FilePath("one.png"))))
                    : plane.content() instanceof PlaneContent.Image ? new PlaneContent.Image(SHEET) : plane.content();
            planes.add(Plane.of("plane" + planes.size(), content).withRepeat(Axes.X));
        }
        List<Action> actions = eachForm(Action.class).stream()
                .map(action -> References.rewrite(action, named -> named.text().isEmpty() ? "some" : named.text()))
                .map(action -> action.withWhen(Condition.of("lit")))
                .toList();
        List<Point> triangle = List.of(Point.ZERO, new Point(90, 0), new Point(0, 90));
        return Scene.DEFAULT
                .with()
                .size(new Size(1600, 900))
                .camera(CameraSetup.DEFAULT.withAt(new Point(8, 8)))
                .tileOrigin(new Point(8, 8))
                .ramp(Ramp.DEFAULT)
                .planes(planes)
                .props(List.of(
                        Prop.DEFAULT
                                .withId("prop")
                                .withPicture(SHEET)
                                .withSway(Sway.DEFAULT)
                                .withLook(Appearance.DEFAULT.withGrade(Grade.DEFAULT)),
                        Prop.of("other", "one.png", Point.ZERO)))
                .bands(List.of(new Band(0, "near")))
                .actors(List.of(
                        Actor.of("actor", "a.character.json", Point.ZERO).withWander(Wander.DEFAULT)))
                .walk(List.of(WalkArea.DEFAULT.withId("area").withPoints(triangle)))
                .levels(List.of(
                        Level.MAIN.withLayers(List.of(TileLayer.DEFAULT.withId("layer"))),
                        Level.DEFAULT.withId("roof")))
                .links(List.of(Link.DEFAULT.withId("link")))
                .hotspots(List.of(Hotspot.DEFAULT.withId("spot").withActions(actions)))
                .entries(List.of(Entry.DEFAULT.withId("entry")))
                .moods(List.of(MoodPreset.DUSK.mood()))
                .lights(List.of(Light.DEFAULT.withId("light")))
                .shades(List.of(Shade.DEFAULT.withId("shade").withPoints(triangle)))
                .mirrors(List.of(Mirror.DEFAULT.withId("mirror").withPoints(triangle)))
                .emitters(List.of(Emitter.DEFAULT.withId("smoke")))
                .build();
    }
}
