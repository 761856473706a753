package dev.groundline.editor.controls;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the plain controls of panels, so that they all look alike. */
public final class Widgets {

    private static final List<String> STYLES = Stream.of("panels.css", "fields.css")
            .map(name -> Objects.requireNonNull(Widgets.class.getResource(name)).toExternalForm())
            .toList();

    private Widgets() {}

    /** Gives a panel's root the look that all panels share, and makes each button's accessible text its tooltip. */
    public static <T extends Parent> T panel(T root) {
        root.getStylesheets().addAll(0, STYLES);
        for (Node node : root.lookupAll("*")) {
            if (node instanceof ButtonBase button && button.getAccessibleText() != null) {
                Tooltips.add(button, button.getAccessibleText());
            }
        }
        return styled(root, "panel");
    }

    /** A small button that shows only an icon. */
    public static Button tool(Ikon icon, String hint, Runnable action) {
        Button button = new Button(null, new FontIcon(icon));
        button.getStyleClass().addAll(Styles.FLAT, "mini");
        Tooltips.add(button, hint);
        button.setAccessibleText(hint);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setFocusTraversable(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String text, Ikon icon, Runnable action) {
        Button button = new Button(text, new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static MenuItem item(String text, Ikon icon, Runnable action) {
        MenuItem item = new MenuItem(text, new FontIcon(icon));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    /** The editor's window, for what a command opens over it. */
    public static Window mainWindow() {
        return Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .findFirst()
                .orElseThrow();
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(4, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Lets a node take an equal share of its row, whatever it holds. */
    public static <T extends Region> T stretched(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        node.setMinWidth(0);
        node.setPrefWidth(0);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** Shows a node, or hides it and gives up its room. */
    public static void reveal(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Gives a pane these children, and hides it while it has none. Children that stay keep the focus. */
    public static void fill(Pane pane, List<? extends Node> children) {
        if (!pane.getChildren().equals(children)) {
            pane.getChildren().retainAll(new HashSet<>(children));
            for (int i = 0; i < children.size(); i++) {
                Node child = children.get(i);
                if (i == pane.getChildren().size()
                        || !child.equals(pane.getChildren().get(i))) {
                    pane.getChildren().remove(child);
                    pane.getChildren().add(i, child);
                }
            }
        }
        reveal(pane, !children.isEmpty());
    }

    /** Turns a CSS pseudo-class on or off. */
    public static void mark(Node node, String state, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
    }
}
