package dev.groundline.light;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;

/** Cuts the part that lies in a box out of a quad, so that it can take a finer light map than the rest. */
final class LightPatches {
    /** How many of a scaled picture's pixels a cut may move outwards, to keep clear of the centres of the view's. */
    private static final int MOST_MOVES = 8;

    private LightPatches() {}

    /**
     * Splits a quad into up to five that paint the same pixels, of which the last covers all that it has in a box of the
     * view. A turned quad stays whole.
     *
     * @return the index of that last one
     */
    static int cut(DrawList list, int index, double left, double top, double right, double bottom) {
        Quad quad = list.get(index);
        if (!quad.isUpright()) {
            return index;
        }
        int fromU = place(quad.x, quad.a, quad.width, quad.a > 0 ? left : right, -1);
        int toU = place(quad.x, quad.a, quad.width, quad.a > 0 ? right : left, 1);
        int fromV = place(quad.y, quad.d, quad.height, quad.d > 0 ? top : bottom, -1);
        int toV = place(quad.y, quad.d, quad.height, quad.d > 0 ? bottom : top, 1);
        int width = quad.width;
        int height = quad.height;
        int last = setAside(list, index, 0, 0, width, fromV);
        last = setAside(list, last, 0, toV, width, height);
        last = setAside(list, last, 0, fromV, fromU, toV);
        last = setAside(list, last, toU, fromV, width, toV);
        crop(list.get(last), fromU, fromV, toU, toV);
        return last;
    }

    /** The nearest line between a picture's pixels, in a direction, from a place in the view. */
    private static int place(double origin, double scale, int length, double inView, int direction) {
        double exact = (inView - origin) / scale;
        int line = (int) Pixels.clamp(direction < 0 ? Math.floor(exact) : Math.ceil(exact), 0, length);
        for (int moves = 0; moves < MOST_MOVES && line > 0 && line < length; moves++, line += direction) {
            // Rounding could give a pixel whose centre is on the cut to both sides, or to neither.
            double edge = origin + scale * line;
            if (Math.abs(edge - Math.floor(edge) - 0.5) > 0.02) {
                return line;
            }
        }
        return direction < 0 ? 0 : length;
    }

    /** Puts a part of a quad before it, unless that is empty, and returns the quad's new index. */
    private static int setAside(DrawList list, int index, int fromU, int fromV, int toU, int toV) {
        if (fromU >= toU || fromV >= toV) {
            return index;
        }
        list.duplicate(index);
        crop(list.get(index), fromU, fromV, toU, toV);
        return index + 1;
    }

    private static void crop(Quad quad, int fromU, int fromV, int toU, int toV) {
        quad.x += quad.a * fromU;
        quad.y += quad.d * fromV;
        quad.sourceX += fromU;
        quad.sourceY += fromV;
        quad.width = toU - fromU;
        quad.height = toV - fromV;
    }
}
