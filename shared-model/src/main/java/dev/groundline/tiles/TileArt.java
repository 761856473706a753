package dev.groundline.tiles;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Size;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tile's picture as it lies on a cell. Places are counted from the bottom left of the cell's box. The picture's own
 * pixel {@code (u, v)} lands at {@code (x + a*u + c*v, y + b*u + d*v)}.
 */
final class TileArt {
    private static final double SIN_60 = Math.sqrt(3) / 2;
    private static final double[] COSINES = {1, 0.5, -0.5, -1, -0.5, 0.5};
    private static final double[] SINES = {0, SIN_60, SIN_60, 0, -SIN_60, -SIN_60};

    private final @Nullable Sprite sprite;

    /** What fills the cell where there is no sprite. */
    private final int color;

    /** A cell of that colour, where it is no rectangle. */
    private final @Nullable Bitmap shaped;

    private final Size size;
    private final double a, b, c, d, x, y;

    final Bounds bounds;

    /**
     * @param size of the picture before it is turned
     * @param corner where its bottom left lies after the flips
     * @param flips and {@code sixths} are as a {@link Cell} has them
     */
    TileArt(@Nullable Sprite sprite, Size size, Point corner, int flips, int sixths) {
        this(sprite, 0, null, size, corner, flips, sixths);
    }

    private TileArt(
            @Nullable Sprite sprite,
            int color,
            @Nullable Bitmap shaped,
            Size size,
            Point corner,
            int flips,
            int sixths) {
        this.sprite = sprite;
        this.color = color;
        this.shaped = shaped;
        this.size = size;
        boolean sideways = (flips & Cell.D) != 0;
        double across = (flips & Cell.H) != 0 ? -1 : 1;
        double down = (flips & Cell.V) != 0 ? -1 : 1;
        double cos = COSINES[sixths];
        double sin = SINES[sixths];
        // Adding zero turns -0.0 into 0.0.
        a = (sideways ? -sin * down : cos * across) + 0.0;
        b = (sideways ? cos * down : sin * across) + 0.0;
        c = (sideways ? cos * across : -sin * down) + 0.0;
        d = (sideways ? sin * across : cos * down) + 0.0;
        x = corner.x() + ((sideways ? size.height() : size.width()) - a * size.width() - c * size.height()) / 2;
        y = corner.y() - ((sideways ? size.width() : size.height()) + b * size.width() + d * size.height()) / 2;
        bounds = Bounds.of(place(new Bounds(0, 0, size.width(), size.height()).corners()));
    }

    /** One cell of a grid in a flat colour. */
    static TileArt filling(GridProjection grid, int color) {
        Size cell = grid.cell();
        Bitmap shaped = null;
        if (!grid.isSquare() && color != 0) {
            List<Point> outline = grid.ownOutline(0, 0);
            int[] pixels = new int[cell.width() * cell.height()];
            Arrays.setAll(pixels, i -> holdsPixel(outline, cell, i) ? Bitmap.premultiply(color) : 0);
            shaped = new Bitmap(cell.width(), cell.height(), pixels);
        }
        return new TileArt(null, color, shaped, cell, Point.ZERO, 0, 0);
    }

    @Nullable
    Sprite sprite() {
        return sprite;
    }

    boolean isAnimated() {
        return sprite != null && sprite.cycleTicks() > 0;
    }

    /** Where points of the picture land. */
    List<Point> place(List<Point> points) {
        return points.stream()
                .map(point -> new Point(x + a * point.x() + c * point.y(), y + b * point.x() + d * point.y()))
                .toList();
    }

    /** Where a ground line of the picture lands. */
    List<Point> place(Baseline baseline) {
        List<Point> corners = baseline instanceof Baseline.Sloped sloped
                ? sloped.corners()
                : List.of(new Point(size.width() / 2.0, baseline.yAt(0)));
        return place(corners).stream()
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
    }

    void draw(DrawList list, double left, double bottom, long ticks) {
        if (sprite != null) {
            list.frame(sprite.frames().get(sprite.frameAt((double) ticks)), a, b, c, d, left + x, bottom + y);
        } else if (shaped != null) {
            list.image(shaped, left + x, bottom + y);
        } else if (color != 0) {
            list.fill(color, left, bottom + y, left + size.width(), bottom);
        }
    }

    /** The premultiplied colour of its first frame, spread over so many pixels or as many as it covers. */
    int meanOver(double area) {
        if (sprite == null) {
            return Bitmap.premultiply(color);
        }
        long[] sums = new long[4];
        for (int pixel : sprite.frames().get(0).bitmap().pixels()) {
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += pixel >>> (8 * channel) & 255;
            }
        }
        int mean = 0;
        for (int channel = 0; channel < 4; channel++) {
            mean |= (int) Pixels.round(sums[channel] / Math.max(area, sums[3] / 255.0)) << (8 * channel);
        }
        return mean;
    }

    /** Whether nothing ever shows through its cell. */
    boolean covers(GridProjection grid) {
        if (sprite == null) {
            return color >>> 24 == 255;
        }
        Size cell = grid.cell();
        List<Point> outline = grid.ownOutline(0, 0);
        double sign = a * d - b * c;
        for (Frame frame : sprite.frames()) {
            for (int i = 0; i < cell.width() * cell.height(); i++) {
                double across = i % cell.width() + 0.5 - x;
                double down = Math.floorDiv(i, cell.width()) + 0.5 - cell.height() - y;
                int u = (int) Math.floor((d * across - c * down) * sign) - frame.x();
                int v = (int) Math.floor((a * down - b * across) * sign) - frame.y();
                if (frame.bitmap().alphaAt(u, v) < 255 && holdsPixel(outline, cell, i)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean holdsPixel(List<Point> outline, Size cell, int index) {
        return Polygons.contains(
                outline, index % cell.width() + 0.5, Math.floorDiv(index, cell.width()) + 0.5 - cell.height());
    }
}
