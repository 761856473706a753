package dev.groundline.pipeline.psd;

import dev.groundline.pipeline.binary.Damage;
import dev.groundline.pipeline.binary.Input;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * What every part of a Photoshop file depends on.
 *
 * @param large a PSB file, in which many lengths are twice as wide
 * @param depth bits in a sample
 * @param palette 256 reds, then the greens, then the blues
 */
record PsdHeader(boolean large, int channels, Size size, int depth, int mode, ByteBuffer palette) {
    static final int GREY = 1;
    static final int INDEXED = 2;
    static final int RGB = 3;
    static final int CMYK = 4;
    private static final int PALETTE_BYTES = 768;

    static PsdHeader read(Input in) throws IOException {
        in.skip(4);
        boolean large = in.u16() == 2;
        in.skip(6);
        int channels = in.u16();
        int height = in.i32();
        int width = in.i32();
        Damage.checkSize(width, height);
        int depth = in.u16();
        int mode = in.u16();
        if (mode < GREY || mode > CMYK || (depth != 8 && depth != 16)) {
            throw new IOException(
                    "its colour mode is not supported. Under Image > Mode, choose RGB with 8 or 16 bits.");
        }
        Input colours = in.part(in.u32());
        byte[] palette = colours.bytes(mode == INDEXED ? PALETTE_BYTES : 0);
        return new PsdHeader(large, channels, new Size(width, height), depth, mode, ByteBuffer.wrap(palette));
    }

    int colourChannels() {
        return mode == CMYK ? 4 : mode == RGB ? 3 : 1;
    }

    /** Reads the packed length of one row. */
    long rowLength(Input in) throws IOException {
        return large ? in.u32() : in.u16();
    }

    /** Reads the length of a section or a channel. */
    long length(Input in) throws IOException {
        return large ? in.i64() : in.u32();
    }
}
