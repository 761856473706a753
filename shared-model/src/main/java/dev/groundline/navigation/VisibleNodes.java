package dev.groundline.navigation;

/** The nodes in view of a node. */
final class VisibleNodes {
    static final VisibleNodes BLIND = new VisibleNodes(NavNode.NONE, 0, -1);

    /** Those that a shortest route may go on from come first. */
    final NavNode[] nodes;

    final int onward;
    private final double range;

    VisibleNodes(NavNode[] nodes, int onward, double range) {
        this.nodes = nodes;
        this.onward = onward;
        this.range = range;
    }

    /** The distance within which nothing is left out. It is infinite once the view is whole. */
    double range() {
        return range;
    }

    /** How far to look when {@code needed} is asked for: well beyond it, so that looking again is rare. */
    static double rangeFor(double needed) {
        return 2 * needed + 16 * Lattice.UNITS_PER_PIXEL;
    }
}
