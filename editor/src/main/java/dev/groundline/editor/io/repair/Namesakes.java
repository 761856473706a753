package dev.groundline.editor.io.repair;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.format.Words;
import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Their items that share an id with one of mine, under the new ids that let both be kept. */
final class Namesakes {
    private final List<ItemRef> items;
    private final Scene theirs;
    private final Map<Namespace, Map<String, String>> newIds = new EnumMap<>(Namespace.class);
    private final Set<ItemRef> oldAndNew = new HashSet<>();

    Namesakes(List<ItemRef> items, Scene shown, Scene theirs) {
        this.items = items;
        this.theirs = theirs;
        Scene both = shown;
        for (ItemKind kind : ItemKind.values()) {
            both = Edits.addAll(both, kind.items(theirs));
        }
        IdAllocator ids = new IdAllocator(both);
        for (ItemRef item : items) {
            String id = ids.next(item.id());
            newIds.computeIfAbsent(Namespace.ofIdsIn(item.kind().type()), none -> new HashMap<>())
                    .put(item.id(), id);
            oldAndNew.addAll(List.of(item, new ItemRef(item.kind(), id)));
        }
    }

    /** A merge sees one file, so the user is told what other files may need. */
    String describe() {
        List<String> changes = items.stream()
                .map(item -> Words.quote(item.id()) + " is now "
                        + Words.quote(newIds.getOrDefault(
                                        Namespace.ofIdsIn(item.kind().type()), Map.of())
                                .getOrDefault(item.id(), "")))
                .toList();
        return "Their " + String.join(", ", changes)
                + ". Where their playthroughs, other scenes or code use an old id, change it too.";
    }

    boolean includes(@Nullable ItemRef item) {
        return oldAndNew.contains(item);
    }

    <T> T renamedIn(T record) {
        return References.rewrite(record, named -> newIds.getOrDefault(Namespace.of(named), Map.of())
                .getOrDefault(named.text(), named.text()));
    }

    /** What the scene already shows of their side goes on naming their items. */
    Scene addedTo(Scene shown, Scene mine) {
        Scene result = shown;
        for (ItemKind kind : ItemKind.values()) {
            Set<Record> theirsAlone = new HashSet<>(kind.items(theirs));
            kind.items(mine).forEach(theirsAlone::remove);
            List<Record> list = new ArrayList<>(kind.items(shown));
            if (list.stream().anyMatch(theirsAlone::contains)) {
                list.replaceAll(item -> theirsAlone.contains(item) ? renamedIn(item) : item);
                result = kind.withItems(result, list);
            }
        }
        return Edits.addAll(
                result,
                Edits.find(theirs, items, Record.class).stream()
                        .map(this::renamedIn)
                        .toList());
    }
}
