package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;

/** A floor less its obstacles, on the lattice. One that is clear of all other edges becomes a hole without an overlay. */
final class RoundedDifference {
    private RoundedDifference() {}

    static Geometry of(Geometry floor, Geometry obstacles) {
        GeometryFactory factory = floor.getFactory();
        List<Polygon> loose = new ArrayList<>();
        List<Polygon> rest = new ArrayList<>();
        boolean isRectangle =
                floor.getNumGeometries() == 1 && floor.getGeometryN(0).isRectangle();
        for (int i = 0; i < obstacles.getNumGeometries(); i++) {
            Polygon obstacle = (Polygon) obstacles.getGeometryN(i);
            (isRectangle && isLoose(obstacle, obstacles, floor.getEnvelopeInternal()) ? loose : rest).add(obstacle);
        }
        Geometry ground = GroundClipper.polygons(OverlayNG.overlay(
                floor,
                factory.createMultiPolygon(GeometryFactory.toPolygonArray(rest)),
                OverlayNG.DIFFERENCE,
                GroundClipper.LATTICE));
        Polygon[] parts = new Polygon[ground.getNumGeometries()];
        for (int i = 0; i < parts.length; i++) {
            Polygon part = (Polygon) ground.getGeometryN(i);
            List<LinearRing> holes = new ArrayList<>();
            for (int hole = 0; hole < part.getNumInteriorRing(); hole++) {
                holes.add(part.getInteriorRingN(hole));
            }
            for (Polygon obstacle : loose) {
                if (SimplePointInAreaLocator.isContained(obstacle.getCoordinate(), part)) {
                    holes.add(obstacle.getExteriorRing());
                }
            }
            parts[i] = factory.createPolygon(part.getExteriorRing(), GeometryFactory.toLinearRingArray(holes));
        }
        return factory.createMultiPolygon(parts);
    }

    /** Whether an obstacle lies on the lattice, and further than rounding reaches from the others and the floor's edge. */
    @SuppressWarnings("ReferenceEquality") // An obstacle is itself, and not its equal.
    private static boolean isLoose(Polygon obstacle, Geometry obstacles, Envelope floor) {
        Envelope reach = new Envelope(obstacle.getEnvelopeInternal());
        reach.expandBy(2);
        boolean loose = floor.covers(reach) && obstacle.getNumInteriorRing() == 0;
        for (int i = 0; i < obstacles.getNumGeometries() && loose; i++) {
            Geometry other = obstacles.getGeometryN(i);
            loose = other == obstacle || !reach.intersects(other.getEnvelopeInternal());
        }
        Coordinate[] corners = obstacle.getCoordinates();
        return loose
                && !CoordinateArrays.hasRepeatedPoints(corners)
                && Arrays.stream(corners).allMatch(c -> c.x % 1 == 0 && c.y % 1 == 0);
    }
}
