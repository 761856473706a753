package dev.groundline.pipeline.psd;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.metadata.IccProfile;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.pipeline.photo.ColourProfile;
import dev.groundline.pipeline.photo.ProfileConverter;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers channels into pixels, keeping only the part of a layer that lies on the canvas. */
final class PsdRaster {
    static final int ALPHA = -1;
    private static final int BLACK_INK = 3;
    private static final int INKS = 4;

    private final PsdHeader header;
    private final Region box;
    private final Region kept;
    private final int[] pixels;

    /** Four inks a pixel, where a CMYK file has a profile to convert them by. */
    private byte @Nullable [] inks;

    private boolean hasColour;

    PsdRaster(PsdHeader header, Region box) {
        this.header = header;
        this.box = box;
        kept = box.intersection(
                new Region(0, 0, header.size().width(), header.size().height()));
        pixels = new int[kept.width() * kept.height()];
        Arrays.fill(pixels, 0xff000000);
    }

    /** Takes a channel's rows. Black ink must come after the other inks. */
    void add(int channel, PsdRows rows) throws IOException {
        hasColour |= channel != ALPHA;
        if (channel == 0 && header.mode() == PsdHeader.CMYK && header.profile().hasRemaining()) {
            inks = new byte[INKS * pixels.length];
        }
        for (int y = box.y(); y < box.bottom(); y++) {
            byte[] row = rows.next();
            if (y >= kept.y() && y < kept.bottom()) {
                addRow(channel, row, kept.x() - box.x(), (y - kept.y()) * kept.width());
            }
        }
    }

    /** @param onWhite the colours were laid over white before they were saved, as those of the flat copy are */
    @Nullable
    Frame finish(boolean onWhite) {
        if (pixels.length == 0) {
            return null;
        }
        byte[] profile = header.profileBytes();
        byte[] printed = inks == null ? null : ProfileConverter.toSrgb(profile, inks, INKS);
        for (int i = 0; printed != null && i < pixels.length; i++) {
            pixels[i] = (pixels[i] & 0xff000000) | ColourProfile.colourAt(printed, i);
        }
        for (int i = 0; i < pixels.length; i++) {
            int alpha = pixels[i] >>> 24;
            if (alpha < 255) {
                pixels[i] = alpha == 0 ? 0 : onWhite ? withoutWhite(pixels[i]) : Bitmap.premultiply(pixels[i]);
            }
        }
        if (hasColour && header.mode() != PsdHeader.CMYK) {
            ColourProfile.toSrgb(new IccProfile(profile), pixels);
        }
        return PackedPixels.frame(header.size(), kept, pixels);
    }

    private void addRow(int channel, byte[] row, int from, int to) {
        int width = kept.width();
        for (int x = 0; inks != null && channel != ALPHA && x < width; x++) {
            inks[INKS * (to + x) + channel] = (byte) ~row[from + x];
        }
        if (channel == ALPHA) {
            for (int x = 0; x < width; x++) {
                pixels[to + x] = row[from + x] << 24 | (pixels[to + x] & 0xffffff);
            }
        } else if (channel == BLACK_INK) {
            // Inks are stored as the light that they let through, so black scales the other three.
            for (int x = 0; x < width; x++) {
                int darkened = Bitmap.premultiply(row[from + x] << 24 | (pixels[to + x] & 0xffffff));
                pixels[to + x] = (pixels[to + x] & 0xff000000) | (darkened & 0xffffff);
            }
        } else if (header.mode() == PsdHeader.INDEXED) {
            ByteBuffer palette = header.palette();
            for (int x = 0; x < width; x++) {
                int index = row[from + x] & 255;
                pixels[to + x] |= (palette.get(index) & 255) << 16
                        | (palette.get(256 + index) & 255) << 8
                        | (palette.get(512 + index) & 255);
                pixels[to + x] &= index == header.clearIndex() ? 0 : -1;
            }
        } else {
            int spread = header.mode() == PsdHeader.GREY ? 0x010101 : 0x10000 >> (8 * channel);
            for (int x = 0; x < width; x++) {
                pixels[to + x] |= (row[from + x] & 255) * spread;
            }
        }
    }

    private static int withoutWhite(int argb) {
        int white = 255 - (argb >>> 24);
        int result = argb & 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= Math.max(0, (argb >> shift & 255) - white) << shift;
        }
        return result;
    }
}
