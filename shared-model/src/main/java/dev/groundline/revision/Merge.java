package dev.groundline.revision;

import dev.groundline.format.FileKind;
import dev.groundline.format.Namespace;
import dev.groundline.format.References;
import dev.groundline.revision.Ids.Name;
import dev.groundline.scene.Document;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of merging two versions of a file that have a common base. Each of its two documents holds every change
 * that merged; they differ only in whose side they take at the conflicts, so nothing of either side is lost.
 *
 * @param renamed the new id of each object of theirs whose id our side had added too
 */
public record Merge(Document withOurs, Document withTheirs, List<Conflict> conflicts, Map<Subject, String> renamed) {
    /**
     * Merges documents of one type.
     *
     * @param base null where both sides made the file
     */
    public static Merge of(@Nullable Document base, Document ours, Document theirs) {
        Document start = base != null ? base : FileKind.of(ours).blank();
        return from(
                Implied.withSharedLevel(start, ours, theirs),
                Implied.sizedLike(start, ours),
                Implied.sizedLike(start, theirs));
    }

    private static Merge from(Document start, Document ours, Document theirs) {
        Map<Subject, String> renamed = new LinkedHashMap<>();
        Document distinct = withDistinctIds(start, ours, theirs, renamed);

        ThreeWay forOurs = new ThreeWay(true, Set.of());
        Document withOurs = forOurs.merge(start, ours, distinct);
        Set<Name> needed = new HashSet<>(Ids.danglingIn(withOurs));
        needed.addAll(Ids.danglingIn(new ThreeWay(false, Set.of()).merge(start, ours, distinct)));
        needed.removeAll(Ids.danglingIn(ours));
        needed.removeAll(Ids.danglingIn(distinct));
        if (!needed.isEmpty()) {
            // One side deleted what the other began to use.
            forOurs = new ThreeWay(true, needed);
            withOurs = forOurs.merge(start, ours, distinct);
        }
        List<Conflict> conflicts = forOurs.conflicts();
        Document withTheirs = conflicts.isEmpty() ? withOurs : new ThreeWay(false, needed).merge(start, ours, distinct);
        return new Merge(withOurs, withTheirs, conflicts, Collections.unmodifiableMap(renamed));
    }

    /**
     * Renames what they added under an id that we added too, unless the two objects are the same. A rename changes the
     * objects that use it, which may set further pairs apart, so it goes on until none is left.
     */
    private static Document withDistinctIds(
            Document base, Document ours, Document theirs, Map<Subject, String> renamed) {
        Map<Name, Object> old = Ids.declaredIn(base);
        Map<Name, Object> our = Ids.declaredIn(ours);
        Map<Name, Object> their = Ids.declaredIn(theirs);
        Set<Name> chosen = new HashSet<>();
        Map<Namespace, Map<String, String>> names = new EnumMap<>(Namespace.class);
        their.forEach((name, item) -> {
            if (!old.containsKey(name) && our.containsKey(name) && !item.equals(our.get(name))) {
                Name free = name;
                for (int n = 2;
                        old.containsKey(free) || our.containsKey(free) || their.containsKey(free) || !chosen.add(free);
                        n++) {
                    free = new Name(name.namespace(), name.id() + "-" + n);
                }
                names.computeIfAbsent(name.namespace(), unused -> new HashMap<>())
                        .put(name.id(), free.id());
                renamed.put(Subject.of(item.getClass(), name.id()), free.id());
            }
        });
        Document distinct = theirs;
        for (Map.Entry<Namespace, Map<String, String>> each : names.entrySet()) {
            distinct = References.rename(distinct, each.getKey(), each.getValue());
        }
        return distinct.equals(theirs) ? theirs : withDistinctIds(base, ours, distinct, renamed);
    }
}
