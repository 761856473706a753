package dev.groundline.web.player;

import com.badlogic.gdx.utils.BufferUtils;
import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.ImageSource;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Limits;
import dev.groundline.web.player.Page.PagePicture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * The engine's files and pictures, from what the page has fetched and decoded. They cross in pieces through linear
 * memory, since a Java array and a JavaScript one can otherwise be copied only by a call for each element.
 */
final class PageFiles implements FileSource, ImageSource {
    private static final int PIECE_PIXELS = 32 * Limits.PICTURE_SIDE;

    private final Page page;
    private final Map<FilePath, Bitmap> readAhead = new HashMap<>();
    private final ByteBuffer piece = BufferUtils.newByteBuffer(PIECE_PIXELS * Integer.BYTES);

    PageFiles(Page page) {
        this.page = page;
    }

    /** The game's files lie at the root. */
    static FilePath locate(String name) {
        return new FilePath("/" + name);
    }

    static String nameOf(FilePath located) {
        return located.value().substring(1);
    }

    @Override
    public byte[] read(FilePath file) throws IOException {
        Uint8Array source = page.bytes(nameOf(file));
        if (source == null) {
            throw new NoSuchFileException(file.value());
        }
        byte[] bytes = new byte[source.getLength()];
        for (int at = 0; at < bytes.length; at += piece.capacity()) {
            int count = Math.min(piece.capacity(), bytes.length - at);
            Uint8Array.fromJavaBuffer(piece)
                    .set(new Uint8Array(source.getBuffer(), source.getByteOffset() + at, count));
            piece.clear().get(bytes, at, count);
        }
        return bytes;
    }

    @Override
    public Artwork open(FilePath image, @Nullable String layer) throws IOException {
        PagePicture picture = page.picture(nameOf(image));
        if (picture == null) {
            throw new NoSuchFileException(image.value());
        }
        Bitmap early = readAhead.remove(image);
        return Artwork.of(early != null ? early : pixelsOf(picture));
    }

    /** Takes a file's pixels now, if it is a picture, for when it is first opened. */
    void readAhead(FilePath file) {
        PagePicture picture = page.picture(nameOf(file));
        if (picture != null) {
            readAhead.put(file, pixelsOf(picture));
        }
    }

    void dropReadAhead() {
        readAhead.clear();
    }

    private Bitmap pixelsOf(PagePicture picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        int[] pixels = new int[width * height];
        int rows = Math.min(height, PIECE_PIXELS / width);
        CanvasRenderingContext2D strip = newCanvas(width, rows);
        IntBuffer abgr = piece.clear().asIntBuffer();
        for (int top = 0; top < height; top += rows) {
            int count = Math.min(rows, height - top);
            strip.clearRect(0, 0, width, count);
            strip.drawImage(picture, 0, -top);
            Uint8Array.fromJavaBuffer(piece)
                    .set(strip.getImageData(0, 0, width, count).getData());
            abgr.clear().get(pixels, top * width, count * width);
        }
        // A canvas holds premultiplied colour and gives it out straight. Premultiplying that gives the same back.
        for (int i = 0; i < pixels.length; i++) {
            int pixel = pixels[i];
            if (pixel != 0) {
                pixels[i] = Bitmap.premultiply((pixel & 0xff00ff00) | (pixel & 255) << 16 | (pixel >> 16 & 255));
            }
        }
        return new Bitmap(width, height, pixels);
    }

    @JSBody(
            params = {"width", "height"},
            script = "return new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true});")
    private static native CanvasRenderingContext2D newCanvas(int width, int height);
}
