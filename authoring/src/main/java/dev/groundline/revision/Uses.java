package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.references.Namespace;
import dev.groundline.references.Reference;
import dev.groundline.references.References;
import dev.groundline.revision.IdentifiedItems.ScopedId;
import dev.groundline.scene.Action;
import dev.groundline.scene.Document;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Link;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the objects of a file name, how often, and what they leave to the scene's default level and player. */
final class Uses {
    /** Stands for the default level, or the player, where an object names none. */
    static final String UNNAMED = "";

    private final Map<ScopedId, Map<ValueName, Integer>> users = new HashMap<>();

    private Uses() {}

    static Uses in(Document document) {
        Uses uses = new Uses();
        Record rest = (Record) document;
        for (KeySpec key : Keys.of(rest).all()) {
            if (IdentifiedItems.listed(key)) {
                IdentifiedItems.byId(key.get(rest))
                        .forEach((id, item) -> uses.add(ValueName.of(item.getClass(), id), (Record) item));
                rest = key.with(rest, null);
            }
        }
        References.forEach(
                rest, named -> uses.add(ValueName.FILE.key(named.pointer().split("/", -1)[1]), named));
        return uses;
    }

    Set<ScopedId> names() {
        return users.keySet();
    }

    Set<ValueName> usersOf(ScopedId name) {
        return countsOf(name).keySet();
    }

    /** The first object that uses a name more often than it does in another version. */
    Optional<ValueName> newUserOf(ScopedId name, Uses other) {
        Map<ValueName, Integer> known = other.countsOf(name);
        return countsOf(name).entrySet().stream()
                .filter(count -> count.getValue() > known.getOrDefault(count.getKey(), 0))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private Map<ValueName, Integer> countsOf(ScopedId name) {
        return users.getOrDefault(name, Map.of());
    }

    private void add(ValueName user, Record item) {
        References.forEach(item, named -> add(user, named));
        if (isOnDefaultLevel(item)) {
            count(new ScopedId(Namespace.LEVELS, UNNAMED), user);
        }
        for (NestedAction nested :
                item instanceof Hotspot hotspot ? hotspot.script(0).allActions() : List.<NestedAction>of()) {
            Action action = nested.action();
            for (KeySpec key : Keys.of(action).all()) {
                if ((key.refers() == Refers.ACTOR || key.refers() == Refers.ACTOR_OR_PROP) && key.get(action) == null) {
                    count(new ScopedId(Namespace.THINGS, UNNAMED), user);
                }
            }
        }
    }

    private void add(ValueName user, Reference named) {
        if (named.refers() != Refers.SELF && !named.isFile()) {
            count(new ScopedId(Namespace.of(named), named.text()), user);
        }
    }

    private void count(ScopedId name, ValueName user) {
        users.computeIfAbsent(name, unused -> new LinkedHashMap<>()).merge(user, 1, Integer::sum);
    }

    private static boolean isOnDefaultLevel(Record item) {
        if (item instanceof Link link) {
            return link.from().level() == null || link.to().level() == null;
        }
        boolean isPlacedOtherwise = item instanceof Plane
                || (item instanceof Prop prop && (prop.plane() != null || prop.parent() != null))
                || (item instanceof Hotspot hotspot
                        && (hotspot.prop() != null
                                || hotspot.actor() != null
                                || hotspot.on() == Hotspot.Trigger.START));
        KeySpec level = Keys.of(item).find("level");
        return !isPlacedOtherwise && level != null && level.get(item) == null;
    }
}
