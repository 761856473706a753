package dev.groundline.pipeline.sheet;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.FrameList;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Bitmaps laid one under another, in further columns only where one column would be too tall.
 *
 * @param places where each bitmap is, in the order given; a bitmap that is given twice is stored once
 */
public record Strip(Bitmap sheet, List<Region> places) {
    public static Strip of(List<Bitmap> bitmaps) throws IOException {
        Map<Bitmap, Region> placed = new HashMap<>();
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        for (Bitmap bitmap : bitmaps) {
            if (!placed.containsKey(bitmap)) {
                if (y + bitmap.height() > Limits.PICTURE_SIDE) {
                    x = width;
                    y = 0;
                }
                placed.put(bitmap, new Region(x, y, bitmap.width(), bitmap.height()));
                y += bitmap.height();
                width = Math.max(width, x + bitmap.width());
                height = Math.max(height, y);
            }
        }
        if (width > Limits.PICTURE_SIDE) {
            throw new IOException("its frames do not fit on one sheet. Split the animation.");
        }
        Bitmap sheet = new Bitmap(width, height, new int[width * height]);
        placed.forEach((bitmap, place) -> {
            for (int row = 0; row < place.height(); row++) {
                int to = (place.y() + row) * sheet.width() + place.x();
                System.arraycopy(bitmap.pixels(), row * place.width(), sheet.pixels(), to, place.width());
            }
        });
        return new Strip(sheet, bitmaps.stream().map(placed::get).toList());
    }

    /** The cells of frames whose bitmaps this strip was made from. */
    public List<FrameList.SheetCell> cells(List<Frame> frames) {
        List<FrameList.SheetCell> cells = new ArrayList<>();
        for (Frame frame : frames) {
            Region canvas = new Region(frame.x(), frame.y(), frame.width(), frame.height());
            cells.add(new FrameList.SheetCell(places.get(cells.size()), canvas, frame.millis()));
        }
        return cells;
    }
}
