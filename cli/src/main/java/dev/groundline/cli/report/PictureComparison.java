package dev.groundline.cli.report;

import dev.groundline.art.Bitmap;
import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Rgba;
import dev.groundline.text.Typeface;
import java.util.List;

/**
 * Two pictures, compared pixel by pixel from their top left corners.
 *
 * @param tolerance how far a colour channel may differ, out of 255, and still count as the same
 */
public record PictureComparison(Bitmap before, Bitmap after, int tolerance) {
    private static final int GAP = 12;
    private static final int CAPTION = 32;
    private static final int PAPER = 0xff22252b;
    private static final int HIGHLIGHT = 0xffff2d95;

    /** How many pixels differ. One that only one of the pictures has does. */
    public long differingPixels() {
        long count = 0;
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                count += differsAt(x, y) ? 1 : 0;
            }
        }
        return count;
    }

    /** The two pictures and their difference, each under a caption, as a PNG. Wide ones are stacked. */
    public byte[] png(String beforeCaption, String afterCaption) {
        List<Bitmap> panels = List.of(before, after, difference());
        List<String> captions =
                List.of(beforeCaption, afterCaption, "Difference: " + Words.count(differingPixels(), "pixel"));
        boolean stacked = width() > 1.5 * height();
        int across = Math.max(width(), 200) + GAP;
        int down = height() + CAPTION;
        DrawList sheet = new DrawList();
        sheet.begin(0, 0, (stacked ? 1 : 3) * across + GAP, (stacked ? 3 : 1) * down + GAP);
        sheet.fill(PAPER);
        for (int i = 0; i < panels.size(); i++) {
            int x = GAP + (stacked ? 0 : i * across);
            int y = CAPTION + (stacked ? i * down : 0);
            Bitmap caption = Typeface.builtIn().render(captions.get(i), 16, across, Rgba.WHITE);
            sheet.image(caption, x, y - 4 - caption.height());
            sheet.image(panels.get(i), x, y);
        }
        return PngWriter.write(RasterPainter.bitmap(sheet));
    }

    /** The later picture in faint grey, with what differs picked out. */
    private Bitmap difference() {
        int[] pixels = new int[width() * height()];
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                int green = at(after, x, y) >> 8 & 255;
                pixels[y * width() + x] = differsAt(x, y) ? HIGHLIGHT : 0xff000000 | (170 + green / 3) * 0x010101;
            }
        }
        return new Bitmap(width(), height(), pixels);
    }

    private boolean differsAt(int x, int y) {
        int one = at(before, x, y);
        int other = at(after, x, y);
        for (int shift = 0; shift < 32 && one != other; shift += 8) {
            if (Math.abs((one >> shift & 255) - (other >> shift & 255)) > tolerance) {
                return true;
            }
        }
        return false;
    }

    private int width() {
        return Math.max(before.width(), after.width());
    }

    private int height() {
        return Math.max(before.height(), after.height());
    }

    private static int at(Bitmap picture, int x, int y) {
        return x < picture.width() && y < picture.height() ? picture.pixels()[y * picture.width() + x] : 0;
    }
}
