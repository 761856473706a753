package dev.groundline.editor.widget;

import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseDragEvent;
import org.jspecify.annotations.Nullable;

/** Lets the rows of a list be dragged above and below each other, with a line where one would land. */
public final class Reordering<T> {
    private final Predicate<Drop<T>> allowed;
    private final Consumer<Drop<T>> dropped;
    private @Nullable T dragged;

    /** A row let go over the upper or the lower half of another. */
    public record Drop<T>(T dragged, T target, boolean above) {}

    public Reordering(Predicate<Drop<T>> allowed, Consumer<Drop<T>> dropped) {
        this.allowed = allowed;
        this.dropped = dropped;
    }

    public void install(ListCell<T> cell) {
        cell.setOnDragDetected(event -> {
            dragged = cell.getItem();
            cell.startFullDrag();
        });
        cell.setOnMouseDragOver(event -> show(cell, dropOn(cell, event)));
        cell.setOnMouseDragExited(event -> show(cell, null));
        cell.setOnMouseDragReleased(event -> {
            Drop<T> drop = dropOn(cell, event);
            dragged = null;
            if (drop != null) {
                dropped.accept(drop);
            }
        });
    }

    private @Nullable Drop<T> dropOn(ListCell<T> cell, MouseDragEvent event) {
        boolean sibling = event.getGestureSource() instanceof ListCell<?> source
                && source.getListView().equals(cell.getListView());
        if (dragged == null || cell.getItem() == null || !sibling) {
            return null;
        }
        Drop<T> drop = new Drop<>(dragged, cell.getItem(), event.getY() < cell.getHeight() / 2);
        return allowed.test(drop) ? drop : null;
    }

    private void show(ListCell<T> cell, @Nullable Drop<T> drop) {
        Controls.mark(cell, "drop-above", drop != null && drop.above());
        Controls.mark(cell, "drop-below", drop != null && !drop.above());
    }
}
