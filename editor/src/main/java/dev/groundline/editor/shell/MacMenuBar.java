package dev.groundline.editor.shell;

import dev.groundline.editor.workspace.Command;
import dev.groundline.platform.OperatingSystem;
import javafx.event.ActionEvent;
import javafx.event.EventDispatcher;
import javafx.event.EventHandler;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * Keeps the menus at the top of a Mac's screen from acting on keys. JavaFX 21 gives a key to the window and then, even
 * if that used it, to those menus (JDK-8087863). It also leaves them up while a dialog has the keyboard. So keys are
 * left to {@link Shortcuts}, and an item runs only if its menu has been opened since the last one.
 */
final class MacMenuBar {
    private final Window window;
    private boolean opened;

    private MacMenuBar(Window window) {
        this.window = window;
    }

    /** Whether the system's own application menu has the command, and takes its key. */
    static boolean provides(Command command) {
        return command.id().equals("file.quit") && OperatingSystem.current() == OperatingSystem.MACOS;
    }

    /** Call it once the bar is in a window, and has its items. */
    static void install(MenuBar bar) {
        MacMenuBar guard = new MacMenuBar(bar.getScene().getWindow());
        guard.watchKeys();
        bar.getMenus().forEach(guard::watch);
    }

    /** A filter would miss the keys that a popup takes. */
    private void watchKeys() {
        EventDispatcher usual = window.getEventDispatcher();
        window.setEventDispatcher((event, tail) -> {
            opened &= event.getEventType() != KeyEvent.KEY_PRESSED;
            return usual.dispatchEvent(event, tail);
        });
    }

    private void watch(Menu menu) {
        menu.addEventHandler(Menu.ON_SHOWING, event -> opened = true);
        for (MenuItem item : menu.getItems()) {
            EventHandler<ActionEvent> action = item.getOnAction();
            if (item instanceof Menu submenu) {
                watch(submenu);
            } else if (item.getAccelerator() != null) {
                item.setOnAction(event -> {
                    if (opened && window.isFocused()) {
                        action.handle(event);
                    }
                });
            }
        }
    }
}
