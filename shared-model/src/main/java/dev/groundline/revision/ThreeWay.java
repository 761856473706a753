package dev.groundline.revision;

import dev.groundline.format.DocumentWriter;
import dev.groundline.format.Json;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Namespace;
import dev.groundline.format.ValueType;
import dev.groundline.revision.Ids.Name;
import dev.groundline.scene.Document;
import dev.groundline.scene.JsonText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Merges values three ways, down to the smallest parts that both sides changed, and takes one side at those. */
final class ThreeWay {
    private static final String DELETED = "deleted";

    private final boolean takesOurs;
    private final Set<Name> needed;
    private final List<Conflict> conflicts = new ArrayList<>();

    /** Deleting one of the {@code needed} objects is a conflict, even where the other side left it as it was. */
    ThreeWay(boolean takesOurs, Set<Name> needed) {
        this.takesOurs = takesOurs;
        this.needed = needed;
    }

    Document merge(Document base, Document ours, Document theirs) {
        return (Document) object(Subject.FILE, (Record) base, (Record) ours, (Record) theirs);
    }

    List<Conflict> conflicts() {
        return List.copyOf(conflicts);
    }

    private @Nullable Object value(
            Subject subject, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (Objects.equals(base, ours)) {
            return theirs;
        } else if (Objects.equals(base, theirs) || Objects.equals(ours, theirs)) {
            return ours;
        } else if (base instanceof Record b
                && ours instanceof Record o
                && theirs instanceof Record t
                && Keys.match(b, o)
                && Keys.match(b, t)) {
            return object(subject, b, o, t);
        } else if (base instanceof Map<?, ?> b && ours instanceof Map<?, ?> o && theirs instanceof Map<?, ?> t) {
            return map(subject, b, o, t);
        } else if (ours instanceof JsonText o && theirs instanceof JsonText t) {
            Map<String, JsonText> old = base instanceof JsonText json ? Json.members(json) : Map.of();
            Map<String, JsonText> our = Json.members(o);
            Map<String, JsonText> their = Json.members(t);
            if (old != null && our != null && their != null) {
                return new JsonText(DocumentWriter.inline(map(subject, old, our, their)));
            }
        }
        return conflict(subject, ours, theirs);
    }

    private Record object(Subject subject, Record base, Record ours, Record theirs) {
        Keys keys = Keys.of(base);
        @Nullable Object[] values = new Object[keys.all().size()];
        for (int i = 0; i < values.length; i++) {
            KeySpec key = keys.all().get(i);
            values[i] = key(subject.key(key.name()), key, key.get(base), key.get(ours), key.get(theirs));
        }
        return keys.build(values);
    }

    private @Nullable Object key(
            Subject subject, KeySpec key, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (Ids.listed(key)) {
            return byId(subject, key.type().item().javaType(), Ids.byId(base), Ids.byId(ours), Ids.byId(theirs));
        }
        boolean bothChanged =
                !Objects.equals(base, ours) && !Objects.equals(base, theirs) && !Objects.equals(ours, theirs);
        if (bothChanged && key.isTileRows()) {
            return cells(subject, new TileGrid(base), new TileGrid(ours), new TileGrid(theirs));
        } else if (bothChanged
                && base instanceof List<?> b
                && ours instanceof List<?> o
                && theirs instanceof List<?> t
                && key.type().item().kind() == ValueType.Kind.OBJECT) {
            return sequence(subject, b, o, t);
        }
        return value(subject, base, ours, theirs);
    }

    private Map<Object, Object> map(Subject subject, Map<?, ?> base, Map<?, ?> ours, Map<?, ?> theirs) {
        Set<Object> names = new LinkedHashSet<>(ours.keySet());
        names.addAll(theirs.keySet());
        Map<Object, Object> merged = new LinkedHashMap<>();
        for (Object name : names) {
            Object value = value(subject.key((String) name), base.get(name), ours.get(name), theirs.get(name));
            if (value != null) {
                merged.put(name, value);
            }
        }
        return merged;
    }

