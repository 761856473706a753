package dev.groundline.editor.viewport.paint;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/**
 * Paints quads on a canvas, where the view's pixel {@code (x, y)} lands at {@code (x * scale - left, y * scale - top)}.
 * For the JavaFX thread only.
 */
public final class FxPainter {
    /** Breaks ties in rounding the same way on every canvas, whatever error its {@code left} and {@code top} carry. */
    private static final double TIE = 1e-6;

    private final DrawList scratch = new DrawList();
    private final PixelCanvas canvas;
    private final GraphicsContext graphics;
    private final double scale;
    private final double left;
    private final double top;

    public FxPainter(PixelCanvas canvas, double scale, double left, double top) {
        this.canvas = canvas;
        this.graphics = canvas.getGraphicsContext2D();
        this.scale = scale;
        this.left = left;
        this.top = top;
    }

    /** The list's window as an image, pixel for pixel. */
    public static WritableImage snapshot(DrawList list) {
        return snapshot(list, 1);
    }

    /** The list's window as an image of {@code scale} times its size. */
    public static WritableImage snapshot(DrawList list, double scale) {
        int width = (int) Math.max(1, Pixels.round(list.width() * scale));
        int height = (int) Math.max(1, Pixels.round(list.height() * scale));
        PixelCanvas canvas = new PixelCanvas(width, height);
        canvas.showAt(0, 0);
        new FxPainter(canvas, scale, list.left() * scale, list.top() * scale).paint(list);
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        return canvas.snapshot(parameters, new WritableImage(width, height));
    }

    public void paint(DrawList list) {
        for (int i = 0; i < list.size(); i++) {
            paint(list.get(i), 1);
        }
    }

    /** Paints one quad, with its opacity multiplied by {@code fade}. */
    public void paint(Quad quad, double fade) {
        graphics.setGlobalAlpha(quad.opacity * fade);
        Bitmap bitmap = quad.bitmap;
        if (bitmap != null && quad.b == 0 && quad.c == 0 && (quad.a < 0 || quad.d < 0)) {
            paint(unflipped(quad, bitmap), fade);
            return;
        } else if (!place(quad)) {
            return;
        }
        if (bitmap == null) {
            int color = quad.color;
            graphics.setFill(Color.rgb(color >> 16 & 255, color >> 8 & 255, color & 255, (color >>> 24) / 255.0));
            graphics.fillRect(0, 0, quad.width, quad.height);
        } else {
            draw(quad, bitmap);
        }
    }

    /** The same pixels from a mirrored bitmap. JavaFX's software renderer draws a flipped image one pixel off. */
    private Quad unflipped(Quad quad, Bitmap bitmap) {
        scratch.begin(0, 0, 0, 0);
        Quad plain = scratch.addCopy(quad);
        plain.bitmap = FxImages.mirrored(bitmap, Axes.of(quad.a < 0, quad.d < 0));
        plain.sourceX = quad.a < 0 ? bitmap.width() - quad.sourceX - quad.width : quad.sourceX;
        plain.sourceY = quad.d < 0 ? bitmap.height() - quad.sourceY - quad.height : quad.sourceY;
        plain.x = quad.left();
        plain.y = quad.top();
        plain.a = Math.abs(quad.a);
        plain.d = Math.abs(quad.d);
        return plain;
    }

    /** Maps the quad's own pixels to the canvas. False where it would cover none. */
    private boolean place(Quad quad) {
        double x = quad.x * scale - left;
        double y = quad.y * scale - top;
        if (quad.b != 0 || quad.c != 0) {
            canvas.transform(quad.a * scale, quad.b * scale, quad.c * scale, quad.d * scale, x, y);
            return true;
        }
        // Upright edges go to whole pixels, or JavaFX would soften them and show seams between neighbours.
        double width = snap(x + quad.a * scale * quad.width) - snap(x);
        double height = snap(y + quad.d * scale * quad.height) - snap(y);
        canvas.transform(width / quad.width, 0, 0, height / quad.height, snap(x), snap(y));
        return width != 0 && height != 0;
    }

    /** The edge between pixels that an upright edge is drawn at. */
    public static double snap(double edge) {
        return Math.ceil(edge - 0.5 - TIE);
    }

    private void draw(Quad quad, Bitmap bitmap) {
        // Square pixels suit a view at its own size or a whole multiple, and any close look; between, they shimmer.
        graphics.setImageSmoothing(quad.smooth || (scale < 2 && scale != 1));
        Bitmap shrunk = bitmap;
        double size = scale * Math.max(Math.hypot(quad.a, quad.b), Math.hypot(quad.c, quad.d));
        for (; scale < 1 && size <= 0.5 && shrunk.width() * shrunk.height() > 1; size *= 2) {
            shrunk = FxImages.halfOf(shrunk);
        }
        double across = (double) shrunk.width() / bitmap.width();
        double down = (double) shrunk.height() / bitmap.height();
        for (FxImages.Piece piece : FxImages.piecesOf(shrunk)) {
            Region part = piece.part();
            double x = Math.max(part.x(), quad.sourceX * across);
            double y = Math.max(part.y(), quad.sourceY * down);
            double width = Math.min(part.right(), (quad.sourceX + quad.width) * across) - x;
            double height = Math.min(part.bottom(), (quad.sourceY + quad.height) * down) - y;
            if (width > 0 && height > 0) {
                graphics.drawImage(
                        piece.image(),
                        x - piece.x(),
                        y - piece.y(),
                        width,
                        height,
                        x / across - quad.sourceX,
                        y / down - quad.sourceY,
                        width / across,
                        height / down);
            }
        }
    }
}
