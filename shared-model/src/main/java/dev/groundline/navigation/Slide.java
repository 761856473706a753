package dev.groundline.navigation;

import java.util.function.IntPredicate;

/** One step in a direction: to the point nearest its aim, among the cells that lie within a step. */
final class Slide {
    private Slide() {}

    static Spot from(NavGraph graph, MeshLocation start, double dx, double dy) {
        Spot from = start.spot();
        double step = Lattice.length(dx, dy);
        double reach = step * Lattice.UNITS_PER_PIXEL;
        HalfEdges edges = graph.edges;
        IntPredicate withinStep = portal -> {
            int ax = edges.x(portal);
            int ay = edges.y(portal);
            int bx = edges.x(edges.next(portal));
            int by = edges.y(edges.next(portal));
            double along = Lattice.along(ax, ay, bx, by, start.x(), start.y());
            return Lattice.length(ax + along * (bx - ax) - start.x(), ay + along * (by - ay) - start.y()) <= reach + 1;
        };
        Spot target = new Spot(from.x() + dx, from.y() + dy, from.level());
        Spot best = from;
        for (MeshCell cell : graph.flood(start.cells(), withinStep)) {
            Nearest nearest = new Nearest(target, best.distanceTo(target), any -> true);
            nearest.offer(cell);
            MeshLocation end = nearest.place();
            if (end != null && from.distanceTo(end.spot()) <= step + MeshLocation.TOLERANCE) {
                best = end.restAfter(cell.centre(), edges);
            }
        }
        return best;
    }
}