    private List<Object> byId(
            Subject list,
            Class<?> type,
            Map<String, Object> base,
            Map<String, Object> ours,
            Map<String, Object> theirs) {
        Ordering ordering = new Ordering(base.keySet(), ours.keySet(), theirs.keySet());
        if (ordering.isContested()) {
            conflicts.add(new Conflict(list, "in a new order", "in another new order"));
        }
        List<Object> merged = new ArrayList<>();
        for (String id : ordering.merged(takesOurs)) {
            Object our = ours.get(id);
            Object their = theirs.get(id);
            Object item;
            if (Objects.equals(our, their)) {
                item = our;
            } else if ((our == null || their == null)
                    && base.containsKey(id)
                    && needed.contains(new Name(Namespace.ofIdsIn(type), id))) {
                String used = "newly in use";
                conflicts.add(new Conflict(
                        Subject.of(type, id), our == null ? DELETED : used, their == null ? DELETED : used));
                item = takesOurs ? our : their;
            } else {
                item = value(Subject.of(type, id), base.get(id), our, their);
            }
            if (item != null) {
                merged.add(item);
            }
        }
        return merged;
    }

    /** Objects with no ids, such as bands and actions, merge where the two sides changed different stretches. */
    private @Nullable Object sequence(Subject subject, List<?> base, List<?> ours, List<?> theirs) {
        Splice our = Splice.between(base, ours);
        Splice their = Splice.between(base, theirs);
        List<Object> merged = new ArrayList<>(base);
        if (our.precedes(their) || their.precedes(our)) {
            Splice later = our.precedes(their) ? their : our;
            later.applyTo(merged);
            (our.precedes(their) ? our : their).applyTo(merged);
        } else if (isEditedInPlace(base, ours) && isEditedInPlace(base, theirs)) {
            for (int i = 0; i < base.size(); i++) {
                merged.set(i, Objects.requireNonNull(value(subject.index(i), base.get(i), ours.get(i), theirs.get(i))));
            }
        } else {
            return conflict(subject, ours, theirs);
        }
        return merged;
    }

    /** Whether each index still holds the same item, changed or not, and none has moved. */
    private static boolean isEditedInPlace(List<?> base, List<?> side) {
        Set<?> old = new HashSet<>(base);
        return base.size() == side.size()
                && IntStream.range(0, base.size())
                        .allMatch(i -> base.get(i).equals(side.get(i)) || !old.contains(side.get(i)));
    }

    private List<String> cells(Subject subject, TileGrid base, TileGrid ours, TileGrid theirs) {
        List<String> rows = new ArrayList<>();
        int height = extent(base.height(), ours.height(), theirs.height());
        for (int row = 0; row < Math.max(ours.height(), theirs.height()); row++) {
            StringBuilder line = new StringBuilder();
            int width = extent(base.width(row), ours.width(row), theirs.width(row));
            int kept = 0;
            for (int column = 0; column < Math.max(ours.width(row), theirs.width(row)); column++) {
                int old = base.at(column, row);
                int our = ours.at(column, row);
                int their = theirs.at(column, row);
                if (our != old && their != old && our != their) {
                    conflict(subject.cell(column, row), Character.toString(our), Character.toString(their));
                }
                int cell = our == old || (their != old && !takesOurs) ? their : our;
                line.appendCodePoint(cell);
                kept = column < width || cell != ' ' ? line.length() : kept;
            }
            rows.add(line.substring(0, kept));
            height = line.toString().isBlank() ? height : Math.max(height, row + 1);
        }
        return rows.subList(0, height);
    }

    /** A merged length: the changed one, or the greater where both changed. */
    private static int extent(int base, int ours, int theirs) {
        return ours == base ? theirs : theirs == base ? ours : Math.max(ours, theirs);
    }

    private @Nullable Object conflict(Subject subject, @Nullable Object ours, @Nullable Object theirs) {
        conflicts.add(new Conflict(subject, spell(ours), spell(theirs)));
        return takesOurs ? ours : theirs;
    }

    private static String spell(@Nullable Object value) {
        return value == null ? DELETED : DocumentWriter.inline(value);
    }
}
