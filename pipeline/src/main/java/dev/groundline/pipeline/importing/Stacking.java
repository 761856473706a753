package dev.groundline.pipeline.importing;

import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Size;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Suggests roles and baselines under which a scene stacks its layers just as the painting does. */
final class Stacking {
    /** A layer that spans this share of the canvas's width is scenery, and not a thing to walk round. */
    private static final double WIDE = 0.6;

    /** Wide scenery on top of all the props is a foreground, unless it covers this share of the canvas. */
    private static final double BACKDROP_COVERAGE = 0.4;

    private Stacking() {}

    static Map<String, Role> suggest(List<Piece> pieces, Size canvas) {
        int backdrop = lastOfBackdrop(pieces, canvas);
        Map<String, Role> roles = new LinkedHashMap<>();
        for (Piece piece : pieces) {
            boolean overForeground = pieces.subList(0, roles.size()).stream()
                    .anyMatch(under -> roles.get(under.layer()) == Role.FRONT_PLANE && under.overlaps(piece));
            Role role;
            if (piece.painted() == null) {
                role = Role.LEFT_OUT;
            } else if (!piece.visible()) {
                // Only a prop can be hidden.
                role = Role.PROP;
            } else if (roles.size() <= backdrop) {
                role = Role.BACK_PLANE;
            } else {
                role = isWide(piece, canvas) || overForeground ? Role.FRONT_PLANE : Role.PROP;
            }
            roles.put(piece.layer(), role);
        }
        return roles;
    }

    /**
     * The baseline of each of these props, given from the bottom up. One that is painted over another, as a window is
     * over its house, stands no further back than that one.
     */
    static Map<String, Baseline> baselines(List<Piece> props) {
        Map<String, Baseline> baselines = new HashMap<>();
        for (int i = 0; i < props.size(); i++) {
            Piece prop = props.get(i);
            Baseline baseline = prop.baseline();
            for (int j = 0; j < props.size(); j++) {
                Piece other = props.get(j);
                if (j != i && other.overlaps(prop)) {
                    Baseline under = baselines.getOrDefault(other.layer(), baseline);
                    baseline = new Baseline.Flat(Math.max(lowest(baseline), lowest(under)));
                }
            }
            baselines.put(prop.layer(), baseline);
        }
        return baselines;
    }

    private static double lowest(Baseline baseline) {
        return baseline instanceof Baseline.Sloped sloped
                ? Bounds.of(sloped.corners()).bottom()
                : baseline.yAt(0);
    }

    private static int lastOfBackdrop(List<Piece> pieces, Size canvas) {
        boolean propAbove = false;
        boolean anyProps = pieces.stream().anyMatch(piece -> isSeen(piece) && !isWide(piece, canvas));
        for (int i = pieces.size() - 1; i >= 0; i--) {
            Piece piece = pieces.get(i);
            if (isSeen(piece)
                    && isWide(piece, canvas)
                    && (propAbove || !anyProps || piece.coverage(canvas) >= BACKDROP_COVERAGE)) {
                return i;
            }
            propAbove |= isSeen(piece) && !isWide(piece, canvas);
        }
        return -1;
    }

    private static boolean isSeen(Piece piece) {
        return piece.visible() && piece.painted() != null;
    }

    private static boolean isWide(Piece piece, Size canvas) {
        return piece.painted() != null && piece.painted().width() >= WIDE * canvas.width();
    }
}
