package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Words;
import dev.groundline.references.FreeNames;
import dev.groundline.revision.IdentifiedItems.ScopedId;
import dev.groundline.scene.Document;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Light;
import dev.groundline.scene.Link;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Shade;
import dev.groundline.scene.WalkArea;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Three versions of a file, brought to where an id means the same object in all of them. */
final class IdAlignment {
    /** No other file has a key for the id of one of these, and no method of a game takes it. */
    private static final Set<Class<?>> NAMED_ONLY_IN_THEIR_SCENE =
            Set.of(WalkArea.class, Link.class, Shade.class, Mirror.class, Emitter.class, Light.class, Mood.class);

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

    /** Takes over versions that have been aligned further. */
    void take(SceneVersions aligned) {
        base = aligned.base();
        ours = aligned.ours();
        theirs = aligned.theirs();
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
        Set<ScopedId> shared = new LinkedHashSet<>();
        their.forEach((name, item) -> {
            Object namesake = old.containsKey(name) || disputed.contains(name) ? null : our.get(name);
            if (namesake == null || namesake.equals(item)) {
                return;
            } else if (mayBeNamedElsewhere(item)) {
                shared.add(name);
                for (Object each : List.of(namesake, item)) {
                    conflicts.add(new Conflict(
                            ValueName.of(each.getClass(), name.id()),
                            DocumentWriter.inline(namesake),
                            DocumentWriter.inline(item)));
                }
            } else {
                String free = FreeNames.first(name.id(), id -> {
                    ScopedId scoped = new ScopedId(name.namespace(), id);
                    return !old.containsKey(scoped)
                            && !our.containsKey(scoped)
                            && !their.containsKey(scoped)
                            && chosen.add(scoped);
                });
                names.put(name, free);
                renamed.put(ValueName.of(item.getClass(), name.id()), free);
            }
        });
        contestUses(shared);
        Document before = theirs;
        theirs = Renames.apply(theirs, names);
        return !theirs.equals(before);
    }

    /** Each side keeps its own uses of a disputed id, so that none is left naming the other side's object. */
    private void contestUses(Set<ScopedId> names) {
        for (Document side : names.isEmpty() ? List.<Document>of() : List.of(ours, theirs)) {
            Uses uses = Uses.in(side);
            for (ScopedId name : names) {
                String id = Words.quote(name.id());
                uses.usersOf(name)
                        .forEach(user -> conflicts.add(
                                Conflict.between(user, side.equals(ours), "using its own " + id, "different")));
            }
        }
    }

    /** Playthroughs, exits, templates, saved games and a game's code name objects by id, and a merge sees none of them. */
    private static boolean mayBeNamedElsewhere(Object item) {
        KeySpec properties = Keys.of((Record) item).find("properties");
        return !NAMED_ONLY_IN_THEIR_SCENE.contains(item.getClass())
                || (properties != null && properties.get((Record) item) != null);
    }
}
