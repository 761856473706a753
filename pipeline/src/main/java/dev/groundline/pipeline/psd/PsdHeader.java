package dev.groundline.pipeline.psd;

import dev.groundline.metadata.IccProfile;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * What every part of a Photoshop file depends on.
 *
 * @param large a PSB file, in which many lengths are twice as wide
 * @param depth bits in a sample
 * @param palette 256 reds, then the greens, then the blues
 * @param clearIndex the palette entry that is clear, or -1
 * @param profile its ICC profile, or nothing
 * @param statesFlatCopy whether the file says so itself. Some programs say nothing, and save a blank
 * @param hasFlatCopy false where the file was saved without "Maximize Compatibility", and its flat copy is a blank
 */
record PsdHeader(
        boolean large,
        int channels,
        Size size,
        int depth,
        int mode,
        ByteBuffer palette,
        int clearIndex,
        ByteBuffer profile,
        boolean statesFlatCopy,
        boolean hasFlatCopy) {
    static final int GREY = 1;
    static final int INDEXED = 2;
    static final int RGB = 3;
    static final int CMYK = 4;
    private static final int PALETTE_BYTES = 768;
    private static final int PROFILE_RESOURCE = 1039;
    private static final int CLEAR_INDEX_RESOURCE = 1047;
    private static final int VERSION_RESOURCE = 1057;

    static PsdHeader read(FileCursor in) throws IOException {
        in.skip(4);
        boolean large = in.u16() == 2;
        in.skip(6);
        int channels = in.u16();
        int height = in.i32();
        int width = in.i32();
        FormatErrors.checkSize(width, height);
        int depth = in.u16();
        int mode = in.u16();
        if (mode < GREY || mode > CMYK || (depth != 8 && depth != 16)) {
            throw new IOException(
                    "its colour mode is not supported. Under Image > Mode, choose RGB with 8 or 16 bits.");
        }
        FileCursor colours = in.part(in.u32());
        byte[] palette = colours.bytes(mode == INDEXED ? PALETTE_BYTES : 0);
        Map<Integer, FileCursor> resources = resources(in.part(in.u32()));
        FileCursor clear = resources.get(CLEAR_INDEX_RESOURCE);
        FileCursor version = resources.get(VERSION_RESOURCE);
        FileCursor profile = resources.get(PROFILE_RESOURCE);
        boolean hasFlatCopy = version == null || version.bytes(5)[4] != 0;
        return new PsdHeader(
                large,
                channels,
                new Size(width, height),
                depth,
                mode,
                ByteBuffer.wrap(palette),
                clear == null ? -1 : clear.u16(),
                ByteBuffer.wrap(profile == null ? new byte[0] : profile.bytes(profile.remaining())),
                version != null,
                hasFlatCopy);
    }

    /** Each has a signature, an id, a name that is padded to an even length, and content that is padded likewise. */
    private static Map<Integer, FileCursor> resources(FileCursor section) throws IOException {
        Map<Integer, FileCursor> resources = new HashMap<>();
        while (section.remaining() >= 12) {
            section.skip(4);
            int id = section.u16();
            section.skip(section.u8() | 1);
            long length = section.u32();
            resources.put(id, section.part(length));
            section.skip(Math.min(section.remaining(), length % 2));
        }
        return resources;
    }

    /** Whether its layers are mixed in sRGB, as a scene mixes them. */
    boolean isSrgb() {
        return mode != CMYK && new IccProfile(profileBytes()).isSrgb();
    }

    byte[] profileBytes() {
        byte[] bytes = new byte[profile.remaining()];
        profile.get(0, bytes);
        return bytes;
    }

    int colourChannels() {
        return mode == CMYK ? 4 : mode == RGB ? 3 : 1;
    }

    /** Reads the packed length of one row. */
    long rowLength(FileCursor in) throws IOException {
        return large ? in.u32() : in.u16();
    }

    /** Reads the length of a section or a channel. */
    long length(FileCursor in) throws IOException {
        return large ? in.i64() : in.u32();
    }
}
