package dev.groundline.runtime.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.math.GridPoint2;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One texture of the atlas, filled shelf by shelf. Space is given back only as a whole. */
final class AtlasPage {
    final Texture texture;

    /** The number of the last frame that drew from this page. */
    long lastUsed;

    private final List<Shelf> shelves = new ArrayList<>();
    private int filledHeight;

    AtlasPage(int width, int height) {
        texture =
                new Texture(new GLOnlyTextureData(width, height, 0, GL20.GL_RGBA, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE));
    }

    /** Makes all of it free again. No part that was on it may be drawn afterwards. */
    void empty() {
        shelves.clear();
        filledHeight = 0;
    }

    boolean isDisposed() {
        return texture.getTextureObjectHandle() == 0;
    }

    /** Takes a rectangle and gives its top left, or null where there is no room. */
    @Nullable
    GridPoint2 reserve(int width, int height) {
        for (Shelf shelf : shelves) {
            boolean snug = height <= shelf.height && 2 * height > shelf.height;
            if (snug && shelf.filled + width <= texture.getWidth()) {
                shelf.filled += width;
                return new GridPoint2(shelf.filled - width, shelf.top);
            }
        }
        if (filledHeight + height > texture.getHeight()) {
            return null;
        }
        shelves.add(new Shelf(filledHeight, height, width));
        filledHeight += height;
        return new GridPoint2(0, filledHeight - height);
    }

    /** Uploads the model's pixels as they lie in memory, which is blue first. The shaders swap the channels back. */
    void write(int x, int y, int width, int height, IntBuffer pixels) {
        texture.bind();
        Gdx.gl.glTexSubImage2D(GL20.GL_TEXTURE_2D, 0, x, y, width, height, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, pixels);
    }

    private static final class Shelf {
        final int top;
        final int height;
        int filled;

        Shelf(int top, int height, int filled) {
            this.top = top;
            this.height = height;
            this.filled = filled;
        }
    }
}
