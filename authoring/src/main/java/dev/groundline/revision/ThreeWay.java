package dev.groundline.revision;

import dev.groundline.format.Json;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.ValueType;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Condition;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges values three ways, down to the smallest parts that both sides changed. */
final class ThreeWay {
    /** Keys whose values are measured from, or looked up in, what another key of their object names. */
    private static final Map<String, List<String>> DEPENDS_ON = Map.of(
            "entry",
            List.of("goTo"),
            "to",
            List.of("move"),
            "at",
            List.of("plane", "parent", "on"),
            "patrol",
            List.of("level"),
            "state",
            List.of("character"),
            "layer",
            List.of("image"),
            "region",
            List.of("image"),
            "tag",
            List.of("image"),
            "cells",
            List.of("image", "region", "frames", "tag"),
            "mask",
            List.of("image", "layer", "region", "frames", "tag"));

    private final Map<ValueName, Conflict> contested;

    /** Each {@code contested} value is that conflict wherever the sides differ on it, whichever of them changed it. */
    ThreeWay(Map<ValueName, Conflict> contested) {
        this.contested = contested;
    }

    MergedValue value(ValueName subject, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        MergedValue whole = whole(subject, base, ours, theirs);
        Object start = base != null ? base : SheetRules.startOf(ours, theirs);
        if (whole != null) {
            return whole;
        } else if (start instanceof Record b
                && ours instanceof Record o
                && theirs instanceof Record t
                && Keys.match(b, o)
                && Keys.match(b, t)) {
            return object(subject, b, o, t);
        } else if (base instanceof Map<?, ?> b && ours instanceof Map<?, ?> o && theirs instanceof Map<?, ?> t) {
            return map(subject, b, o, t);
        }
        MergedValue merged = MergedValue.ifUndisputed(base, ours, theirs);
        merged = merged != null ? merged : compound(subject, base, ours, theirs);
        return merged != null ? merged : MergedValue.conflict(subject, ours, theirs);
    }

    /** Null where the value has to be merged part by part. */
    private @Nullable MergedValue whole(
            ValueName subject, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (contested.isEmpty() || Objects.equals(ours, theirs)) {
            return MergedValue.ifUndisputed(base, ours, theirs);
        }
        Conflict conflict = contested.get(subject);
        return conflict == null ? null : new MergedValue(ours, theirs, List.of(conflict));
    }

    /** Values that are written in a form of their own, and still have parts. */
    private @Nullable MergedValue compound(
            ValueName subject, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (ours instanceof JsonText o && theirs instanceof JsonText t) {
            Map<String, JsonText> old = base instanceof JsonText json ? Json.members(json) : Map.of();
            Map<String, JsonText> our = Json.members(o);
            Map<String, JsonText> their = Json.members(t);
            return old == null || our == null || their == null
                    ? null
                    : map(subject, old, our, their).map(members -> new JsonText(DocumentWriter.inline(members)));
        } else if (base instanceof Condition b && ours instanceof Condition o && theirs instanceof Condition t) {
            return ListMerge.terms(b, o, t);
        } else if (base instanceof Baseline.Sloped b
                && ours instanceof Baseline.Sloped o
                && theirs instanceof Baseline.Sloped t) {
            MergedValue line = ListMerge.sequence(this, subject, b.corners(), o.corners(), t.corners());
            return line != null && line.isClean() && line.withOurs() instanceof List<?> corners && !corners.isEmpty()
                    ? MergedValue.clean(new Baseline.Sloped(
                            corners.stream().map(Point.class::cast).toList()))
                    : null;
        }
        return null;
    }

    private MergedValue object(ValueName subject, Record base, Record ours, Record theirs) {
        if (SheetRules.isUndermined(base, ours, theirs) || SheetRules.isUndermined(base, theirs, ours)) {
            return MergedValue.conflict(subject, ours, theirs);
        }
        Keys keys = Keys.of(base);
        List<MergedValue> values = new ArrayList<>();
        for (KeySpec key : keys.all()) {
            for (String name : DEPENDS_ON.getOrDefault(key.name(), List.of())) {
                KeySpec context = keys.find(name);
                if (context != null
                        && (isChangedUnawares(key, context, base, ours, theirs)
                                || isChangedUnawares(key, context, base, theirs, ours))) {
                    return MergedValue.conflict(subject, ours, theirs);
                }
            }
            values.add(key(subject.key(key.name()), key, read(key, base), read(key, ours), read(key, theirs)));
        }
        return MergedValue.of(values, parts -> keys.build(parts.toArray()));
    }

    /** Whether one side alone set a key, while the other changed what that key depends on. */
    private static boolean isChangedUnawares(KeySpec key, KeySpec context, Record base, Record one, Record other) {
        return key.isWritten(key.get(one))
                && !Objects.equals(key.get(one), key.get(base))
                && Objects.equals(key.get(other), key.get(base))
                && !Objects.equals(context.get(other), context.get(base))
                && !Objects.equals(context.get(other), context.get(one));
    }

