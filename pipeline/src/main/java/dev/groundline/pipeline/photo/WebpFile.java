package dev.groundline.pipeline.photo;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.metadata.IccProfile;
import dev.groundline.metadata.PictureMetadata;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.FrameCanvas;
import dev.groundline.pipeline.binary.FrameCanvas.Disposal;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.ngengine.webp.decoder.DecodedWebP;
import org.ngengine.webp.decoder.WebPDecodeException;
import org.ngengine.webp.decoder.WebPDecoder;

/** A WebP, split into its chunks. A still picture in sRGB is <i>plain</i>: a game decodes it to the same pixels. */
public final class WebpFile {
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int FRAME_HEADER = 16;
    private static final int HAS_ALPHA = 0x10;

    private static final int THEN_CLEAR = 1;
    private static final int REPLACES = 2;

    /** The side of the squares that an encoder flattens where they are clear, in pixels. */
    private static final int BLOCK = 8;

    /** How much the brightness of such a square may still vary after lossy packing. */
    private static final int MOST_NOISE = 48;

    private final Map<String, ByteBuffer> chunks;
    private final List<FramePatch> animation = new ArrayList<>();
    private final Size canvas;
    private final IccProfile profile;

    /** What one frame of an animation changes, and where. */
    private record FramePatch(Map<String, ByteBuffer> picture, Region place, int millis, int flags) {}

    public WebpFile(byte[] file) throws IOException {
        ByteBuffer riff = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        long length = CHUNK_HEADER + Integer.toUnsignedLong(riff.getInt(4));
        if (length > file.length) {
            throw FormatErrors.cutShort();
        }
        try {
            List<ByteBuffer> frames = new ArrayList<>();
            chunks = split(riff.limit((int) length), FILE_HEADER, frames);
            canvas = canvas(chunks);
            for (ByteBuffer frame : frames) {
                Region place = new Region(2 * u24(frame, 0), 2 * u24(frame, 3), u24(frame, 6) + 1, u24(frame, 9) + 1);
                animation.add(new FramePatch(
                        split(frame, FRAME_HEADER, new ArrayList<>()), place, u24(frame, 12), frame.get(15)));
            }
        } catch (IndexOutOfBoundsException e) {
            throw FormatErrors.of("a chunk has the wrong length");
        }
        FormatErrors.checkSize(canvas.width(), canvas.height());
        profile = PictureMetadata.ofWebp(file).profile();
        if (animation.stream()
                .anyMatch(part -> part.place.right() > canvas.width() || part.place.bottom() > canvas.height())) {
            throw FormatErrors.of("a frame lies off the canvas");
        }
    }

    public boolean isAnimated() {
        return !animation.isEmpty();
    }

    public boolean isPlain() {
        return !isAnimated() && profile.isSrgb();
    }

    /** A still file, with only what decides its pixels. */
    public byte[] stripped() {
        return stillFile(chunks, canvas);
    }

