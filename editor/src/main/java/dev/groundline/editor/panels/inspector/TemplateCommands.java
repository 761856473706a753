package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Prop;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The commands for props that use a template. */
public final class TemplateCommands {
    private TemplateCommands() {}

    public static void register(Project project) {
        Workspace workspace = project.workspace();
        ObservableValue<Boolean> usesOne = workspace.ofActive(
                document -> document.selectionProperty().flatMap(selection -> document.committedProperty()
                        .map(draft -> templateOf(document).isPresent())));
        workspace
                .commands()
                .add(new Command("edit.template", "Edit Template", workspace.onActive(document -> templateOf(document)
                                .ifPresent(project::open)))
                        .withIcon(Icons.of(FileType.PROP))
                        .inMenu(MenuName.EDIT, "templates")
                        .enabledWhen(usesOne));
        workspace
                .commands()
                .add(new Command("edit.followTemplate", "Reset Overrides", workspace.onActive(TemplateCommands::follow))
                        .withIcon(MaterialDesignR.RESTORE)
                        .inMenu(MenuName.EDIT, "templates")
                        .enabledWhen(usesOne));
    }

    /** The located template of the first thing that was selected. */
    private static Optional<FilePath> templateOf(SceneDocument document) {
        return document.selection().refs().stream()
                .findFirst()
                .flatMap(ref -> ref.find(document.scene(), Prop.class))
                .map(Prop::use)
                .map(use -> use.from(document.file()));
    }

    /** Props keep their place in the scene and in the story, and look as the template says. */
    private static void follow(SceneDocument document) {
        document.apply(
                "Reset overrides of " + document.selection().describe(),
                scene -> Edits.update(
                        scene,
                        document.selection().refs(),
                        Prop.class,
                        prop -> prop.use() == null
                                ? prop
                                : Prop.DEFAULT
                                        .with()
                                        .id(prop.id())
                                        .use(prop.use())
                                        .at(prop.at())
                                        .parent(prop.parent())
                                        .folder(prop.folder())
                                        .plane(prop.plane())
                                        .level(prop.level())
                                        .when(prop.when())
                                        .notes(prop.notes())
                                        .build()));
    }
}
