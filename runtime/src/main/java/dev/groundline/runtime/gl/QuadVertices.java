package dev.groundline.runtime.gl;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.LightMap;
import dev.groundline.frame.Quad;
import dev.groundline.frame.RectList;

/** Turns rectangles of quads into corners in clip space, each with its place in a texture. */
final class QuadVertices {
    /**
     * Pixels of a bitmap. At scales such as a half, samples fall exactly between two pixels. This has them all take the
     * later one, whatever the card's rounding.
     */
    private static final double TIE_BREAK = 1.0 / 512;

    private final QuadBatch batch;
    private final LightTexture lights;

    // Where the quad's pixel (0, 0) is in the texture, and the size of a pixel there.
    private double originU;
    private double originV;
    private double stepU;
    private double stepV;

    QuadVertices(QuadBatch batch, LightTexture lights) {
        this.lights = lights;
        this.batch = batch;
    }

    /** Has the rectangles that follow show a part of a quad's bitmap. */
    void read(Atlas.AtlasRegion part, Quad quad) {
        double nudge = quad.smooth ? 0 : TIE_BREAK;
        stepU = 1.0 / part.page.texture.getWidth();
        stepV = 1.0 / part.page.texture.getHeight();
        originU = (quad.sourceX + part.shiftX + nudge) * stepU;
        originV = (quad.sourceY + part.shiftY + nudge) * stepV;
    }

    /** Has the rectangles that follow show a part's first pixel all over. */
    void readOnePixel(Atlas.AtlasRegion part) {
        originU = (part.shiftX + 0.5) / part.page.texture.getWidth();
        originV = (part.shiftY + 0.5) / part.page.texture.getHeight();
        stepU = 0;
        stepV = 0;
    }

    /** Adds a rectangle of a quad's own pixels, or as much of it as shows. */
    void add(DrawList list, Quad quad, int left, int top, int right, int bottom) {
        if (quad.shownCount == 0) {
            addWhole(list, quad, left, top, right, bottom);
            return;
        }
        double fromX = pixelEdge(quad.x + quad.a * (quad.a > 0 ? left : right));
        double toX = pixelEdge(quad.x + quad.a * (quad.a > 0 ? right : left));
        double fromY = pixelEdge(quad.y + quad.d * (quad.d > 0 ? top : bottom));
        double toY = pixelEdge(quad.y + quad.d * (quad.d > 0 ? bottom : top));
        RectList shown = list.shown();
        for (int i = quad.firstShown; i < quad.firstShown + quad.shownCount; i++) {
            double x1 = Math.max(fromX, shown.left(i));
            double y1 = Math.max(fromY, shown.top(i));
            double x2 = Math.min(toX, shown.right(i));
            double y2 = Math.min(toY, shown.bottom(i));
            if (x1 < x2 && y1 < y2) {
                addWhole(
                        list,
                        quad,
                        (x1 - quad.x) / quad.a,
                        (y1 - quad.y) / quad.d,
                        (x2 - quad.x) / quad.a,
                        (y2 - quad.y) / quad.d);
            }
        }
    }

    /** A pixel is painted if its centre is inside. Corners on whole pixels keep samples still, however a quad is cut. */
    private static double pixelEdge(double exact) {
        return Math.ceil(exact - 0.5);
    }

    private void addWhole(DrawList list, Quad quad, double left, double top, double right, double bottom) {
        LightMap light = quad.light;
        double lightLeft = light == null ? 0 : lights.left(light);
        double lightTop = light == null ? 0 : lights.top(light);
        for (int corner = 0; corner < 4; corner++) {
            double across = corner == 1 || corner == 2 ? right : left;
            double down = corner < 2 ? top : bottom;
            double x = quad.x - list.left() + quad.a * across + quad.c * down;
            double y = quad.y - list.top() + quad.b * across + quad.d * down;
            if (light != null) {
                batch.lightPlace(
                        lightLeft + (x + list.left() - quad.lightX) / quad.lightStep * lights.sampleWidth(),
                        lightTop + (y + list.top() - quad.lightY) / quad.lightStep * lights.sampleHeight());
            }
            // The one place where y is flipped: it points up in clip space.
            batch.corner(
                    2 * x / list.width() - 1,
                    1 - 2 * y / list.height(),
                    originU + across * stepU,
                    originV + down * stepV);
        }
    }
}
