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
import org.jspecify.annotations.Nullable;

/** Decodes PNG and JPEG files with libGDX, which ignores colour profiles and EXIF. It needs no window. */
public final class PlainImages implements ImageSource {
    private static final String REMEDY = " `groundline export --assets` converts other art to plain PNG.";

    private static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;

    /** A PNG's width and height end at this byte, so one that is too large is refused before it is decoded. */
    private static final int PNG_SIZE_END = 24;

    private final FileSource files;

    public PlainImages(FileSource files) {
        this.files = files;
    }

    @Override
    public Artwork open(FilePath image, @Nullable String layer) throws IOException {
        if (layer != null) {
            throw new IOException("The runtime reads no layers." + REMEDY);
        }
        byte[] bytes = files.read(image);
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (bytes.length >= PNG_SIZE_END && header.getLong(0) == PNG_SIGNATURE) {
            requireWithinLimit(header.getInt(PNG_SIZE_END - 8), header.getInt(PNG_SIZE_END - 4));
        }
        Gdx2DPixmap pixmap = decode(bytes);
        try {
            requireWithinLimit(pixmap.getWidth(), pixmap.getHeight());
            return Artwork.of(toBitmap(pixmap));
        } finally {
            pixmap.dispose();
        }
    }

    private static void requireWithinLimit(int width, int height) throws IOException {
        if (Math.max(width, height) > Limits.PICTURE_SIDE) {
            throw new IOException("It is over the limit of " + Limits.PICTURE_SIDE + " pixels a side.");
        }
    }

    private static Gdx2DPixmap decode(byte[] bytes) throws IOException {
        GdxNativesLoader.load();
        try {
            return new Gdx2DPixmap(bytes, 0, bytes.length, 0);
        } catch (IOException e) {
            throw new IOException("It is not a whole PNG or JPEG file." + REMEDY, e);
        }
    }

    private static Bitmap toBitmap(Gdx2DPixmap pixmap) {
        // The format is the number of channels: grey, grey with alpha, RGB or RGBA.
        int channels = pixmap.getFormat();
        int green = channels < 3 ? 0 : 1;
        int width = pixmap.getWidth();
        int[] pixels = new int[width * pixmap.getHeight()];
        byte[] row = new byte[width * channels];
        for (int y = 0; y < pixmap.getHeight(); y++) {
            pixmap.getPixels().get(y * row.length, row);
            for (int x = 0, at = 0; x < width; x++, at += channels) {
                int alpha = channels % 2 == 0 ? row[at + channels - 1] : 255;
                int rgb = (row[at] & 255) << 16 | (row[at + green] & 255) << 8 | (row[at + 2 * green] & 255);
                pixels[y * width + x] = Bitmap.premultiply(alpha << 24 | rgb);
            }
        }
        return new Bitmap(width, pixmap.getHeight(), pixels);
    }
}
