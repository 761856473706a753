package dev.groundline.navigation;

import org.jspecify.annotations.Nullable;

/** A point where an obstacle juts into the ground. Only here does a shortest route bend. */
final class Corner extends NavNode {
    // The directions of the two walls. The ground lies from the first, turning positively, to the last.
    private final int firstX;
    private final int firstY;
    private final int lastX;
    private final int lastY;

    private @Nullable VisibleNodes pastFirst;
    private @Nullable VisibleNodes pastLast;

    Corner(int x, int y, MeshCell[] cells, int firstX, int firstY, int lastX, int lastY) {
        super(x, y, cells);
        this.firstX = firstX;
        this.firstY = firstY;
        this.lastX = lastX;
        this.lastY = lastY;
    }

    /** A route turns towards the wall that is hidden from where it came. */
    @Override
    int turnAfter(int fromX, int fromY) {
        int first = Long.signum(Lattice.cross(x - fromX, y - fromY, firstX, firstY));
        int last = Long.signum(Lattice.cross(x - fromX, y - fromY, lastX, lastY));
        return Integer.signum(first + last);
    }

    /** A route that heads into the obstacle, rather than past it, could have been shorter. */
    @Override
    boolean leadsOn(int fromX, int fromY) {
        return turnAfter(fromX, fromY) != 0;
    }

    @Override
    VisibleNodes sight(int turn) {
        if (turn > 0) {
            if (pastLast == null) {
                pastLast = VisibilitySweep.within(this, -firstX, -firstY, lastX, lastY);
            }
            return pastLast;
        }
        if (pastFirst == null) {
            pastFirst = VisibilitySweep.within(this, firstX, firstY, -lastX, -lastY);
        }
        return pastFirst;
    }
}
