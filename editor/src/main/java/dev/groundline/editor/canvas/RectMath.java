package dev.groundline.editor.canvas;

import dev.groundline.pipeline.paint.ZoomPainter;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Arithmetic on rectangles of whole pixels. */
public final class RectMath {
    /** Far outside any scene, and small enough that sums of two fit an int. */
    private static final double FAR = 1 << 29;

    private RectMath() {}

    /** The smallest region that holds {@code bounds} multiplied by {@code scale}. */
    public static Region around(Bounds bounds, double scale) {
        return between(
                whole(Math.floor(bounds.left() * scale)),
                whole(Math.floor(bounds.top() * scale)),
                whole(Math.ceil(bounds.right() * scale)),
                whole(Math.ceil(bounds.bottom() * scale)));
    }

    /** The pixels whose centres are in {@code bounds} multiplied by {@code scale}. */
    static Region nearest(Bounds bounds, double scale) {
        return between(
                ZoomPainter.edge(bounds.left() * scale),
                ZoomPainter.edge(bounds.top() * scale),
                ZoomPainter.edge(bounds.right() * scale),
                ZoomPainter.edge(bounds.bottom() * scale));
    }

    static Region grown(Region region, int margin) {
        return between(region.x() - margin, region.y() - margin, region.right() + margin, region.bottom() + margin);
    }

    static @Nullable Region shared(Region a, Region b) {
        Region shared = a.intersection(b);
        return isEmpty(shared) ? null : shared;
    }

    /** Up to four regions that cover what is in {@code whole} and not in {@code cut}. */
    static List<Region> without(Region whole, Region cut) {
        Region hole = shared(whole, cut);
        if (hole == null) {
            return List.of(whole);
        }
        return Stream.of(
                        between(whole.x(), whole.y(), whole.right(), hole.y()),
                        between(whole.x(), hole.y(), hole.x(), hole.bottom()),
                        between(hole.right(), hole.y(), whole.right(), hole.bottom()),
                        between(whole.x(), hole.bottom(), whole.right(), whole.bottom()))
                .filter(part -> !isEmpty(part))
                .toList();
    }

    private static boolean isEmpty(Region region) {
        return region.width() <= 0 || region.height() <= 0;
    }

    private static Region between(int left, int top, int right, int bottom) {
        return new Region(left, top, right - left, bottom - top);
    }

    private static int whole(double value) {
        return (int) Pixels.clamp(value, -FAR, FAR);
    }
}
