package dev.groundline.editor.io;

import atlantafx.base.theme.Styles;
import dev.groundline.editor.controls.Bitmaps;
import dev.groundline.editor.controls.Checkers;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.format.Words;
import dev.groundline.pipeline.importing.ImportUnit;
import dev.groundline.pipeline.importing.LayerRole;
import dev.groundline.scene.Pixels;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists a painting's layers from the top down, as a paint program does, and asks what each should become. */
final class ImportForm {
    private static final double THUMBNAIL = 40;
    private static final double ROW_HEIGHT = 48;
    private static final int MOST_ROWS = 8;

    private final Map<String, LayerRole> suggested;
    private final Map<String, LayerRole> chosen = new HashMap<>();
    private final Parent root;

    @FXML
    private ListView<ImportUnit> layers;

    ImportForm(List<ImportUnit> pieces, Map<String, LayerRole> suggested) {
        this.suggested = suggested;
        root = Fxml.load(this, Parent.class);
        layers.setFixedCellSize(ROW_HEIGHT);
        layers.setPrefHeight(ROW_HEIGHT * Pixels.clamp(pieces.size(), 1, MOST_ROWS) + 2);
        layers.setCellFactory(list -> new LayerRow());
        pieces.forEach(piece -> layers.getItems().add(0, piece));
    }

    Node node() {
        return root;
    }

    /** What the form shows, by layer. An empty layer has no role until it is given one. */
    Map<String, LayerRole> roles() {
        Map<String, LayerRole> roles = new HashMap<>();
        layers.getItems().stream()
                .filter(piece -> piece.painted() != null)
                .forEach(piece -> roles.put(piece.layer(), suggested.getOrDefault(piece.layer(), LayerRole.LEFT_OUT)));
        roles.putAll(chosen);
        return roles;
    }

    private Node rowOf(ImportUnit piece) {
        ImageView picture = new ImageView(Bitmaps.imageOf(piece.thumbnail()));
        picture.setPreserveRatio(true);
        picture.setFitWidth(THUMBNAIL);
        picture.setFitHeight(THUMBNAIL);
        StackPane frame = new StackPane(picture);
        frame.setBackground(Background.fill(Checkers.PAINT));
        frame.setMinSize(THUMBNAIL, THUMBNAIL);
        frame.setMaxSize(THUMBNAIL, THUMBNAIL);
        VBox words = new VBox(1, new Label(piece.layer()));
        words.setAlignment(Pos.CENTER_LEFT);
        words.setPrefWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        remarkOn(piece).ifPresent(text -> {
            Label remark = new Label(text);
            remark.getStyleClass().add(piece.warnings().isEmpty() ? "muted" : Styles.WARNING);
            Tooltips.add(remark, text);
            words.getChildren().add(remark);
        });
        HBox row = new HBox(10, frame, words, choiceFor(piece));
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private Node choiceFor(ImportUnit piece) {
        HBox buttons = new HBox();
        buttons.setAlignment(Pos.CENTER);
        ToggleGroup group = new ToggleGroup();
        for (LayerRole role : LayerRole.values()) {
            ToggleButton button = new ToggleButton(nameOf(role));
            button.getStyleClass().setAll("role");
            button.setId(Words.word(role) + "-" + layers.getItems().indexOf(piece));
            button.setToggleGroup(group);
            button.setSelected(chosen.getOrDefault(piece.layer(), suggested.get(piece.layer())) == role);
            button.setOnAction(event -> {
                button.setSelected(true);
                chosen.put(piece.layer(), role);
            });
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    private static Optional<String> remarkOn(ImportUnit piece) {
        return piece.warnings().stream()
                .findFirst()
                .or(() -> Optional.ofNullable(piece.painted() == null ? "Empty" : piece.visible() ? null : "Hidden"));
    }

    private static String nameOf(LayerRole role) {
        return switch (role) {
            case BACK_PLANE -> "Back plane";
            case PROP -> "Prop";
            case FRONT_PLANE -> "Front plane";
            case LEFT_OUT -> "Leave out";
        };
    }

    private final class LayerRow extends ListCell<ImportUnit> {
        @Override
        protected void updateItem(@Nullable ImportUnit piece, boolean empty) {
            super.updateItem(piece, empty);
            setGraphic(piece == null || empty ? null : rowOf(piece));
        }
    }
}
