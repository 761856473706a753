package dev.groundline.pipeline.export;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Region;

/**
 * What a game needs of a picture.
 *
 * @param ofAll what it needs of every pixel
 * @param seen the pixels of its canvas that it needs as they are, besides
 * @param shaped those of which it needs the silhouette, besides
 * @param inReach the camera can reach all of it, though other things may stand in front
 */
record Exposure(PictureUse ofAll, PixelSet seen, PixelSet shaped, boolean inReach) {
    static final PixelSet NO_PIXELS = new PixelSet();
    static final Exposure WHOLE = of(PictureUse.PIXELS);
    static final Exposure UNSEEN = of(PictureUse.EXTENT);

    private static final int ALPHA = 0xff000000;

    static Exposure of(PictureUse use) {
        return new Exposure(use, NO_PIXELS, NO_PIXELS, use == PictureUse.PIXELS);
    }

    boolean isSeen() {
        return ofAll == PictureUse.PIXELS || !seen.isEmpty();
    }

    Exposure withAtLeast(PictureUse use) {
        return new Exposure(ofAll.or(use), seen, shaped, inReach);
    }

    /** What two uses of a picture need between them. */
    Exposure or(Exposure other) {
        PictureUse most = ofAll.or(other.ofAll);
        return most == PictureUse.PIXELS
                ? WHOLE
                : new Exposure(most, union(seen, other.seen), union(shaped, other.shaped), inReach || other.inReach);
    }

    /**
     * Adds this much of a frame to a bitmap, with the top left of the frame's canvas at {@code x}, {@code y}. Whatever
     * is there already must come from the same picture.
     */
    void copy(Frame frame, Bitmap onto, int x, int y) {
        Region paint = Cropping.painted(frame);
        // One pixel on each edge of the paint gives its extent. These are the edges that have none yet.
        int edgesLeft = 0b1111;
        for (int row = 0; paint != null && row < paint.height(); row++) {
            int line = paint.y() + row;
            int from = (line - frame.y()) * frame.bitmap().width() - frame.x();
            int to = (y + line) * onto.width() + x;
            for (int start = paint.x(); start < paint.right(); start += Long.SIZE) {
                long coloured = ofAll == PictureUse.PIXELS ? -1 : seen.bitsAt(start, line);
                long kept = ofAll == PictureUse.EXTENT ? coloured | shaped.bitsAt(start, line) : -1;
                for (int column = start; column < Math.min(paint.right(), start + Long.SIZE); column++) {
                    int pixel = frame.bitmap().pixels()[from + column];
                    int edges = edgesLeft & edgesAt(paint, column, line);
                    if (pixel != 0 && (edges != 0 || (kept >>> (column - start) & 1) != 0)) {
                        edgesLeft &= ~edges;
                        onto.pixels()[to + column] |= (coloured >>> (column - start) & 1) != 0 ? pixel : pixel & ALPHA;
                    }
                }
            }
        }
    }

    /** For a picture that is a box of a sheet: adds what it needs to the sheet's seen and shaped pixels. */
    void addTo(PixelSet sheetSeen, PixelSet sheetShaped, Region box) {
        PixelSet whole = new PixelSet();
        whole.add(new Region(0, 0, box.width(), box.height()));
        sheetSeen.addAll(ofAll == PictureUse.PIXELS ? whole : whole.inside(seen, 0, 0), box.x(), box.y());
        sheetShaped.addAll(ofAll == PictureUse.SILHOUETTE ? whole : shaped, box.x(), box.y());
    }

    private static PixelSet union(PixelSet one, PixelSet other) {
        PixelSet both = new PixelSet();
        both.addAll(one, 0, 0);
        both.addAll(other, 0, 0);
        return both;
    }

    private static int edgesAt(Region box, int x, int y) {
        return (x == box.x() ? 1 : 0)
                | (x == box.right() - 1 ? 2 : 0)
                | (y == box.y() ? 4 : 0)
                | (y == box.bottom() - 1 ? 8 : 0);
    }
}
