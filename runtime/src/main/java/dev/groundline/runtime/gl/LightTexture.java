package dev.groundline.runtime.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ObjectIntMap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.LightMap;
import java.nio.IntBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one texture that holds all the light maps of a frame, packed in shelves and uploaded together. */
final class LightTexture implements Disposable {
    static final int UNIT = 1;

    private static final int LEAST_WIDTH = 1024;
    private static final int LEAST_HEIGHT = 256;

    private final Array<LightMap> maps = new Array<>();

    /** Each map's first sample, counted row by row through the texture. */
    private final ObjectIntMap<LightMap> starts = new ObjectIntMap<>();

    private @Nullable AtlasPage page;
    private @Nullable IntBuffer staging;
    private int width = LEAST_WIDTH;
    private int height = LEAST_HEIGHT;

    /** Uploads the maps that a list uses, in place of the last list's. */
    void load(DrawList list) {
        maps.clear();
        starts.clear();
        int widest = width;
        for (int i = 0; i < list.size(); i++) {
            LightMap map = list.get(i).light;
            if (map != null && !starts.containsKey(map)) {
                starts.put(map, 0);
                maps.add(map);
                widest = Math.max(widest, map.columns());
            }
        }
        if (maps.isEmpty()) {
            return;
        }
        int rows = pack(widest);
        if (page == null || widest > width || rows > height) {
            dispose();
            width = widest;
            height = rows > height ? Math.max(rows, Math.min(2 * rows, GdxPainter.maxTextureSide())) : height;
            page = new AtlasPage(width, height);
            page.texture.setFilter(TextureFilter.Linear, TextureFilter.Linear);
            staging = BufferUtils.newIntBuffer(width * height);
        }
        IntBuffer pixels = Objects.requireNonNull(staging).clear();
        for (int i = 0; i < maps.size; i++) {
            LightMap map = maps.get(i);
            int start = starts.get(map, 0);
            for (int row = 0; row < map.rows(); row++) {
                pixels.position(start + row * width).put(map.samples(), row * map.columns(), map.columns());
            }
        }
        page.write(0, 0, width, rows, pixels.position(0).limit(rows * width));
    }

    /** Where a loaded map's top left is in the texture, from 0 to 1. */
    double left(LightMap map) {
        return starts.get(map, 0) % width * sampleWidth();
    }

    double top(LightMap map) {
        int row = starts.get(map, 0) / width;
        return row * sampleHeight();
    }

    double sampleWidth() {
        return 1.0 / width;
    }

    double sampleHeight() {
        return 1.0 / height;
    }

    void bind() {
        Objects.requireNonNull(page).texture.bind(UNIT);
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
    }

    @Override
    public void dispose() {
        if (page != null) {
            page.texture.dispose();
        }
    }

    /** Places the maps in rows of the given width, and returns how many rows they take. */
    private int pack(int across) {
        int x = 0;
        int shelfTop = 0;
        int bottom = 0;
        for (int i = 0; i < maps.size; i++) {
            LightMap map = maps.get(i);
            if (x + map.columns() > across) {
                x = 0;
                shelfTop = bottom;
            }
            starts.put(map, shelfTop * across + x);
            x += map.columns();
            bottom = Math.max(bottom, shelfTop + map.rows());
        }
        return bottom;
    }
}
