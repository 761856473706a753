package dev.groundline.pipeline.importing;

import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Size;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;

/** Suggests roles and baselines under which a scene stacks its layers just as the painting does. */
final class RoleSuggestions {
    /** A layer that spans this share of the canvas's width is scenery, and not a thing to walk round. */
    private static final double WIDE = 0.6;

    /** Wide scenery on top of all the props is a foreground, unless it covers this share of the canvas. */
    private static final double BACKDROP_COVERAGE = 0.4;

    private RoleSuggestions() {}

    static Map<String, LayerRole> suggest(List<ImportUnit> pieces, Size canvas) {
        int backdrop = lastOfBackdrop(pieces, canvas);
        Map<String, LayerRole> roles = new LinkedHashMap<>();
        BitSet foreground = new BitSet();
        for (ImportUnit piece : pieces) {
            LayerRole role;
            if (piece.painted() == null) {
                role = LayerRole.LEFT_OUT;
            } else if (!piece.visible()) {
                // Only a prop can be hidden.
                role = LayerRole.PROP;
            } else if (roles.size() <= backdrop) {
                role = LayerRole.BACK_PLANE;
            } else {
                role = isWide(piece, canvas) || foreground.intersects(piece.cells())
                        ? LayerRole.FRONT_PLANE
                        : LayerRole.PROP;
            }
            if (role == LayerRole.FRONT_PLANE) {
                foreground.or(piece.cells());
            }
            roles.put(piece.layer(), role);
        }
        return roles;
    }

    /**
     * The baseline of each of these props, given from the bottom up. One that is painted over another, as a window is
     * over its house, stands no further back than that one.
     */
    static Map<String, Baseline> baselines(List<ImportUnit> props) {
        Map<String, Baseline> baselines = new HashMap<>();
        // Each is in front of all that were in its cell before, so only the latest needs looking at.
        int[] latestInCell = new int[ImportUnit.MOST_CELLS];
        Arrays.fill(latestInCell, -1);
        for (int index = 0; index < props.size(); index++) {
            ImportUnit prop = props.get(index);
            BitSet covered = new BitSet();
            for (int cell : prop.visible() ? prop.cells().stream().toArray() : new int[0]) {
                if (latestInCell[cell] >= 0) {
                    covered.set(latestInCell[cell]);
                }
                latestInCell[cell] = index;
            }
            Baseline baseline = prop.baseline();
            for (ImportUnit under : covered.stream().mapToObj(props::get).toList()) {
                double needed = heights(Objects.requireNonNull(baselines.get(under.layer())), prop)
                        .getMax();
                if (heights(baseline, under).getMin() < needed) {
                    baseline =
                            new Baseline.Flat(Math.max(heights(baseline, prop).getMax(), Math.ceil(needed)));
                }
            }
            baselines.put(prop.layer(), baseline);
        }
        return baselines;
    }

    /** Where a straight line passes a piece's two sides, each with the clear pixel that its picture keeps beyond it. */
    private static DoubleSummaryStatistics heights(Baseline line, ImportUnit piece) {
        Bounds painted = Objects.requireNonNull(piece.painted());
        return DoubleStream.of(painted.left() - 1, painted.right() + 1)
                .map(line::yAt)
                .summaryStatistics();
    }

    private static int lastOfBackdrop(List<ImportUnit> pieces, Size canvas) {
        boolean propAbove = false;
        boolean anyProps = pieces.stream().anyMatch(piece -> isSeen(piece) && !isWide(piece, canvas));
        for (int i = pieces.size() - 1; i >= 0; i--) {
            ImportUnit piece = pieces.get(i);
            if (isSeen(piece)
                    && isWide(piece, canvas)
                    && (propAbove || !anyProps || piece.coverage(canvas) >= BACKDROP_COVERAGE)) {
                return i;
            }
            propAbove |= isSeen(piece) && !isWide(piece, canvas);
        }
        return -1;
    }

    private static boolean isSeen(ImportUnit piece) {
        return piece.visible() && piece.painted() != null;
    }

    private static boolean isWide(ImportUnit piece, Size canvas) {
        return piece.painted() != null && piece.painted().width() >= WIDE * canvas.width();
    }
}
