package dev.groundline.pipeline.photo;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.scene.Size;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;

/** Decodes a JPEG. TwelveMonkeys adds CMYK and colour profiles to the reader that Java has. It loads AWT. */
final class ImageIoJpeg {
    /** libjpeg warns of these and paints on, with wrong pixels. A game's decoder stops. */
    private static final Pattern FATAL_TO_A_GAME =
            Pattern.compile("bad Huffman code|Invalid SOS parameters|Inconsistent progression");

    private ImageIoJpeg() {}

    /** In sRGB, and turned as it is stored. */
    static Bitmap read(byte[] file) throws IOException {
        return read(file, new ArrayList<>());
    }

    /** Also adds to {@code warnings} each flaw that the decoder passed over. */
    static Bitmap read(byte[] file, List<String> warnings) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        reader.setInput(new ByteArrayImageInputStream(file));
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        try {
            Size size = attempt(() -> new Size(reader.getWidth(0), reader.getHeight(0)));
            JpegFile.checkSize(size.width(), size.height(), file);
            BufferedImage image = attempt(() -> reader.read(0));
            if (warnings.stream().anyMatch(FATAL_TO_A_GAME.asPredicate())) {
                throw FormatErrors.undecodable();
            }
            return toBitmap(image);
        } finally {
            reader.dispose();
        }
    }

    /** Given a damaged file, the decoder throws anything from an index error to a colour-profile error. */
    private static <T> T attempt(Callable<T> step) throws IOException {
        try {
            return step.call();
        } catch (Exception e) {
            throw e instanceof IOException && e.getMessage() != null
                    ? FormatErrors.of(e.getMessage())
                    : FormatErrors.undecodable();
        }
    }

    private static Bitmap toBitmap(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] pixels = new int[width * height];
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            // getRGB would take grey for linear light, and brighten it.
            image.getRaster().getSamples(0, 0, width, height, 0, pixels);
            Arrays.setAll(pixels, i -> 0xff000000 | pixels[i] * 0x010101);
        } else if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
            // Nearly every file comes so, and getRGB takes longer than decoding it did.
            byte[] bgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
            for (int i = 0, at = 0; i < pixels.length; i++, at += 3) {
                pixels[i] = 0xff000000 | (bgr[at + 2] & 255) << 16 | (bgr[at + 1] & 255) << 8 | (bgr[at] & 255);
            }
        } else {
            image.getRGB(0, 0, width, height, pixels, 0, width);
            Arrays.setAll(pixels, i -> Bitmap.premultiply(pixels[i]));
        }
        return new Bitmap(width, height, pixels);
    }
}
