package dev.groundline.pipeline;

import dev.groundline.art.Bitmap;
import dev.groundline.art.TagDirection;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds RGBA Aseprite files for tests. Chunks go to the frame that was begun last. */
public final class AseFile {
    public static final int VISIBLE = 1;
    public static final int FLIP_X = 1 << 31;
    public static final int FLIP_DIAGONAL = 1 << 29;

    private final int width;
    private final int height;
    private final List<Integer> durations = new ArrayList<>();
    private final List<List<Bytes>> frames = new ArrayList<>();

    public AseFile(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public AseFile frame(int millis) {
        durations.add(millis);
        frames.add(new ArrayList<>());
        return this;
    }

    /** Adds a layer whose type is 0 for paint, 1 for a group or 2 for a tilemap. */
    public AseFile layer(String name, int flags, int type, int level) {
        named(chunk(0x2004).u16(flags, type, level, 0, 0, 0).u8(255).zeros(3), name)
                .i32(0);
        return this;
    }

    public AseFile cel(int layer, Bitmap pixels, int x, int y, int lift) {
        cel(layer, x, y, 2, lift).u16(pixels.width(), pixels.height()).raw(rgba(pixels));
        return this;
    }

    public AseFile link(int layer, int frame) {
        cel(layer, 0, 0, 1, 0).u16(frame);
        return this;
    }

    /** Adds square tiles, given one under another. */
    public AseFile tileset(Bitmap tiles) {
        Bytes chunk = chunk(0x2023)
                .i32(0, 2, tiles.height() / tiles.width())
                .u16(tiles.width(), tiles.width())
                .zeros(16);
        named(chunk, "tiles").sized(bytes().raw(rgba(tiles)), 0);
        return this;
    }

    public AseFile tileRow(int layer, int... tiles) {
        cel(layer, 0, 0, 3, 0)
                .u16(tiles.length, 1, 32)
                .i32(FLIP_DIAGONAL - 1, FLIP_X, 1 << 30, FLIP_DIAGONAL)
                .zeros(10)
                .raw(bytes().i32(tiles).deflated());
        return this;
    }

    public AseFile tag(String name, int from, int to, TagDirection direction) {
        named(
                chunk(0x2018)
                        .u16(1)
                        .zeros(8)
                        .u16(from, to)
                        .u8(List.of(TagDirection.values()).indexOf(direction))
                        .zeros(12),
                name);
        return this;
    }

    /** Adds a slice at (1, 1) whose pivot is at the given place on the canvas. */
    public AseFile feet(int x, int y) {
        named(chunk(0x2022).i32(1, 2, 0), "feet").i32(0, 1, 1, 2, 2, x - 1, y - 1);
        return this;
    }

    public Path save(Path file) throws IOException {
        Bytes ase = bytes().u16(0xa5e0, frames.size(), width, height, 32).i32(1).zeros(110);
        for (int i = 0; i < frames.size(); i++) {
            Bytes frame =
                    bytes().u16(0xf1fa, frames.get(i).size(), durations.get(i)).zeros(6);
            frames.get(i).forEach(chunk -> frame.sized(chunk, 4));
            ase.sized(frame, 4);
        }
        return Files.write(file, bytes().sized(ase, 4).toArray());
    }

    private Bytes cel(int layer, int x, int y, int type, int lift) {
        return chunk(0x2005).u16(layer, x, y).u8(255).u16(type, lift).zeros(5);
    }

    private Bytes chunk(int type) {
        Bytes chunk = bytes().u16(type);
        frames.get(frames.size() - 1).add(chunk);
        return chunk;
    }

    private static Bytes named(Bytes chunk, String name) {
        return chunk.u16(name.getBytes(StandardCharsets.UTF_8).length).text(name);
    }

    private static byte[] rgba(Bitmap bitmap) {
        Bytes pixels = bytes();
        Arrays.stream(bitmap.pixels())
                .map(Bitmap::unpremultiply)
                .forEach(argb -> pixels.u8(argb >> 16, argb >> 8, argb, argb >> 24));
        return pixels.deflated();
    }

    private static Bytes bytes() {
        return new Bytes(ByteOrder.LITTLE_ENDIAN);
    }
}
