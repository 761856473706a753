package dev.groundline.editor.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Dialogs that all look alike: a heading, some content and a row of buttons. */
public final class DialogLayout {
    private DialogLayout() {}

    /** A dialog over a window, whose style it takes. It answers with the button that was pressed. */
    public static Dialog<ButtonType> create(Window owner, String heading, Node content, ButtonType... buttons) {
        Label title = new Label(heading);
        title.getStyleClass().add("sheet-title");
        title.setWrapText(true);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        Runnable restore = sizeRestorer(owner);
        dialog.showingProperty().addListener((property, before, showing) -> {
            if (!showing) {
                restore.run();
            }
        });
        dialog.setTitle("Groundline");
        DialogPane pane = dialog.getDialogPane();
        pane.setContent(new VBox(10, title, content));
        pane.getButtonTypes().addAll(buttons);
        for (ButtonType type : buttons) {
            Button button = (Button) pane.lookupButton(type);
            button.setMnemonicParsing(false);
            ButtonBar.setButtonUniformSize(button, false);
        }
        pane.setMinHeight(Region.USE_PREF_SIZE);
        return dialog;
    }

    /** Shows a dialog, and hands on the button that closes it, unless that is Cancel. */
    public static void show(Dialog<ButtonType> dialog, Consumer<ButtonType> then) {
        dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult())
                .filter(pressed -> !pressed.getButtonData().isCancelButton())
                .ifPresent(then));
        dialog.show();
    }

    /** Shows any number of messages, where they can be scrolled and copied. */
    public static void list(Window owner, String heading, List<String> messages) {
        TextArea text = new TextArea(String.join("\n\n", messages));
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefSize(560, 320);
        create(owner, heading, text, ButtonType.CLOSE).show();
    }

    /** GTK fixes a window's size while a dialog blocks it, and some window managers then stop maximizing it. */
    public static Runnable sizeRestorer(Window owner) {
        return owner instanceof Stage stage && stage.isMaximized()
                ? () -> Platform.runLater(() -> stage.setMaximized(true))
                : () -> {};
    }

    /** Text that wraps at a dialog's width. */
    public static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.getStyleClass().add("paragraph");
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }
}
