package dev.groundline.backdrop;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A sky: one strip of the gradient, laid across the window. */
public final class GradientBackdrop implements Backdrop {
    private static final int STRIP_WIDTH = 256;

    private final Bitmap strip;
    private final int lastColor;

    GradientBackdrop(PlaneContent.Gradient gradient, Size view) {
        int height = Objects.requireNonNullElse(gradient.height(), view.height());
        Integer steps = gradient.steps();
        int stripes = steps == null ? height : steps;
        int[] pixels = new int[STRIP_WIDTH * height];
        for (int row = 0; row < height; row++) {
            int stripe = (int) ((long) row * stripes / height);
            int color = colorAt(gradient, stripe / Math.max(1.0, stripes - 1));
            Arrays.fill(pixels, row * STRIP_WIDTH, (row + 1) * STRIP_WIDTH, color);
        }
        this.strip = new Bitmap(STRIP_WIDTH, height, pixels);
        this.lastColor = gradient.colors().get(gradient.colors().size() - 1).argb();
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
        // The strips move with the plane, so that a blur finds the same picture in every frame.
        for (double left = x + Math.floor((list.left() - x) / STRIP_WIDTH) * STRIP_WIDTH;
                left < list.right();
                left += STRIP_WIDTH) {
            list.image(strip, left, y);
        }
        if (frameContext.whole()
                && plane.parallax().y() < 1
                && !plane.repeat().hasY()
                && plane.content() instanceof PlaneContent.Gradient gradient
                && gradient.height() == null) {
            // A sky as high as the view follows the camera down, so in the whole scene it must not run out.
            list.fill(lastColor, list.left(), y + strip.height(), list.right(), list.bottom());
        }
    }

    @Override
    public int height() {
        return strip.height();
    }

    /**
     * The premultiplied colour at a way from 0 to 1 down a gradient. It is mixed after premultiplying, so that a fade to clear has no dark or coloured middle.
     */
    public static int colorAt(PlaneContent.Gradient gradient, double way) {
        List<Rgba> colors = gradient.colors();
        double place = gradient.hasOwnPlaces() ? placeAmong(gradient.stops(), way) : way * (colors.size() - 1);
        int index = (int) place;
        int upper = Bitmap.premultiply(colors.get(index).argb());
        int lower = Bitmap.premultiply(
                colors.get(Math.min(index + 1, colors.size() - 1)).argb());
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int from = upper >>> shift & 255;
            int to = lower >>> shift & 255;
            mixed |= (int) Pixels.round(from + (to - from) * (place - index)) << shift;
        }
        return mixed;
    }

    /** The index of the last stop that is passed, and the part of the way to the next. */
    private static double placeAmong(List<Double> stops, double way) {
        for (int next = 0; next < stops.size(); next++) {
            if (way < stops.get(next)) {
                return next == 0 ? 0 : next - (stops.get(next) - way) / (stops.get(next) - stops.get(next - 1));
            }
        }
        return stops.size() - 1;
    }
}
