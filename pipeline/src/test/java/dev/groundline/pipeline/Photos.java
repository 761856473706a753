package dev.groundline.pipeline;

import dev.groundline.art.Bitmap;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;

/** JPEG and WebP files for tests. */
public final class Photos {
    private Photos() {}

    public static byte[] jpeg(Bitmap bitmap) throws IOException {
        BufferedImage image = new BufferedImage(bitmap.width(), bitmap.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, bitmap.width(), bitmap.height(), bitmap.pixels(), 0, bitmap.width());
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "jpeg", file);
        return file.toByteArray();
    }

    /** Adds a segment after the first, which is JFIF's. */
    public static byte[] withSegment(byte[] jpeg, int marker, String content) {
        int at = 4 + ByteBuffer.wrap(jpeg).getChar(4);
        return new Bytes(ByteOrder.BIG_ENDIAN)
                .raw(Arrays.copyOf(jpeg, at))
                .u8(0xff, marker)
                .u16(2 + content.length())
                .raw(content.getBytes(StandardCharsets.ISO_8859_1))
                .raw(Arrays.copyOfRange(jpeg, at, jpeg.length))
                .toArray();
    }

    /** Embeds the profile of one of AWT's own colour spaces. */
    public static byte[] withProfile(byte[] jpeg, int space) {
        return withSegment(
                jpeg,
                0xe2,
                "ICC_PROFILE\0\1\1"
                        + new String(ICC_Profile.getInstance(space).getData(), StandardCharsets.ISO_8859_1));
    }

    /** A small WebP that libwebp packed from a drawn pattern, or the PNG of what libwebp decodes it to. */
    public static byte[] fixture(String name) throws IOException {
        try (InputStream in = Photos.class.getResourceAsStream("photo/" + name)) {
            return in.readAllBytes();
        }
    }

    /** An animation as ImageIO writes it, of 50 ms a frame. */
    public static byte[] gif(List<Bitmap> frames, String disposal, boolean interlaced) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = ImageIO.createImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (Bitmap frame : frames) {
                BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_ARGB);
                image.setRGB(0, 0, frame.width(), frame.height(), frame.pixels(), 0, frame.width());
                ImageWriteParam options = writer.getDefaultWriteParam();
                options.setProgressiveMode(interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), options);
                String format = metadata.getNativeMetadataFormatName();
                IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(format);
                IIOMetadataNode control = (IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0);
                control.setAttribute("disposalMethod", disposal);
                control.setAttribute("delayTime", "5");
                metadata.setFromTree(format, root);
                writer.writeToSequence(new IIOImage(image, null, metadata), options);
            }
            writer.endWriteSequence();
        }
        return bytes.toByteArray();
    }
}
