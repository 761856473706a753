package dev.groundline.revision;

import dev.groundline.format.Words;
import dev.groundline.references.Namespace;
import dev.groundline.revision.IdentifiedItems.ScopedId;
import dev.groundline.scene.Document;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Three versions of a file, brought to where an id means the same object in all of them. */
final class IdAlignment {
    /** The new id of each object of theirs whose id our side had added too. */
    final Map<ValueName, String> renamed = new LinkedHashMap<>();

    final List<Conflict> conflicts = new ArrayList<>();
    Document base;
    Document ours;
    Document theirs;

    /** Ids that are left as they are although both sides have added them. */
    private final Set<ScopedId> disputed = new HashSet<>();

    IdAlignment(Document base, Document ours, Document theirs) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
        followRenames();
        while (numberTheirNamesakes()) {
            // A rename changes the objects that use it, which may set further pairs apart.
        }
    }

    private void followRenames() {
        Map<ScopedId, String> our = Renames.between(base, ours);
        Map<ScopedId, String> their = Renames.between(base, theirs);
        Map<ScopedId, String> ourFollowed = followed(our, their, theirs, true);
        Map<ScopedId, String> theirFollowed = followed(their, our, ours, false);
        base = Renames.apply(Renames.apply(base, ourFollowed), theirFollowed);
        ours = Renames.apply(ours, theirFollowed);
        theirs = Renames.apply(theirs, ourFollowed);
    }

    /** The renames that the other side can take over. One of an object that it deleted or renamed too is a conflict. */
    private Map<ScopedId, String> followed(
            Map<ScopedId, String> renames, Map<ScopedId, String> others, Document other, boolean areOurs) {
        Map<ScopedId, String> followed = new HashMap<>();
        if (renames.isEmpty()) {
            return followed;
        }
        Map<ScopedId, Object> old = IdentifiedItems.declaredIn(base);
        Set<ScopedId> declared = IdentifiedItems.declaredIn(other).keySet();
        renames.forEach((name, id) -> {
            ScopedId now = new ScopedId(name.namespace(), id);
            String rival = others.get(name);
            if (id.equals(rival) || (declared.contains(name) && !declared.contains(now))) {
                followed.put(name, id);
            } else if (!declared.contains(name)) {
                disputed.add(now);
                conflicts.add(Conflict.between(
                        ValueName.of(Objects.requireNonNull(old.get(name)).getClass(), id),
                        areOurs,
                        "renamed from " + Words.quote(name.id()),
                        rival != null ? "renamed to " + Words.quote(rival) : Conflict.DELETED));
            }
        });
        return followed;
    }

    /** Renames what they added under an id that we added for something else, and says whether there was any. */
    private boolean numberTheirNamesakes() {
        Map<ScopedId, Object> old = IdentifiedItems.declaredIn(base);
        Map<ScopedId, Object> our = IdentifiedItems.declaredIn(ours);
        Map<ScopedId, Object> their = IdentifiedItems.declaredIn(theirs);
        Set<ScopedId> chosen = new HashSet<>();
        Map<ScopedId, String> names = new HashMap<>();
        Predicate<Object> isNamedElsewhere = namedElsewhere(theirs);
        their.forEach((name, item) -> {
            Object namesake = old.containsKey(name) || disputed.contains(name) ? null : our.get(name);
            if (namesake == null || namesake.equals(item)) {
                return;
            } else if (isNamedElsewhere.test(item)) {
                for (Object each : List.of(namesake, item)) {
                    conflicts.add(new Conflict(
                            ValueName.of(each.getClass(), name.id()),
                            DocumentWriter.inline(namesake),
                            DocumentWriter.inline(item)));
                }
            } else {
                ScopedId free = name;
                for (int n = 2;
                        old.containsKey(free) || our.containsKey(free) || their.containsKey(free) || !chosen.add(free);
                        n++) {
                    free = new ScopedId(name.namespace(), name.id() + "-" + n);
                }
                names.put(name, free.id());
                renamed.put(ValueName.of(item.getClass(), name.id()), free.id());
            }
        });
        Document before = theirs;
        theirs = Renames.apply(theirs, names);
        return !theirs.equals(before);
    }

    /**
     * Which objects other files may name, and would then take for ours: exits name entries, bands name variants,
     * playthroughs and templates name levels, templates name planes, and a carried prop is dropped or lit in another scene.
     */
    private static Predicate<Object> namedElsewhere(Document document) {
        if (!(document instanceof Scene scene)) {
            return item -> true;
        }
        Set<String> carried = PropTree.carriedIn(scene);
        boolean hasTemplates = scene.props().stream().anyMatch(prop -> prop.use() != null && prop.plane() == null);
        return item -> Namespace.ofIdsIn(item.getClass()) != Namespace.THINGS
                || (item instanceof Plane && hasTemplates)
                || (item instanceof Prop prop && carried.contains(prop.id()));
    }
}
