package dev.groundline.pipeline.ora;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.ZipReader;
import dev.groundline.pipeline.binary.ZipReader.PackedEntry;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The zip archive of an OpenRaster or Krita file. Entries are only ever read into memory, never unpacked to disk. */
public final class LayerArchive {
    private static final int LARGEST_INDEX_BYTES = 16 << 20;
    private static final int LARGEST_LAYER_BYTES = 1100 << 20;

    private final FileCursor archive;
    private final Map<String, PackedEntry> entries;

    private LayerArchive(FileCursor archive) throws IOException {
        this.archive = archive;
        entries = ZipReader.entries(archive);
    }

    public static Painting open(Path file) throws IOException {
        return FileCursor.open(file, ByteOrder.LITTLE_ENDIAN, archive -> new LayerArchive(archive).read());
    }

    @Nullable
    PackedEntry find(String name) {
        return entries.get(name);
    }

    /** The path of the first folder with such an ending, or the empty path where there is none. */
    String folderEndingIn(String ending) {
        return entries.keySet().stream()
                .filter(name -> name.contains(ending))
                .map(name -> name.substring(0, name.lastIndexOf(ending) + ending.length()))
                .findFirst()
                .orElse("");
    }

    byte[] bytes(PackedEntry entry) throws IOException {
        return bytes(entry, LARGEST_LAYER_BYTES);
    }

    /** The archive's own checksum will not do: a PNG's chunks end in theirs, which cancels their content out. */
    long fingerprint(PackedEntry entry, int x, int y) throws IOException {
        CRC32C sum = new CRC32C();
        sum.update(bytes(entry));
        return PackedPixels.mix(PackedPixels.mix(entry.size() << 32 | sum.getValue(), x), y);
    }

    PackedPixels png(PackedEntry entry, Size canvas, int x, int y) {
        return new PngEntry(this, entry, canvas, x, y);
    }

    @Nullable
    PackedPixels flatCopy(Size canvas) {
        PackedEntry merged = find("mergedimage.png");
        return merged == null ? null : png(merged, canvas, 0, 0);
    }

    Painting painting(Size canvas, List<Layer> layers) {
        return Painting.still(canvas, layers, flatCopy(canvas), List.of(), archive);
    }

    private Painting read() throws IOException {
        PackedEntry openRaster = find("stack.xml");
        PackedEntry krita = find("maindoc.xml");
        if (openRaster != null) {
            return OraReader.read(this, Element.parse(bytes(openRaster, LARGEST_INDEX_BYTES)));
        } else if (krita != null) {
            return KraReader.read(this, Element.parse(bytes(krita, LARGEST_INDEX_BYTES)));
        }
        throw new IOException(
                "it is an archive with no stack.xml or maindoc.xml, so it is neither OpenRaster nor Krita.");
    }

    private byte[] bytes(PackedEntry entry, int limit) throws IOException {
        if (entry.size() < 0 || entry.size() > limit) {
            throw new IOException("its entry " + Words.quote(entry.name()) + " is over " + (limit >> 20) + " MB.");
        }
        return entry.unpack();
    }

    private record PngEntry(LayerArchive archive, PackedEntry entry, Size canvas, int x, int y)
            implements PackedPixels {
        @Override
        public @Nullable Frame unpack() throws IOException {
            Frame placed = new Frame(canvas.width(), canvas.height(), PngReader.read(archive.bytes(entry)), x, y, 0);
            // Some programs save every layer at the canvas's size, however little is painted on it.
            Region box = Cropping.painted(placed);
            return box == null
                    ? null
                    : PackedPixels.frame(
                            canvas, box, Cropping.pixels(placed, box).pixels());
        }

        @Override
        public long fingerprint() throws IOException {
            return archive.fingerprint(entry, x, y);
        }
    }
}
