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
    private final ClippedOutline outline = new ClippedOutline();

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
        if (quad.isUpright()) {
            addUpright(list, quad, left, top, right, bottom);
        } else {
            addTurned(list, quad, left, top, right, bottom);
        }
    }

    private void addUpright(DrawList list, Quad quad, int left, int top, int right, int bottom) {
        double fromX = pixelEdge(quad.x + quad.a * (quad.a > 0 ? left : right));
        double toX = pixelEdge(quad.x + quad.a * (quad.a > 0 ? right : left));
        double fromY = pixelEdge(quad.y + quad.d * (quad.d > 0 ? top : bottom));
        double toY = pixelEdge(quad.y + quad.d * (quad.d > 0 ? bottom : top));
        if (quad.shownCount == 0) {
            addBox(
                    list,
                    quad,
                    Math.max(fromX, list.left()),
                    Math.max(fromY, list.top()),
                    Math.min(toX, list.right()),
                    Math.min(toY, list.bottom()));
        }
        RectList shown = list.shown();
        for (int i = quad.firstShown; i < quad.firstShown + quad.shownCount; i++) {
            addBox(
                    list,
                    quad,
                    Math.max(fromX, shown.left(i)),
                    Math.max(fromY, shown.top(i)),
                    Math.min(toX, shown.right(i)),
                    Math.min(toY, shown.bottom(i)));
        }
    }

    /** A pixel is painted if its centre is inside. Corners on whole pixels keep samples still, however a quad is cut. */
    private static double pixelEdge(double exact) {
        return Math.ceil(exact - 0.5);
    }

    private void addBox(DrawList list, Quad quad, double left, double top, double right, double bottom) {
        if (left < right && top < bottom) {
            addCorner(list, quad, left, top);
            addCorner(list, quad, right, top);
            addCorner(list, quad, right, bottom);
            addCorner(list, quad, left, bottom);
        }
    }

    /** A turned quad shows in at most one box. */
    private void addTurned(DrawList list, Quad quad, int left, int top, int right, int bottom) {
        outline.clear();
        for (int corner = 0; corner < 4; corner++) {
            int across = corner == 1 || corner == 2 ? right : left;
            int down = corner < 2 ? top : bottom;
            outline.add(quad.x + quad.a * across + quad.c * down, quad.y + quad.b * across + quad.d * down);
        }
        if (quad.shownCount > 0) {
            RectList shown = list.shown();
            int box = quad.firstShown;
            outline.clip(shown.left(box), shown.top(box), shown.right(box), shown.bottom(box));
        }
        // A fan of quads, of which the last may be a triangle.
        for (int next = 1; next + 1 < outline.size(); next += 2) {
            for (int i = 0; i < 4; i++) {
                int corner = i == 0 ? 0 : Math.min(next + i - 1, outline.size() - 1);
                addCorner(list, quad, outline.x(corner), outline.y(corner));
            }
        }
    }

    private void addCorner(DrawList list, Quad quad, double x, double y) {
        LightMap light = quad.light;
        if (light != null) {
            batch.lightPlace(
                    lights.left(light) + (x - quad.lightX) / quad.lightStep * lights.sampleWidth(),
                    lights.top(light) + (y - quad.lightY) / quad.lightStep * lights.sampleHeight());
        }
        double determinant = quad.a * quad.d - quad.b * quad.c;
        double across = (quad.d * (x - quad.x) - quad.c * (y - quad.y)) / determinant;
        double down = (quad.a * (y - quad.y) - quad.b * (x - quad.x)) / determinant;
        // The one place where y is flipped: it points up in clip space.
        batch.corner(
                2 * (x - list.left()) / list.width() - 1,
                1 - 2 * (y - list.top()) / list.height(),
                originU + across * stepU,
                originV + down * stepV);
    }
}
