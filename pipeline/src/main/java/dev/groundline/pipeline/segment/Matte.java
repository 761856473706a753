package dev.groundline.pipeline.segment;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.GreyMask;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import org.jspecify.annotations.Nullable;

/** A mask: how much of each pixel of a picture belongs to a thing, from 0 to 255. It never changes. */
public final class Matte {
    private final Size size;
    private final Region area;
    private final byte[] levels;

    /** Takes over the {@code levels} of an area, outside which all are 0. */
    Matte(Size size, Region area, byte[] levels) {
        this.size = size;
        this.area = area;
        this.levels = levels;
    }

    /** What a mask's file says of a picture. It is stretched where their sizes differ. */
    public static Matte of(Frame file, Frame picture) {
        Bitmap mask = Cropping.resized(Cropping.canvas(file), picture.width(), picture.height());
        byte[] levels = new byte[mask.pixels().length];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (byte) GreyMask.level(mask.pixels()[i]);
        }
        return new Matte(new Size(mask.width(), mask.height()), new Region(0, 0, mask.width(), mask.height()), levels);
    }

    public int at(int x, int y) {
        boolean inside = x >= area.x() && y >= area.y() && x < area.right() && y < area.bottom();
        return inside ? levels[(y - area.y()) * area.width() + x - area.x()] & 255 : 0;
    }

    /** The content of its file: a grey PNG of the picture's size. */
    public byte[] png() {
        return PngWriter.writeGrey(
                size.width(), size.height(), levelsIn(new Region(0, 0, size.width(), size.height())));
    }

    /** A copy of the levels in a part of the picture, row by row. */
    byte[] levelsIn(Region part) {
        byte[] copy = new byte[part.width() * part.height()];
        Region shared = part.intersection(area);
        for (int y = shared.y(); y < shared.bottom(); y++) {
            int from = (y - area.y()) * area.width() + shared.x() - area.x();
            System.arraycopy(levels, from, copy, (y - part.y()) * part.width() + shared.x() - part.x(), shared.width());
        }
        return copy;
    }

    /** The thing's shape, in white. */
    public Frame silhouette() {
        int[] pixels = new int[levels.length];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = 0x01010101 * (levels[i] & 255);
        }
        Bitmap white = new Bitmap(area.width(), area.height(), pixels);
        return Cropping.trim(new Frame(size.width(), size.height(), white, area.x(), area.y(), 0));
    }

    /** The box of the thing, or null where nothing is left of it. */
    public @Nullable Region bounds() {
        return Cropping.painted(silhouette());
    }
}
