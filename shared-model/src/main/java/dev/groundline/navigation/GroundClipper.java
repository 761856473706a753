package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.GeometryFilter;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.Triangle;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.CoverageUnion;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Adds up one chunk's areas, footprints and tiles into polygons of ground, in lattice units. */
final class GroundClipper {
    private static final GeometryFactory FACTORY = new GeometryFactory();
    static final PrecisionModel LATTICE = new PrecisionModel(1);
    /** How far a rounded corner's chords may cut into the radius. */
    private static final double ARC_ERROR = 0.1 * Lattice.UNITS_PER_PIXEL;

    private static final int MANY_COORDINATES = 128;
    private static final int MANY_SPIKES = 16;

    private GroundClipper() {}

    /**
     * The ground inside {@code box}, from what lies in the larger {@code window}.
     *
     * @param outlines the shapes that have long outlines, with those cut down to the window
     */
    static Geometry ground(
            List<GroundShape> shapes,
            Map<GroundShape, LongOutline> outlines,
            TileRects tiles,
            int radius,
            LatticeBox window,
            LatticeBox box) {
        if (radius == 0 && outlines.size() == 1 && !tiles.bounds.touches(window)) {
            LongOutline whole = boundedAlone(shapes, outlines, window, box);
            if (whole != null) {
                return whole.roundedIn(box);
            }
        }
        List<Geometry> open = tiles(tiles, tiles.floor.walkable(), window);
        List<Geometry> blocked = new ArrayList<>();
        for (GroundShape shape : shapes) {
            if (!shape.blocked) {
                open.add(clipped(shape, outlines.get(shape), window));
                blocked = blocked.isEmpty() ? tiles(tiles, tiles.floor.solid(), window) : blocked;
            }
        }
        if (open.isEmpty()) {
            return FACTORY.createPolygon();
        }
        for (GroundShape shape : shapes) {
            if (shape.blocked) {
                blocked.add(clipped(shape, outlines.get(shape), window));
            }
        }
        Geometry ground = union(open);
        if (!blocked.isEmpty()) {
            if (radius == 0) {
                return RoundedDifference.of(within(box, ground), union(blocked));
            }
            ground = polygons(OverlayNGRobust.overlay(ground, union(blocked), OverlayNG.DIFFERENCE));
        }
        if (radius > 0 && !tiles.isUpright() && outlines.isEmpty()) {
            ground = erodedByRings(ground, radius - 1, quarterSegments(radius));
        } else if (radius > 0) {
            // One unit short, so that a gap of exactly twice the radius stays open.
            ground = outlines.isEmpty()
                    ? ground.buffer(1 - radius, quarterSegments(radius))
                    : eroded(ground, radius - 1, quarterSegments(radius));
        }
        // Rounding once, at the end, also shuts any hairline gap that arithmetic has opened between touching shapes.
        return roundedIn(box, ground);
    }

    /** The ground where one long outline is its only edge in a box, which then needs no overlay. Otherwise null. */
    private static @Nullable LongOutline boundedAlone(
            List<GroundShape> shapes, Map<GroundShape, LongOutline> outlines, LatticeBox window, LatticeBox box) {
        List<GroundShape> others = new ArrayList<>(shapes);
        others.removeAll(outlines.keySet());
        LongOutline outline = outlines.values().iterator().next();
        if (!outlines.keySet().iterator().next().blocked) {
            return others.isEmpty() ? outline : null;
        }
        Geometry around = ground(others, Map.of(), TileRects.NONE, 0, window, box);
        return around.getNumGeometries() == 1 && around.getGeometryN(0).isRectangle()
                ? outline.restOf(bounds(around))
                : null;
    }

    static Geometry roundedIn(LatticeBox box, Geometry ground) {
        return polygons(OverlayNG.overlay(ground, polygon(box.ring()), OverlayNG.INTERSECTION, LATTICE));
    }

    static LatticeBox bounds(Geometry ground) {
        Envelope bounds = ground.getEnvelopeInternal();
        return new LatticeBox(
                (int) bounds.getMinX(), (int) bounds.getMinY(), (int) bounds.getMaxX(), (int) bounds.getMaxY());
    }

    /** Whether a cell and a shape share more than an edge. */
    static boolean overlap(MeshCell cell, GroundShape shape) {
        if (!cell.bounds.intersection(shape.bounds).hasArea()) {
            return false;
        }
        Geometry area =
                clipped(shape, shape.longOutline == null ? null : shape.longOutline.within(cell.bounds), cell.bounds);
        return OverlayNGRobust.overlay(area, polygon(cell.ring), OverlayNG.INTERSECTION)
                        .getArea()
                > 0;
    }

    /**
     * A buffer costs the square of how many edges lie within its distance of each other. So where there are many spikes
     * far thinner than that, shorter steps remove them first.
     */
    private static Geometry eroded(Geometry ground, double distance, int quarterSegments) {
        double first = distance / 4;
        if (first <= 1 || spikesThinnerThan(2 * first, ground) <= MANY_SPIKES) {
            return ground.buffer(-distance, quarterSegments);
        }
        Geometry roomy = partsLargerThan(Math.PI * distance * distance, ground);
        Geometry blunt = eroded(roomy, first, quarterSegments((int) first));
        // Where the spikes stood, a fine ripple is left, which would be as costly as they were.
        return DouglasPeuckerSimplifier.simplify(blunt, ARC_ERROR / 3).buffer(first - distance, quarterSegments);
    }

