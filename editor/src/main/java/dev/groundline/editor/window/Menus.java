package dev.groundline.editor.window;

import dev.groundline.editor.command.Command;
import dev.groundline.editor.command.CommandControls;
import dev.groundline.editor.command.MenuName;
import dev.groundline.editor.files.RecentFiles;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Makes the menu bar from the commands. */
final class Menus {
    private Menus() {}

    static void fill(MenuBar bar, Workspace workspace, RecentFiles recent) {
        bar.setUseSystemMenuBar(true);
        for (MenuName name : MenuName.values()) {
            Map<String, List<MenuItem>> groups = new LinkedHashMap<>();
            for (Command command : workspace.commands().all()) {
                if (command.menu() == name) {
                    List<MenuItem> group = groups.computeIfAbsent(command.group(), unused -> new ArrayList<>());
                    group.add(CommandControls.menuItem(command));
                    if (command.id().equals("file.open")) {
                        group.add(recentMenu(workspace, recent));
                    }
                }
            }
            Menu menu = new Menu(name.mnemonic());
            for (List<MenuItem> group : groups.values()) {
                if (!menu.getItems().isEmpty()) {
                    menu.getItems().add(new SeparatorMenuItem());
                }
                menu.getItems().addAll(group);
            }
            if (!groups.isEmpty()) {
                bar.getMenus().add(menu);
            }
        }
    }

    private static Menu recentMenu(Workspace workspace, RecentFiles recent) {
        Menu menu = new Menu("Open Recent");
        Runnable refill = () -> {
            List<FilePath> files = recent.list();
            menu.setDisable(files.isEmpty());
            menu.getItems().clear();
            files.forEach(file -> menu.getItems()
                    .add(item(file.value(), () -> workspace.openRequests().send(file))));
            menu.getItems().addAll(new SeparatorMenuItem(), item("Clear This List", recent::clear));
        };
        recent.onChange(refill);
        refill.run();
        return menu;
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
