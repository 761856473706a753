package dev.groundline.revision;

import dev.groundline.format.DocumentWriter;
import dev.groundline.format.Namespace;
import dev.groundline.format.Words;
import dev.groundline.revision.Ids.Name;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Three versions of a file, brought to where an id means the same object in all of them. */
final class Naming {
    /** The new id of each object of theirs whose id our side had added too. */
    final Map<Subject, String> renamed = new LinkedHashMap<>();

    final List<Conflict> conflicts = new ArrayList<>();
    Document base;
    Document ours;
    Document theirs;

    /** Ids that are left as they are although both sides have added them. */
    private final Set<Name> disputed = new HashSet<>();

    Naming(Document base, Document ours, Document theirs) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
        followRenames();
        while (numberTheirNamesakes()) {
            // A rename changes the objects that use it, which may set further pairs apart.
        }
    }

    private void followRenames() {
        Map<Name, String> our = Renames.between(base, ours);
        Map<Name, String> their = Renames.between(base, theirs);
        Map<Name, String> ourFollowed = followed(our, their, theirs, true);
        Map<Name, String> theirFollowed = followed(their, our, ours, false);
        base = Renames.apply(Renames.apply(base, ourFollowed), theirFollowed);
        ours = Renames.apply(ours, theirFollowed);
        theirs = Renames.apply(theirs, ourFollowed);
    }

    /** The renames that the other side can take over. One of an object that it deleted or renamed too is a conflict. */
    private Map<Name, String> followed(
            Map<Name, String> renames, Map<Name, String> others, Document other, boolean areOurs) {
        Map<Name, String> followed = new HashMap<>();
        if (renames.isEmpty()) {
            return followed;
        }
        Map<Name, Object> old = Ids.declaredIn(base);
        Set<Name> declared = Ids.declaredIn(other).keySet();
        renames.forEach((name, id) -> {
            Name now = new Name(name.namespace(), id);
            String rival = others.get(name);
            if (id.equals(rival) || (declared.contains(name) && !declared.contains(now))) {
                followed.put(name, id);
            } else if (!declared.contains(name)) {
                disputed.add(now);
                conflicts.add(Conflict.between(
                        Subject.of(Objects.requireNonNull(old.get(name)).getClass(), id),
                        areOurs,
                        "renamed from " + Words.quote(name.id()),
                        rival != null ? "renamed to " + Words.quote(rival) : Conflict.DELETED));
            }
        });
        return followed;
    }

    /** Renames what they added under an id that we added for something else, and says whether there was any. */
    private boolean numberTheirNamesakes() {
        Map<Name, Object> old = Ids.declaredIn(base);
        Map<Name, Object> our = Ids.declaredIn(ours);
        Map<Name, Object> their = Ids.declaredIn(theirs);
        Set<Name> chosen = new HashSet<>();
        Map<Name, String> names = new HashMap<>();
        Predicate<Object> isNamedElsewhere = namedElsewhere(theirs);
        their.forEach((name, item) -> {
            Object namesake = old.containsKey(name) || disputed.contains(name) ? null : our.get(name);
            if (namesake == null || namesake.equals(item)) {
                return;
            } else if (isNamedElsewhere.test(item)) {
                for (Object each : List.of(namesake, item)) {
                    conflicts.add(new Conflict(
                            Subject.of(each.getClass(), name.id()),
                            DocumentWriter.inline(namesake),
                            DocumentWriter.inline(item)));
                }
            } else {
                Name free = name;
                for (int n = 2;
                        old.containsKey(free) || our.containsKey(free) || their.containsKey(free) || !chosen.add(free);
                        n++) {
                    free = new Name(name.namespace(), name.id() + "-" + n);
                }
                names.put(name, free.id());
                renamed.put(Subject.of(item.getClass(), name.id()), free.id());
            }
        });
        Document before = theirs;
        theirs = Renames.apply(theirs, names);
        return !theirs.equals(before);
    }

    /**
     * Which objects other files may name, and would then take for ours: exits name entries, bands name variants,
     * playthroughs and templates name levels, templates name planes, and a carried prop is dropped in another scene.
     */
    private static Predicate<Object> namedElsewhere(Document document) {
        if (!(document instanceof Scene scene)) {
            return item -> true;
        }
        Set<String> carried = scene.effects(Effect.Carry.class).stream()
                .map(Effect.Carry::prop)
                .collect(Collectors.toSet());
        boolean hasTemplates = scene.props().stream().anyMatch(prop -> prop.use() != null && prop.plane() == null);
        return item -> Namespace.ofIdsIn(item.getClass()) != Namespace.THINGS
                || (item instanceof Plane && hasTemplates)
                || (item instanceof Prop prop && carried.contains(prop.id()));
    }
}
