package dev.groundline.editor.shell;

import dev.groundline.editor.commands.AddCommands;
import dev.groundline.editor.controls.Panel;
import dev.groundline.editor.controls.Panel.Dock;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.panels.AssetsPanel;
import dev.groundline.editor.panels.FlagsPanel;
import dev.groundline.editor.panels.HistoryPanel;
import dev.groundline.editor.panels.LevelsPanel;
import dev.groundline.editor.panels.MoodsPanel;
import dev.groundline.editor.panels.OutlinePanel;
import dev.groundline.editor.panels.ProblemsPanel;
import dev.groundline.editor.panels.RememberedVisibility;
import dev.groundline.editor.panels.SoloPlane;
import dev.groundline.editor.panels.character.CharacterPanel;
import dev.groundline.editor.panels.character.NewCharacterCommand;
import dev.groundline.editor.panels.inspector.InspectorPanel;
import dev.groundline.editor.panels.inspector.TemplateCommands;
import dev.groundline.editor.panels.tiles.TilesPanel;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The window's panels, and their commands. */
public final class Panels {
    private final Workspace workspace;
    private final Project project;
    private final SoloPlane solo = new SoloPlane();
    private @Nullable OutlinePanel outline;
    private @Nullable InspectorPanel inspector;

    private Panels(Project project) {
        this.project = project;
        workspace = project.workspace();
    }

    /** Registers the commands at once. Each panel is built when it is first shown. */
    public static List<Panel> all(Project project) {
        Workspace workspace = project.workspace();
        Panels panels = new Panels(project);
        panels.addCommands();
        RememberedVisibility.keep(workspace, panels.solo);
        MoodsPanel.showSelectedMoods(workspace);
        return panels.list();
    }

    private List<Panel> list() {
        return List.of(
                new Panel("outline", "Outline", MaterialDesignF.FILE_TREE, Dock.LEFT_TOP, () -> outline()
                        .root()),
                new Panel("levels", "Levels", Icons.of(ItemKind.LEVEL), Dock.LEFT_TOP, () -> new LevelsPanel(workspace)
                                .root())
                        .neededWhen(sceneHas(scene -> scene.levels().size() > 1)),
                new Panel("flags", "Flags", MaterialDesignF.FLAG_OUTLINE, Dock.LEFT_TOP, () -> new FlagsPanel(project)
                        .root()),
                new Panel("assets", "Assets", Icons.of(FileType.IMAGE), Dock.LEFT_BOTTOM, () -> new AssetsPanel(project)
                        .root()),
                new Panel("moods", "Moods", Icons.of(ItemKind.MOOD), Dock.LEFT_BOTTOM, () -> new MoodsPanel(workspace)
                                .root())
                        .neededWhen(sceneHas(scene ->
                                !scene.moods().isEmpty() || !scene.lights().isEmpty())),
                new Panel("inspector", "Inspector", MaterialDesignT.TUNE, Dock.RIGHT, () -> inspector()
                        .root()),
                new Panel("tiles", "Tiles", Icons.of(FileType.TILESET), Dock.RIGHT, () -> new TilesPanel(project)
                                .root())
                        .neededWhen(sceneHas(scene -> scene.tileset() != null)),
                new Panel("history", "History", MaterialDesignH.HISTORY, Dock.RIGHT, () -> new HistoryPanel(workspace)
                        .root()),
                new Panel("problems", "Problems", MaterialDesignA.ALERT_OUTLINE, Dock.BOTTOM, () -> new ProblemsPanel(
                                project)
                        .root()),
                new Panel("character", "Character", Icons.of(ItemKind.ACTOR), Dock.BOTTOM, () -> new CharacterPanel(
                                        project)
                                .root())
                        .neededWhen(sceneHas(scene -> !scene.actors().isEmpty())));
    }

    private ObservableValue<Boolean> sceneHas(Predicate<Scene> test) {
        return workspace
                .ofActive(SceneDocument::committedProperty)
                .map(draft -> test.test(draft.scene()))
                .orElse(false);
    }

    private void addCommands() {
        AddCommands.register(project, new NewCharacterCommand(project)::from);
        TemplateCommands.register(project);
        CommandRegistry commands = workspace.commands();
        commands.add(new Command(
                        "edit.rename",
                        "Rename",
                        () -> show("inspector", () -> inspector().focusName()))
                .withIcon(MaterialDesignR.RENAME_BOX)
                .withKeys("F2")
                .inMenu(MenuName.EDIT, "names")
                .enabledWhen(
                        workspace.ofActive(SceneDocument::selectionProperty).map(selection -> selection
                                .single()
                                .filter(ref -> ref.kind() != ItemKind.BAND)
                                .isPresent())));
        commands.add(new Command(
                        "edit.find",
                        "Find in Outline",
                        () -> show("outline", () -> outline().focusSearch()))
                .withIcon(MaterialDesignM.MAGNIFY)
                .withKeys("Shortcut+F")
                .inMenu(MenuName.EDIT, "names")
                .enabledWhen(workspace.hasDocument()));
    }

    private void show(String panel, Runnable then) {
        workspace.panelRequests().send(panel);
        then.run();
    }

    private OutlinePanel outline() {
        outline = Objects.requireNonNullElseGet(
                outline, () -> new OutlinePanel(workspace, workspace.commands(), workspace.reveals(), solo));
        return outline;
    }

    private InspectorPanel inspector() {
        inspector = Objects.requireNonNullElseGet(inspector, () -> new InspectorPanel(project));
        return inspector;
    }
}
