package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a picture of many quads as a few square tiles, so that a painter shades each pixel once. A tile holds the quads
 * that reach it, up to the first that cannot be baked. The rest are drawn over it, clipped to it, and so are all of them
 * until it is ready. Only rounding tells a tile from its quads.
 */
public final class StillTiles {
    private static final int SIDE = TileBaker.SIDE;

    /** Tiles this many pixels outside the window are baked before they show. */
    private static final int AHEAD = 64;

    /** A window of more tiles than this is drawn directly. */
    private static final int MOST_TILES = 256;

    /** A tile whose quads have changed waits this many frames, in case they go on changing. */
    private static final int SETTLING_FRAMES = 20;

    private final TileBaker baker;
    private final StillPicture picture;
    private final boolean solidOnly;
    private final DrawList part = new DrawList();

    /** A tile has the slot of its column and row, each modulo their count. */
    private TileSlot[] slots = {};

    private int columns;
    private int rows;

    /** What is drawn. Whatever in it changes while its version stays must {@link DrawList#markAnimated}. */
    public interface StillPicture {
        /** Adds all that touches a list's window. */
        void draw(DrawList list);

        /** Whether a square of the view may be drawn as one quad in this frame. */
        boolean mayBake(int left, int top, int side);
    }

    private static final class TileSlot {
        long column = Long.MIN_VALUE;
        long row;

        /** Whether the fields below describe the tile, and for which version of the picture. */
        boolean surveyed;

        long version;
        long hash;

        /** How many of the tile's quads are to be baked, and whether there are never any more. */
        int count;

        boolean complete;
        int framesToWait;

        /** The bitmap, from when this frame has found it until it is drawn. Only the baker keeps it longer. */
        @Nullable
        Bitmap bitmap;

        /** The serial of the last bitmap that was found to be solid. */
        long solidSerial;
    }

    /** With {@code solidOnly}, it keeps only tiles that nothing shows through, which have the very pixels of their quads. */
    public StillTiles(TileBaker baker, StillPicture picture, boolean solidOnly) {
        this.baker = baker;
        this.picture = picture;
        this.solidOnly = solidOnly;
    }

    /**
     * Draws the picture, whose origin is at a whole pixel of the view. A new version costs only the tiles that differ.
     *
     * @return false, with nothing drawn, where no tile is ready
     */
    public boolean draw(DrawList list, String owner, long version, double x, double y) {
        if (!makeRoom(list) || !prepare(list, version, x, y)) {
            return false;
        }
        for (long row = index(list.top(), y); y + row * SIDE < list.bottom(); row++) {
            for (long column = index(list.left(), x); x + column * SIDE < list.right(); column++) {
                drawTile(list, owner, slotOf(column, row), (int) (x + column * SIDE), (int) (y + row * SIDE));
            }
        }
        return true;
    }

    private boolean makeRoom(DrawList list) {
        int across = (list.width() + 2 * AHEAD) / SIDE + 2;
        int down = (list.height() + 2 * AHEAD) / SIDE + 2;
        if ((long) across * down > MOST_TILES) {
            return false;
        }
        if (across > columns || down > rows) {
            columns = Math.max(columns, across);
            rows = Math.max(rows, down);
            slots = Stream.generate(TileSlot::new).limit((long) columns * rows).toArray(TileSlot[]::new);
        }
        return true;
    }

    /** Brings the tiles in and near the window up to date, as far as the budget goes. False if none that shows is ready. */
    private boolean prepare(DrawList list, long version, double x, double y) {
        boolean any = false;
        for (long row = index(list.top() - AHEAD, y); y + row * SIDE < list.bottom() + AHEAD; row++) {
            for (long column = index(list.left() - AHEAD, x); x + column * SIDE < list.right() + AHEAD; column++) {
                TileSlot slot = slotOf(column, row);
                int left = (int) (x + column * SIDE);
                int top = (int) (y + row * SIDE);
                boolean shows = left < list.right()
                        && left + SIDE > list.left()
                        && top < list.bottom()
                        && top + SIDE > list.top();
                Bitmap bitmap = picture.mayBake(left, top, SIDE) ? bitmapOf(slot, version, left, top, shows) : null;
                slot.bitmap = shows ? bitmap : null;
                any |= slot.bitmap != null;
            }
        }
        return any;
    }

    private @Nullable Bitmap bitmapOf(TileSlot slot, long version, int left, int top, boolean shows) {
        if (slot.surveyed ? slot.version != version : baker.hasBudget(shows)) {
            survey(slot, version, left, top);
        }
        if (!slot.surveyed || slot.count == 0) {
            return null;
        }
        Bitmap bitmap = baker.find(slot.hash);
        if (slot.framesToWait > 0) {
            slot.framesToWait--;
        } else if (bitmap == null && baker.hasBudget(shows)) {
            gather(left, top, left + SIDE, top + SIDE);
            bitmap = baker.bake(slot.hash, part, slot.count);
        }
        if (bitmap != null && solidOnly && bitmap.serial() != slot.solidSerial) {
            if (!TileBaker.isSolid(bitmap)) {
                slot.count = 0;
                return null;
            }
            slot.solidSerial = bitmap.serial();
        }
        return bitmap;
    }

    private void survey(TileSlot slot, long version, int left, int top) {
        gather(left, top, left + SIDE, top + SIDE);
        slot.count = TileBaker.worthBaking(part);
        slot.complete = slot.count == part.size() && !part.hasAnimation();
        long hash = 0;
        for (int i = 0; i < slot.count; i++) {
            hash = BakeCache.hash(hash, part.get(i), part);
        }
        if (!slot.surveyed || hash != slot.hash) {
            slot.framesToWait = slot.surveyed ? SETTLING_FRAMES : 0;
        }
        slot.surveyed = true;
        slot.version = version;
        slot.hash = hash;
    }

    private void drawTile(DrawList list, String owner, TileSlot slot, int left, int top) {
        Bitmap bitmap = slot.bitmap;
        slot.bitmap = null;
        if (bitmap == null) {
            gather(
                    Math.max(left, list.left()),
                    Math.max(top, list.top()),
                    Math.min(left + SIDE, list.right()),
                    Math.min(top + SIDE, list.bottom()));
            list.addClipped(part, 0);
            return;
        }
        list.style(owner, 1, false);
        list.image(bitmap, left, top);
        if (!slot.complete) {
            gather(left, top, left + SIDE, top + SIDE);
            list.addClipped(part, slot.count);
        }
    }

    private void gather(int left, int top, int right, int bottom) {
        part.begin(left, top, right - left, bottom - top);
        picture.draw(part);
    }

    private TileSlot slotOf(long column, long row) {
        TileSlot slot =
                slots[(int) (Math.floorMod(row, (long) rows) * columns + Math.floorMod(column, (long) columns))];
        slot.surveyed &= slot.column == column && slot.row == row;
        slot.column = column;
        slot.row = row;
        return slot;
    }

    private static long index(int place, double origin) {
        return (long) Math.floor((place - origin) / SIDE);
    }
}
