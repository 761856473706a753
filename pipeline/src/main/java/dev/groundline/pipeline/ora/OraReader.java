package dev.groundline.pipeline.ora;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.layers.Blend;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.LayerBuilder;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads the layer tree of an OpenRaster archive. Entries are only ever read into memory, never unpacked to disk. */
public final class OraReader {
    private static final int LARGEST_STACK_BYTES = 16 << 20;
    private static final int LARGEST_LAYER_BYTES = 1100 << 20;
    private static final Map<String, Blend> BLENDS = Map.ofEntries(
            Map.entry("svg:src-over", Blend.NORMAL),
            Map.entry("svg:src-atop", Blend.INHERIT_ALPHA),
            Map.entry("svg:dst-in", Blend.STENCIL),
            Map.entry("svg:dst-out", Blend.ERASE),
            Map.entry("svg:multiply", Blend.MULTIPLY),
            Map.entry("svg:screen", Blend.SCREEN),
            Map.entry("svg:overlay", Blend.OVERLAY),
            Map.entry("svg:darken", Blend.DARKEN),
            Map.entry("svg:lighten", Blend.LIGHTEN),
            Map.entry("svg:color-dodge", Blend.COLOUR_DODGE),
            Map.entry("svg:color-burn", Blend.COLOUR_BURN),
            Map.entry("svg:hard-light", Blend.HARD_LIGHT),
            Map.entry("svg:soft-light", Blend.SOFT_LIGHT),
            Map.entry("svg:difference", Blend.DIFFERENCE),
            Map.entry("svg:plus", Blend.ADDITION),
            Map.entry("svg:hue", Blend.HUE),
            Map.entry("svg:saturation", Blend.SATURATION),
            Map.entry("svg:color", Blend.COLOUR),
            Map.entry("svg:luminosity", Blend.LUMINOSITY),
            Map.entry("krita:linear_burn", Blend.LINEAR_BURN),
            Map.entry("krita:linear_dodge", Blend.ADDITION),
            Map.entry("krita:exclusion", Blend.EXCLUSION),
            Map.entry("krita:vivid_light", Blend.VIVID_LIGHT),
            Map.entry("krita:linear light", Blend.LINEAR_LIGHT),
            Map.entry("krita:pin_light", Blend.PIN_LIGHT));

    private final ZipFile archive;
    private final Size size;

    private OraReader(ZipFile archive, Size size) {
        this.archive = archive;
        this.size = size;
    }

    public static Painting open(Path file) throws IOException {
        ZipFile archive;
        try {
            archive = new ZipFile(file.toFile());
        } catch (ZipException | EOFException e) {
            // An archive's index comes last, so this is what a half-written file looks like.
            throw FormatErrors.cutShort();
        }
        try {
            return read(archive);
        } catch (IOException | RuntimeException e) {
            archive.close();
            throw e;
        }
    }

    private static Painting read(ZipFile archive) throws IOException {
        ZipEntry index = archive.getEntry("stack.xml");
        if (index == null) {
            throw new IOException(
                    "it is an archive with no stack.xml. In Krita, use Save As and choose OpenRaster (.ora).");
        }
        Element image = Element.parse(bytes(archive, index, LARGEST_STACK_BYTES));
        Size size = new Size(image.whole("w", 0), image.whole("h", 0));
        FormatErrors.checkSize(size.width(), size.height());
        OraReader reader = new OraReader(archive, size);
        List<Layer> layers =
                reader.layers(image.first("stack").orElseThrow(() -> FormatErrors.of("it has no stack of layers")));
        ZipEntry merged = archive.getEntry("mergedimage.png");
        return Painting.still(size, layers, merged == null ? null : reader.new Png(merged, 0, 0), List.of(), archive);
    }

    private List<Layer> layers(Element stack) throws IOException {
        List<Layer> layers = new ArrayList<>();
        for (Element element : stack.children()) {
            layers.add(layer(element));
        }
        Collections.reverse(layers);
        return layers;
    }

    private Layer layer(Element element) throws IOException {
        List<String> unshown = new ArrayList<>();
        String operator = element.get("composite-op", "svg:src-over");
        Blend blend = BLENDS.getOrDefault(operator, Blend.NORMAL);
        if (!BLENDS.containsKey(operator)) {
            unshown.add("the blend mode " + Words.quote(operator));
        }
        boolean inheritsAlpha = element.get("alpha-preserve", "").equals("true");
        if (inheritsAlpha && blend != Blend.NORMAL) {
            unshown.add("both a blend mode and inherited alpha");
        }
        LayerBuilder layer = Layer.DEFAULT
                .with()
                .name(element.get("name", ""))
                .visible(!element.get("visibility", "").equals("hidden"))
                .opacity(Pixels.clamp(element.number("opacity", 1), 0, 1))
                .blend(inheritsAlpha ? Blend.INHERIT_ALPHA : blend)
                .unshown(unshown);
        String source = element.get("src", "");
        if (element.name().equals("stack")) {
            boolean passes = element.get("isolation", "").equals("auto")
                    && layer.blend() == Blend.NORMAL
                    && layer.opacity() == 1;
            layer.children(layers(element)).blend(passes ? Blend.PASS_THROUGH : layer.blend());
        } else if (source.toLowerCase(Locale.ROOT).endsWith(".png")) {
            ZipEntry entry = archive.getEntry(source.replaceFirst("^/", ""));
            if (entry == null) {
                throw FormatErrors.of("the picture of the layer " + Words.quote(layer.name()) + " is missing");
            }
            layer.paint(new Png(entry, element.whole("x", 0), element.whole("y", 0)));
        } else {
            unshown.add("text, vectors or a filter");
        }
        return layer.build();
    }

    private static byte[] bytes(ZipFile archive, ZipEntry entry, int limit) throws IOException {
        if (entry.getSize() < 0 || entry.getSize() > limit) {
            throw new IOException("its entry " + Words.quote(entry.getName()) + " is over " + (limit >> 20) + " MB.");
        }
        try (InputStream in = archive.getInputStream(entry)) {
            return in.readNBytes((int) entry.getSize());
        } catch (ZipException | EOFException e) {
            throw FormatErrors.of("its entry " + Words.quote(entry.getName()) + " does not unpack");
        }
    }

    private final class Png implements PackedPixels {
        private final ZipEntry entry;
        private final int x;
        private final int y;

        Png(ZipEntry entry, int x, int y) {
            this.entry = entry;
            this.x = x;
            this.y = y;
        }

        @Override
        public @Nullable Frame unpack() throws IOException {
            Bitmap bitmap = PngReader.read(bytes(archive, entry, LARGEST_LAYER_BYTES));
            Frame placed = new Frame(size.width(), size.height(), bitmap, x, y, 0);
            // Some programs save every layer at the canvas's size, however little is painted on it.
            Region box = Cropping.painted(placed);
            return box == null
                    ? null
                    : new Frame(size.width(), size.height(), Cropping.pixels(placed, box), box.x(), box.y(), 0);
        }

        @Override
        public long fingerprint() throws IOException {
            // The archive's own checksum will not do: a PNG's chunks end in theirs, which cancels their content out.
            CRC32C sum = new CRC32C();
            sum.update(bytes(archive, entry, LARGEST_LAYER_BYTES));
            return PackedPixels.mix(PackedPixels.mix(entry.getSize() << 32 | sum.getValue(), x), y);
        }
    }
}