    /**
     * Where slanted edges of two rings meet in a point and run on in line, as those of diamonds do, one buffer of them all
     * may mistake inside for outside. Each ring alone has no such point.
     */
    private static Geometry erodedByRings(Geometry ground, double distance, int quarterSegments) {
        List<Geometry> parts = new ArrayList<>();
        for (int i = 0; i < ground.getNumGeometries(); i++) {
            Polygon part = (Polygon) ground.getGeometryN(i);
            Geometry inside = FACTORY.createPolygon(part.getExteriorRing()).buffer(-distance, quarterSegments);
            List<Geometry> holes = IntStream.range(0, part.getNumInteriorRing())
                    .mapToObj(hole ->
                            FACTORY.createPolygon(part.getInteriorRingN(hole)).buffer(distance, quarterSegments))
                    .toList();
            parts.add(holes.isEmpty() ? inside : OverlayNGRobust.overlay(inside, union(holes), OverlayNG.DIFFERENCE));
        }
        return polygons(FACTORY.buildGeometry(parts));
    }

    private static Geometry partsLargerThan(double area, Geometry ground) {
        return FACTORY.buildGeometry(IntStream.range(0, ground.getNumGeometries())
                .mapToObj(ground::getGeometryN)
                .filter(part -> part.getArea() > area)
                .toList());
    }

    private static int spikesThinnerThan(double width, Geometry ground) {
        Coordinate[] corners = ground.getCoordinates();
        int spikes = 0;
        for (int i = 2; i < corners.length; i++) {
            Coordinate a = corners[i - 2];
            Coordinate tip = corners[i - 1];
            Coordinate b = corners[i];
            double longerSide = Math.max(a.distance(tip), b.distance(tip));
            spikes += Angle.isAcute(a, tip, b) && 2 * Triangle.area(a, tip, b) < width * longerSide ? 1 : 0;
        }
        return spikes;
    }

    private static int quarterSegments(int radius) {
        double chordAngle = Math.sqrt(8 * ARC_ERROR / radius);
        return (int) Math.min(16, Math.ceil(Math.PI / 2 / chordAngle));
    }

    private static List<Geometry> tiles(TileRects tiles, BitSet which, LatticeBox window) {
        List<Polygon> blocks =
                tiles.rings(which, window).stream().map(GroundClipper::polygon).toList();
        List<Geometry> joined = new ArrayList<>();
        if (!blocks.isEmpty()) {
            // A zero buffer unites everything in one pass, and is exact where blocks meet only along the edges of
            // cells.
            // Single cells also meet corner to corner, so it is quicker to drop the edges that they share.
            Geometry all = FACTORY.buildGeometry(blocks);
            joined.add(tiles.floor.grid().zigzags() ? CoverageUnion.union(all) : all.buffer(0));
        }
        return joined;
    }

    private static Geometry clipped(GroundShape shape, @Nullable LongOutline inWindow, LatticeBox window) {
        if (inWindow != null) {
            return inWindow.area();
        }
        Geometry area = shape.area;
        if (area == null) {
            area = polygon(shape.ring);
            boolean crossesItself = !area.isValid();
            area = crossesItself ? polygons(GeometryFixer.fix(area)) : area;
            shape.area = crossesItself || shape.ring.length > MANY_COORDINATES ? area : null;
        }
        boolean isLarge = shape.bounds.width() > window.width() || shape.bounds.height() > window.height();
        return isLarge ? within(window, area) : area;
    }

    private static Geometry within(LatticeBox box, Geometry area) {
        Polygon rectangle = polygon(box.ring());
        return area.getNumGeometries() == 1
                        && area.getGeometryN(0).isRectangle()
                        && area.getEnvelopeInternal().covers(rectangle.getEnvelopeInternal())
                ? rectangle
                : polygons(OverlayNGRobust.overlay(area, rectangle, OverlayNG.INTERSECTION));
    }

    /** Only parts whose bounds touch need an overlay, and most footprints stand apart. */
    private static Geometry union(List<Geometry> parts) {
        List<Geometry> left = new ArrayList<>(parts);
        List<Geometry> joined = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Geometry> group = new ArrayList<>(List.of(left.remove(left.size() - 1)));
            for (int i = 0; i < group.size(); i++) {
                Envelope bounds = group.get(i).getEnvelopeInternal();
                left.removeIf(part -> bounds.intersects(part.getEnvelopeInternal()) && group.add(part));
            }
            joined.add(group.size() == 1 ? group.get(0) : OverlayNGRobust.union(group, FACTORY));
        }
        return polygons(FACTORY.createGeometryCollection(GeometryFactory.toGeometryArray(joined)));
    }

    /** Leaves out the lines and points that an overlay gives where shapes only touch. */
    static Geometry polygons(Geometry geometry) {
        List<Polygon> polygons = new ArrayList<>();
        geometry.apply((GeometryFilter) part -> {
            if (part instanceof Polygon polygon && !polygon.isEmpty()) {
                polygons.add(polygon);
            }
        });
        return FACTORY.createMultiPolygon(polygons.toArray(new Polygon[0]));
    }

    static Polygon polygon(int[] ring) {
        Coordinate[] corners = new Coordinate[ring.length / 2 + 1];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = new Coordinate(ring[2 * i % ring.length], ring[(2 * i + 1) % ring.length]);
        }
        return FACTORY.createPolygon(corners);
    }
}
