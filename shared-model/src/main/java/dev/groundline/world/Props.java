package dev.groundline.world;

import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.SharedList;
import dev.groundline.sorting.DepthSortable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A world's props. An edit costs what it changed and a look at those with a parent; a flag costs those with a condition. */
final class Props {
    private final WorldContext context;
    private final TerrainUpdater terrainUpdater;
    private final List<PlacedProp> placed = new ArrayList<>();
    private final Map<String, PlacedProp> byId = new HashMap<>();
    private final Set<PlacedProp> conditional = new LinkedHashSet<>();
    private final Set<PlacedProp> children = new LinkedHashSet<>();
    private final Map<String, Riders> riders = new HashMap<>();
    private int depthScaled;
    private int seenThrough;
    private SharedList<Prop> sources = SharedList.copyOf(List.of());

    Props(WorldContext context, TerrainUpdater terrainUpdater) {
        this.context = context;
        this.terrainUpdater = terrainUpdater;
    }

    List<PlacedProp> all() {
        return Collections.unmodifiableList(placed);
    }

    @Nullable
    PlacedProp find(String id) {
        return byId.get(id);
    }

    /** Those that name a parent. */
    Set<PlacedProp> children() {
        return Collections.unmodifiableSet(children);
    }

    /** Whether any takes its size from the ramp. */
    boolean anyScalesWithDepth() {
        return depthScaled > 0;
    }

    boolean anyIsSeenThrough() {
        return seenThrough > 0;
    }

    Riders ridersOf(String plane) {
        return riders.computeIfAbsent(plane, unused -> new Riders());
    }

    /** Follows the scene. With {@code afresh}, every prop is resolved again. */
    @SuppressWarnings("ReferenceEquality") // An edit keeps the very records that it does not change.
    void update(boolean afresh) {
        SharedList<Prop> edited = SharedList.copyOf(context.propStates.adopt(context.scene));
        Revision revision = new Revision();
        if (!afresh && edited.size() == sources.size()) {
            List<Integer> changed = new ArrayList<>();
            for (int i = edited.nextDifference(sources, 0);
                    i < edited.size();
                    i = edited.nextDifference(sources, i + 1)) {
                changed.add(i);
                revision.release(
                        placed.get(i), !placed.get(i).id().equals(edited.get(i).id()));
            }
            Iterator<PlacedProp> taken = changed.stream()
                    .map(edited::get)
                    .map(revision::take)
                    .toList()
                    .iterator();
            for (int i : changed) {
                placed.set(i, taken.next());
                placed.get(i).setIndex(i);
            }
        } else {
            int start = afresh ? 0 : edited.nextDifference(sources, 0);
            int oldEnd = sources.size();
            int newEnd = edited.size();
            while (!afresh && oldEnd > start && newEnd > start && sources.get(oldEnd - 1) == edited.get(newEnd - 1)) {
                oldEnd--;
                newEnd--;
            }
            List<PlacedProp> middle = placed.subList(start, oldEnd);
            middle.forEach(prop -> revision.release(prop, !afresh));
            // Placing can fail, so all are placed before the list changes.
            List<PlacedProp> taken =
                    edited.subList(start, newEnd).stream().map(revision::take).toList();
            middle.clear();
            placed.addAll(start, taken);
            for (int i = start; i < placed.size(); i++) {
                placed.get(i).setIndex(i);
            }
        }
        sources = edited;
        revision.finish();
        followParents();
    }

    /** Follows a change to one prop's state. */
    void placeAgain(PlacedProp prop) {
        PlacedProp fresh = new Revision().replace(prop, parentOf(prop.source()));
        if (!prop.standing && !prop.carried) {
            fresh.appearedAt = context.clock.ticks();
        }
        followParents();
    }

    void followFlags() {
        conditional.forEach(this::refresh);
    }

    void setInHand(PlacedProp prop, boolean inHand) {
        prop.inHand = inHand;
        followHolder(prop);
        followParents();
    }

    /** Places again each child whose parent has been, and has it go where that is carried. */
    private void followParents() {
        if (children.isEmpty()) {
            return;
        }
        Revision revision = new Revision();
        for (PlacedProp child : List.copyOf(children)) {
            revision.attach(placed.get(child.index()), !isEndless(child));
        }
        Map<PlacedProp, List<PlacedProp>> loads = new HashMap<>();
        for (PlacedProp child : children) {
            followHolder(child);
            if (child.parent != null && child.parent.inHand) {
                child.parent.load = List.of(child.parent);
            }
            PlacedProp holder = child.holder();
            if (holder != null && !child.inHand) {
                loads.computeIfAbsent(holder, first -> new ArrayList<>(List.of(first)))
                        .add(child);
            }
        }
        loads.forEach((holder, load) ->
                holder.load = load.stream().sorted(DepthSortable.BY_SEQUENCE).toList());
    }

    private void followHolder(PlacedProp prop) {
        prop.carried = prop.holder() != null;
        prop.load = prop.inHand ? List.of(prop) : List.of();
        refresh(prop);
    }

