package dev.groundline.looks;

import dev.groundline.scene.Pixels;

/** One axis of a blurred picture, in view pixels: its grid of tiles, its solid edges, and how far its paint reaches. */
public final class TileAxis {
    int side;
    private double origin;
    private double period;
    private double firstEdge;
    private double lastEdge;
    private double paintFrom;
    private double paintTo;

    TileAxis() {}

    /** Starts the grid at a place that moves with the picture. It does not repeat, and it has no solid edge. */
    public TileAxis startAt(double place) {
        origin = Math.floor(place);
        period = 0;
        return extendPast(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** Starts the grid afresh with the picture's copies, which then share their tiles. 0 is for no copies. */
    public TileAxis repeat(double spacing) {
        period = spacing == Math.floor(spacing) ? spacing : 0;
        return this;
    }

    /** Has the pixels at these edges, which may be infinite, carry on outwards, so that the picture does not fade there. */
    public TileAxis extendPast(double first, double last) {
        firstEdge = first;
        lastEdge = last;
        return this;
    }

    int tileStart(int place) {
        double run = runStart(place);
        return (int) (run + Math.floor((place - run) / side) * side);
    }

    int tileEnd(int place) {
        int end = tileStart(place) + side;
        return period == 0 ? end : (int) Math.min(end, runStart(place) + runLength());
    }

    private double runStart(int place) {
        return period == 0 ? origin : origin + Math.floor((place - origin) / runLength()) * runLength();
    }

    private double runLength() {
        return Math.ceil(side / period) * period;
    }

    void clearPaint() {
        paintFrom = Double.POSITIVE_INFINITY;
        paintTo = Double.NEGATIVE_INFINITY;
    }

    void addPaint(double from, double to) {
        paintFrom = Math.min(paintFrom, from);
        paintTo = Math.max(paintTo, to);
    }

    boolean hasPaint() {
        return paintFrom < paintTo;
    }

    /** The first pixel within {@code reach} of the paint, and not before {@code least}. */
    int paintFrom(int least, int reach) {
        return (int) Math.max(least, Math.floor(paintFrom + 1e-6) - reach);
    }

    int paintTo(int most, int reach) {
        return (int) Math.min(most, Math.ceil(paintTo - 1e-6) + reach);
    }

    long hashEdges(long hash, int start, int length) {
        return BakeCache.hash(
                hash, Pixels.clamp(firstEdge - start, 0, length), Pixels.clamp(lastEdge - start, 0, length));
    }

    /** Fills the clear pixels past the solid edges, in {@code lines} lines that each start at {@code start}. */
    void extendEdges(int[] pixels, int start, int length, int step, int lines, int lineStep) {
        int first = (int) Pixels.clamp(firstEdge - start, 0, length - 1);
        int last = (int) Pixels.clamp(lastEdge - 1 - start, first, length - 1);
        for (int i = first == 0 ? last + 1 : 0; i < length; i = i + 1 == first ? last + 1 : i + 1) {
            int toEdge = ((i < first ? first : last) - i) * step;
            for (int line = 0, at = i * step; line < lines; line++, at += lineStep) {
                pixels[at] = pixels[at] == 0 ? pixels[at + toEdge] : pixels[at];
            }
        }
    }
}
