package dev.groundline.navigation;

/** One step in a direction: to the point nearest its aim, among the cells that lie within a step. */
final class Slide {
    private Slide() {}

    static Spot from(NavGraph graph, MeshLocation start, double dx, double dy) {
        Spot from = start.spot();
        double step = Lattice.length(dx, dy);
        double reach = step * Lattice.UNITS_PER_PIXEL;
        NavGraph.Gate withinStep = (portals, at) -> {
            double along =
                    Lattice.along(portals[at], portals[at + 1], portals[at + 2], portals[at + 3], start.x(), start.y());
            double x = portals[at] + along * (portals[at + 2] - portals[at]);
            double y = portals[at + 1] + along * (portals[at + 3] - portals[at + 1]);
            return Lattice.length(x - start.x(), y - start.y()) <= reach + 1;
        };
        Spot target = new Spot(from.x() + dx, from.y() + dy, from.level());
        Spot best = from;
        for (MeshCell cell : graph.flood(start.cells(), withinStep)) {
            Nearest nearest = new Nearest(target, best.distanceTo(target), any -> true);
            nearest.offer(cell);
            MeshLocation end = nearest.place();
            if (end != null && from.distanceTo(end.spot()) <= step + MeshLocation.TOLERANCE) {
                best = end.restAfter(cell.centre());
            }
        }
        return best;
    }
}
