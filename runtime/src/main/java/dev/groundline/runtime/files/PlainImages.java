package dev.groundline.runtime.files;

import com.badlogic.gdx.graphics.g2d.Gdx2DPixmap;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.ImageSource;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ngengine.stbimage.JpegDecoder;
import org.ngengine.stbimage.StbImageInfo;
import org.ngengine.webp.decoder.DecodedWebP;
import org.ngengine.webp.decoder.WebPDecodeException;
import org.ngengine.webp.decoder.WebPDecoder;

/**
 * Decodes PNG, JPEG and still WebP files, and ignores colour profiles and EXIF. It needs no window. Decoders of JPEG
 * round differently from each other, so this uses the editor's and not libGDX's.
 */
public final class PlainImages implements ImageSource {
    private static final String REMEDY = " `groundline export --assets` converts other art to plain pictures.";

    private static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int PNG_WIDTH_AT = 16;
    private static final int SIGNATURE_BYTES = 12;
    private static final int RGB = 3;
    private static final int RGBA = 4;

    private final FileSource files;

    public PlainImages(FileSource files) {
        this.files = files;
    }

    @Override
    public Artwork open(FilePath image, @Nullable String layer) throws IOException {
        if (layer != null) {
            throw new IOException("the runtime reads no layers." + REMEDY);
        }
        byte[] bytes = files.read(image);
        String head = new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
        try {
            return Artwork.of(
                    head.startsWith("\u00ff\u00d8") ? jpeg(bytes) : head.endsWith("WEBP") ? webp(bytes) : png(bytes));
        } catch (WebPDecodeException | RuntimeException e) {
            throw damaged(e);
        }
    }

    private static Bitmap jpeg(byte[] bytes) throws IOException {
        JpegDecoder decoder = new JpegDecoder(ByteBuffer.wrap(bytes), ByteBuffer::allocate, false);
        StbImageInfo header = Objects.requireNonNull(decoder.info());
        requireWithinLimit(header.getWidth(), header.getHeight());
        return toBitmap(
                header.getWidth(), header.getHeight(), RGB, decoder.load(RGB).getData());
    }

    private static Bitmap webp(byte[] bytes) throws WebPDecodeException {
        DecodedWebP decoded = WebPDecoder.decode(bytes);
        return toBitmap(decoded.width, decoded.height, RGBA, decoded.rgba);
    }

    private static Bitmap png(byte[] bytes) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (header.getLong(0) == PNG_SIGNATURE) {
            requireWithinLimit(header.getInt(PNG_WIDTH_AT), header.getInt(PNG_WIDTH_AT + Integer.BYTES));
        }
        Gdx2DPixmap pixmap = decode(bytes);
        try {
            requireWithinLimit(pixmap.getWidth(), pixmap.getHeight());
            // A pixmap's format is its number of channels.
            return toBitmap(pixmap.getWidth(), pixmap.getHeight(), pixmap.getFormat(), pixmap.getPixels());
        } finally {
            pixmap.dispose();
        }
    }

    private static void requireWithinLimit(int width, int height) throws IOException {
        if (Math.max(width, height) > Limits.PICTURE_SIDE) {
            throw new IOException("it is over the limit of " + Limits.PICTURE_SIDE + " pixels a side.");
        }
    }

    private static Gdx2DPixmap decode(byte[] bytes) throws IOException {
        GdxNativesLoader.load();
        try {
            return new Gdx2DPixmap(bytes, 0, bytes.length, 0);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static IOException damaged(Exception cause) {
        return new IOException("it is not a whole PNG, JPEG or still WebP file." + REMEDY, cause);
    }

    /** Takes grey, grey with alpha, RGB or RGBA, by the number of channels. */
    private static Bitmap toBitmap(int width, int height, int channels, ByteBuffer samples) {
        int green = channels < RGB ? 0 : 1;
        int[] pixels = new int[width * height];
        byte[] row = new byte[width * channels];
        for (int y = 0; y < height; y++) {
            samples.get(y * row.length, row);
            for (int x = 0, at = 0; x < width; x++, at += channels) {
                int alpha = channels % 2 == 0 ? row[at + channels - 1] : 255;
                int rgb = (row[at] & 255) << 16 | (row[at + green] & 255) << 8 | (row[at + 2 * green] & 255);
                pixels[y * width + x] = Bitmap.premultiply(alpha << 24 | rgb);
            }
        }
        return new Bitmap(width, height, pixels);
    }
}
