package dev.groundline.editor.shell;

import dev.groundline.editor.controls.Panel;
import dev.groundline.editor.controls.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A row of tabs over the chosen one's panel. A panel is built when it is first shown. */
final class DockPane {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final List<Panel> panels;
    private final Map<String, Node> built = new HashMap<>();
    private final StringProperty chosen;
    private final HBox header = new HBox();
    private final StackPane content = new StackPane();
    private final VBox root = new VBox(header, content);

    /** @param picked hears of each click on a tab, before the tab is chosen */
    DockPane(List<Panel> panels, StringProperty chosen, ObservableValue<Boolean> open, Consumer<Panel> picked) {
        this.panels = panels;
        this.chosen = chosen;
        if (!panels.isEmpty() && !holds(chosen.get())) {
            chosen.set(panels.get(0).id());
        }
        root.getStyleClass().add("dock");
        header.getStyleClass().add("dock-header");
        header.setMinSize(0, Region.USE_PREF_SIZE);
        content.setMinSize(0, 0);
        content.setPrefSize(0, 0);
        VBox.setVgrow(content, Priority.ALWAYS);
        for (Panel panel : panels) {
            Button tab = new Button(panel.title());
            tab.setId("tab-" + panel.id());
            tab.getStyleClass().setAll("dock-tab");
            tab.setFocusTraversable(false);
            tab.setOnAction(event -> picked.accept(panel));
            open.flatMap(isOpen -> chosen.map(id -> isOpen && id.equals(panel.id())))
                    .subscribe(isChosen -> tab.pseudoClassStateChanged(CHOSEN, isChosen));
            panel.needed()
                    .flatMap(needed -> chosen.map(id -> needed || id.equals(panel.id())))
                    .subscribe(shown -> Widgets.reveal(tab, shown));
            header.getChildren().add(tab);
        }
        open.flatMap(isOpen -> chosen.map(id -> isOpen ? id : "")).subscribe(this::show);
    }

    VBox node() {
        return root;
    }

    HBox header() {
        return header;
    }

    Region content() {
        return content;
    }

    StringProperty chosen() {
        return chosen;
    }

    boolean holds(String id) {
        return panels.stream().anyMatch(panel -> panel.id().equals(id));
    }

    /** Goes back to the first panel, where the chosen one is not needed. */
    void leaveUnneeded() {
        if (panels.stream()
                .anyMatch(panel ->
                        panel.id().equals(chosen.get()) && !panel.needed().getValue())) {
            chosen.set(panels.get(0).id());
        }
    }

    private void show(String id) {
        content.getChildren()
                .setAll(panels.stream()
                        .filter(panel -> panel.id().equals(id))
                        .map(panel -> built.computeIfAbsent(
                                id, unused -> panel.content().get()))
                        .toList());
    }
}
