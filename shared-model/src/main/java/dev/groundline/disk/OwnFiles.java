package dev.groundline.disk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Lets a command replace its earlier output, and nothing else. A rendered PNG is known by a comment that holds a
 * checksum of the rest, so painting over it makes it the artist's, even in a program that keeps the comment.
 */
public final class OwnFiles {
    /** The length of a PNG's signature and first chunk, which the comment follows. */
    private static final int HEAD = 33;

    private static final String RENDERED = "Rendered";
    private static final String MASK = "Cut out";

    private OwnFiles() {}

    /**
     * Passes where there is nothing to lose: no file, an empty one, or one with our own content.
     *
     * @throws FileSystemException naming the file, with a reason that users can read
     */
    public static void requireReplaceable(Path file, Predicate<byte[]> isOwn) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0 && !isOwn.test(Files.readAllBytes(file))) {
            throw new FileSystemException(
                    file.toString(),
                    null,
                    "it is not Groundline's own unchanged output, and was left alone. Delete it, or name another file");
        }
    }

    /** A PNG, marked as rendered. */
    public static byte[] markRendered(byte[] png) {
        return mark(png, RENDERED);
    }

    /** A PNG, marked as a mask, so that a mask and a rendered picture never replace each other. */
    public static byte[] markMask(byte[] png) {
        return mark(png, MASK);
    }

    private static byte[] mark(byte[] png, String made) {
        byte[] comment = commentFor(png, HEAD, made);
        return ByteBuffer.allocate(png.length + comment.length)
                .put(png, 0, HEAD)
                .put(comment)
                .put(png, HEAD, png.length - HEAD)
                .array();
    }

    /** Whether a file is just as {@link #markRendered} made it. */
    public static boolean isRendered(byte[] file) {
        return isMarked(file, RENDERED);
    }

    /** Whether a file is just as {@link #markMask} made it. */
    public static boolean isMask(byte[] file) {
        return isMarked(file, MASK);
    }

    private static boolean isMarked(byte[] file, String made) {
        int length = comment(0, made).length;
        int rest = HEAD + length;
        return file.length > rest && Arrays.equals(file, HEAD, rest, commentFor(file, rest, made), 0, length);
    }

    /** Not with PNG's own checksum, under which the content of each chunk cancels out. */
    private static byte[] commentFor(byte[] png, int rest, String made) {
        CRC32C sum = new CRC32C();
        sum.update(png, 0, HEAD);
        sum.update(png, rest, png.length - rest);
        return comment((int) sum.getValue(), made);
    }

    private static byte[] comment(int sum, String made) {
        byte[] named = ("tEXtComment\0" + made + " by Groundline "
                        + HexFormat.of().toHexDigits(sum))
                .getBytes(StandardCharsets.US_ASCII);
        CRC32 check = new CRC32();
        check.update(named);
        return ByteBuffer.allocate(named.length + 8)
                .putInt(named.length - 4)
                .put(named)
                .putInt((int) check.getValue())
                .array();
    }
}
