package dev.groundline.editor.shell;

import dev.groundline.editor.controls.DialogLayout;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.MenuName;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Lists every shortcut, menu by menu. */
final class ShortcutList {
    private static final double HEIGHT = 520;

    private ShortcutList() {}

    static void show(CommandRegistry commands, Window owner) {
        FlowPane columns = new FlowPane(Orientation.VERTICAL, 28, 3);
        columns.setPrefWrapLength(HEIGHT);
        for (MenuName menu : MenuName.values()) {
            List<Node> rows = commands.all().stream()
                    .filter(command ->
                            command.menu() == menu && !command.shortcuts().isEmpty())
                    .map(ShortcutList::rowOf)
                    .toList();
            if (!rows.isEmpty()) {
                Label heading = new Label(menu.title());
                heading.getStyleClass().add("heading");
                VBox group = new VBox(3, heading);
                group.getChildren().addAll(rows);
                columns.getChildren().add(group);
            }
        }
        Dialog<ButtonType> dialog = DialogLayout.create(owner, "Keyboard Shortcuts", columns, ButtonType.CLOSE);
        dialog.getDialogPane().getStyleClass().add("key-sheet");
        dialog.show();
    }

    private static Node rowOf(Command command) {
        Label keys = new Label(command.shortcutText());
        keys.getStyleClass().add("keys");
        BorderPane row =
                new BorderPane(null, null, keys, null, new Label(command.label().replace("…", "") + "   "));
        row.setMaxWidth(Double.MAX_VALUE);
        return row;
    }
}
