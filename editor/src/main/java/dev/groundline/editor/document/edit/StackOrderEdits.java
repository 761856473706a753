package dev.groundline.editor.document.edit;

import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Changes the file order, which stacks planes and the props on them, and breaks ties between equal baselines. */
public final class StackOrderEdits {
    private static final Set<ItemKind> STACKED =
            EnumSet.of(ItemKind.PLANE, ItemKind.PROP, ItemKind.ACTOR, ItemKind.HOTSPOT, ItemKind.MOOD);

    private StackOrderEdits() {}

    /** Moves each named item past the next one that it is stacked with, or past all of them. */
    public static Scene shift(Scene scene, Collection<ItemRef> refs, boolean forward, boolean allTheWay) {
        Scene result = scene;
        for (ItemKind kind : STACKED) {
            BitSet chosen = Edits.indices(scene, kind, refs);
            if (!chosen.isEmpty()) {
                List<Record> items = new ArrayList<>(kind.items(scene));
                IntStream.range(0, items.size())
                        .boxed()
                        .collect(Collectors.groupingBy(index -> stackOf(items.get(index))))
                        .values()
                        .forEach(places -> shift(items, places, chosen, forward, allTheWay));
                result = kind.withItems(result, items);
            }
        }
        return result;
    }

    /** Shuffles one stack's items among the places of the list that it has. */
    private static void shift(
            List<Record> items, List<Integer> places, BitSet chosen, boolean forward, boolean allTheWay) {
        List<Integer> towardsGoal = new ArrayList<>(places);
        if (!forward) {
            Collections.reverse(towardsGoal);
        }
        List<Integer> order = new ArrayList<>(towardsGoal);
        if (allTheWay) {
            order.sort(Comparator.comparing(chosen::get));
        }
        for (int i = order.size() - 2; i >= 0; i--) {
            if (chosen.get(order.get(i)) && !chosen.get(order.get(i + 1))) {
                Collections.swap(order, i, i + 1);
            }
        }
        List<Record> shuffled = order.stream().map(items::get).toList();
        for (int i = 0; i < shuffled.size(); i++) {
            items.set(towardsGoal.get(i), shuffled.get(i));
        }
    }

    private static String stackOf(Record item) {
        if (item instanceof Prop prop) {
            return Objects.requireNonNullElse(prop.plane(), "");
        }
        return item instanceof Plane plane && plane.front() ? "front" : "";
    }
}
