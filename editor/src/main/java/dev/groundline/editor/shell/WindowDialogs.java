package dev.groundline.editor.shell;

import atlantafx.base.theme.Styles;
import dev.groundline.editor.controls.DialogLayout;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.platform.OperatingSystem;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the user with real dialogs, and with the system's own file choosers. */
public final class WindowDialogs implements Dialogs {
    private static final int LONGEST_UNSCROLLED = 800;
    private static final int MOST_LINES_UNSCROLLED = 16;

    private final Window owner;

    public WindowDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseFile(String title, FileType type, Path folder) {
        FileChooser chooser = chooser(title, type, folder);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        return choose(chooser::showOpenDialog);
    }

    @Override
    public Optional<Path> chooseNewFile(String title, FileType type, Path suggestion) {
        FileChooser chooser = chooser(title, type, suggestion.toAbsolutePath().resolveSibling(""));
        chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
        return choose(chooser::showSaveDialog).flatMap(typed -> {
            Path file = type.withEnding(typed);
            // The chooser has asked only about the name as it was typed.
            boolean free = file.equals(typed) || !Files.exists(file);
            return free || confirmReplacing(file) ? Optional.of(file) : Optional.empty();
        });
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path folder) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existing(folder));
        return choose(chooser::showDialog);
    }

    @Override
    public Optional<String> askText(String title, String label, String initial) {
        TextField field = new TextField(initial);
        Dialog<ButtonType> dialog = DialogLayout.create(
                owner, title, new VBox(6, DialogLayout.paragraph(label), field), ButtonType.OK, ButtonType.CANCEL);
        dialog.setOnShown(event -> Platform.runLater(field::requestFocus));
        return dialog.showAndWait().filter(ButtonType.OK::equals).map(ok -> field.getText());
    }

    @Override
    public Optional<String> ask(String question, String detail, String... choices) {
        List<ButtonType> buttons = new ArrayList<>();
        for (String choice : choices) {
            buttons.add(new ButtonType(
                    choice, buttons.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT));
        }
        buttons.add(ButtonType.CANCEL);
        return DialogLayout.create(owner, question, scrolling(detail), buttons.toArray(ButtonType[]::new))
                .showAndWait()
                .filter(button -> !button.equals(ButtonType.CANCEL))
                .map(ButtonType::getText);
    }

    @Override
    public <T> Optional<T> waitFor(String title, Supplier<T> work) {
        return ProgressDialog.on(owner, title, work);
    }

    @Override
    public boolean browse(URI address) {
        try {
            new ProcessBuilder(OperatingSystem.current().fileManager(), address.toString())
                    .inheritIO()
                    .start();
            return true;
        } catch (IOException noSuchProgram) {
            return false;
        }
    }

    @Override
    public void error(String what, String why) {
        DialogLayout.create(owner, what, scrolling(why), ButtonType.OK).show();
    }

    /** Text of any length, which never pushes a dialog's buttons off the screen. */
    private static Node scrolling(String text) {
        Label paragraph = DialogLayout.paragraph(text);
        if (text.length() <= LONGEST_UNSCROLLED && text.lines().count() <= MOST_LINES_UNSCROLLED) {
            return paragraph;
        }
        ScrollPane pane = new ScrollPane(paragraph);
        pane.setFitToWidth(true);
        pane.setPrefSize(560, 320);
        return pane;
    }

    private Optional<Path> choose(Function<Window, @Nullable File> chooser) {
        Runnable restore = DialogLayout.sizeRestorer(owner);
        File chosen = chooser.apply(owner);
        restore.run();
        return Optional.ofNullable(chosen).map(File::toPath);
    }

    private boolean confirmReplacing(Path file) {
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.LEFT);
        Label detail = DialogLayout.paragraph("A file of that name is already there.");
        Dialog<ButtonType> dialog =
                DialogLayout.create(owner, "Replace " + file.getFileName() + "?", detail, ButtonType.CANCEL, replace);
        // A second Enter after the file chooser must not destroy anything.
        ((Button) dialog.getDialogPane().lookupButton(ButtonType.CANCEL)).setDefaultButton(true);
        dialog.getDialogPane().lookupButton(replace).getStyleClass().add(Styles.DANGER);
        return dialog.showAndWait().filter(replace::equals).isPresent();
    }

    private static FileChooser chooser(String title, FileType type, Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existing(folder));
        // macOS matches only the last ending of a name, and GTK minds letter case.
        boolean mac = OperatingSystem.current() == OperatingSystem.MACOS;
        List<String> patterns = type.endings().stream()
                .map(ending -> "*" + (mac ? ending.substring(ending.lastIndexOf('.')) : ending))
                .flatMap(pattern -> Stream.of(pattern, pattern.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(type.description(), patterns));
        return chooser;
    }

    /** The choosers refuse to start in a folder that is not there. */
    private static @Nullable File existing(Path folder) {
        File nearest = folder.toAbsolutePath().toFile();
        while (nearest != null && !nearest.isDirectory()) {
            nearest = nearest.getParentFile();
        }
        return nearest;
    }
}
