package dev.groundline.editor.shell;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignK.KEYBOARD_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignM.MAGNIFY;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.stage.Window;

/** The commands that act on the window itself. */
final class WindowCommands {
    private WindowCommands() {}

    static void addTo(Workspace workspace, CommandPalette palette, Window window) {
        CommandRegistry commands = workspace.commands();
        BooleanProperty dark = workspace.settings().flag("dark", true);
        commands.add(new Command("window.theme", "Light or Dark Theme", () -> dark.set(!dark.get()))
                .inMenu(MenuName.WINDOW, "layout"));
        commands.add(new Command("window.next", "Next Scene", () -> turn(workspace, 1))
                .withKeys("Ctrl+Tab")
                .inMenu(MenuName.WINDOW, "scenes")
                .enabledWhen(workspace.hasDocument()));
        commands.add(new Command("window.previous", "Previous Scene", () -> turn(workspace, -1))
                .withKeys("Ctrl+Shift+Tab")
                .inMenu(MenuName.WINDOW, "scenes")
                .enabledWhen(workspace.hasDocument()));
        commands.add(new Command("window.welcome", "Welcome Page", () -> workspace
                        .activeProperty()
                        .set(null))
                .inMenu(MenuName.HELP, "help")
                .enabledWhen(workspace.hasDocument()));
        commands.add(new Command("window.palette", "Find a Command…", palette::show)
                .withIcon(MAGNIFY)
                .withKeys("Shortcut+K", "Shortcut+Shift+P")
                .inMenu(MenuName.HELP, "help"));
        commands.add(new Command("window.keys", "Keyboard Shortcuts", () -> ShortcutList.show(commands, window))
                .withIcon(KEYBOARD_OUTLINE)
                .withKeys("F1")
                .inMenu(MenuName.HELP, "help"));
    }

    private static void turn(Workspace workspace, int step) {
        List<SceneDocument> documents = workspace.documents();
        int index = documents.indexOf(workspace.activeProperty().get());
        workspace.activeProperty().set(documents.get(Math.floorMod(index + step, documents.size())));
    }
}
