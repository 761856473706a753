package dev.groundline.navigation;

/** Where a passage meets the ground. */
final class PassageEnd extends NavNode {
    /** The passage, turned to start at this end. */
    final Passage passage;

    final boolean isEntrance;
    PassageEnd far = this;

    PassageEnd(MeshLocation place, HalfEdges edges, Passage passage, boolean isEntrance) {
        super(place.x(), place.y(), place.fan(edges));
        this.passage = passage;
        this.isEntrance = isEntrance;
    }

    /** The way to the far end in lattice units, with the steps from the ground to the passage and back. */
    double length() {
        double steps = spot().distanceTo(passage.from()) + passage.to().distanceTo(far.spot());
        return (passage.length() + steps) * Lattice.UNITS_PER_PIXEL;
    }
}
