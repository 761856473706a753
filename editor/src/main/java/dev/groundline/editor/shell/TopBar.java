package dev.groundline.editor.shell;

import atlantafx.base.theme.Styles;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandControls;
import dev.groundline.editor.workspace.CommandRegistry;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;

/** The buttons beside the menus. */
final class TopBar {
    private TopBar() {}

    static void fill(HBox left, HBox right, CommandRegistry commands) {
        for (String id : List.of("-", "file.newFromImage", "file.open", "file.save", "-", "edit.undo", "edit.redo")) {
            left.getChildren()
                    .add(
                            id.equals("-")
                                    ? new Separator(Orientation.VERTICAL)
                                    : CommandControls.button(commands.get(id)));
        }
        Command palette = commands.get("window.palette");
        right.getChildren().add(labelled(palette, "Find a command   " + palette.shortcutText(), "finder"));
        right.getChildren().add(new Separator(Orientation.VERTICAL));
        right.getChildren().add(labelled(commands.get("play.story"), "Story", "wide"));
        right.getChildren().add(labelled(commands.get("play.preview"), "Preview", "wide"));

        ButtonBase play = labelled(commands.get("play.run"), "Play", "wide");
        play.getStyleClass().removeAll(Styles.FLAT, "tool-button");
        play.getStyleClass().add(Styles.ACCENT);
        right.getChildren().add(play);
    }

    private static ButtonBase labelled(Command command, String text, String style) {
        ButtonBase button = CommandControls.button(command);
        button.setText(text);
        button.setMinWidth(ButtonBase.USE_PREF_SIZE);
        button.getStyleClass().add(style);
        return button;
    }
}
