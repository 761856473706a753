package dev.groundline.frame;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.BlendMode;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of a bitmap, or of flat colour, placed in the view. The rectangle's own pixel {@code (u, v)}, counted from
 * its top left, lands at {@code (x + a*u + c*v, y + b*u + d*v)} in view pixels, with y pointing down.
 *
 * <p>Quads belong to their {@link DrawList}, which uses them again for the next frame. Painters only read them.
 */
public final class Quad {
    /** The tint that changes nothing. */
    public static final int NO_TINT = 0xffffff;

    /** Null for a flat fill of {@link #color}. */
    public @Nullable Bitmap bitmap;

    /** A fill's colour as {@code 0xaarrggbb}, with straight alpha. */
    public int color;

    /** The rectangle's top left in the bitmap. */
    public int sourceX, sourceY;

    public int width, height;
    public double a, b, c, d, x, y;

    /** From 0 to 1. It multiplies a bitmap; a fill has it in its colour already. */
    public double opacity;

    /** Multiplies a bitmap, as {@code 0xrrggbb}. A fill has it in its colour already. */
    public int tint = NO_TINT;

    /** Added to a bitmap after its tint, as {@code 0xrrggbb}. No channel of the two together is above 255. */
    public int haze;

    /** Multiplies the pixels after tint and haze. It reaches half a sample or more past all that shows of the quad. */
    public @Nullable LightMap light;

    /** The light map's top left in the view, and the side of one of its samples. */
    public double lightX, lightY, lightStep;

    public BlendMode blend = BlendMode.NORMAL;

    /** It takes no light or haze, though the quads that it is drawn with may. */
    public boolean unlit;

    /** Linear filtering, clamped at the bitmap's edges, in place of nearest neighbour. */
    public boolean smooth;

    /** Every pixel is known to be solid, so in the normal mode it can be drawn with no blending. */
    public boolean opaque;

    /** The id of the plane, prop, actor or tile level that this is part of, or null. */
    public @Nullable String owner;

    /** It draws nothing, and marks where in the order a game draws its own sprite, named by {@link #owner}. */
    public boolean external;

    /**
     * Where the count is above 0, the quad shows only in these of its list's {@link DrawList#shown} boxes, which do
     * not overlap. A painter leaves out the rest.
     */
    public int firstShown, shownCount;

    Quad() {}

    /** Whether it has a tint or a haze. */
    public boolean isTinted() {
        return tint != NO_TINT || haze != 0;
    }

    /** Whether its solid pixels hide what is under them. */
    public boolean hides() {
        return opacity >= 1 && blend == BlendMode.NORMAL;
    }

    /** Whether it adds light to what is under it, and hides none of that. */
    public boolean glows() {
        return blend.glows();
    }

    /** Multiplies its colours by one {@code 0xrrggbb} and then adds another. No channel of the two together is above 255. */
    public void shade(int factor, int added) {
        if (bitmap == null) {
            color = (color & 0xff000000) | (product(color, factor) + added);
        } else {
            haze = product(haze, factor) + added;
            tint = product(tint, factor);
        }
    }

    /** Moves it with its light, and then scales both about the origin. */
    public void moveAndScale(double dx, double dy, double scale) {
        x = (x + dx) * scale;
        y = (y + dy) * scale;
        a *= scale;
        b *= scale;
        c *= scale;
        d *= scale;
        moveAndScaleLight(dx, dy, scale);
    }

    /** The same for its light alone. */
    public void moveAndScaleLight(double dx, double dy, double scale) {
        lightX = (lightX + dx) * scale;
        lightY = (lightY + dy) * scale;
        lightStep *= scale;
    }

    /** Whether it lies on whole pixels at its own size, perhaps flipped. */
    public boolean isAligned() {
        return isUpright() && Math.abs(a) == 1 && Math.abs(d) == 1 && startsOnWholePixel();
    }

    /** Whether it is not turned, however it is scaled or flipped. */
    public boolean isUpright() {
        return b == 0 && c == 0;
    }

    /** Whether it lies on whole pixels at its own size, on its side. */
    boolean isQuarterTurned() {
        return a == 0 && d == 0 && Math.abs(b) == 1 && Math.abs(c) == 1 && startsOnWholePixel();
    }

    private boolean startsOnWholePixel() {
        return x == Math.floor(x) && y == Math.floor(y);
    }

    public double left() {
        return x + Math.min(0, a * width) + Math.min(0, c * height);
    }

    public double right() {
        return x + Math.max(0, a * width) + Math.max(0, c * height);
    }

    public double top() {
        return y + Math.min(0, b * width) + Math.min(0, d * height);
    }

    public double bottom() {
        return y + Math.max(0, b * width) + Math.max(0, d * height);
    }

    /** Whether its bounds overlap a box of the view. */
    public boolean touches(double left, double top, double right, double bottom) {
        return left() < right && right() > left && top() < bottom && bottom() > top;
    }

    /** Whether its bounds overlap a list's window. */
    public boolean touches(DrawList list) {
        return touches(list.left(), list.top(), list.right(), list.bottom());
    }

    /** The alpha, from 0 to 255 and before opacity, of the pixel that lands on a point of the view. */
    public int alphaAt(double viewX, double viewY) {
        double determinant = a * d - b * c;
        double u = (d * (viewX - x) - c * (viewY - y)) / determinant;
        double v = (a * (viewY - y) - b * (viewX - x)) / determinant;
        if (!(u >= 0 && v >= 0 && u < width && v < height)) {
            return 0;
        }
        return bitmap == null ? color >>> 24 : bitmap.alphaAt(sourceX + (int) u, sourceY + (int) v);
    }

    /** The product of two colours, as {@code 0xrrggbb}. */
    public static int product(int one, int other) {
        int result = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= (((one >> shift & 255) * (other >> shift & 255) + 127) / 255) << shift;
        }
        return result;
    }

    void copyFrom(Quad other) {
        bitmap = other.bitmap;
        color = other.color;
        sourceX = other.sourceX;
        sourceY = other.sourceY;
        width = other.width;
        height = other.height;
        a = other.a;
        b = other.b;
        c = other.c;
        d = other.d;
        x = other.x;
        y = other.y;
        opacity = other.opacity;
        tint = other.tint;
        haze = other.haze;
        light = other.light;
        lightX = other.lightX;
        lightY = other.lightY;
        lightStep = other.lightStep;
        blend = other.blend;
        unlit = other.unlit;
        smooth = other.smooth;
        opaque = other.opaque;
        owner = other.owner;
        external = other.external;
        shownCount = 0;
    }
}
