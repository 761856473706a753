package dev.groundline.editor.io;

import dev.groundline.editor.controls.DialogLayout;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.pipeline.export.Exporter;
import dev.groundline.scene.FilePath;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextField;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.stage.Window;

/** Asks what to export, as what, and where. */
final class ExportForm {
    private final Dialogs dialogs;
    private final FilePath scene;
    private final Parent root;

    @FXML
    private ChoiceBox<String> start;

    @FXML
    private ToggleGroup target;

    @FXML
    private TextField folder;

    /** The answers. */
    record Order(FilePath start, Path folder, Exporter.Target target) {}

    /** {@code games} are the located game files that the export may start from, besides the scene. */
    ExportForm(Dialogs dialogs, FilePath scene, List<FilePath> games, Order usual) {
        this.dialogs = dialogs;
        this.scene = scene;
        root = Fxml.load(this, Parent.class);
        start.getItems().add(scene.fileName());
        games.forEach(game -> start.getItems().add(game.relativeTo(scene).value()));
        start.setValue(usual.start().relativeTo(scene).value());

        String near = FilePath.of(usual.folder()).relativeTo(scene).value();
        folder.setText(near.startsWith("..") ? usual.folder().toString() : near);
        target.getToggles().forEach(toggle -> toggle.setSelected(targetOf(toggle) == usual.target()));
    }

    /** @param savesFirst whether there is unsaved work, which the button then owns up to saving */
    void show(Window owner, boolean savesFirst, Consumer<Order> then) {
        ButtonType go = new ButtonType(savesFirst ? "Save and Export" : "Export", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = DialogLayout.create(owner, "Export the game", root, go, ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(go)
                .disableProperty()
                .bind(folder.textProperty().map(text -> typedFolder().isEmpty()));
        DialogLayout.show(dialog, pressed -> {
            FilePath first = new FilePath(start.getValue()).from(scene);
            then.accept(new Order(first, typedFolder().orElseThrow(), targetOf(target.getSelectedToggle())));
        });
    }

    @FXML
    void browse() {
        dialogs.chooseFolder("Export To", typedFolder().orElse(scene.toPath()))
                .ifPresent(chosen -> folder.setText(chosen.toString()));
    }

    /** A relative folder is taken from the scene's. */
    private Optional<Path> typedFolder() {
        try {
            return Optional.of(folder.getText().strip())
                    .filter(text -> !text.isEmpty())
                    .map(text -> scene.toPath().resolveSibling(text).normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static Exporter.Target targetOf(Toggle toggle) {
        return Exporter.Target.valueOf((String) toggle.getUserData());
    }
}
