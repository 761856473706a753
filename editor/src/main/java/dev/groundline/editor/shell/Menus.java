package dev.groundline.editor.shell;

import static dev.groundline.editor.workspace.CommandControls.menuItem;

import dev.groundline.editor.io.RecentFiles;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Signal;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Makes the menu bar from the commands. */
final class Menus {
    private Menus() {}

    /** Adds the menus' titles. The result adds their items, which can wait until the window is up. */
    static Runnable fill(MenuBar bar, CommandRegistry commands, Signal<FilePath> openRequests, RecentFiles recent) {
        bar.setUseSystemMenuBar(true);
        Map<MenuName, Menu> menus = new EnumMap<>(MenuName.class);
        Arrays.stream(MenuName.values()).forEach(name -> menus.put(name, new Menu(name.mnemonic())));
        bar.getMenus().addAll(menus.values());
        return () -> {
            menus.forEach((name, menu) -> menu.getItems().setAll(itemsOf(name, commands, openRequests, recent)));
            if (OperatingSystem.current() == OperatingSystem.MACOS) {
                MacMenuBar.install(bar);
            }
        };
    }

    private static List<MenuItem> itemsOf(
            MenuName name, CommandRegistry commands, Signal<FilePath> openRequests, RecentFiles recent) {
        Map<String, List<MenuItem>> groups = new LinkedHashMap<>();
        Map<String, Menu> submenus = new TreeMap<>();
        for (Command command : commands.all()) {
            if (command.menu() == name && !MacMenuBar.provides(command)) {
                List<MenuItem> group = command.isNested()
                        ? submenus.computeIfAbsent(command.group(), title -> new Menu(title))
                                .getItems()
                        : groups.computeIfAbsent(command.group(), unused -> new ArrayList<>());
                group.add(menuItem(command));
                if (command.id().equals("file.open")) {
                    group.add(recentMenu(openRequests, recent));
                }
            }
        }
        if (!submenus.isEmpty()) {
            groups.put("submenus", List.copyOf(submenus.values()));
        }
        List<MenuItem> items = new ArrayList<>();
        for (List<MenuItem> group : groups.values()) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.addAll(group);
        }
        return items;
    }

    private static Menu recentMenu(Signal<FilePath> openRequests, RecentFiles recent) {
        Menu menu = new Menu("Open Recent");
        Runnable refill = () -> {
            List<FilePath> files = recent.list();
            menu.setDisable(files.isEmpty());
            menu.getItems().clear();
            files.forEach(file -> menu.getItems().add(menuItem(file.value(), () -> openRequests.send(file))));
            menu.getItems().addAll(new SeparatorMenuItem(), menuItem("Clear This List", recent::clear));
        };
        recent.onChange(refill);
        refill.run();
        return menu;
    }
}
