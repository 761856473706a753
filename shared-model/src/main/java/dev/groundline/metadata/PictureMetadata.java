package dev.groundline.metadata;

import dev.groundline.art.JpegStructure;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

/**
 * What a decoder of bare pixels passes over. What is damaged counts as absent.
 *
 * @param orientation as {@link Orientation} numbers it
 */
public record PictureMetadata(int orientation, IccProfile profile, boolean animated) {
    public static final PictureMetadata NONE = new PictureMetadata(Orientation.UPRIGHT, IccProfile.NONE, false);

    private static final int JPEG_EXIF = 0xe1;
    private static final int JPEG_PROFILE = 0xe2;
    private static final int PNG_FIRST_CHUNK = 8;
    private static final int WEBP_FIRST_CHUNK = 12;

    /** A chunk's name and length. */
    private static final int CHUNK_HEADER = 8;

    private static final int LARGEST_PROFILE = 16 << 20;

    public static PictureMetadata ofJpeg(JpegStructure jpeg) {
        // A profile comes in pieces, each after its number and the count of pieces.
        ByteArrayOutputStream profile = new ByteArrayOutputStream();
        for (byte[] piece : jpeg.contents(JPEG_PROFILE, "ICC_PROFILE\0")) {
            profile.write(piece, Math.min(2, piece.length), Math.max(0, piece.length - 2));
        }
        int orientation = jpeg.contents(JPEG_EXIF, "Exif\0\0").stream()
                .findFirst()
                .map(Orientation::inExif)
                .orElse(Orientation.UPRIGHT);
        return new PictureMetadata(orientation, new IccProfile(profile.toByteArray()), false);
    }

    public static PictureMetadata ofPng(byte[] file) {
        IccProfile profile = IccProfile.NONE;
        boolean animated = false;
        for (int at = PNG_FIRST_CHUNK;
                at <= file.length - CHUNK_HEADER && !nameAt(file, at + 4).equals("IDAT"); ) {
            int start = at + CHUNK_HEADER;
            int end = endOf(file, start, ByteBuffer.wrap(file).getInt(at));
            switch (nameAt(file, at + 4)) {
                case "iCCP" -> profile = unpack(file, start, end);
                case "acTL" -> animated = true;
                default -> {}
            }
            at = end + Integer.BYTES;
        }
        return new PictureMetadata(Orientation.UPRIGHT, profile, animated);
    }

    public static PictureMetadata ofWebp(byte[] file) {
        IccProfile profile = IccProfile.NONE;
        boolean animated = false;
        for (int at = WEBP_FIRST_CHUNK; at <= file.length - CHUNK_HEADER; ) {
            int start = at + CHUNK_HEADER;
            int end = endOf(
                    file,
                    start,
                    ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(at + 4));
            switch (nameAt(file, at)) {
                case "ICCP" -> profile = new IccProfile(Arrays.copyOfRange(file, start, end));
                case "ANMF" -> animated = true;
                default -> {}
            }
            at = end + end % 2;
        }
        return new PictureMetadata(Orientation.UPRIGHT, profile, animated);
    }

    /** A PNG's profile is deflated, and follows a name, its terminator and a method. */
    private static IccProfile unpack(byte[] file, int start, int end) {
        int name = new String(file, start, end - start, StandardCharsets.ISO_8859_1).indexOf(0);
        int packed = Math.min(start + name + 2, end);
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(file, packed, end - packed))) {
            return new IccProfile(in.readNBytes(LARGEST_PROFILE));
        } catch (IOException damaged) {
            return IccProfile.NONE;
        }
    }

    private static int endOf(byte[] file, int start, int length) {
        return (int) Math.min(file.length, start + Integer.toUnsignedLong(length));
    }

    private static String nameAt(byte[] file, int at) {
        return new String(file, at, 4, StandardCharsets.ISO_8859_1);
    }
}
