package dev.groundline.navigation;

import dev.groundline.scene.PortableMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;

/**
 * An outline of very many corners that does not cross itself, or the pieces of one that lie in a box. Each chunk cuts it
 * down for its halves, so that none works on the whole of it.
 *
 * @param rings each runs anticlockwise round what it covers, and does not repeat its start
 */
record LongOutline(List<List<Coordinate>> rings) {
    private static final int MANY_CORNERS = 256;
    private static final GeometryFactory FACTORY = new GeometryFactory();

    /** Null where a ring, given as x, y, x, y and so on, is short or crosses itself. */
    static @Nullable LongOutline of(int[] ring) {
        return ring.length > 2 * MANY_CORNERS && SimpleRings.isSimple(GroundClipper.polygon(ring))
                ? new LongOutline(List.of(anticlockwise(ring)))
                : null;
    }

    LongOutline within(LatticeBox box) {
        return new LongOutline(RingCutter.within(box, rings));
    }

    /** The rest of a box, or null where that has a hole. */
    @Nullable
    LongOutline restOf(LatticeBox box) {
        List<List<Coordinate>> edges =
                new ArrayList<>(List.of(anticlockwise(box.grown(2).ring())));
        for (List<Coordinate> ring : within(box.grown(1)).rings) {
            List<Coordinate> hole = new ArrayList<>(ring);
            Collections.reverse(hole);
            edges.add(hole);
        }
        LongOutline rest = new LongOutline(edges).within(box);
        return rest.rings.stream().allMatch(ring -> Orientation.isCCW(closed(ring.stream()))) ? rest : null;
    }

    /** As x, y, x, y and so on. */
    int[] corners() {
        return rings.stream()
                .flatMap(List::stream)
                .flatMapToInt(corner -> IntStream.of((int) corner.x, (int) corner.y))
                .toArray();
    }

    Geometry area() {
        return FACTORY.createMultiPolygon(rings.stream()
                .map(ring -> FACTORY.createPolygon(closed(ring.stream())))
                .toArray(Polygon[]::new));
    }

    /** Its pieces in a box, on the lattice. Only a piece that plain rounding would spoil needs an overlay. */
    Geometry roundedIn(LatticeBox box) {
        List<Geometry> pieces = new ArrayList<>();
        for (List<Coordinate> ring : within(box).rings) {
            Coordinate[] rounded = closed(ring.stream()
                    .map(corner -> new Coordinate(PortableMath.round(corner.x), PortableMath.round(corner.y))));
            Polygon plain = FACTORY.createPolygon(rounded);
            pieces.add(
                    SimpleRings.isSimple(plain)
                            ? FACTORY.createPolygon(CoordinateArrays.removeRepeatedPoints(rounded))
                            : GroundClipper.roundedIn(box, FACTORY.createPolygon(closed(ring.stream()))));
        }
        return GroundClipper.polygons(FACTORY.buildGeometry(pieces));
    }

    private static List<Coordinate> anticlockwise(int[] ring) {
        Coordinate[] corners = GroundClipper.polygon(ring).getCoordinates();
        if (!Orientation.isCCW(corners)) {
            CoordinateArrays.reverse(corners);
        }
        return Arrays.asList(corners).subList(1, corners.length);
    }

    private static Coordinate[] closed(Stream<Coordinate> ring) {
        Coordinate[] corners = ring.toArray(Coordinate[]::new);
        Coordinate[] closed = Arrays.copyOf(corners, corners.length + 1);
        closed[corners.length] = corners[0];
        return closed;
    }
}
