package dev.groundline.editor.shell;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CIRCLE_MEDIUM;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;

import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.io.SceneCloser;
import dev.groundline.editor.workspace.OpenScenes;
import dev.groundline.scene.FilePath;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** A tab for each open scene. A dot marks unsaved work, and the middle button closes a tab. */
final class DocumentTabs {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final OpenScenes scenes;
    private final SceneCloser closing;
    private final Map<SceneDocument, Node> tabs = new HashMap<>();
    private final HBox row = new HBox();

    DocumentTabs(OpenScenes scenes, SceneCloser closing) {
        this.scenes = scenes;
        this.closing = closing;
        row.setId("scene-tabs");
        row.setMinSize(0, Region.USE_PREF_SIZE);
        scenes.onEachDocument(
                opened -> {
                    tabs.put(opened, tabOf(opened));
                    row.getChildren().add(scenes.documents().indexOf(opened), tabs.get(opened));
                },
                closed -> row.getChildren().remove(tabs.remove(closed)));
        scenes.activeProperty()
                .subscribe(active ->
                        tabs.forEach((document, tab) -> tab.pseudoClassStateChanged(CHOSEN, document.equals(active))));
    }

    Node node() {
        return row;
    }

    /** Scenes of one name are told apart by their folders. */
    private String titleOf(SceneDocument document) {
        FilePath file = document.file();
        long namesakes = scenes.documents().stream()
                .filter(open -> open.file().stem().equals(file.stem()))
                .count();
        return namesakes > 1 ? new FilePath(".").from(file).fileName() + "/" + file.stem() : file.stem();
    }

    private Node tabOf(SceneDocument document) {
        Label name = new Label();
        name.textProperty().bind(Bindings.createStringBinding(() -> titleOf(document), scenes.documents()));
        Tooltips.add(name, document.file().value());
        FontIcon mark = new FontIcon();
        Button close = new Button(null, mark);
        close.getStyleClass().setAll("tab-close");
        close.setAccessibleText("Close");
        close.setFocusTraversable(false);
        close.setOnAction(event -> closing.close(document));
        mark.iconCodeProperty().bind(document.modifiedProperty().flatMap(modified -> close.hoverProperty()
                .map(hovered -> modified && !hovered ? CIRCLE_MEDIUM : CLOSE)));
        HBox tab = new HBox(name, close);
        tab.getStyleClass().add("scene-tab");
        tab.setOnMousePressed(event -> {
            if (event.getButton() == MouseButton.MIDDLE) {
                closing.close(document);
            } else {
                scenes.activeProperty().set(document);
            }
        });
        return tab;
    }
}
