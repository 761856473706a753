package dev.groundline.frame;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Pixels;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Cuts a draw list down to what can be seen, so that painters shade few pixels that are clear or covered. It walks the
 * list from the front, and keeps a mask of the pixels that are already solid.
 *
 * <p>The result paints the same pixels at its own size or a whole multiple of it. Cutting a scaled quad could move its
 * samples, so it stays whole and lists the boxes in which it shows. A turned one is dropped when all its bounds are
 * hidden. A steady frame allocates nothing.
 */
public final class Overdraw {
    private final Map<Bitmap, Silhouette> silhouettes = new WeakHashMap<>();
    private final Map<Bitmap, RowSpans> rowSpans = new WeakHashMap<>();
    private final Coverage coverage = new Coverage();
    private final VisibleRects pieces = new VisibleRects(coverage);
    private final MutableRect box = new MutableRect();

    /** Fills {@code to}, which must be another list, with what shows of {@code from}. */
    public void trim(DrawList from, DrawList to) {
        to.begin(from.left(), from.top(), from.width(), from.height());
        coverage.reset(from.width(), from.height());
        for (int i = from.size() - 1; i >= 0; i--) {
            Quad quad = from.get(i);
            if (quad.external) {
                to.addCopy(quad);
                continue;
            }
            box.left = (int) Pixels.clamp(Math.floor(quad.left()) - from.left(), 0, from.width());
            box.top = (int) Pixels.clamp(Math.floor(quad.top()) - from.top(), 0, from.height());
            box.right = (int) Pixels.clamp(Math.ceil(quad.right()) - from.left(), 0, from.width());
            box.bottom = (int) Pixels.clamp(Math.ceil(quad.bottom()) - from.top(), 0, from.height());
            if (quad.shownCount > 0) {
                RectList clip = from.shown();
                box.left = Math.max(box.left, clip.left(quad.firstShown) - from.left());
                box.top = Math.max(box.top, clip.top(quad.firstShown) - from.top());
                box.right = Math.min(box.right, clip.right(quad.firstShown) - from.left());
                box.bottom = Math.min(box.bottom, clip.bottom(quad.firstShown) - from.top());
            }
            if (box.isEmpty()) {
                continue;
            }
            // The background colour stays whole, because painters clear far faster than they fill.
            if (quad.isAligned() && (i > 0 || quad.bitmap != null)) {
                addVisibleParts(quad, to);
            } else if (quad.bitmap != null && quad.isUpright() && !quad.bitmap.isLive()) {
                addScaled(quad, quad.bitmap, to);
            } else {
                addWhole(quad, to);
            }
        }
        to.reverse();
    }

    private Silhouette silhouetteOf(Bitmap bitmap) {
        Silhouette shape = silhouettes.computeIfAbsent(bitmap, Silhouette::new);
        shape.follow(bitmap);
        return shape;
    }

    private void addScaled(Quad quad, Bitmap bitmap, DrawList to) {
        RowSpans spans = rowSpans.computeIfAbsent(bitmap, RowSpans::new);
        if (!coverage.addBehind(box, quad, quad.x - to.left(), quad.y - to.top(), spans)) {
            return;
        }
        Quad copy = to.addCopy(quad);
        copy.firstShown = to.shown().size();
        copy.shownCount = pieces.cut(box);
        for (int i = 0; i < copy.shownCount; i++) {
            pieces.get(i, box);
            to.shown().add(box.left + to.left(), box.top + to.top(), box.right + to.left(), box.bottom + to.top());
        }
    }

    private void addWhole(Quad quad, DrawList to) {
        boolean solid = quad.bitmap != null
                && quad.hides()
                && (quad.opaque || (quad.isQuarterTurned() && silhouetteOf(quad.bitmap).allSolid));
        if (coverage.addBehind(box, solid)) {
            Quad copy = to.addCopy(quad);
            copy.opaque |= solid;
            if (quad.shownCount > 0) {
                to.clip(copy, box.left + to.left(), box.top + to.top(), box.right + to.left(), box.bottom + to.top());
            }
        }
    }

    private void addVisibleParts(Quad quad, DrawList to) {
        int x = (int) quad.x - to.left();
        int y = (int) quad.y - to.top();
        Silhouette shape = quad.bitmap == null ? null : silhouetteOf(quad.bitmap);
        boolean shows = (shape == null || shape.allSolid)
                ? coverage.addBehind(box, quad.hides() && (shape != null || quad.opaque))
                : coverage.addBehind(box, quad, x, y, shape);
        for (int i = shows ? pieces.cut(box) - 1 : -1; i >= 0; i--) {
            pieces.get(i, box);
            Quad piece = to.addCopy(quad);
            piece.width = box.right - box.left;
            piece.height = box.bottom - box.top;
            int cornerX = quad.a < 0 ? box.right : box.left;
            int cornerY = quad.d < 0 ? box.bottom : box.top;
            piece.x = cornerX + to.left();
            piece.y = cornerY + to.top();
            if (shape != null) {
                piece.sourceX += Math.abs(cornerX - x);
                piece.sourceY += Math.abs(cornerY - y);
                piece.opaque = quad.hides() && shape.isSolid(piece.sourceX, piece.sourceY, piece.width, piece.height);
            }
        }
    }
}
