package dev.groundline.sorting;

import dev.groundline.scene.Bounds;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * The ranges of y that sloped baselines cross, merged where they meet. A slope can only reorder things whose lines lie in
 * its own zone, so everything outside the zones is sorted by line alone. With sloped tiles, all is one zone.
 */
final class SlopeZones {
    private final Set<DepthSortable> slopes = new HashSet<>();
    private double[] tops = new double[0];
    private double[] bottoms = new double[0];
    private int count;
    private boolean stale;
    private int slopedTiles;

    void add(DepthSortable thing) {
        if (thing.isSlopedTile()) {
            slopedTiles++;
        } else {
            stale |= thing.slope() != null && slopes.add(thing);
        }
    }

    void remove(DepthSortable thing) {
        if (thing.isSlopedTile()) {
            slopedTiles--;
        } else {
            stale |= thing.slope() != null && slopes.remove(thing);
        }
    }

    boolean isEmpty() {
        return slopes.isEmpty() && slopedTiles == 0;
    }

    /** The bottom of the zone that holds a line, or the line itself where none does. */
    double bottomAt(double line) {
        int zone = find(line);
        return slopedTiles > 0 ? Double.POSITIVE_INFINITY : zone < 0 ? line : bottoms[zone];
    }

    private int find(double line) {
        if (stale) {
            merge();
        }
        int found = Arrays.binarySearch(tops, 0, count, line + 0.0);
        int zone = found >= 0 ? found : -found - 2;
        return zone >= 0 && line <= bottoms[zone] ? zone : -1;
    }

    private void merge() {
        tops = new double[slopes.size()];
        bottoms = new double[slopes.size()];
        count = 0;
        for (DepthSortable thing : slopes.stream().sorted(DepthSortable.BY_LINE).toList()) {
            double lowest =
                    Bounds.of(Objects.requireNonNull(thing.slope()).corners()).bottom();
            if (count > 0 && thing.line <= bottoms[count - 1]) {
                bottoms[count - 1] = Math.max(bottoms[count - 1], lowest);
            } else {
                tops[count] = thing.line + 0.0;
                bottoms[count++] = lowest;
            }
        }
        stale = false;
    }
}