    private static byte[] stillFile(Map<String, ByteBuffer> picture, Size size) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes("WEBP".getBytes(StandardCharsets.US_ASCII));
        if (picture.containsKey("ALPH")) {
            ByteBuffer header = ByteBuffer.allocate(11).order(ByteOrder.LITTLE_ENDIAN);
            header.putInt(0, HAS_ALPHA).putInt(4, size.width() - 1).putInt(7, size.height() - 1);
            body.writeBytes(chunk("VP8X", header.limit(10)));
        }
        for (String name : List.of("ALPH", "VP8 ", "VP8L")) {
            ByteBuffer content = picture.get(name);
            if (content != null) {
                body.writeBytes(chunk(name, content));
            }
        }
        return chunk("RIFF", ByteBuffer.wrap(body.toByteArray()));
    }

    /** In sRGB. */
    public Artwork decode() throws IOException {
        if (!isAnimated()) {
            return Artwork.of(decode(chunks, canvas));
        }
        FrameCanvas frames = new FrameCanvas(canvas.width(), canvas.height());
        for (FramePatch part : animation) {
            Bitmap picture = decode(part.picture, new Size(part.place.width(), part.place.height()));
            Disposal disposal = (part.flags & THEN_CLEAR) == 0 ? Disposal.KEEP : Disposal.CLEAR;
            frames.add(picture, part.place.x(), part.place.y(), part.millis, (part.flags & REPLACES) == 0, disposal);
        }
        return frames.artwork();
    }

    /**
     * Whether the clear part of a still file may hold a picture, as {@code cwebp -exact} leaves one. Encoders otherwise
     * fill each clear block with about one colour.
     */
    public boolean hidesColour() throws IOException {
        ByteBuffer rgba = rgba(chunks, canvas);
        for (int y = 0; y + BLOCK <= canvas.height(); y += BLOCK) {
            for (int x = 0; x + BLOCK <= canvas.width(); x += BLOCK) {
                if (hiddenContrast(rgba, x, y) > MOST_NOISE) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The range of brightness in a block, out of 255, or 0 where any of it shows. */
    private int hiddenContrast(ByteBuffer rgba, int left, int top) {
        IntSummaryStatistics brightness = new IntSummaryStatistics();
        for (int i = 0; i < BLOCK * BLOCK; i++) {
            int at = 4 * ((top + i / BLOCK) * canvas.width() + left + i % BLOCK);
            if (rgba.get(at + 3) != 0) {
                return 0;
            }
            brightness.accept(
                    (3 * (rgba.get(at) & 255) + 6 * (rgba.get(at + 1) & 255) + (rgba.get(at + 2) & 255)) / 10);
        }
        return brightness.getMax() - brightness.getMin();
    }

    private Bitmap decode(Map<String, ByteBuffer> picture, Size size) throws IOException {
        int[] pixels = new int[size.width() * size.height()];
        rgba(picture, size).rewind().order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
        Arrays.setAll(pixels, i -> Bitmap.premultiply(Integer.rotateRight(pixels[i], Byte.SIZE)));
        ColourProfile.toSrgb(profile, pixels);
        return new Bitmap(size.width(), size.height(), pixels);
    }

    /** Red, green, blue and straight alpha, a byte each. */
    private static ByteBuffer rgba(Map<String, ByteBuffer> picture, Size size) throws IOException {
        DecodedWebP decoded;
        try {
            decoded = WebPDecoder.decode(stillFile(picture, size));
        } catch (WebPDecodeException e) {
            throw FormatErrors.undecodable();
        }
        if (decoded.width != size.width() || decoded.height != size.height()) {
            throw FormatErrors.of("its picture and its header differ in size");
        }

        return decoded.rgba;
    }

    /** The first chunk of each name, but for those of an animation, which are added to {@code frames}. */
    private static Map<String, ByteBuffer> split(ByteBuffer bytes, int from, List<ByteBuffer> frames) {
        Map<String, ByteBuffer> chunks = new HashMap<>();
        for (int at = from; at + CHUNK_HEADER <= bytes.limit(); ) {
            String name = StandardCharsets.ISO_8859_1.decode(bytes.slice(at, 4)).toString();
            int length = bytes.getInt(at + 4);
            ByteBuffer content = bytes.slice(at + CHUNK_HEADER, length).order(ByteOrder.LITTLE_ENDIAN);
            if (name.equals("ANMF")) {
                frames.add(content);
            } else {
                chunks.putIfAbsent(name, content);
            }
            at += CHUNK_HEADER + length + length % 2;
        }
        return chunks;
    }

    private static Size canvas(Map<String, ByteBuffer> chunks) throws IOException {
        ByteBuffer extended = chunks.get("VP8X");
        if (extended != null) {
            return new Size(u24(extended, 4) + 1, u24(extended, 7) + 1);
        }
        ByteBuffer lossless = chunks.get("VP8L");
        if (lossless != null) {
            return new Size((lossless.getInt(1) & 0x3fff) + 1, (lossless.getInt(1) >> 14 & 0x3fff) + 1);
        }
        ByteBuffer lossy = chunks.get("VP8 ");
        if (lossy == null) {
            throw FormatErrors.of("it holds no picture");
        }
        return new Size(lossy.getShort(6) & 0x3fff, lossy.getShort(8) & 0x3fff);
    }

    private static byte[] chunk(String name, ByteBuffer content) {
        int length = content.limit();
        return ByteBuffer.allocate(CHUNK_HEADER + length + length % 2)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .putInt(length)
                .put(content.duplicate())
                .array();
    }

    private static int u24(ByteBuffer bytes, int at) {
        return bytes.getChar(at) | (bytes.get(at + 2) & 255) << 16;
    }
}
