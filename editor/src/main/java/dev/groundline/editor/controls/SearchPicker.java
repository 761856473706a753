package dev.groundline.editor.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;

/** A drop-down list that narrows as one types, and can take a name that is not in it yet. */
public final class SearchPicker {
    private static final int ROW_HEIGHT = 26;
    private static final int MOST_ROWS = 13;

    private final List<PickerOption> options;
    private final Function<String, @Nullable PickerOption> invent;
    private final TextField search = new TextField();
    private final ListView<PickerOption> list = new ListView<>();
    private final Popup popup;

    private SearchPicker(
            Node anchor, String prompt, List<PickerOption> options, Function<String, @Nullable PickerOption> invent) {
        this.options = options;
        this.invent = invent;
        search.setPromptText(prompt);
        search.textProperty().addListener(text -> narrow());
        list.setFixedCellSize(ROW_HEIGHT);

        list.setPlaceholder(Widgets.label(options.isEmpty() ? "There are none yet" : "Nothing matches", "faint"));
        list.setPrefWidth(0);
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new OptionCell());
        narrow();
        VBox content = Widgets.styled(new VBox(6, search, list), "picker");
        content.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        popup = Popups.under(anchor, content);
        search.requestFocus();
    }

    /** Opens the list. {@code invent} gives the option, if any, for typed text that is no option's label. */
    public static SearchPicker open(
            Node anchor, String prompt, List<PickerOption> options, Function<String, @Nullable PickerOption> invent) {
        return new SearchPicker(anchor, prompt, options, invent);
    }

    /** Puts text in its field, as if that had been typed. */
    public void type(String text) {
        search.setText(text);
        search.end();
    }

    private void narrow() {
        String typed = search.getText().strip();
        SearchQuery query = new SearchQuery(typed);
        List<PickerOption> found = new ArrayList<>();
        for (PickerOption option : options) {
            boolean outranked = !found.isEmpty() && found.get(0).label().equals(typed);
            if (option.label().equalsIgnoreCase(typed) && !outranked) {
                found.add(0, option);
            } else if (query.matches(option.label(), option.detail())) {
                found.add(option);
            }
        }
        // What was typed comes first, so that Enter never takes a longer name that merely contains it.
        boolean listed = !found.isEmpty() && found.get(0).label().equals(typed);
        PickerOption invented = typed.isEmpty() || listed ? null : invent.apply(typed);
        if (invented != null) {
            found.add(0, invented);
        }
        list.getItems().setAll(found);
        list.setPrefHeight(ROW_HEIGHT * Math.max(1, Math.min(MOST_ROWS, found.size())) + 4);
        list.getSelectionModel().select(typed.isEmpty() && found.size() > 1 ? -1 : 0);
    }

    private void pressed(KeyEvent key) {
        int at = list.getSelectionModel().getSelectedIndex();
        switch (key.getCode()) {
            case DOWN -> highlight(at + 1);
            case UP -> highlight(at - 1);
            case ENTER -> choose(list.getSelectionModel().getSelectedItem());
            case ESCAPE -> popup.hide();
            default -> {
                return;
            }
        }
        key.consume();
    }

    /** Marks the line that Enter takes. */
    public void highlight(int index) {
        if (index >= 0 && index < list.getItems().size()) {
            list.getSelectionModel().select(index);
            list.scrollTo(Math.max(0, index - MOST_ROWS / 2));
        }
    }

    private void choose(@Nullable PickerOption option) {
        if (option != null) {
            popup.hide();
            option.choose().run();
        }
    }

    private final class OptionCell extends ListCell<PickerOption> {
        OptionCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> choose(getItem()));
        }

        @Override
        protected void updateItem(@Nullable PickerOption option, boolean empty) {
            super.updateItem(option, empty);
            if (option == null) {
                setGraphic(null);
                return;
            }
            Label name = new Label(option.label(), option.graphic().get());
            name.setMinWidth(Region.USE_PREF_SIZE);
            setGraphic(Widgets.row(name, Widgets.stretched(Widgets.label(option.detail(), "faint", "trailing"))));
        }
    }
}