    private @Nullable PlacedProp parentOf(Prop prop) {
        return prop.parent() == null ? null : byId.get(prop.parent());
    }

    /** As {@link PropTree#isEndless}. */
    private boolean isEndless(PlacedProp prop) {
        PlacedProp above = parentOf(prop.own);
        for (int i = 0; above != null && i < PropTree.MOST_ANCESTORS; i++) {
            above = parentOf(above.own);
        }
        return above != null;
    }

    private void count(PlacedProp prop, int change) {
        depthScaled += prop.scalesWithDepth() ? change : 0;
        seenThrough += prop.isSeenThrough() ? change : 0;
    }

    private void refresh(PlacedProp prop) {
        boolean stands = !prop.carried && prop.existsUnder(context.flags);
        if (stands && !prop.standing) {
            prop.appearedAt = context.clock.ticks();
        }
        setStanding(prop, stands);
    }

    private void setStanding(PlacedProp prop, boolean stands) {
        if (stands == prop.standing) {
            return;
        }
        prop.standing = stands;
        String plane = prop.keys().plane();
        if (plane != null && stands) {
            ridersOf(plane).add(prop);
        } else if (plane != null) {
            ridersOf(plane).remove(prop);
        } else if (stands) {
            prop.standIn(context.layer(prop.level()));
            terrainUpdater.addFootprint(prop);
        } else {
            prop.standIn(null);
            terrainUpdater.removeFootprint(prop);
        }
    }

    /** One edit: props that only changed their place in the list are kept, and the rest are swapped at the end. */
    private final class Revision {
        private final PropResolver resolver =
                new PropResolver(context.file, context.scene, context.assets, context.looks);
        private final IdentityHashMap<Prop, PlacedProp> reusable = new IdentityHashMap<>();
        private final List<PlacedProp> dropped = new ArrayList<>();
        private final List<PlacedProp> made = new ArrayList<>();

        /** Takes a prop out of the list. With {@code mayReturn}, its record may turn up elsewhere in it. */
        void release(PlacedProp prop, boolean mayReturn) {
            PlacedProp gone = mayReturn ? reusable.put(prop.source(), prop) : prop;
            if (gone != null) {
                dropped.add(gone);
            }
        }

        PlacedProp take(Prop source) {
            PlacedProp kept = reusable.isEmpty() ? null : reusable.remove(source);
            return kept != null ? kept : make(source, null);
        }

        /** Swaps one prop at once. */
        PlacedProp replace(PlacedProp prop, @Nullable PlacedProp parent) {
            release(prop, false);
            PlacedProp fresh = make(prop.source(), parent);
            fresh.setIndex(prop.index());
            placed.set(prop.index(), fresh);
            finish();
            return fresh;
        }

        /** Brings a prop and those above it up to date. One that may not have a parent stands alone. */
        PlacedProp attach(PlacedProp prop, boolean mayHaveParent) {
            PlacedProp named = mayHaveParent ? parentOf(prop.own) : null;
            PlacedProp parent = named == null ? null : attach(named, true);
            PlacedProp now = Objects.equals(parent, prop.parent) ? prop : replace(prop, parent);
            now.setIndex(now.index());
            return now;
        }

        private PlacedProp make(Prop source, @Nullable PlacedProp parent) {
            PlacedProp fresh = resolver.place(source, context.propStates.find(source.id()), parent);
            PlacedProp earlier = byId.get(source.id());
            fresh.fade = earlier == null ? fresh.fade : fresh.fade.following(earlier.fade);
            fresh.carried = earlier != null && earlier.carried;
            fresh.inHand = earlier != null && earlier.inHand;
            fresh.scriptedPart = earlier == null ? Double.NaN : earlier.scriptedPart;
            fresh.load = fresh.inHand ? List.of(fresh) : List.of();
            fresh.appearedAt = earlier != null ? earlier.appearedAt : context.clock.ticks();
            made.add(fresh);
            return fresh;
        }

        void finish() {
            dropped.addAll(reusable.values());
            for (PlacedProp prop : dropped) {
                setStanding(prop, false);
                byId.remove(prop.id(), prop);
                count(prop, -1);
                if (prop.own.parent() != null) {
                    children.remove(prop);
                }
                if (prop.keys().when() != null) {
                    conditional.remove(prop);
                }
            }
            for (PlacedProp prop : made) {
                byId.put(prop.id(), prop);
                count(prop, 1);
                if (prop.own.parent() != null) {
                    children.add(prop);
                }
                if (prop.keys().when() != null) {
                    conditional.add(prop);
                }
                // A child has no place until it is attached.
                boolean waits = prop.own.parent() != null && prop.parent == null;
                setStanding(prop, !waits && !prop.carried && prop.existsUnder(context.flags));
            }
            dropped.clear();
            made.clear();
            riders.values().forEach(Riders::reordered);
        }
    }
}
