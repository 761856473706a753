package dev.groundline.runtime.files;

import com.badlogic.gdx.graphics.g2d.Gdx2DPixmap;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.ImageSource;
import dev.groundline.art.JpegStructure;
import dev.groundline.format.FileSource;
import dev.groundline.metadata.Orientation;
import dev.groundline.metadata.PictureMetadata;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Decodes still PNG, JPEG and WebP files, upright and in sRGB. It needs no window.
 */
public final class PlainImages implements ImageSource {
    private static final String REMEDY = " `groundline export --assets` converts other art to plain pictures.";

    private static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int PNG_WIDTH_AT = 16;
    private static final int JPEG_START = 0xffd8;
    private static final int SIGNATURE_BYTES = 12;
    private static final int RGB = 3;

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
            boolean isWebp = head.endsWith("WEBP");
            PictureMetadata metadata = isWebp ? PictureMetadata.ofWebp(bytes) : readHeader(bytes);
            if (metadata.animated()) {
                throw new IOException("the runtime reads no animated PNG or WebP." + REMEDY);
            }
            Bitmap stored = isWebp ? webp(bytes) : pngOrJpeg(bytes);
            if (!metadata.profile().toSrgb(stored.pixels())) {
                throw new IOException("the runtime converts no colour profile that is made of tables." + REMEDY);
            }
            return Artwork.of(Orientation.apply(metadata.orientation(), stored));
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    private static Bitmap webp(byte[] bytes) throws IOException {
        Iterator<WebpSupport> decoders = ServiceLoader.load(WebpSupport.class).iterator();
        if (!decoders.hasNext()) {
            throw new IOException("libGDX reads no WebP. Depend on dev.groundline:desktop, or save it as PNG or JPEG.");
        }
        try {
            return decoders.next().decode(bytes);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static Bitmap pngOrJpeg(byte[] bytes) throws IOException {

        Gdx2DPixmap pixmap = decode(bytes);
        try {
            requireWithinLimit(pixmap.getWidth(), pixmap.getHeight());
            // A pixmap's format is its number of channels.
            return toBitmap(pixmap.getWidth(), pixmap.getHeight(), pixmap.getFormat(), pixmap.getPixels());
        } finally {
            pixmap.dispose();
        }
    }

    /** libGDX would set aside memory for an oversized picture before it told the size, and abort on some JPEGs. */
    private static PictureMetadata readHeader(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (file.getLong(0) == PNG_SIGNATURE) {
            requireWithinLimit(file.getInt(PNG_WIDTH_AT), file.getInt(PNG_WIDTH_AT + Integer.BYTES));
            return PictureMetadata.ofPng(bytes);
        }
        if (file.getChar(0) == JPEG_START) {
            JpegStructure jpeg;
            try {
                jpeg = new JpegStructure(bytes);
            } catch (EOFException e) {
                throw damaged(e);
            }
            if (!jpeg.isSound()) {
                throw damaged(null);
            }
            requireWithinLimit(jpeg.frame().getChar(3), jpeg.frame().getChar(1));
            return PictureMetadata.ofJpeg(jpeg);
        }
        return PictureMetadata.NONE;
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

    private static IOException damaged(@Nullable Exception cause) {
        return new IOException("it is not a whole PNG, JPEG or still WebP file." + REMEDY, cause);
    }

    /** Takes grey, grey with alpha, RGB or RGBA, by the number of channels. */
    public static Bitmap toBitmap(int width, int height, int channels, ByteBuffer samples) {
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
