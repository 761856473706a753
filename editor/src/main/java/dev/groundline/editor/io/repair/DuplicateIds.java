package dev.groundline.editor.io.repair;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Words;
import dev.groundline.references.FreeNames;
import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.Identified;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells apart the items that share an id within one side of a conflict, as when git has taken in one of them by itself.
 * Sides are compared by id, so the second would otherwise be lost.
 */
final class DuplicateIds {
    private final Set<String> taken = new HashSet<>();
    private final List<String> changes = new ArrayList<>();

    private DuplicateIds() {}

    /** Of each set of namesakes, the one that the other side has too keeps the id. */
    static Salvage toldApart(Salvage side, Document other) {
        DuplicateIds names = new DuplicateIds();
        names.changes.addAll(side.changes());
        for (Document each : List.of(side.content(), other)) {
            References.forEach(each, named -> names.taken.add(named.text()));
        }
        Record result = (Record) side.content();
        for (KeySpec key : Keys.of(result).all()) {
            if (key.get(result) instanceof List<?> items && key.get((Record) other) instanceof List<?> others) {
                result = key.with(result, names.inList(items, new HashSet<>(others)));
            }
        }
        return new Salvage((Document) result, names.changes);
    }

    private List<Object> inList(List<?> items, Set<?> others) {
        Map<String, Integer> keepers = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Identified item) {
                keepers.merge(
                        item.id(),
                        i,
                        (first, next) -> others.contains(item) && !others.contains(items.get(first)) ? next : first);
            }
        }
        List<Object> result = new ArrayList<>(items);
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Identified item && keepers.getOrDefault(item.id(), i) != i) {
                result.set(i, renamed(item));
            }
        }
        return result;
    }

    private Record renamed(Identified item) {
        String id = FreeNames.first(item.id(), taken::add);
        Record renamed = References.withId((Record) item, id);
        if (!renamed.equals(item)) {
            changes.add("Two things are called " + Words.quote(item.id()) + ". One becomes " + Words.quote(id) + ".");
        }
        return renamed;
    }
}
