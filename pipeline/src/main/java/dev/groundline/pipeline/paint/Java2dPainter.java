package dev.groundline.pipeline.paint;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.util.HashMap;
import java.util.Map;

/** Paints a draw list's window with Java2D. It keeps no state, so any number of threads may paint at once. */
public final class Java2dPainter {
    private static final DirectColorModel PREMULTIPLIED =
            (DirectColorModel) new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();

    private Java2dPainter() {}

    public static Bitmap bitmap(DrawList list) {
        Bitmap target = new Bitmap(list.width(), list.height(), new int[list.width() * list.height()]);
        Graphics2D graphics = view(target).createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        Map<Bitmap, BufferedImage> views = new HashMap<>();
        AffineTransform place = new AffineTransform();
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            place.setTransform(quad.a, quad.b, quad.c, quad.d, quad.x - list.left(), quad.y - list.top());
            graphics.setTransform(place);
            boolean copies = quad.opaque && quad.opacity == 1 && quad.isPlain();
            graphics.setComposite(copies ? AlphaComposite.Src : AlphaComposite.SrcOver.derive((float) quad.opacity));
            if (quad.bitmap == null) {
                fill(graphics, quad);
            } else {
                draw(graphics, quad, views.computeIfAbsent(quad.bitmap, Java2dPainter::view));
            }
        }
        graphics.dispose();
        return target;
    }

    /** An image over the bitmap's own pixels, with no copy. */
    private static BufferedImage view(Bitmap bitmap) {
        DataBufferInt pixels = new DataBufferInt(bitmap.pixels(), bitmap.pixels().length);
        return new BufferedImage(
                PREMULTIPLIED,
                Raster.createPackedRaster(
                        pixels, bitmap.width(), bitmap.height(), bitmap.width(), PREMULTIPLIED.getMasks(), null),
                true,
                null);
    }

    private static void fill(Graphics2D graphics, Quad quad) {
        graphics.setColor(new Color(quad.color, true));
        graphics.fillRect(0, 0, quad.width, quad.height);
    }

    private static void draw(Graphics2D graphics, Quad quad, BufferedImage image) {
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                quad.smooth
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        if (quad.width == image.getWidth() && quad.height == image.getHeight()) {
            graphics.drawImage(image, 0, 0, null);
        } else if (quad.smooth) {
            // Clipping, unlike a source rectangle, lets the filter read the pixels just outside.
            graphics.setClip(new Rectangle(quad.width, quad.height));
            graphics.drawImage(image, -quad.sourceX, -quad.sourceY, null);
            graphics.setClip(null);
        } else {
            int right = quad.sourceX + quad.width;
            int bottom = quad.sourceY + quad.height;
            graphics.drawImage(image, 0, 0, quad.width, quad.height, quad.sourceX, quad.sourceY, right, bottom, null);
        }
    }
}
