package dev.groundline.editor.commands;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.MoodEdits;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.PlaneEdits;
import dev.groundline.editor.panels.LevelsModel;
import dev.groundline.editor.project.FileChoices;
import dev.groundline.editor.project.GameFiles;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.project.ItemAdder;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.project.PropPickups;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.PlaneContent.Weather;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The Add menu. The outline finds the commands for a kind by their ids, such as {@code add.plane.hills}. */
public final class AddCommands {
    private static final String PLANES = "Backdrop and Weather";

    private final Project project;
    private final Workspace workspace;

    private AddCommands(Project project) {
        this.project = project;
        workspace = project.workspace();
    }

    /** {@code newCharacter} makes a character of located sheets. */
    public static void register(Project project, BiConsumer<SceneDocument, List<FilePath>> newCharacter) {
        AddCommands commands = new AddCommands(project);
        commands.things(newCharacter);
        commands.planes();
        commands.light();
        commands.story();
        commands.levels();
    }

    private void things(BiConsumer<SceneDocument, List<FilePath>> newCharacter) {
        add(
                "things",
                "prop",
                "Add Prop…",
                Icons.of(ItemKind.PROP),
                document -> pick(
                        document,
                        "Choose a picture or a template",
                        List.of(FileType.IMAGE, FileType.PROP),
                        List.of(),
                        file -> ItemAdder.place(workspace.jobs(), document, List.of(file))));
        Consumer<SceneDocument> character = document -> pick(
                document,
                "Choose the new character's idle sheet",
                List.of(FileType.IMAGE),
                List.of(),
                sheet -> newCharacter.accept(document, List.of(sheet)));
        add(
                "things",
                "actor",
                "Add Actor…",
                Icons.of(ItemKind.ACTOR),
                document -> pick(
                        document,
                        "Choose a character",
                        List.of(FileType.CHARACTER),
                        List.of(new PickerOption("New character from a sheet…", () -> character.accept(document))),
                        file -> ItemAdder.place(workspace.jobs(), document, List.of(file))));
        add("things", "character", "New Character…", MaterialDesignA.ACCOUNT_PLUS_OUTLINE, character);
        add("things", "band", "Add Depth Band", Icons.of(ItemKind.BAND), ItemAdder::band);
        add("things", "drawArea", "Draw Walk Area", Icons.of(ItemKind.AREA), document -> workspace
                .commands()
                .run("tool.area"));
    }

    private void planes() {
        add(
                PLANES,
                "plane.image",
                "Add Picture Plane…",
                Icons.of(ItemKind.PLANE),
                document -> pick(
                        document,
                        "Choose the plane's picture",
                        List.of(FileType.IMAGE),
                        List.of(),
                        file -> ItemAdder.imagePlane(document, file)));
        plane("gradient", "Add Sky", PlaneContent.Gradient.DEFAULT, PlaneEdits::sky);
        plane("hills", "Add Hills", PlaneContent.Hills.DEFAULT, PlaneEdits::hills);
        for (Weather.Kind kind : Weather.Kind.values()) {
            String word = Words.word(kind);
            plane(
                    word,
                    "Add " + Words.capital(word),
                    Weather.DEFAULT.withKind(kind),
                    scene -> PlaneEdits.weather(scene, kind));
        }

        PlaneContent group = PlaneContent.Group.DEFAULT;
        plane("tiles", "Add Tile Plane", PlaneContent.Tiles.DEFAULT, PlaneEdits::tiles);
        plane("group", "Add Group Plane", group, scene -> PlaneEdits.plain(scene, "group", group));
        add(PLANES, "plane.landscape", "Add Whole Landscape", MaterialDesignP.PANORAMA_OUTLINE, this::landscape);
    }

    private void light() {
        add("light", "mood", "Add Mood", Icons.of(ItemKind.MOOD), document -> {
            MoodEdits.add(document, MoodEdits.nextPreset(document.scene()));
            workspace.panelRequests().send("moods");
        });
        register(
                "light",
                "drawLight",
                "Place Light, Smoke, Shade or Mirror",
                Icons.of(ItemKind.LIGHT),
                document -> workspace.commands().run("tool.light"));
    }

