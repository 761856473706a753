package dev.groundline.navigation;

/** What a node is known to see within some angle, and the wedges of that view which are still to be followed. */
final class VisibleNodes {
    final NavNode origin;
    /** Those that a shortest route may go on from come first. A node may be listed twice. */
    NavNode[] nodes = NavNode.NONE;

    int onward;
    /** In the form of {@link VisibilitySweep}. With none left, the view is whole. */
    int[] wedges;

    VisibleNodes(NavNode origin, int[] wedges) {
        this.origin = origin;
        this.wedges = wedges;
    }
}
