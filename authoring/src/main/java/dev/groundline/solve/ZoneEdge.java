package dev.groundline.solve;

import java.util.Objects;

/** All the transitions from one zone to another that make the same change. */
final class ZoneEdge {
    final Zone from;
    final Zone to;
    final StateChange change;

    /** The states in which any of them can be taken. */
    int guard = StateSets.NONE;

    ZoneEdge(Zone from, Zone to, StateChange change) {
        this.from = from;
        this.to = to;
        this.change = change;
    }

    boolean changesScene() {
        return !Objects.equals(from.scene, to.scene);
    }
}
