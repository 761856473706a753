package dev.groundline.pipeline.ora;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.metadata.IccProfile;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.ZipReader.PackedEntry;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.pipeline.photo.ColourProfile;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of a Krita layer or mask: a header of text, then tiles of 64 by 64, each after a line with its place and
 * length. Wherever there is no tile, the layer has its default pixel.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record KraTiles(
        LayerArchive archive,
        PackedEntry entry,
        Size canvas,
        int x,
        int y,
        boolean grey,
        byte[] defaultPixel,
        byte[] profile)
        implements PackedPixels {
    private static final int SIDE = 64;
    private static final int AREA = SIDE * SIDE;

    // Bytes a pixel. A mask has alpha alone; paint has grey, or blue, green and red, and then alpha.
    private static final int MASK = 1;
    private static final int COLOUR_16 = 8;

    private record PackedTile(Region box, ByteBuffer data) {}

    @Override
    public @Nullable Frame unpack() throws IOException {
        try {
            return unpack(ByteBuffer.wrap(archive.bytes(entry)));
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw FormatErrors.of("a layer's tiles do not unpack");
        }
    }

    @Override
    public long fingerprint() throws IOException {
        return PackedPixels.mix(
                archive.fingerprint(entry, x, y),
                Objects.hash(Arrays.hashCode(defaultPixel), Arrays.hashCode(profile)));
    }

    private @Nullable Frame unpack(ByteBuffer in) throws IOException {
        boolean usual = number(in) == 2 && number(in) == SIDE && number(in) == SIDE;
        int depth = number(in);
        if (!usual || Integer.bitCount(depth) != 1 || depth > COLOUR_16) {
            throw FormatErrors.of("a layer's tiles are of an unknown kind");
        }
        Region whole = new Region(0, 0, canvas.width(), canvas.height());
        int fill = defaultPixel.length == depth ? pixel(defaultPixel, 0, 1, depth) : 0;
        List<PackedTile> tiles = tilesOver(whole, in);
        Region box = fill != 0
                ? whole
                : tiles.stream()
                        .map(tile -> tile.box.intersection(whole))
                        .reduce(Cropping::union)
                        .orElse(null);
        if (box == null) {
            return null;
        }
        int[] pixels = new int[box.width() * box.height()];
        Arrays.fill(pixels, fill);
        byte[] bytes = new byte[AREA * depth];
        for (PackedTile tile : tiles) {
            // A packed tile has all its pixels' first bytes, then all their second ones, and so on.
            boolean packed = tile.data.get() == 1;
            if (packed) {
                unpackLzf(tile.data, bytes);
            } else {
                tile.data.get(bytes);
            }
            Region shown = tile.box.intersection(box);
            for (int row = shown.y(); row < shown.bottom(); row++) {
                for (int column = shown.x(); column < shown.right(); column++) {
                    int index = (row - tile.box.y()) * SIDE + column - tile.box.x();
                    pixels[(row - box.y()) * box.width() + column - box.x()] =
                            packed ? pixel(bytes, index, AREA, depth) : pixel(bytes, index * depth, 1, depth);
                }
            }
        }
        ColourProfile.toSrgb(new IccProfile(profile), pixels);
        return PackedPixels.frame(canvas, box, pixels);
    }

    private List<PackedTile> tilesOver(Region area, ByteBuffer in) {
        List<PackedTile> tiles = new ArrayList<>();
        for (int count = number(in); count > 0; count--) {
            String[] fields = line(in).split(",", -1);
            Region box = new Region(x + Integer.parseInt(fields[0]), y + Integer.parseInt(fields[1]), SIDE, SIDE);
            ByteBuffer data = in.slice(in.position(), Integer.parseInt(fields[3]));
            in.position(in.position() + data.remaining());
            Region shown = box.intersection(area);
            if (shown.width() > 0 && shown.height() > 0) {
                tiles.add(new PackedTile(box, data));
            }
        }
        return tiles;
    }

    /** The premultiplied pixel whose bytes lie {@code step} apart. Of 16 bits, the second byte is the high one. */
    private int pixel(byte[] bytes, int start, int step, int depth) {
        int channels = depth == MASK ? 1 : grey ? 2 : 4;
        int width = depth / channels;
        int argb = 0;
        for (int channel = 0; channel < channels; channel++) {
            int value = bytes[start + step * (width * channel + width - 1)] & 255;
            argb |= channel == channels - 1 ? value << 24 : grey ? value * 0x010101 : value << (8 * channel);
        }
        return Bitmap.premultiply(argb);
    }

    /** A byte under 32 starts a run of literals. Any other has the length and the distance of earlier bytes to repeat. */
    private static void unpackLzf(ByteBuffer in, byte[] out) {
        for (int at = 0; at < out.length; ) {
            int control = in.get() & 255;
            if (control < 32) {
                in.get(out, at, control + 1);
                at += control + 1;
                continue;
            }
            int length = 2 + (control >> 5) + (control >> 5 == 7 ? in.get() & 255 : 0);
            int distance = 1 + ((control & 31) << 8 | (in.get() & 255));
            for (int end = at + length; at < end; at++) {
                out[at] = out[at - distance];
            }
        }
    }

    /** The value of a line such as {@code TILEWIDTH 64}. */
    private static int number(ByteBuffer in) {
        String line = line(in);
        return Integer.parseInt(line.substring(line.indexOf(' ') + 1));
    }

    private static String line(ByteBuffer in) {
        StringBuilder line = new StringBuilder();
        for (byte next = in.get(); next != '\n'; next = in.get()) {
            line.append((char) next);
        }
        return line.toString();
    }
}