    private void story() {
        add("story", "drawHotspot", "Draw Hotspot", Icons.of(ItemKind.HOTSPOT), document -> workspace
                .commands()
                .run("tool.hotspot"));
        onSelected(
                "hotspot.prop", "Add Hotspot on Prop", Icons.of(ItemKind.HOTSPOT), ItemKind.PROP, ItemAdder::hotspotOn);
        onSelected(
                "hotspot.actor",
                "Add Hotspot on Actor",
                MaterialDesignC.CHAT_OUTLINE,
                ItemKind.ACTOR,
                ItemAdder::hotspotOn);
        onSelected(
                "item",
                "Make It an Item to Pick Up",
                MaterialDesignK.KEY_OUTLINE,
                ItemKind.PROP,
                (document, prop) -> PropPickups.add(project, document, prop));
        add("story", "hotspot.start", "Add Opening Actions", MaterialDesignP.PLAY_BOX_OUTLINE, ItemAdder::opening);
        register("story", "drawExit", "Draw Exit", MaterialDesignD.DOOR_OPEN, document -> workspace
                .commands()
                .run("tool.exit"));
        add("story", "entry", "Add Entry", Icons.of(ItemKind.ENTRY), ItemAdder::entry);
        add("story", "game", "Game File…", Icons.of(FileType.GAME), this::game);
    }

    private void onSelected(
            String name, String label, Ikon icon, ItemKind kind, BiConsumer<SceneDocument, ItemRef> action) {
        add("story", name, label, icon, document -> document.selection()
                        .single()
                        .ifPresent(thing -> action.accept(document, thing)))
                .enabledWhen(
                        workspace.ofActive(SceneDocument::selectionProperty).map(selection -> selection
                                .single()
                                .filter(ref -> ref.kind() == kind)
                                .isPresent()));
    }

    private void levels() {
        for (boolean above : List.of(true, false)) {
            String side = above ? "above" : "below";
            // The tool in hand stays, to draw on the new level with.
            register(
                    "levels",
                    "level." + side,
                    "Add Level " + Words.capital(side),
                    MaterialDesignL.LAYERS_PLUS,
                    document -> {
                        new LevelsModel(workspace, document).add(above);
                        workspace.panelRequests().send("levels");
                    });
        }
    }

    /** Time runs, so that it is seen to move. */
    private void landscape(SceneDocument document) {
        ItemAdder.planes(document, PlaneEdits::landscape);
        workspace.commands().check("view.time");
    }

    /** Opens the story's game file, or else starts one at this scene. */
    private void game(SceneDocument document) {
        GameFiles games = new GameFiles(project, document);
        games.find()
                .map(GameFiles.LocatedGame::file)
                .or(() -> workspace
                        .dialogs()
                        .chooseNewFile(
                                "New Game File",
                                FileType.GAME,
                                games.suggestion().toPath())
                        .map(FilePath::of)
                        .map(file -> {
                            document.applyDraft(
                                    "Add " + file.fileName(), draft -> draft.withFile(file, games.fresh(file)));
                            return file;
                        }))
                .ifPresent(project::open);
    }

    private void plane(String name, String label, PlaneContent like, UnaryOperator<Scene> edit) {
        add(PLANES, "plane." + name, label, Icons.of(like), document -> ItemAdder.planes(document, edit));
    }

    private Command add(String group, String name, String label, Ikon icon, Consumer<SceneDocument> action) {
        // What is added is selected, and only the Select tool shows every kind's handles.
        Consumer<SceneDocument> selecting = document -> workspace.commands().run("tool.select");
        return register(group, name, label, icon, selecting.andThen(action));
    }

    private Command register(String group, String name, String label, Ikon icon, Consumer<SceneDocument> action) {
        Command command = new Command("add." + name, label, workspace.onActive(action))
                .withIcon(icon)
                .enabledWhen(workspace.hasDocument());
        return workspace
                .commands()
                .add(
                        group.equals(PLANES)
                                ? command.inSubmenu(MenuName.ADD, group)
                                : command.inMenu(MenuName.ADD, group));
    }

    private void pick(
            SceneDocument document,
            String question,
            List<FileType> types,
            List<PickerOption> leading,
            Consumer<FilePath> chosen) {
        new FileChoices(project, question, document.file(), types)
                .open(Widgets.mainWindow().getScene().getRoot(), leading, chosen);
    }
}