    /** A prop that has no template and no condition has the empty one. */
    private static @Nullable Object read(KeySpec key, Record record) {
        Object value = key.get(record);
        boolean isPlainProp = record instanceof Prop prop && prop.use() == null;
        return value == null && isPlainProp && key.type().kind() == ValueType.ValueKind.CONDITION
                ? Condition.ALWAYS
                : value;
    }

    private MergedValue key(
            ValueName subject, KeySpec key, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (!(base instanceof List<?> b && ours instanceof List<?> o && theirs instanceof List<?> t)) {
            return value(subject, base, ours, theirs);
        }
        MergedValue whole = whole(subject, b, o, t);
        MergedValue merged = whole != null ? whole : list(subject, key, b, o, t);
        boolean isTooShort = whole == null
                && merged != null
                && Stream.of(merged.withOurs(), merged.withTheirs())
                        .anyMatch(items -> items instanceof List<?> list && list.size() < key.minItems());
        // Conflicts that cancel out would leave nothing to choose between.
        return merged == null
                        || isTooShort
                        || (!merged.isClean() && Objects.equals(merged.withOurs(), merged.withTheirs()))
                ? MergedValue.conflict(subject, o, t)
                : merged;
    }

    private @Nullable MergedValue list(ValueName subject, KeySpec key, List<?> base, List<?> ours, List<?> theirs) {
        if (IdentifiedItems.listed(key)) {
            return byId(
                    subject,
                    key.type().item().javaType(),
                    IdentifiedItems.byId(base),
                    IdentifiedItems.byId(ours),
                    IdentifiedItems.byId(theirs));
        }
        MergedValue undisputed = MergedValue.ifUndisputed(base, ours, theirs);
        if (undisputed != null) {
            return undisputed;
        } else if (key.isTileRows()) {
            return GridMerge.of(subject, base, ours, theirs);
        } else if (key.isRows()) {
            // A sheet's walk letters, which never move. The rows of layers have been merged by now.
            TileGrid old = new TileGrid(base);
            return key.name().equals("walk")
                    ? GridMerge.ofLayer(
                            subject,
                            GridEdit.painted(old, new TileGrid(ours)),
                            GridEdit.painted(old, new TileGrid(theirs)),
                            GridMerge::quote)
                    : null;
        } else if (key.type().item().kind() == ValueType.ValueKind.POINT) {
            return ListMerge.corners(this, subject, base, ours, theirs);
        } else if (key.refers() == Refers.FLAG || key.refers() == Refers.LEVEL || key.group() == Notes.class) {
            List<?> names = ListMerge.names(base, ours, theirs);
            return names == null ? null : MergedValue.clean(names);
        }
        return ListMerge.sequence(this, subject, base, ours, theirs);
    }

    private MergedValue map(ValueName subject, Map<?, ?> base, Map<?, ?> ours, Map<?, ?> theirs) {
        Map<Object, Object> oldNames = new HashMap<>(Renames.inMap(base, ours, theirs));
        oldNames.putAll(Renames.inMap(base, theirs, ours));
        oldNames.values().removeIf(old -> contested.containsKey(subject.key((String) old)));
        List<?> names = new Ordering(namesIn(base), namesIn(ours), namesIn(theirs))
                .merged(true).stream()
                        .filter(name -> !oldNames.containsValue(name))
                        .toList();
        List<MergedValue> values = new ArrayList<>();
        for (Object name : names) {
            Object old = oldNames.getOrDefault(name, name);
            values.add(value(
                    subject.key((String) name),
                    base.get(old),
                    ours.get(ours.containsKey(name) ? name : old),
                    theirs.get(theirs.containsKey(name) ? name : old)));
        }
        return MergedValue.of(values, parts -> {
            Map<Object, Object> merged = new LinkedHashMap<>();
            for (int i = 0; i < names.size(); i++) {
                Object part = parts.get(i);
                if (part != null) {
                    merged.put(names.get(i), part);
                }
            }
            return merged;
        });
    }

    private static Set<String> namesIn(Map<?, ?> map) {
        return map.keySet().stream().map(String.class::cast).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private MergedValue byId(
            ValueName list,
            Class<?> type,
            Map<String, Object> base,
            Map<String, Object> ours,
            Map<String, Object> theirs) {
        Ordering ordering = new Ordering(base.keySet(), ours.keySet(), theirs.keySet());
        Map<String, MergedValue> items = new LinkedHashMap<>();
        for (String id : ordering.merged(true)) {
            Object our = ours.get(id);
            items.put(
                    id,
                    Objects.equals(our, theirs.get(id))
                            ? MergedValue.clean(our)
                            : value(list.item(type, id), base.get(id), our, theirs.get(id)));
        }
        MergedValue merged = MergedValue.listOf(List.copyOf(items.values()));
        if (!ordering.isContested()) {
            return merged;
        }
        List<Conflict> conflicts = new ArrayList<>(merged.conflicts());
        conflicts.add(0, new Conflict(list, "in a new order", "in another new order"));
        List<MergedValue> inTheirOrder =
                ordering.merged(false).stream().map(items::get).toList();
        return new MergedValue(
                merged.withOurs(), MergedValue.listOf(inTheirOrder).withTheirs(), conflicts);
    }
}
