package dev.groundline.revision;

import dev.groundline.format.Json;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.ValueType;
import dev.groundline.scene.Document;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.TileLayer;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists what differs between two versions of a file. Layout, key order and spelling make no difference. */
public final class Diff {
    private final List<FileChange> changes = new ArrayList<>();

    private Diff() {}

    public static List<FileChange> between(Document before, Document after) {
        Diff diff = new Diff();
        diff.value(ValueName.FILE, before, Implied.sizedLike(before, after));
        return List.copyOf(diff.changes);
    }

    private void value(ValueName subject, @Nullable Object before, @Nullable Object after) {
        if (Objects.equals(before, after)) {
            return;
        }
        Map<String, JsonText> oldMembers = before instanceof JsonText json ? Json.members(json) : null;
        Map<String, JsonText> newMembers = after instanceof JsonText json ? Json.members(json) : null;
        if (oldMembers != null && newMembers != null) {
            members(oldMembers, newMembers, subject::key);
        } else if (before instanceof Record old && after instanceof Record now && Keys.match(old, now)) {
            for (KeySpec key : Keys.of(old).all()) {
                if (key.isRows() && old instanceof TileLayer was && now instanceof TileLayer is) {
                    changes.addAll(GridDiff.ofLayers(subject.key(key.name()), was, is));
                } else {
                    key(subject.key(key.name()), key, key.get(old), key.get(now));
                }
            }
        } else if (before instanceof Map<?, ?> old && after instanceof Map<?, ?> now) {
            members(old, now, subject::key);
        } else {
            FileChange.ChangeKind kind = before == null
                    ? FileChange.ChangeKind.ADDED
                    : after == null ? FileChange.ChangeKind.REMOVED : FileChange.ChangeKind.CHANGED;
            changes.add(new FileChange(kind, subject, spell(before), spell(after)));
        }
    }

    private void key(ValueName subject, KeySpec key, @Nullable Object before, @Nullable Object after) {
        if (Objects.equals(before, after)) {
            return;
        }
        if (IdentifiedItems.listed(key)) {
            Map<String, Object> old = IdentifiedItems.byId(before);
            Map<String, Object> now = IdentifiedItems.byId(after);
            Function<String, ValueName> named =
                    id -> subject.item(key.type().item().javaType(), id);
            members(old, now, named);
            order(old, now, named);
        } else if (key.isRows() && before instanceof List<?> old && after instanceof List<?> now) {
            changes.addAll(GridDiff.ofLetters(subject, old, now, key.isTileRows()));
        } else if (before instanceof List<?> old
                && after instanceof List<?> now
                && key.type().item().kind() == ValueType.ValueKind.OBJECT) {
            sequence(subject, old, now);
        } else if (before == null || after == null) {
            changes.add(new FileChange(FileChange.ChangeKind.CHANGED, subject, spellKey(before), spellKey(after)));
        } else {
            value(subject, before, after);
        }
    }

    private void members(Map<?, ?> before, Map<?, ?> after, Function<String, ValueName> named) {
        Set<Object> names = new LinkedHashSet<>(before.keySet());
        names.addAll(after.keySet());
        for (Object name : names) {
            if (!Objects.equals(before.get(name), after.get(name))) {
                value(named.apply((String) name), before.get(name), after.get(name));
            }
        }
    }

    private void order(Map<String, Object> before, Map<String, Object> after, Function<String, ValueName> named) {
        Map<String, Integer> oldPlaces = new HashMap<>();
        before.keySet().forEach(id -> oldPlaces.put(id, oldPlaces.size()));
        List<String> ids = List.copyOf(after.keySet());
        Set<String> moved = Ordering.moved(List.copyOf(before.keySet()), ids);
        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            if (moved.contains(id)) {
                changes.add(new FileChange(
                        FileChange.ChangeKind.REORDERED, named.apply(id), "index " + oldPlaces.get(id), "index " + i));
            }
        }
    }

    /** Items are named by their indices in the old list. */
    private void sequence(ValueName subject, List<?> before, List<?> after) {
        List<ListEdit> edits = ListEdit.between(before, after);
        if (edits.isEmpty()) {
            value(subject, before, after);
            return;
        }
        ListEdit edit = edits.get(0);
        for (int i = 0; i <= before.size(); i++) {
            int index = i;
            for (Object inserted : edit.insertedBefore(i)) {
                value(subject.index(index++), null, inserted);
            }
            if (i < before.size()) {
                value(subject.index(i), before.get(i), edit.replacement(i));
            }
        }
    }

    private static String spell(@Nullable Object value) {
        return value == null ? "" : DocumentWriter.inline(value);
    }

    private static String spellKey(@Nullable Object value) {
        return value == null ? "(default)" : spell(value);
    }
}
