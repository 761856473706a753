package dev.groundline.editor.panels;

import dev.groundline.editor.controls.SearchQuery;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.ParentEdits;
import dev.groundline.editor.document.edit.PlaneEdits;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The outline's rows, and what clicks and drags on them mean. */
final class OutlineModel {
    private static final List<ItemKind> ORDER = List.of(
            ItemKind.PLANE,
            ItemKind.ACTOR,
            ItemKind.PROP,
            ItemKind.MOOD,
            ItemKind.LIGHT,
            ItemKind.EMITTER,
            ItemKind.SHADE,
            ItemKind.MIRROR,
            ItemKind.BAND,
            ItemKind.AREA,
            ItemKind.LINK,
            ItemKind.HOTSPOT,
            ItemKind.ENTRY);

    /** A list that is longer than this comes last, so that it does not bury the others. */
    private static final int LONG_LIST = 200;

    /** These have a heading even while they are empty, to add the first by. */
    private static final Set<ItemKind> ALWAYS =
            EnumSet.of(ItemKind.PLANE, ItemKind.ACTOR, ItemKind.PROP, ItemKind.BAND, ItemKind.AREA, ItemKind.HOTSPOT);

    private final ObjectProperty<ObservableList<OutlineRow>> rows =
            new SimpleObjectProperty<>(FXCollections.emptyObservableList());
    private final Set<ItemKind> folded = EnumSet.noneOf(ItemKind.class);
    private final PropNesting nesting = new PropNesting();
    private SearchQuery search = new SearchQuery("");
    private Scene scene = Scene.DEFAULT;

    /** What decides the rows where there is no search. While it stays the same, they are not made again. */
    private List<Object> shape = List.of();

    private @Nullable OutlineRow anchor;
    private @Nullable OutlineRow cursor;

    List<OutlineRow> rows() {
        return rows.get();
    }

    ObservableValue<ObservableList<OutlineRow>> rowsProperty() {
        return rows;
    }

    Scene scene() {
        return scene;
    }

    boolean isFolded(ItemKind kind) {
        return search.isEmpty() && folded.contains(kind);
    }

    void fold(ItemKind kind, boolean shut) {
        if (shut ? folded.add(kind) : folded.remove(kind)) {
            show(scene);
        }
    }

    boolean isFolded(OutlineRow.Folder folder) {
        return nesting.isFolded(folder.name());
    }

    void toggle(OutlineRow.Folder folder) {
        nesting.fold(folder.name(), !isFolded(folder));
        show(scene);
    }

    /** How many steps a row is indented by. */
    int depthOf(@Nullable OutlineRow row) {
        return search.isEmpty() && row instanceof OutlineRow.Item item && item.kind() == ItemKind.PROP
                ? nesting.depthOf(item.index())
                : 0;
    }

    /** The item of a row, or the props of a folder. */
    List<ItemRef> refsOf(@Nullable OutlineRow row) {
        return row instanceof OutlineRow.Folder folder
                ? nesting.contentsOf(folder.name()).stream()
                        .map(index -> refOf(new OutlineRow.Item(ItemKind.PROP, index)))
                        .filter(Objects::nonNull)
                        .toList()
                : Stream.ofNullable(refOf(row)).toList();
    }

    void search(String typed) {
        search = new SearchQuery(typed);
        shape = List.of();
        show(scene);
    }

    void show(Scene next) {
        scene = next;
        List<Object> now = List.of(
                ORDER.stream().map(kind -> kind.items(next).size()).toList(),
                next.planes().stream().map(Plane::front).toList(),
                Set.copyOf(folded),
                nesting.follow(next.props()));
        if (search.isEmpty() && now.equals(shape)) {
            return;
        }
        shape = now;
        List<OutlineRow> made = new ArrayList<>(search.isEmpty() ? List.of(new OutlineRow.Whole()) : List.of());
        for (ItemKind kind : ORDER.stream()
                .sorted(Comparator.comparing(each -> each.items(next).size() > LONG_LIST))
                .toList()) {
            List<OutlineRow> items = isFolded(kind) ? List.of() : itemsOf(kind);
            if (search.isEmpty() ? ALWAYS.contains(kind) || !kind.items(next).isEmpty() : !items.isEmpty()) {
                made.add(new OutlineRow.Heading(kind));
                made.addAll(items);
            }
        }
        // A list view works through a change row by row, and takes a new list at once.
        rows.set(FXCollections.observableList(made));
    }

    /** The item of a row, or null for any other row. */
    @Nullable
    ItemRef refOf(@Nullable OutlineRow row) {
        return row instanceof OutlineRow.Item item
                        && item.index() < item.kind().items(scene).size()
                ? ItemRef.at(scene, item.kind(), item.index())
                : null;
    }

    /** The index of an item's row, or -1. */
    int indexOf(ItemRef ref) {
        return rows().indexOf(new OutlineRow.Item(ref.kind(), ref.indexIn(scene)));
    }

