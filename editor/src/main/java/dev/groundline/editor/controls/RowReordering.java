package dev.groundline.editor.controls;

import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Lets the rows of a list be dragged above and below each other, with a line where one would land. The list scrolls at its edges. */
public final class RowReordering<T> {
    private final Predicate<RowDrop<T>> allowed;
    private final Consumer<RowDrop<T>> dropped;
    private @Nullable T dragged;
    private @Nullable EdgeScroll scroll;
    private @Nullable ListCell<T> lined;

    /** A row let go over the upper or the lower half of another. */
    public record RowDrop<T>(T dragged, T target, boolean above) {}

    public RowReordering(Predicate<RowDrop<T>> allowed, Consumer<RowDrop<T>> dropped) {
        this.allowed = allowed;
        this.dropped = dropped;
    }

    public void install(ListCell<T> cell) {
        cell.setOnDragDetected(event -> {
            dragged = cell.getItem();
            scroll = dragged == null ? null : new EdgeScroll(cell.getListView(), this::hideLine);
            cell.startFullDrag();
        });
        cell.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> {
            if (scroll != null) {
                scroll.follow(event.getSceneY());
            }
        });
        cell.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (scroll != null) {
                scroll.stop();
                scroll = null;
            }
        });
        cell.setOnMouseDragOver(event -> show(cell, dropOn(cell, event)));
        cell.setOnMouseDragExited(event -> show(cell, null));
        cell.setOnMouseDragReleased(event -> {
            RowDrop<T> drop = dropOn(cell, event);
            dragged = null;
            if (drop != null) {
                dropped.accept(drop);
            }
        });
    }

    private @Nullable RowDrop<T> dropOn(ListCell<T> cell, MouseDragEvent event) {
        boolean sibling = event.getGestureSource() instanceof ListCell<?> source
                && source.getListView().equals(cell.getListView());
        if (dragged == null || cell.getItem() == null || !sibling) {
            return null;
        }
        RowDrop<T> drop = new RowDrop<>(dragged, cell.getItem(), event.getY() < cell.getHeight() / 2);
        return allowed.test(drop) ? drop : null;
    }

    /** A cell that has scrolled is no longer under the pointer, and may soon show another row. */
    private void hideLine() {
        if (lined != null) {
            show(lined, null);
        }
    }

    private void show(ListCell<T> cell, @Nullable RowDrop<T> drop) {
        lined = drop == null ? null : cell;
        Widgets.mark(cell, "drop-above", drop != null && drop.above());
        Widgets.mark(cell, "drop-below", drop != null && !drop.above());
    }
}
