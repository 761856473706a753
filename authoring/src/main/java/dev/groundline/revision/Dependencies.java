package dev.groundline.revision;

import dev.groundline.format.Words;
import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.revision.IdentifiedItems.ScopedId;
import dev.groundline.scene.Actor;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Level;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds where one side took away a name, or changed what a default stands for, as the other began to rely on it. */
final class Dependencies {
    private static final Set<String> WINNING_KEYS = Set.of("set", "add", "give");

    private final Scene base;
    private final Scene changer;
    private final Scene user;
    private final Scene merged;
    private final boolean changerIsOurs;
    private final List<Conflict> conflicts = new ArrayList<>();
    private @Nullable List<Uses> uses;

    private Dependencies(Scene base, Scene changer, Scene user, Scene merged, boolean changerIsOurs) {
        this.base = base;
        this.changer = changer;
        this.user = user;
        this.merged = merged;
        this.changerIsOurs = changerIsOurs;
    }

    /** {@code merged} takes the {@code user}'s side of the conflicts that are already known. */
    static List<Conflict> broken(Scene base, Scene changer, Scene user, Scene merged, boolean changerIsOurs) {
        Dependencies check = new Dependencies(base, changer, user, merged, changerIsOurs);
        check.ids();
        check.flags();
        check.implied(Namespace.LEVELS, "defaultLevel", Implied::defaultLevel);
        check.implied(Namespace.THINGS, "player", Scene::playerId);
        check.conflicts.addAll(TileDependencies.broken(changer, user, merged, changerIsOurs));
        check.conflicts.addAll(SheetRules.paintedInVain(base, changer, user, changerIsOurs));
        return check.conflicts;
    }

    /** The same for a game file: an item that one side has deleted, and the other has begun to use. */
    static List<Conflict> broken(GameSpec changer, GameSpec user, GameSpec merged, boolean changerIsOurs) {
        Uses now = Uses.in(merged);
        Uses known = Uses.in(changer);
        return user.items().stream()
                .map(InventoryItem::id)
                .filter(id -> merged.findItem(id) == null)
                .flatMap(id -> now.newUserOf(new ScopedId(Namespace.ITEMS, id), known).stream()
                        .map(by -> Conflict.between(
                                ValueName.of(InventoryItem.class, id),
                                changerIsOurs,
                                Conflict.DELETED,
                                "newly in use by " + by)))
                .toList();
    }

    private void ids() {
        Map<ScopedId, Object> left = IdentifiedItems.declaredIn(merged);
        IdentifiedItems.declaredIn(user).forEach((name, item) -> {
            Object now = left.get(name);
            if (now == null || now.getClass() != item.getClass()) {
                newUserOf(name).ifPresent(by -> deleted(ValueName.of(item.getClass(), name.id()), by));
            }
        });
        if (user.levels().isEmpty() && merged.findLevel(Level.MAIN.id()) < 0) {
            newUserOf(new ScopedId(Namespace.LEVELS, Level.MAIN.id()))
                    .ifPresent(by -> add(ValueName.FILE.key("levels"), "without \"main\"", "newly in use by " + by));
        }
    }

    /** A flag, a counter or an item is taken away with the last action that wins it, whether that is deleted or renamed. */
    private void flags() {
        Map<ScopedId, ValueName> lost = setters(base);
        lost.keySet().removeAll(setters(changer).keySet());
        lost.keySet().retainAll(setters(user).keySet());
        Set<ScopedId> stillSet = setters(merged).keySet();
        lost.forEach((name, setter) -> {
            if (!stillSet.contains(name) || !uses().get(1).names().contains(name)) {
                String quoted = Words.quote(name.id());
                String verb = name.namespace() == Namespace.ITEMS ? "giving " : "setting ";
                newUserOf(name)
                        .ifPresent(by -> add(
                                setter, "no longer " + verb + quoted, verb + "it, and it is newly in use by " + by));
            }
        });
    }

    private void implied(Namespace namespace, String key, Function<Scene, @Nullable String> resolve) {
        String old = resolve.apply(base);
        String changed = resolve.apply(changer);
        String meant = resolve.apply(user);
        String now = resolve.apply(merged);
        boolean hasOnlyImpliedLevel =
                namespace == Namespace.LEVELS && user.levels().isEmpty();
        if (meant == null || meant.equals(now) || hasOnlyImpliedLevel) {
            return;
        }
        ValueName item = ValueName.of(namespace == Namespace.LEVELS ? Level.class : Actor.class, meant);
        boolean isGone = !IdentifiedItems.declaredIn(merged).containsKey(new ScopedId(namespace, meant));
        boolean isOverruled = !meant.equals(old) || !Objects.equals(changed, now);
        Optional<String> reason = isOverruled
                ? Optional.of("")
                : newUserOf(new ScopedId(namespace, Uses.UNNAMED)).map(by -> ", which is newly in use by " + by);
        reason.ifPresent(why -> {
            if (isGone) {
                add(item, Conflict.DELETED, (namespace == Namespace.LEVELS ? "the default level" : "the player") + why);
            } else {
                add(ValueName.FILE.key(key), changed == null ? "none" : Words.quote(changed), Words.quote(meant) + why);
            }
        });
    }

    private Optional<ValueName> newUserOf(ScopedId name) {
        return uses().get(0).newUserOf(name, uses().get(1));
    }

    /** In the merged scene, and in the changer's. Most merges never need them. */
    private List<Uses> uses() {
        uses = uses != null ? uses : List.of(Uses.in(merged), Uses.in(changer));
        return uses;
    }

    private void deleted(ValueName subject, ValueName by) {
        add(subject, Conflict.DELETED, "newly in use by " + by);
    }

    private void add(ValueName subject, String changed, String used) {
        conflicts.add(Conflict.between(subject, changerIsOurs, changed, used));
    }

    private static Map<ScopedId, ValueName> setters(Scene scene) {
        Map<ScopedId, ValueName> setters = new LinkedHashMap<>();
        for (Hotspot hotspot : scene.hotspots()) {
            References.forEach(hotspot, named -> {
                if (WINNING_KEYS.contains(named.key().name())) {
                    setters.putIfAbsent(
                            new ScopedId(Namespace.of(named), named.text()), ValueName.of(Hotspot.class, hotspot.id()));
                }
            });
        }
        return setters;
    }
}
