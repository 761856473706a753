package dev.groundline.editor.document.edit;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Lines things up by their bounds. Things move by whole pixels, so that art stays crisp. */
public enum AlignEdits {
    LEFT("Left Edges", true, Bounds::left),
    CENTRE("Centres", true, bounds -> bounds.centre().x()),
    RIGHT("Right Edges", true, Bounds::right),
    TOP("Top Edges", false, Bounds::top),
    MIDDLE("Middles", false, bounds -> bounds.centre().y()),
    BOTTOM("Bottom Edges", false, Bounds::bottom);

    private final String label;
    private final boolean across;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a plain accessor.
    private final ToDoubleFunction<Bounds> line;

    AlignEdits(String label, boolean across, ToDoubleFunction<Bounds> line) {
        this.label = label;
        this.across = across;
        this.line = line;
    }

    public String label() {
        return label;
    }

    /** The moves that bring this line of each thing to that of the box round them all. */
    public Map<ItemRef, Point> align(Map<ItemRef, Bounds> things) {
        double target = things.values().stream()
                .reduce(Bounds::union)
                .map(line::applyAsDouble)
                .orElse(0.0);
        Map<ItemRef, Point> moves = new HashMap<>();
        things.forEach((ref, bounds) -> moves.put(ref, offset(target - line.applyAsDouble(bounds))));
        return moves;
    }

    /** The moves that space this line of each thing evenly between the first's and the last's. */
    public Map<ItemRef, Point> distribute(Map<ItemRef, Bounds> things) {
        List<Map.Entry<ItemRef, Bounds>> sorted = things.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparingDouble(line)))
                .toList();
        double[] lines =
                sorted.stream().map(Map.Entry::getValue).mapToDouble(line).toArray();
        Map<ItemRef, Point> moves = new HashMap<>();
        for (int i = 1, last = lines.length - 1; i < last; i++) {
            moves.put(sorted.get(i).getKey(), offset(lines[0] + (lines[last] - lines[0]) * i / last - lines[i]));
        }
        return moves;
    }

    private Point offset(double distance) {
        return across ? new Point(Pixels.round(distance), 0) : new Point(0, Pixels.round(distance));
    }
}
