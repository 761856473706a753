package dev.groundline.editor.workspace;

import atlantafx.base.theme.Styles;
import dev.groundline.editor.controls.Tooltips;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons and menu items that run a command and show its state. */
public final class CommandControls {
    private CommandControls() {}

    /** A flat icon button with a tooltip that gives the shortcut. Its node id is the command's, with dashes. */
    public static ButtonBase button(Command command) {
        ObservableValue<Boolean> checked = command.checked();
        ButtonBase button = checked == null ? new Button() : toggle(checked);
        button.setId(command.id().replace('.', '-'));
        Ikon icon = command.icon();
        if (icon == null) {
            button.setText(command.label());
        } else {
            button.setGraphic(new FontIcon(icon));
        }
        button.getStyleClass().addAll(Styles.FLAT, "tool-button");
        button.setFocusTraversable(false);
        button.setAccessibleText(command.label());
        String keys = command.shortcutText();
        Tooltips.add(button, command.label().replace("…", "") + (keys.isEmpty() ? "" : "  (" + keys + ")"));
        button.disableProperty().bind(command.enabled().map(enabled -> !enabled));
        button.setOnAction(event -> command.run());
        return button;
    }

    public static MenuItem menuItem(Command command) {
        ObservableValue<Boolean> checked = command.checked();
        MenuItem item = checked == null ? new MenuItem() : checkItem(checked);
        item.setText(command.label());
        item.setMnemonicParsing(false);
        Ikon icon = command.icon();
        if (icon != null) {
            item.setGraphic(new FontIcon(icon));
        }
        command.shortcuts().stream().findFirst().ifPresent(item::setAccelerator);
        item.disableProperty().bind(command.enabled().map(enabled -> !enabled));
        item.setOnAction(event -> command.run());
        return item;
    }

    /** An item for an action that is in no registry. Like a command, it waits for any long edit. */
    public static MenuItem menuItem(String label, Runnable action) {
        return menuItem(new Command("", label, action));
    }

    /** A context menu of the commands with these ids. A dash stands for a line. */
    public static ContextMenu contextMenu(CommandRegistry commands, String... ids) {
        ContextMenu menu = new ContextMenu();
        for (String id : ids) {
            menu.getItems().add(id.equals("-") ? new SeparatorMenuItem() : menuItem(commands.get(id)));
        }
        return menu;
    }

    private static ToggleButton toggle(ObservableValue<Boolean> checked) {
        ToggleButton button = new ToggleButton() {
            @Override
            public void fire() {
                // The command alone decides whether the button looks pressed.
                fireEvent(new ActionEvent());
            }
        };
        button.selectedProperty().bind(checked);
        return button;
    }

    private static CheckMenuItem checkItem(ObservableValue<Boolean> checked) {
        CheckMenuItem item = new CheckMenuItem();
        checked.subscribe(item::setSelected);
        // A click flips the tick by itself, which is wrong where the command leaves the state as it was.
        item.addEventHandler(ActionEvent.ACTION, event -> item.setSelected(checked.getValue()));
        return item;
    }
}
