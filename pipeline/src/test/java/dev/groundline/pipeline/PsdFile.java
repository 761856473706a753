package dev.groundline.pipeline;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Builds 8-bit RGB Photoshop files for tests, from the bottom layer up. Their flat copy is all {@link #FLAT}, unless one is given. */
public final class PsdFile {
    public static final int FLAT = 0xff777777;

    private final int width;
    private final int height;
    private final int compression;
    private Bitmap flat;
    private byte[] profile = {};
    private final List<Entry> layers = new ArrayList<>();

    /** One layer's record, whose fields a test may set. */
    public static final class Entry {
        public String blend = "norm";
        public int opacity = 255;
        public boolean clipped;
        public boolean hidden;

        /** Only its alpha counts. It lies at the canvas's corner, and hides all beyond it. */
        public Bitmap mask;

        /** Saves the mask as Photoshop does beside a vector mask, which here is empty. */
        public boolean besideVectors;

        private final Bytes blocks = bytes();
        private Frame pixels;

        public void block(String key, Bytes content) {
            blocks.text("8BIM" + key).sized(content, 0);
        }
    }

    /** @param compression from 0 to 3: raw, PackBits, zip, or zip with prediction */
    public PsdFile(int width, int height, int compression) {
        this.width = width;
        this.height = height;
        this.compression = compression;
        flat = Pictures.solid(width, height, FLAT);
    }

    public PsdFile flatCopy(Bitmap opaque) {
        flat = opaque;
        return this;
    }

    public PsdFile profile(byte[] icc) {
        profile = icc;
        return this;
    }

    public static Bytes bytes() {
        return new Bytes(ByteOrder.BIG_ENDIAN);
    }

    public PsdFile layer(String name, Bitmap pixels, int x, int y, Consumer<Entry> settings) {
        Entry entry = new Entry();
        entry.pixels = new Frame(width, height, pixels, x, y, 0);
        entry.block("luni", bytes().i32(name.length()).raw(name.getBytes(StandardCharsets.UTF_16BE)));
        settings.accept(entry);
        layers.add(entry);
        return this;
    }

    public PsdFile layer(String name, Bitmap pixels, int x, int y) {
        return layer(name, pixels, x, y, entry -> {});
    }

    public PsdFile group(String name, Consumer<Entry> settings, Consumer<PsdFile> members) {
        Bitmap none = new Bitmap(0, 0, new int[0]);
        layer("</Layer group>", none, 0, 0, entry -> entry.block("lsct", bytes().i32(3)));
        members.accept(this);
        return layer(
                name,
                none,
                0,
                0,
                settings.andThen(entry -> entry.block("lsct", bytes().i32(1).text("8BIM" + entry.blend))));
    }

    public Path save(Path file) throws IOException {
        Bytes records = bytes().u16(layers.size());
        Bytes channels = bytes();
        layers.forEach(entry -> write(entry, records, channels));
        Bytes psd = bytes().text("8BPS")
                .u16(1)
                .zeros(6)
                .u16(3)
                .i32(height, width)
                .u16(8, 3)
                .i32(0)
                .sized(
                        profile.length == 0
                                ? bytes()
                                : bytes().text("8BIM")
                                        .u16(1039, 0)
                                        .sized(bytes().raw(profile), 0)
                                        .zeros(profile.length % 2),
                        0);
        psd.sized(bytes().sized(records.raw(channels.toArray()), 0).i32(0), 0).u16(0);
        IntStream.of(16, 8, 0).forEach(shift -> IntStream.of(flat.pixels()).forEach(pixel -> psd.u8(pixel >> shift)));
        return Files.write(file, psd.toArray());
    }

    private void write(Entry entry, Bytes records, Bytes channels) {
        Region box = Cropping.extent(entry.pixels);
        records.i32(box.y(), box.x(), box.bottom(), box.right()).u16(entry.mask == null ? 4 : 5);
        for (int id = entry.mask == null ? -1 : -2; id < 3; id++) {
            byte[] data = channel(id == -2 ? entry.mask : entry.pixels.bitmap(), id < 0 ? 24 : 16 - 8 * id);
            records.u16(id == -2 && entry.besideVectors ? -3 : id).i32(data.length);
            channels.raw(data);
        }
        Bytes mask = entry.mask == null ? bytes() : bytes().i32(0, 0, entry.mask.height(), entry.mask.width(), 0);
        if (entry.besideVectors) {
            mask = bytes().zeros(17).u8(8, 0, 0).i32(0, 0, entry.mask.height(), entry.mask.width());
        }
        records.text("8BIM" + entry.blend).u8(entry.opacity, entry.clipped ? 1 : 0, entry.hidden ? 2 : 0, 0);
        records.sized(bytes().sized(mask, 0).i32(0, 0).raw(entry.blocks.toArray()), 0);
    }

    private byte[] channel(Bitmap bitmap, int shift) {
        Bytes data = bytes().u16(compression);
        Bytes samples = bytes();
        for (int y = 0; y < bitmap.height(); y++) {
            if (compression == 1) {
                data.u16(1 + bitmap.width());
                samples.u8(bitmap.width() - 1);
            }
            int previous = 0;
            for (int x = 0; x < bitmap.width(); x++) {
                int sample = Bitmap.unpremultiply(Pictures.at(bitmap, x, y)) >> shift;
                samples.u8(sample - previous);
                previous = compression == 3 ? sample : 0;
            }
        }
        return data.raw(compression < 2 ? samples.toArray() : samples.deflated())
                .toArray();
    }
}
