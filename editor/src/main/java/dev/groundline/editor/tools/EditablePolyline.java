package dev.groundline.editor.tools;

import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The corners of one line or polygon, and how to put a changed list of them back into the scene.
 *
 * @param <T> how the scene holds one corner
 * @param place where a corner is, in scene pixels
 * @param movedTo a corner like the given one, at a point of the scene
 */
public record EditablePolyline<T>(
        List<T> items,
        Function<T, Point> place,
        BiFunction<T, Point, T> movedTo,
        BiFunction<Scene, List<T>, Scene> write) {
    /** Corners that are held in scene pixels. */
    public static EditablePolyline<Point> of(List<Point> points, BiFunction<Scene, List<Point>, Scene> write) {
        return new EditablePolyline<>(points, point -> point, (old, point) -> point, write);
    }

    public List<Point> points() {
        return items.stream().map(place).toList();
    }

    public Scene moved(Scene scene, int index, Point to) {
        return changed(scene, list -> list.set(index, movedTo.apply(list.get(index), to)));
    }

    public Scene movedBy(Scene scene, Point offset) {
        return changed(
                scene,
                list -> list.replaceAll(
                        item -> movedTo.apply(item, place.apply(item).plus(offset))));
    }

    public Scene insertedAfter(Scene scene, int index, Point at) {
        return changed(scene, list -> list.add(index + 1, movedTo.apply(list.get(index), at)));
    }

    public Scene removed(Scene scene, int index) {
        return changed(scene, list -> list.remove(index));
    }

    private Scene changed(Scene scene, Consumer<List<T>> change) {
        List<T> list = new ArrayList<>(items);
        change.accept(list);
        return write.apply(scene, list);
    }
}