    /** Makes the arrow keys and ranges start from an item that was selected elsewhere. */
    void startAt(int index) {
        anchor = rows().get(index);
        cursor = anchor;
    }

    /** The selection after a click on a row: the row alone, the row toggled, or the range from the last click. */
    Selection click(Selection now, OutlineRow row, boolean toggle, boolean range) {
        ItemRef ref = refOf(row);
        int from = range ? rows().indexOf(anchor) : -1;
        cursor = row;
        if (from >= 0) {
            int to = rows().indexOf(row);
            return itemsIn(rows().subList(Math.min(from, to), Math.max(from, to) + 1));
        }
        anchor = row;
        if (row instanceof OutlineRow.Folder) {
            return (toggle ? now : Selection.NONE).plus(refsOf(row));
        }
        return ref == null ? Selection.NONE : toggle ? now.toggled(ref) : Selection.of(ref);
    }

    /** The index of the next item's row up or down from the last one reached, or -1. */
    int step(int direction) {
        int index = rows().indexOf(cursor) + direction;
        while (index >= 0 && index < rows().size() && !(rows().get(index) instanceof OutlineRow.Item)) {
            index += direction;
        }
        return index < rows().size() ? index : -1;
    }

    Selection everything() {
        return itemsIn(rows());
    }

    /** The scene after a row is dropped above or below another, or null where it cannot go there. */
    @Nullable
    Scene dropped(OutlineRow dragged, OutlineRow target, boolean above) {
        if (!(dragged instanceof OutlineRow.Item item) || dragged.equals(target) || item.kind() == ItemKind.BAND) {
            return null;
        } else if (item.kind() == ItemKind.PLANE) {
            return search.isEmpty() ? restacked(item, target, above) : null;
        } else if (item.kind() == ItemKind.PROP && folderAt(target) != null && !(target instanceof OutlineRow.Item)) {
            return refiled(item, target);
        } else if (target instanceof OutlineRow.Item other && other.kind() == item.kind()) {
            int gap = other.index() + (above ? 0 : 1);
            Scene moved = Edits.reorder(
                    refiled(item, target),
                    ItemRef.at(scene, item.kind(), item.index()),
                    gap > item.index() ? gap - 1 : gap);
            // The first actor is the player only for want of a named one, and a new order must not change who plays.
            return Objects.equals(moved.playerId(), scene.playerId()) ? moved : moved.withPlayer(scene.playerId());
        }
        return null;
    }

    /** The folder that a prop joins when it is dropped at a row: empty for none, and null where no prop can go. */
    @Nullable
    String folderAt(OutlineRow row) {
        if (row instanceof OutlineRow.Item item && item.kind() == ItemKind.PROP) {
            return Objects.requireNonNullElse(
                    new PropTree(scene.props())
                            .rootOf(scene.props().get(item.index()))
                            .folder(),
                    "");
        }
        return row instanceof OutlineRow.Folder folder
                ? folder.name()
                : row.equals(new OutlineRow.Heading(ItemKind.PROP)) ? "" : null;
    }

    private Scene refiled(OutlineRow.Item dragged, OutlineRow target) {
        String folder = dragged.kind() == ItemKind.PROP ? folderAt(target) : null;
        return folder == null || folder.equals(folderAt(dragged))
                ? scene
                : ParentEdits.intoFolder(scene, refsOf(dragged), folder);
    }

    private @Nullable Scene restacked(OutlineRow.Item plane, OutlineRow target, boolean above) {
        List<OutlineRow> stack = new ArrayList<>(itemsOf(ItemKind.PLANE));
        stack.remove(plane);
        if (!stack.contains(target)) {
            return null;
        }
        int place = stack.indexOf(target) + (above ? 0 : 1);
        Plane under = place < stack.size() && stack.get(place) instanceof OutlineRow.Item next
                ? scene.planes().get(next.index())
                : null;
        boolean front = place <= stack.indexOf(new OutlineRow.ActionLayerRow());
        return PlaneEdits.stack(scene, scene.planes().get(plane.index()), under, front);
    }

    private Selection itemsIn(List<OutlineRow> some) {
        return Selection.of(
                some.stream().map(this::refOf).filter(Objects::nonNull).toList());
    }

    /** Planes come nearest first, as in a paint program. */
    private List<OutlineRow> itemsOf(ItemKind kind) {
        if (kind == ItemKind.PROP && search.isEmpty()) {
            return nesting.rows();
        }
        List<? extends Record> items = kind.items(scene);
        List<OutlineRow> found = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            if (search.isEmpty() || search.matches(OutlineLabels.searched(items.get(i)))) {
                found.add(new OutlineRow.Item(kind, i));
            }
        }
        if (kind == ItemKind.PLANE && !found.isEmpty()) {
            Collections.reverse(found);
            if (search.isEmpty()) {
                found.add(0, new OutlineRow.ActionLayerRow());
            }
            found.sort(Comparator.comparing(row -> row instanceof OutlineRow.Item item
                    ? (scene.planes().get(item.index()).front() ? 0 : 2)
                    : 1));
        }
        return found;
    }
}
