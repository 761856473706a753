package dev.groundline.editor.controls;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Items in a grid that fills its list's width. Only the rows in view have nodes. */
public final class Gallery<T> {
    /** Room for the scroll bar and the cells' padding. */
    private static final int MARGIN = 20;

    private final ListView<List<T>> list;
    private final int itemWidth;
    private final Supplier<GalleryItem<T>> maker;
    private final Set<RowCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private List<T> items = List.of();
    private int columns = 1;

    /** The node of one item, which is used again for others. */
    public interface GalleryItem<T> {
        Region node();

        void show(T item);
    }

    /** Takes over a list. Items are at least {@code itemWidth} wide. */
    public Gallery(ListView<List<T>> list, int itemWidth, Supplier<GalleryItem<T>> maker) {
        this.list = list;
        this.itemWidth = itemWidth;
        this.maker = maker;
        list.getStyleClass().add("gallery");
        list.setCellFactory(view -> new RowCell());
        list.widthProperty().addListener((property, was, width) -> arrange());
        ListViews.leaveKeysToWindow(list);
    }

    public void show(List<T> all) {
        items = all;
        arrange();
    }

    private void arrange() {
        columns = Math.max(1, (int) (list.getWidth() - MARGIN) / itemWidth);
        List<List<T>> rows = IntStream.iterate(0, start -> start < items.size(), start -> start + columns)
                .mapToObj(start -> items.subList(start, Math.min(items.size(), start + columns)))
                .toList();
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        cells.forEach(RowCell::draw);
    }

    private final class RowCell extends ListCell<List<T>> {
        private final HBox line = new HBox();
        private final List<GalleryItem<T>> tiles = new ArrayList<>();

        RowCell() {
            setPrefWidth(0);
            cells.add(this);
        }

        @Override
        protected void updateItem(@Nullable List<T> row, boolean empty) {
            super.updateItem(row, empty);
            draw();
        }

        void draw() {
            List<T> row = Objects.requireNonNullElse(getItem(), List.of());
            List<Node> shown = new ArrayList<>();
            for (T item : row) {
                if (tiles.size() == shown.size()) {
                    tiles.add(maker.get());
                }
                GalleryItem<T> tile = tiles.get(shown.size());
                double width = Math.floor(Math.max(itemWidth, list.getWidth() - MARGIN) / columns);
                tile.node().setMinWidth(width);
                tile.node().setMaxWidth(width);
                tile.show(item);
                shown.add(tile.node());
            }
            Widgets.fill(line, shown);
            setGraphic(row.isEmpty() ? null : line);
        }
    }
}
