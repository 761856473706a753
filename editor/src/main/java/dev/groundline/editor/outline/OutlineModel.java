package dev.groundline.editor.outline;

import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.PlaneEdits;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.widget.Search;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The outline's rows, and what clicks and drags on them mean. */
final class OutlineModel {
    private static final List<Kind> ORDER =
            List.of(Kind.PLANE, Kind.ACTOR, Kind.PROP, Kind.BAND, Kind.AREA, Kind.LINK, Kind.HOTSPOT, Kind.ENTRY);

    /** A list that is longer than this comes last, so that it does not bury the others. */
    private static final int LONG_LIST = 200;

    /** These have a heading even while they are empty, to add the first by. */
    private static final Set<Kind> ALWAYS = EnumSet.complementOf(EnumSet.of(Kind.LINK, Kind.ENTRY));

    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final Set<Kind> folded = EnumSet.noneOf(Kind.class);
    private Search search = new Search("");
    private Scene scene = Scene.DEFAULT;

    /** What decides the rows where there is no search. While it stays the same, they are not made again. */
    private List<Object> shape = List.of();

    private @Nullable Row anchor;
    private @Nullable Row cursor;

    ObservableList<Row> rows() {
        return rows;
    }

    Scene scene() {
        return scene;
    }

    boolean isFolded(Kind kind) {
        return search.isEmpty() && folded.contains(kind);
    }

    void fold(Kind kind, boolean shut) {
        if (shut ? folded.add(kind) : folded.remove(kind)) {
            show(scene);
        }
    }

    void search(String typed) {
        search = new Search(typed);
        shape = List.of();
        show(scene);
    }

    void show(Scene next) {
        scene = next;
        List<Object> now = List.of(
                ORDER.stream().map(kind -> kind.items(next).size()).toList(),
                next.planes().stream().map(Plane::front).toList(),
                Set.copyOf(folded));
        if (search.isEmpty() && now.equals(shape)) {
            return;
        }
        shape = now;
        List<Row> made = new ArrayList<>(search.isEmpty() ? List.of(new Row.Whole()) : List.of());
        for (Kind kind : ORDER.stream()
                .sorted(Comparator.comparing(each -> each.items(next).size() > LONG_LIST))
                .toList()) {
            List<Row> items = isFolded(kind) ? List.of() : itemsOf(kind);
            if (search.isEmpty() ? ALWAYS.contains(kind) || !kind.items(next).isEmpty() : !items.isEmpty()) {
                made.add(new Row.Heading(kind));
                made.addAll(items);
            }
        }
        replaceRows(made);
    }

    /** Keeps the rows that stay at the start. The longest list is last, so one more prop among very many is one new row. */
    private void replaceRows(List<Row> made) {
        int kept = 0;
        while (kept < Math.min(rows.size(), made.size()) && rows.get(kept).equals(made.get(kept))) {
            kept++;
        }
        rows.remove(kept, rows.size());
        rows.addAll(made.subList(kept, made.size()));
    }

    /** The item of a row, or null for any other row. */
    @Nullable
    Ref refOf(@Nullable Row row) {
        return row instanceof Row.Item item
                        && item.index() < item.kind().items(scene).size()
                ? Ref.at(scene, item.kind(), item.index())
                : null;
    }

    /** The index of an item's row, or -1. */
    int indexOf(Ref ref) {
        return rows.indexOf(new Row.Item(ref.kind(), ref.indexIn(scene)));
    }

    /** Makes the arrow keys and ranges start from an item that was selected elsewhere. */
    void startAt(int index) {
        anchor = rows.get(index);
        cursor = anchor;
    }

    /** The selection after a click on a row: the row alone, the row toggled, or the range from the last click. */
    Selection click(Selection now, Row row, boolean toggle, boolean range) {
        Ref ref = refOf(row);
        int from = range ? rows.indexOf(anchor) : -1;
        cursor = row;
        if (from >= 0) {
            int to = rows.indexOf(row);
            return itemsIn(rows.subList(Math.min(from, to), Math.max(from, to) + 1));
        }
        anchor = row;
        return ref == null ? Selection.NONE : toggle ? now.toggled(ref) : Selection.of(ref);
    }

    /** The index of the next item's row up or down from the last one reached, or -1. */
    int step(int direction) {
        int index = rows.indexOf(cursor) + direction;
        while (index >= 0 && index < rows.size() && !(rows.get(index) instanceof Row.Item)) {
            index += direction;
        }
        return index < rows.size() ? index : -1;
    }

    Selection everything() {
        return itemsIn(rows);
    }

    /** The scene after a row is dropped above or below another, or null where it cannot go there. */
    @Nullable
    Scene dropped(Row dragged, Row target, boolean above) {
        if (!(dragged instanceof Row.Item item) || dragged.equals(target) || item.kind() == Kind.BAND) {
            return null;
        } else if (item.kind() == Kind.PLANE) {
            return search.isEmpty() ? restacked(item, target, above) : null;
        } else if (target instanceof Row.Item other && other.kind() == item.kind()) {
            int gap = other.index() + (above ? 0 : 1);
            Scene moved =
                    Edits.reorder(scene, Ref.at(scene, item.kind(), item.index()), gap > item.index() ? gap - 1 : gap);
            // The first actor is the player only for want of a named one, and a new order must not change who plays.
            return Objects.equals(moved.playerId(), scene.playerId()) ? moved : moved.withPlayer(scene.playerId());
        }
        return null;
    }

    private @Nullable Scene restacked(Row.Item plane, Row target, boolean above) {
        List<Row> stack = new ArrayList<>(itemsOf(Kind.PLANE));
        stack.remove(plane);
        if (!stack.contains(target)) {
            return null;
        }
        int place = stack.indexOf(target) + (above ? 0 : 1);
        Plane under = place < stack.size() && stack.get(place) instanceof Row.Item next
                ? scene.planes().get(next.index())
                : null;
        boolean front = place <= stack.indexOf(new Row.ActionLayer());
        return PlaneEdits.stack(scene, scene.planes().get(plane.index()), under, front);
    }

    private Selection itemsIn(List<Row> some) {
        return Selection.of(
                some.stream().map(this::refOf).filter(Objects::nonNull).toList());
    }

    /** Planes come nearest first, as in a paint program. */
    private List<Row> itemsOf(Kind kind) {
        List<? extends Record> items = kind.items(scene);
        List<Row> found = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            if (search.isEmpty() || search.matches(Labels.searched(items.get(i)))) {
                found.add(new Row.Item(kind, i));
            }
        }
        if (kind == Kind.PLANE && !found.isEmpty()) {
            Collections.reverse(found);
            if (search.isEmpty()) {
                found.add(0, new Row.ActionLayer());
            }
            found.sort(Comparator.comparing(row -> row instanceof Row.Item item
                    ? (scene.planes().get(item.index()).front() ? 0 : 2)
                    : 1));
        }
        return found;
    }
}
