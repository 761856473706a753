package dev.groundline.editor.shell;

import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.SearchQuery;
import dev.groundline.editor.io.RecentFiles;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Signal;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds a command or a recent scene by a few typed letters. */
final class CommandPalette {
    private static final double ROW_HEIGHT = 28;
    private static final int MOST_ROWS = 12;

    private final CommandRegistry commands;
    private final Signal<FilePath> openRequests;
    private final RecentFiles recent;
    private final StackPane host;
    private @Nullable Parent overlay;
    private @Nullable Node focusedBefore;

    @FXML
    private TextField query;

    @FXML
    private ListView<Command> matches;

    CommandPalette(CommandRegistry commands, Signal<FilePath> openRequests, RecentFiles recent, StackPane host) {
        this.commands = commands;
        this.openRequests = openRequests;
        this.recent = recent;
        this.host = host;
    }

    void show() {
        if (overlay == null) {
            overlay = build();
        }
        if (!host.getChildren().contains(overlay)) {
            focusedBefore = host.getScene().getFocusOwner();
            host.getChildren().add(overlay);
        }
        query.clear();
        search("");
        query.requestFocus();
    }

    private Parent build() {
        Parent built = Fxml.load(this, Parent.class);
        built.setOnMousePressed(event -> {
            if (built.equals(event.getTarget())) {
                hide();
            }
        });
        built.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        query.textProperty().addListener((property, before, text) -> search(text));
        matches.setFixedCellSize(ROW_HEIGHT);
        matches.setCellFactory(list -> new PaletteRow());
        matches.setOnMouseClicked(event -> runChosen());
        return built;
    }

    private void steer(KeyEvent event) {
        int chosen = matches.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case ESCAPE -> hide();
            case ENTER -> runChosen();
            case DOWN, TAB -> choose(chosen + 1);
            case UP -> choose(chosen - 1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void choose(int index) {
        int wrapped = Math.floorMod(index, Math.max(1, matches.getItems().size()));
        matches.getSelectionModel().select(wrapped);
        matches.scrollTo(Math.max(0, wrapped - MOST_ROWS / 2));
    }

    private void search(String text) {
        SearchQuery search = new SearchQuery(text);
        String start = text.strip().toLowerCase(Locale.ROOT);
        Stream<Command> scenes = recent.list().stream()
                .map(file -> new Command("recent", "Open " + file.fileName(), () -> openRequests.send(file)));
        List<Command> found = Stream.concat(commands.all().stream(), scenes)
                .filter(command -> command.enabled().getValue() && search.matches(command.label(), placeOf(command)))
                .sorted(Comparator.comparing((Command command) ->
                                !command.label().toLowerCase(Locale.ROOT).startsWith(start))
                        .thenComparing(command -> !search.matches(command.label())))
                .toList();
        matches.getItems().setAll(found);
        matches.setPrefHeight(ROW_HEIGHT * Pixels.clamp(found.size(), 1, MOST_ROWS) + 2);
        choose(0);
    }

    private void runChosen() {
        Command chosen = matches.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            hide();
            chosen.run();
        }
    }

    private void hide() {
        host.getChildren().remove(overlay);
        if (focusedBefore != null) {
            focusedBefore.requestFocus();
        }
    }

    private static String placeOf(Command command) {
        MenuName menu = command.menu();
        return menu == null ? "" : menu.title();
    }

    private static final class PaletteRow extends ListCell<Command> {
        @Override
        protected void updateItem(@Nullable Command command, boolean empty) {
            super.updateItem(command, empty);
            if (command == null || empty) {
                setGraphic(null);
                return;
            }
            Ikon icon = command.icon();
            StackPane badge = icon == null ? new StackPane() : new StackPane(new FontIcon(icon));
            badge.setMinWidth(18);
            Label place = new Label(placeOf(command));
            place.getStyleClass().add("muted");
            place.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(place, Priority.ALWAYS);
            Label keys = new Label(command.shortcutText());
            keys.getStyleClass().add("keys");
            keys.setVisible(!command.shortcuts().isEmpty());
            HBox row = new HBox(8, badge, new Label(command.label()), place, keys);
            row.setAlignment(Pos.CENTER_LEFT);
            setGraphic(row);
        }
    }
}
