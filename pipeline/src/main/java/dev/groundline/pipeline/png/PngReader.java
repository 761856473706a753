package dev.groundline.pipeline.png;

import dev.groundline.art.Bitmap;
import dev.groundline.metadata.PictureMetadata;
import dev.groundline.pipeline.binary.InflatingRows;
import dev.groundline.pipeline.photo.ColourProfile;
import java.io.IOException;
import java.util.List;

/** Decodes every kind of PNG that the standard allows. Of an animated PNG it gives the still picture. */
public final class PngReader {
    /** The pixels that one pass over the picture holds: where the first is, and how far apart they are. */
    private record Pass(int x, int y, int across, int down) {}

    private static final List<Pass> WHOLE = List.of(new Pass(0, 0, 1, 1));
    private static final List<Pass> ADAM7 = List.of(
            new Pass(0, 0, 8, 8),
            new Pass(4, 0, 8, 8),
            new Pass(0, 4, 4, 8),
            new Pass(2, 0, 4, 4),
            new Pass(0, 2, 2, 4),
            new Pass(1, 0, 2, 2),
            new Pass(0, 1, 1, 2));

    private PngReader() {}

    public static Bitmap read(byte[] file) throws IOException {
        return read(PngChunks.of(file));
    }

    static Bitmap read(PngChunks png) throws IOException {
        int width = png.width();
        int bitsPerPixel = png.depth() * png.channels();
        RowColours colours = new RowColours(png);
        try (InflatingRows rows = new InflatingRows(png.data(), (long) width * png.height() * bitsPerPixel / 8)) {
            int[] pixels = new int[width * png.height()];
            for (Pass pass : png.interlaced() ? ADAM7 : WHOLE) {
                int count = (width - pass.x + pass.across - 1) / pass.across;
                byte[] row = new byte[1 + (count * bitsPerPixel + 7) / 8];
                byte[] above = new byte[row.length];
                for (int y = pass.y; count > 0 && y < png.height(); y += pass.down) {
                    rows.read(row);
                    RowFilters.undo(row, above, Math.max(1, bitsPerPixel / 8));
                    colours.convert(row, count, pixels, y * width + pass.x, pass.across);
                    byte[] spare = above;
                    above = row;
                    row = spare;
                }
            }
            ColourProfile.toSrgb(png.profile(), pixels);
            return new Bitmap(width, png.height(), pixels);
        }
    }

    /** Whether the file is still, 8-bit RGB, RGBA or indexed, in sRGB and in good order. libGDX decodes those as this class does. */
    public static boolean isPlain(byte[] file) throws IOException {
        PngChunks png = PngChunks.of(file);
        return new RowColours(png).arePlain()
                && !png.interlaced()
                && png.isOrderly()
                && !PictureMetadata.ofPng(file).animated()
                && png.profile().isSrgb();
    }
}
