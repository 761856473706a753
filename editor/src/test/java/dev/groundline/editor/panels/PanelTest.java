package dev.groundline.editor.panels;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;

/** Drives the panels with the pointer and the keys. */
public abstract class PanelTest extends EditorWindowTest {
    protected final Hands hands = new Hands();

    /** A scene with two props of one picture, at different places. */
    protected Scene twoProps() {
        picture("bush.png", 40, 30, 0xff208040);
        return Scene.DEFAULT.withProps(List.of(
                Prop.of("left", "bush.png", new Point(10, 50)), Prop.of("right", "bush.png", new Point(200, 50))));
    }

    protected void select(ItemKind kind, String... ids) {
        fx(() -> document()
                .select(Selection.of(
                        Arrays.stream(ids).map(id -> new ItemRef(kind, id)).toList())));
        layOut();
    }

    protected void showPanel(String id) {
        fx(() -> workspace.panelRequests().send(id));
        layOut();
    }

    /** Every showing node that a CSS selector matches, in any window, from the top down. */
    protected List<Node> all(String selector) {
        return fx(() -> Window.getWindows().stream()
                .map(window -> laidOut(window.getScene().getRoot()))
                .flatMap(root -> root.lookupAll(selector).stream())
                .filter(PanelTest::isShowing)
                .sorted(Comparator.comparingDouble((Node node) -> onScreen(node).getMinY())
                        .thenComparingDouble(node -> onScreen(node).getMinX()))
                .toList());
    }

    protected Node node(String selector) {
        return node(selector, 0);
    }

    /** Waits for a match, and scrolls it into view. */
    protected Node node(String selector, int index) {
        await(() -> all(selector).size() > index);
        return inView(all(selector).get(index));
    }

    /** Waits for a label or a button with this text under a selector. */
    protected Node text(String under, String text) {
        Supplier<Optional<Node>> found = () -> all(under + " *").stream()
                .filter(node -> node instanceof Labeled label && text.equals(label.getText()))
                .findFirst();
        await(() -> found.get().isPresent());
        return inView(fx(found::get).orElseThrow());
    }

    protected List<String> texts(String selector) {
        return fx(() -> all(selector).stream()
                .map(node -> node instanceof Labeled label ? label.getText() : ((TextInputControl) node).getText())
                .toList());
    }

    protected void click(String selector) {
        hands.click(node(selector));
    }

    /** Replaces a field's text, and presses Enter. */
    protected void enter(Node field, String text) {
        typeOver(field, text);
        hands.push(KeyCode.ENTER);
    }

    protected void typeOver(Node field, String text) {
        hands.click(field);
        fx(((TextInputControl) field)::selectAll);
        hands.write(text);
    }

    /** Picks a line of the open drop-down list. */
    protected void pick(String label) {
        hands.click(text(".picker", label));
    }

    /** Picks an item of a node's context menu. */
    protected void menu(Node node, String label) {
        hands.rightClick(node);
        await(() -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
        hands.click(text(".context-menu", label));
    }

    /** The matches of a selector that are in a state, such as {@code override}. */
    protected List<Node> marked(String selector, String state) {
        return fx(() -> all(selector).stream()
                .filter(node -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state)))
                .toList());
    }

    protected void undo() {
        hands.push(KeyCode.SHORTCUT, KeyCode.Z);
    }

    /** The scene's own props and actors that the canvas shows, from back to front. */
    protected List<String> drawn() {
        return fx(() -> document().world().order().stream()
                .filter(id -> !StandIns.isStandIn(id))
                .toList());
    }

    protected int steps() {
        return fx(() -> document().history().position());
    }

    /** A file of the test's folder as the editor shows it, unsaved edits included. */
    protected <T extends Document> T linked(String name, Class<T> type) {
        return fx(() -> document().linked(FilePath.of(folder.resolve(name)), type));
    }

    protected <T extends Document> T onDisk(String name, Class<T> type) {
        return new Documents(FileSource.DISK)
                .read(FilePath.of(folder.resolve(name)), type)
                .value();
    }

    private Node inView(Node node) {
        fx(() -> {
            for (Node above = node; above != null; above = above.getParent()) {
                if (above instanceof ScrollPane scroller) {
                    double seen = scroller.getViewportBounds().getHeight();
                    double spare = scroller.getContent().getLayoutBounds().getHeight() - seen;
                    double y = scroller.getContent()
                            .sceneToLocal(node.localToScene(0, 0))
                            .getY();
                    scroller.setVvalue(spare <= 0 ? 0 : Pixels.clamp((y - seen / 2) / spare, 0, 1));
                }
            }
        });
        layOut();
        return node;
    }

    private static Parent laidOut(Parent root) {
        root.applyCss();
        root.layout();
        return root;
    }

    private static Bounds onScreen(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private static boolean isShowing(Node node) {
        return node == null || (node.isVisible() && isShowing(node.getParent()));
    }
}
