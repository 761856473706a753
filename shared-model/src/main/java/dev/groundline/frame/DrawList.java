package dev.groundline.frame;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Pixels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One frame, from back to front, in view pixels. It covers its whole window, background included, so a painter need not
 * clear first. Filling it again allocates nothing.
 */
public final class DrawList {
    /** Fainter pixels, such as a soft shadow's, let a click through. */
    public static final int PICKABLE_ALPHA = 48;

    private final List<Quad> quads = new ArrayList<>();
    private final RectList shown = new RectList();
    private int size;
    private int firstAnimated = Integer.MAX_VALUE;
    private int left;
    private int top;
    private int width;
    private int height;
    private @Nullable String owner;
    private double opacity = 1;
    private boolean smooth;
    private int tint = Quad.NO_TINT;
    private BlendMode blend = BlendMode.NORMAL;

    /** Empties the list, and sets the window: the rectangle of view pixels that it is to cover. */
    public void begin(int left, int top, int width, int height) {
        // Bitmaps of a scene that has closed must not be kept alive from here.
        for (int i = 0; i < size; i++) {
            quads.get(i).bitmap = null;
        }
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        size = 0;
        firstAnimated = Integer.MAX_VALUE;
        shown.keepFirst(0);
        style(null, 1, false);
    }

    public int size() {
        return size;
    }

    public Quad get(int index) {
        return quads.get(Objects.checkIndex(index, size));
    }

