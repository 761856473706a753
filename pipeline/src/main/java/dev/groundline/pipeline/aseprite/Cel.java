package dev.groundline.pipeline.aseprite;

import dev.groundline.art.Frame;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.InflatingRows;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * What one layer shows in one frame.
 *
 * @param lift how many layers later it is drawn in this frame
 * @param data the rest of its chunk, from its size on
 * @param checksum of that data
 */
record Cel(int x, int y, int opacity, int type, int lift, FileCursor data, long checksum) {
    static final int LINKED = 1;
    static final int TILEMAP = 3;
    private static final int RAW = 0;

    /** Reads a cel chunk, after the index of its layer. */
    static Cel read(FileCursor chunk) throws IOException {
        int x = chunk.i16();
        int y = chunk.i16();
        int opacity = chunk.u8();
        int type = chunk.u16();
        int lift = chunk.i16();
        chunk.skip(5);
        if (type > TILEMAP) {
            throw FormatErrors.of("a cel has the unknown type " + type);
        }
        return new Cel(x, y, opacity, type, lift, chunk, chunk.checksum());
    }

    Cel lifted(int layers) {
        return new Cel(x, y, opacity, type, layers, data, checksum);
    }

    /** Draws the part that is on the canvas. A tilemap needs its tileset. */
    @Nullable
    Frame unpack(CelColours ink, @Nullable AseTileset tileset) throws IOException {
        FileCursor in = data.copy();
        int columns = in.u16();
        int rows = in.u16();
        if (type == TILEMAP && tileset == null) {
            return null;
        }
        AseTileset tiles = type == TILEMAP ? tileset : null;
        Size cell = tiles == null ? new Size(1, 1) : tiles.tile;
        Size canvas = ink.header().size();
        Region box = new Region(x, y, columns * cell.width(), rows * cell.height())
                .intersection(new Region(0, 0, canvas.width(), canvas.height()));
        if (box.width() == 0) {
            return null;
        }
        int[] pixels = tiles == null ? image(in, columns, rows, box, ink) : tiles(in, columns, rows, box, ink, tiles);
        return PackedPixels.frame(canvas, box, pixels);
    }

    private int[] image(FileCursor in, int width, int height, Region box, CelColours ink) throws IOException {
        byte[] row = new byte[width * ink.header().pixelBytes()];
        long length = (long) row.length * height;
        FileCursor raw = in.part(type == RAW ? length : 0);
        try (InflatingRows inflow = type == RAW ? null : new InflatingRows(in.bytes(in.remaining()), length)) {
            int[] pixels = new int[box.width() * box.height()];
            for (int line = y; line < box.bottom(); line++) {
                if (inflow == null) {
                    raw.fill(row);
                } else {
                    inflow.read(row);
                }
                for (int i = 0; line >= box.y() && i < box.width(); i++) {
                    pixels[(line - box.y()) * box.width() + i] = ink.colour(row, box.x() - x + i);
                }
            }
            return pixels;
        }
    }

    private int[] tiles(FileCursor in, int columns, int rows, Region box, CelColours ink, AseTileset tileset)
            throws IOException {
        if (in.u16() != Integer.SIZE) {
            throw FormatErrors.of("a tilemap's tiles are not 32 bits wide");
        }
        int idBits = in.i32();
        int flipX = in.i32();
        int flipY = in.i32();
        int diagonal = in.i32();
        in.skip(10);
        int width = tileset.tile.width();
        int height = tileset.tile.height();
        byte[] art = tileset.pixels(ink.header().pixelBytes());
        ByteBuffer row = ByteBuffer.allocate(columns * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (InflatingRows inflow = new InflatingRows(in.bytes(in.remaining()), (long) rows * row.capacity())) {
            int[] pixels = new int[box.width() * box.height()];
            for (int down = 0; y + down < box.bottom(); down++) {
                if (down % height == 0) {
                    inflow.read(row.array());
                }
                for (int i = 0; y + down >= box.y() && i < box.width(); i++) {
                    int across = box.x() - x + i;
                    int tile = row.getInt(across / width * Integer.BYTES);
                    int u = (tile & flipX) != 0 ? width - 1 - across % width : across % width;
                    int v = (tile & flipY) != 0 ? height - 1 - down % height : down % height;
                    int column = (tile & diagonal) != 0 ? v : u;
                    int line = (tile & diagonal) != 0 ? u : v;
                    int id = tile & idBits;
                    if (id >= 0 && id < tileset.count && column < width && line < height) {
                        pixels[(y + down - box.y()) * box.width() + i] =
                                ink.colour(art, (id * height + line) * width + column);
                    }
                }
            }
            return pixels;
        }
    }
}
