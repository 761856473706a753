package dev.groundline.navigation;

import dev.groundline.scene.Point;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** An open area, a blocked area or a footprint, on the lattice. Its outline may cross itself. */
final class GroundShape {
    final int level;
    final boolean blocked;
    /** The corners as x, y, x, y and so on. */
    final int[] ring;

    final LatticeBox bounds;
    /** What it covers, kept only where that is costly to work out again for each chunk. */
    @Nullable
    Geometry area;

    final @Nullable LongOutline longOutline;

    GroundShape(int level, boolean blocked, List<Point> polygon) {
        this.level = level;
        this.blocked = blocked;
        ring = new int[2 * polygon.size()];
        int i = 0;
        for (Point point : polygon) {
            ring[i++] = Lattice.units(point.x());
            ring[i++] = Lattice.units(point.y());
        }
        bounds = LatticeBox.around(ring);
        longOutline = LongOutline.of(ring);
    }

    boolean sameAs(GroundShape other) {
        return level == other.level && blocked == other.blocked && Arrays.equals(ring, other.ring);
    }
}
