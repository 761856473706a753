package dev.groundline.pipeline.photo;

import dev.groundline.art.Bitmap;
import dev.groundline.art.JpegStructure;
import dev.groundline.metadata.Orientation;
import dev.groundline.metadata.PictureMetadata;
import dev.groundline.pipeline.binary.FormatErrors;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A JPEG, split into its segments. Nearly all that paint programs save are <i>plain</i>: upright, in sRGB, and
 * packed in a usual way. A game's decoder, which is libGDX's, reads those to within 3/255 of ImageIO.
 */
public final class JpegFile {

    private static final int ADOBE = 0xee;

    /** A frame's header in hexadecimal: 8 bits, any size, then grey, or YCbCr at 4:4:4, 4:2:2, 4:4:0 or 4:2:0. */
    private static final Pattern USUAL_FRAME = Pattern.compile("08.{8}(010111..|0301[12][12]..0211..0311..)");

    /** The first channel's sampling factors, across and down, in a frame whose colour is halved both ways. */
    private static final int SAMPLING_420 = 0x22;

    private static final int SAMPLING_422 = 0x21;

    /** ImageIO does not smooth the halved colour of a narrower picture, and libGDX does. */
    private static final int LEAST_SMOOTHED_WIDTH = 5;

    /** Each block of 64 pixels takes at least a bit, so a file that claims more is refused before it is decoded. */
    private static final int MOST_PIXELS_A_BYTE = 512;

    private final byte[] file;
    private final JpegStructure structure;
    private final PictureMetadata metadata;

    public JpegFile(byte[] file) throws IOException {
        this.file = file;
        try {
            structure = new JpegStructure(file);
            metadata = PictureMetadata.ofJpeg(structure);
        } catch (EOFException e) {
            throw FormatErrors.cutShort();
        }
    }

    public boolean isPlain() throws IOException {
        if (!isUsual()) {
            return false;
        }
        ByteBuffer frame = structure.frame();
        int width = frame.getChar(3);
        int sampling = frame.get(7);
        checkSize(width, frame.getChar(1), file);
        // At 4:2:2, libGDX gives the last column but one a wrong colour.
        return sampling != SAMPLING_422 && (sampling != SAMPLING_420 || width >= LEAST_SMOOTHED_WIDTH);
    }

    /** libGDX forgives few flaws in the packed pixels. Looking for them takes decoding the file, with AWT. */
    public boolean isPlainAndFlawless() throws IOException {
        // ImageIO is silent about a few stray bytes after a scan, and libGDX takes a 255 among them for a marker.
        return isPlain()
                && isFlawless(stripped())
                && new JpegStructure(stripped()).withScansCutAtLast255().noneMatch(JpegFile::isFlawless);
    }

    private static boolean isFlawless(byte[] file) {
        List<String> warnings = new ArrayList<>();
        try {
            ImageIoJpeg.read(file, warnings);
        } catch (IOException damaged) {
            return false;
        }
        return warnings.isEmpty();
    }

    /** Whether the file is packed in a usual way, and means the same without its metadata. */
    private boolean isUsual() {
        ByteBuffer frame = structure.frame();
        byte[] header = new byte[frame.limit()];
        frame.get(header);
        if (!USUAL_FRAME.matcher(HexFormat.of().formatHex(header)).matches() || !structure.isSound()) {
            return false;
        }
        boolean grey = header[5] == 1;
        int scans = structure.contents(JpegStructure.SCAN, "").size();
        // The last byte of Adobe's segment is 1 for YCbCr.
        boolean yCbCr =
                structure.contents(ADOBE, "Adobe").stream().allMatch(adobe -> adobe.length > 6 && adobe[6] == 1);
        return (structure.isProgressive() || scans == 1)
                && metadata.orientation() == Orientation.UPRIGHT
                && (grey || yCbCr)
                && metadata.profile().isSrgb();
    }

    /** A plain file with only what decides its pixels. Cameras and paint programs also store places, names and dates. */
    public byte[] stripped() {
        return structure.stripped();
    }

    /** Upright, and in sRGB. */
    public Bitmap decode() throws IOException {
        if (isUsual()) {
            return ImageIoJpeg.read(stripped());
        }
        ByteBuffer frame = structure.frame();
        boolean grey = frame.limit() > 5 && frame.get(5) == 1;
        // ImageIO converts colours by their profile, but not greys.
        Bitmap picture = ImageIoJpeg.read(grey ? stripped() : file);
        if (grey) {
            ColourProfile.toSrgb(metadata.profile(), picture.pixels());
        }
        return Orientation.apply(metadata.orientation(), picture);
    }

    static void checkSize(int width, int height, byte[] file) throws IOException {
        FormatErrors.checkSize(width, height);
        if ((long) width * height > (long) file.length * MOST_PIXELS_A_BYTE) {
            throw FormatErrors.cutShort();
        }
    }
}