    /** The boxes, in view pixels, that quads name by their {@link Quad#firstShown}. */
    public RectList shown() {
        return shown;
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int right() {
        return left + width;
    }

    public int bottom() {
        return top + height;
    }

    /** Sets the owner, opacity and filtering of the quads that follow, with no tint and normal blending. */
    public void style(@Nullable String owner, double opacity, boolean smooth) {
        this.owner = owner;
        this.opacity = opacity;
        this.smooth = smooth;
        tint = Quad.NO_TINT;
        blend = BlendMode.NORMAL;
    }

    /** Multiplies the quads that follow by a colour, until the next style. Its alpha is left aside. */
    public void tint(int argb) {
        tint = argb & Quad.NO_TINT;
    }

    /** Sets how the quads that follow mix with what is under them, until the next style. */
    public void blend(BlendMode blend) {
        this.blend = blend;
    }

    /** Adds a bitmap at its own size. */
    public void image(Bitmap bitmap, double x, double y) {
        image(bitmap, 1, 0, 0, 1, x, y);
    }

    /** Adds a bitmap under a transform, as {@link Quad} describes it. */
    public void image(Bitmap bitmap, double a, double b, double c, double d, double x, double y) {
        Quad quad = next(bitmap.width(), bitmap.height(), a, b, c, d, x, y);
        quad.bitmap = bitmap;
        quad.opacity = opacity;
        quad.tint = tint;
        quad.smooth = smooth && !quad.isAligned();
        keepIfSeen(quad);
    }

    /** Adds a frame at its own size, with its canvas's top left at {@code x}, {@code y}. */
    public void frame(Frame frame, double x, double y) {
        image(frame.bitmap(), x + frame.x(), y + frame.y());
    }

    /** Adds a frame under a transform of its canvas. */
    public void frame(Frame frame, double a, double b, double c, double d, double x, double y) {
        image(frame.bitmap(), a, b, c, d, x + a * frame.x() + c * frame.y(), y + b * frame.x() + d * frame.y());
    }

    /** Fills a rectangle whose edges are whole pixels. It may reach any distance past the window. */
    public void fill(int argb, double left, double top, double right, double bottom) {
        int x = (int) Pixels.clamp(left, this.left, right());
        int y = (int) Pixels.clamp(top, this.top, bottom());
        int across = (int) Pixels.clamp(right, x, right()) - x;
        int down = (int) Pixels.clamp(bottom, y, bottom()) - y;
        keepFill(next(across, down, 1, 0, 0, 1, x, y), argb);
    }

    /** Fills the whole window. */
    public void fill(int argb) {
        fill(argb, left, top, right(), bottom());
    }

    /** Adds a straight line of the given thickness. */
    public void line(int argb, double x1, double y1, double x2, double y2, double thickness) {
        double dx = x2 - x1;
        double dy = y2 - y1;
        double across = thickness / Math.sqrt(dx * dx + dy * dy);
        keepFill(next(1, 1, dx, dy, -dy * across, dx * across, x1 + dy * across / 2, y1 - dx * across / 2), argb);
    }

    /** Marks the place in the order of a game's own sprite. */
    public void external(String id) {
        Quad marker = next(0, 0, 1, 0, 0, 1, left, top);
        marker.bitmap = null;
        marker.color = 0;
        marker.owner = id;
        marker.external = true;
        size++;
    }

    /** The frontmost accepted owner that shows a pixel at a point of the view. */
    public @Nullable String pick(double viewX, double viewY, Predicate<String> accepted) {
        return pick(viewX, viewY, false, accepted);
    }

    /** With {@code solid}, it looks through light that is added, and through what hides less than half of the point. */
    public @Nullable String pick(double viewX, double viewY, boolean solid, Predicate<String> accepted) {
        for (int i = size - 1; i >= 0; i--) {
            Quad quad = quads.get(i);
            int alpha = quad.alphaAt(viewX, viewY);
            boolean shows = solid ? alpha * quad.opacity >= 128 && !quad.glows() : alpha >= PICKABLE_ALPHA;
            if (quad.owner != null && shows && accepted.test(quad.owner)) {
                return quad.owner;
            }
        }
        return null;
    }

    /** Says that what is drawn next may differ in another frame, even if nothing of it shows in this one. */
    public void markAnimated() {
        firstAnimated = Math.min(firstAnimated, size);
    }

    public boolean hasAnimation() {
        return firstAnimated <= size;
    }

    /** How many quads come before the first animated thing. */
    public int stillCount() {
        return Math.min(size, firstAnimated);
    }

    /** Keeps light off the quads from an index to the end. */
    public void markUnlit(int from) {
        for (int i = from; i < size; i++) {
            quads.get(i).unlit = true;
        }
    }

    /** Adds a quad of another list as it is, and returns the copy. */
    public Quad addCopy(Quad original) {
        Quad copy = spare();
        copy.copyFrom(original);
        size++;
        return copy;
    }

    /** Puts a copy of a quad straight after it, and returns the copy. */
    public Quad duplicate(int index) {
        Quad original = get(index);
        Quad copy = addCopy(original);
        copy.firstShown = original.firstShown;
        copy.shownCount = original.shownCount;
        quads.add(index + 1, quads.remove(size - 1));
        return copy;
    }

    /** Adds the quads of another list, which is untrimmed, with their clips. */
    public void addAll(DrawList other) {
        RectList boxes = other.shown;
        for (int i = 0; i < other.size; i++) {
            Quad quad = other.quads.get(i);
            Quad copy = addCopy(quad);
            if (quad.shownCount > 0) {
                int box = quad.firstShown;
                clip(copy, boxes.left(box), boxes.top(box), boxes.right(box), boxes.bottom(box));
            }
        }
    }

    /** Adds the quads of another list from an index on, clipped to its window. */
    public void addClipped(DrawList part, int from) {
        for (int i = from; i < part.size; i++) {
            Quad copy = addCopy(part.quads.get(i));
            if (copy.left() < part.left
                    || copy.top() < part.top
                    || copy.right() > part.right()
                    || copy.bottom() > part.bottom()) {
                clip(copy, part.left, part.top, part.right(), part.bottom());
            }
        }
    }

    /** Has a quad of this list show only in a box of the view. */
    public void clip(Quad quad, int left, int top, int right, int bottom) {
        quad.firstShown = shown.size();
        quad.shownCount = 1;
        shown.add(left, top, right, bottom);
    }

    void reverse() {
        for (int i = 0; i < size / 2; i++) {
            Collections.swap(quads, i, size - 1 - i);
        }
    }

    private Quad spare() {
        if (size == quads.size()) {
            // Room to spare, since a trimmed list's length wavers.
            for (int more = size / 4; more >= 0; more--) {
                quads.add(new Quad());
            }
        }
        return quads.get(size);
    }

    private Quad next(int width, int height, double a, double b, double c, double d, double x, double y) {
        Quad quad = spare();
        quad.sourceX = 0;
        quad.sourceY = 0;
        quad.width = width;
        quad.height = height;
        quad.a = a;
        quad.b = b;
        quad.c = c;
        quad.d = d;
        quad.x = x;
        quad.y = y;
        quad.tint = Quad.NO_TINT;
        quad.haze = 0;
        quad.light = null;
        quad.unlit = false;
        quad.blend = blend;
        quad.opaque = false;
        quad.owner = owner;
        quad.external = false;
        quad.shownCount = 0;
        return quad;
    }

    private void keepFill(Quad quad, int argb) {
        int alpha = (int) Pixels.round((argb >>> 24) * opacity);
        quad.color = alpha << 24 | (argb & 0xffffff);
        quad.opacity = 1;
        quad.smooth = false;
        quad.opaque = alpha == 255;
        if (tint != Quad.NO_TINT) {
            quad.shade(tint, 0);
        }
        if (alpha > 0) {
            keepIfSeen(quad);
        }
    }

    private boolean touchesWindow(double fromX, double fromY, double toX, double toY) {
        return fromX < right() && toX > left && fromY < bottom() && toY > top;
    }

    private void keepIfSeen(Quad quad) {
        boolean forwards = quad.isUpright() && quad.a > 0 && quad.d > 0;
        boolean inWindow = forwards
                ? touchesWindow(quad.x, quad.y, quad.x + quad.a * quad.width, quad.y + quad.d * quad.height)
                : touchesWindow(quad.left(), quad.top(), quad.right(), quad.bottom());
        if (inWindow && quad.width > 0 && quad.height > 0 && quad.opacity > 0) {
            size++;
        } else {
            quad.bitmap = null;
        }
    }
}
