package dev.groundline.pipeline.photo;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.pipeline.binary.Damage;
import dev.groundline.scene.Size;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;

/** Decodes a JPEG or a WebP to upright sRGB pixels. */
public final class PhotoReader {
    /** The WebP chunk name {@code ANMF}, read as a little-endian number. */
    private static final int ANIMATION_FRAME = 0x464d4e41;

    /** Each block of 64 pixels takes at least a bit, so a JPEG that claims more is refused before it is decoded. */
    private static final int MOST_JPEG_PIXELS_A_BYTE = 512;

    private PhotoReader() {}

    public static Bitmap jpeg(byte[] file) throws IOException {
        return Orientation.apply(
                Orientation.ofJpeg(file), read("jpeg", file, (long) file.length * MOST_JPEG_PIXELS_A_BYTE));
    }

    /** Of an animation, this gives the first frame. */
    public static Frame webp(byte[] file) throws IOException {
        ByteBuffer riff = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        // The decoder paints what it has of a short file and says nothing, so the stated length is checked here.
        if (Integer.toUnsignedLong(riff.getInt(4)) + 8 > file.length) {
            throw Damage.cutShort();
        }
        Bitmap bitmap = read("webp", file, Long.MAX_VALUE);
        for (long at = 12;
                at + 16 <= file.length;
                at += 8 + (Integer.toUnsignedLong(riff.getInt((int) at + 4)) + 1 & ~1)) {
            if (riff.getInt((int) at) == ANIMATION_FRAME) {
                // The decoder gives a frame without its place on the canvas.
                int width = threeBytes(riff, 24) + 1;
                int height = threeBytes(riff, 27) + 1;
                Damage.checkSize(width, height);
                return new Frame(
                        width,
                        height,
                        bitmap,
                        2 * threeBytes(riff, (int) at + 8),
                        2 * threeBytes(riff, (int) at + 11),
                        0);
            }
        }
        return Frame.of(bitmap);
    }

    private static int threeBytes(ByteBuffer bytes, int at) {
        return bytes.getInt(at) & 0xffffff;
    }

    private static Bitmap read(String format, byte[] file, long mostPixels) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning.toLowerCase(Locale.ROOT)));
        reader.setInput(new ByteArrayImageInputStream(file));
        try {
            Size size = attempt(() -> new Size(reader.getWidth(0), reader.getHeight(0)));
            Damage.checkSize(size.width(), size.height());
            if ((long) size.width() * size.height() > mostPixels) {
                throw Damage.cutShort();
            }
            BufferedImage image = attempt(() -> reader.read(0));
            if (warnings.stream().anyMatch(warning -> warning.contains("truncated") || warning.contains("premature"))) {
                throw Damage.cutShort();
            }
            return toBitmap(image);
        } finally {
            reader.dispose();
        }
    }

    /** Given a damaged file, the decoders throw anything from an index error to a colour-profile error. */
    private static <T> T attempt(Callable<T> step) throws IOException {
        try {
            return step.call();
        } catch (Exception e) {
            throw Damage.of(e instanceof IOException && e.getMessage() != null ? e.getMessage() : "it does not decode");
        }
    }

    private static Bitmap toBitmap(BufferedImage image) {
        int width = image.getWidth();
        int[] pixels = new int[width * image.getHeight()];
        ColorSpace space = image.getColorModel().getColorSpace();
        boolean grey = space.getType() == ColorSpace.TYPE_GRAY;
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        if (!grey && (!space.isCS_sRGB() || bands < 3 || image.isAlphaPremultiplied())) {
            image.getRGB(0, 0, width, image.getHeight(), pixels, 0, width);
            Arrays.setAll(pixels, i -> Bitmap.premultiply(pixels[i]));
            return new Bitmap(width, image.getHeight(), pixels);
        }
        // Samples are taken as they are: getRGB is slow, and would treat grey as linear light and brighten it.
        int[] row = new int[width * bands];
        int next = grey ? 0 : 1;
        for (int y = 0; y < image.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0, i = 0; x < width; x++, i += bands) {
                int alpha = bands % 2 == 0 ? row[i + bands - 1] : 255;
                pixels[y * width + x] =
                        Bitmap.premultiply(alpha << 24 | row[i] << 16 | row[i + next] << 8 | row[i + 2 * next]);
            }
        }
        return new Bitmap(width, image.getHeight(), pixels);
    }
}
