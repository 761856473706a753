package dev.groundline.navigation;

import org.jspecify.annotations.Nullable;

/** A point that a route may start from, bend at or change level at, with the working state of searches. */
class NavNode {
    static final NavNode[] NONE = {};
    private static final float[] NO_DISTANCES = {};

    final int x;
    final int y;
    final int level;
    /** The cells that hold it. */
    final MeshCell[] cells;

    /** The search that the next five fields belong to. */
    long search;

    double distance;
    double estimate;
    /** Its place in the queue. Entries with any other key are stale. */
    double key;

    NavNode parent = this;
    boolean byPassage;
    /** The last search whose goal is in sight of it. */
    long seesGoal;
    /** The last sweep that saw it. */
    long sweep;

    @Nullable
    Landmarks landmarks;

    float[] landmarkDistances = NO_DISTANCES;
    // The shortest way so far from the landmark that is being measured.
    double surveyed;
    NavNode surveyedFrom = this;

    private @Nullable VisibleNodes sight;

    NavNode(int x, int y, MeshCell[] cells) {
        this.x = x;
        this.y = y;
        this.cells = cells;
        level = cells[0].mesh.level;
    }

    final double distanceTo(NavNode other) {
        return Lattice.length(other.x - x, other.y - y);
    }

    final Spot spot() {
        return new Spot(Lattice.pixels(x), Lattice.pixels(y), level);
    }

    /**
     * Which way a shortest route that comes straight from a point may turn here: 1 or -1 as the sign of a cross
     * product, or 0 for any way at all.
     */
    int turnAfter(int fromX, int fromY) {
        return 0;
    }

    /** Whether a shortest route that comes straight from a point may go on from here. */
    boolean leadsOn(int fromX, int fromY) {
        return true;
    }

    /** What lies in view after the given turn. */
    VisibleNodes sight(int turn) {
        if (sight == null) {
            sight = VisibilitySweep.allRound(this);
        }
        return sight;
    }
}
