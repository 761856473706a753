package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignA.ARROW_DOWN;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignA.ARROW_UP;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CALL_SPLIT;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CONTENT_DUPLICATE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLUS;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.controls.form.ScriptLine.ScriptPlace;
import dev.groundline.scene.Action;
import dev.groundline.scene.Reply;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows one line of a script. It can be dragged to any other place, into and out of branches and replies too. */
final class ScriptRow {
    /** Deeper lines are indented no further, so that they keep room for their words. */
    private static final int DEEPEST = 8;

    private final ScriptField script;
    private final FoldTitle title;
    private final Button up;
    private final Button down;
    private final Button remove;
    private final Button add;
    private final HBox buttons;
    private final HBox guides = new HBox();
    private final HBox head;
    private final VBox root;
    private ScriptLine line;

    ScriptRow(ScriptField script, ScriptLine first) {
        this.script = script;
        line = first;
        title = new FoldTitle("", false, () -> script.toggle(line.place()));
        title.setWrapText(true);
        up = Widgets.styled(
                Widgets.tool(
                        ARROW_UP,
                        "Move up",
                        () -> script.move(line.place(), line.place().plus(-1))),
                "up");
        down = Widgets.styled(
                Widgets.tool(
                        ARROW_DOWN,
                        "Move down",
                        () -> script.move(line.place(), line.place().plus(2))),
                "down");
        remove = Widgets.styled(Widgets.tool(CLOSE, "Remove", () -> script.remove(line.place())), "remove");
        buttons = Widgets.styled(new HBox(), "line-buttons");
        buttons.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane words = Widgets.stretched(new StackPane(title, buttons));
        words.setAlignment(Pos.TOP_RIGHT);
        add = Widgets.styled(Widgets.tool(PLUS, "Add to this", this::addInside), "add-inside");
        add.setFocusTraversable(true);
        head = Widgets.styled(new HBox(guides, words, add), "script-line");
        root = Widgets.styled(new VBox(head), "script-item");
        title.setOnContextMenuRequested(event -> menu().show(title, event.getScreenX(), event.getScreenY()));
        allowDragging();
    }

    Region root() {
        return root;
    }

    /** {@code form} is given while the line is open. Its list has {@code count} items. */
    void show(ScriptLine next, @Nullable Form form, int count) {
        line = next;
        title.setText(ScriptWords.of(line.item()));
        title.setSelected(form != null);
        title.setDisable(line.item() == null);

        up.setDisable(line.place().index() == 0);
        down.setDisable(line.place().index() == count - 1);
        Widgets.reveal(add, line.inner() != null);
        int indents = Math.min(DEEPEST, line.depth());
        if (guides.getChildren().size() != indents) {
            guides.getChildren()
                    .setAll(Stream.generate(() -> Widgets.styled(new Region(), "indent"))
                            .limit(indents)
                            .toList());
        }
        Widgets.mark(root, "open", form != null);
        Widgets.mark(title, "reply", line.item() instanceof Reply);
        Widgets.mark(title, "keyword", line.inner() != null && !(line.item() instanceof Reply));
        Widgets.fill(root, form == null ? List.of(head) : List.of(head, form.root()));
        Widgets.fill(
                buttons,
                line.item() == null
                        ? List.of()
                        : form == null ? List.of(up, down, remove) : List.of(form.notesButton(), up, down, remove));
    }

    private void addInside() {
        if (line.inner() != null) {
            script.append(head, line.inner());
        }
    }

    private ContextMenu menu() {
        ContextMenu menu = new ContextMenu(
                Widgets.item("Add Before…", PLUS, () -> script.add(head, line.place())),
                Widgets.item(
                        "Add After…", PLUS, () -> script.add(head, line.place().plus(1))),
                Widgets.item("Duplicate", CONTENT_DUPLICATE, () -> script.duplicate(line)));
        if (line.item() instanceof Action action) {
            menu.getItems()
                    .add(Widgets.item("Put Inside an If…", CALL_SPLIT, () -> script.guard(head, line.place(), action)));
        }
        return menu;
    }

    private void allowDragging() {
        title.setUserData(this);
        title.setOnDragDetected(event -> {
            title.disarm();
            title.startFullDrag();
        });
        head.setOnMouseDragOver(event -> mark(landing(event), event));
        head.setOnMouseDragExited(event -> mark(null, event));
        head.setOnMouseDragReleased(event -> {
            ScriptPlace to = landing(event);
            ScriptRow dragged = draggedIn(event);
            mark(null, event);
            if (to != null && dragged != null) {
                script.move(dragged.line.place(), to);
            }
        });
    }

    private void mark(@Nullable ScriptPlace landing, MouseDragEvent event) {
        Widgets.mark(head, "drop-above", landing != null && isAbove(event));
        Widgets.mark(head, "drop-below", landing != null && !isAbove(event));
    }

    /** Before this line, or else first under it, or else after it. Null where the dragged line cannot go there. */
    private @Nullable ScriptPlace landing(MouseDragEvent event) {
        ScriptRow dragged = draggedIn(event);
        if (dragged == null) {
            return null;
        }
        ScriptPlace from = dragged.line.place();
        ScriptPlace inside = line.inner() == null ? null : new ScriptPlace(line.inner(), 0);
        ScriptPlace to = isAbove(event)
                ? line.place()
                : inside != null && script.canMove(from, inside)
                        ? inside
                        : line.place().plus(1);
        return script.canMove(from, to) ? to : null;
    }

    private boolean isAbove(MouseDragEvent event) {
        return line.item() != null && event.getY() < head.getHeight() / 2;
    }

    private @Nullable ScriptRow draggedIn(MouseDragEvent event) {
        return event.getGestureSource() instanceof Node node
                        && node.getUserData() instanceof ScriptRow row
                        && row.script.equals(script)
                        && !row.equals(this)
                ? row
                : null;
    }
}
