package dev.groundline.pipeline.ora;

import dev.groundline.format.Words;
import dev.groundline.metadata.IccProfile;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.ZipReader.PackedEntry;
import dev.groundline.pipeline.layers.Blend;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.LayerBuilder;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the layer tree of a Krita file. */
final class KraReader {
    private static final Set<String> COLOUR_SPACES = Set.of("RGBA", "RGBA16", "GRAYA", "GRAYAU16");

    private static final Map<String, Blend> BLENDS = Map.ofEntries(
            Map.entry("normal", Blend.NORMAL),
            Map.entry("erase", Blend.ERASE),
            Map.entry("destination-in", Blend.STENCIL),
            Map.entry("multiply", Blend.MULTIPLY),
            Map.entry("screen", Blend.SCREEN),
            Map.entry("overlay", Blend.OVERLAY),
            Map.entry("darken", Blend.DARKEN),
            Map.entry("lighten", Blend.LIGHTEN),
            Map.entry("dodge", Blend.COLOUR_DODGE),
            Map.entry("burn", Blend.COLOUR_BURN),
            Map.entry("hard_light", Blend.HARD_LIGHT),
            Map.entry("soft_light", Blend.SOFT_LIGHT),
            Map.entry("soft_light_svg", Blend.SOFT_LIGHT),
            Map.entry("diff", Blend.DIFFERENCE),
            Map.entry("exclusion", Blend.EXCLUSION),
            Map.entry("add", Blend.ADDITION),
            Map.entry("linear_dodge", Blend.ADDITION),
            Map.entry("subtract", Blend.SUBTRACT),
            Map.entry("divide", Blend.DIVIDE),
            Map.entry("linear_burn", Blend.LINEAR_BURN),
            Map.entry("vivid_light", Blend.VIVID_LIGHT),
            Map.entry("linear light", Blend.LINEAR_LIGHT),
            Map.entry("pin_light", Blend.PIN_LIGHT),
            Map.entry("hue", Blend.HUE),
            Map.entry("saturation", Blend.SATURATION),
            Map.entry("color", Blend.COLOUR),
            Map.entry("luminize", Blend.LUMINOSITY));

    private static final Map<String, String> WITHOUT_PIXELS = Map.of(
            "shapelayer", "text or vectors",
            "adjustmentlayer", "a filter",
            "generatorlayer", "a fill",
            "clonelayer", "a clone of another layer",
            "filelayer", "a linked file");

    private final LayerArchive archive;
    private final Size size;
    private final String folder;

    private KraReader(LayerArchive archive, Size size, String folder) {
        this.archive = archive;
        this.size = size;
        this.folder = folder;
    }

    static Painting read(LayerArchive archive, Element document) throws IOException {
        Element image = document.first("IMAGE").orElseThrow(() -> FormatErrors.of("it has no image"));
        Size size = new Size(image.whole("width", 0), image.whole("height", 0));
        FormatErrors.checkSize(size.width(), size.height());
        // The folder is named after the image, but some systems spell the two differently.
        return archive.painting(size, new KraReader(archive, size, archive.folderEndingIn("/layers/")).layers(image));
    }

    private List<Layer> layers(Element owner) throws IOException {
        List<Layer> layers = new ArrayList<>();
        for (Element element : listed(owner, "layers")) {
            if (!element.get("nodetype", "").equals("referenceimages")) {
                layers.add(layer(element));
            }
        }
        Collections.reverse(layers);
        return layers;
    }

    private Layer layer(Element element) throws IOException {
        List<String> unshown = new ArrayList<>();
        LayerBuilder layer = Layer.DEFAULT
                .with()
                .name(element.get("name", ""))
                .visible(isVisible(element))
                .opacity(Pixels.clamp(element.number("opacity", 255) / 255, 0, 1))
                .blend(blend(element, unshown))
                .mask(mask(element, unshown))
                .unshown(unshown);
        if (element.has("layerstyle")) {
            unshown.add("a layer style");
        }
        String type = element.get("nodetype", "");
        if (type.equals("grouplayer")) {
            layer.children(layers(element));
        } else if (type.equals("paintlayer")) {
            paint(element, layer);
        } else {
            unshown.add(WITHOUT_PIXELS.getOrDefault(type, Words.quote(type)));
            if (type.equals("generatorlayer") && layer.mask() == null) {
                // Only the flat copy has its pixels.
                layer.paint(archive.flatCopy(size)).mask(selection(element));
            }
        }
        return layer.build();
    }

    private void paint(Element element, LayerBuilder layer) throws IOException {
        if (!COLOUR_SPACES.contains(element.get("colorspacename", "RGBA"))) {
            throw new IOException("the layer " + Words.quote(layer.name()) + " is not in RGB or grey at 8 or 16 bits. "
                    + "Use Image > Convert Image Color Space.");
        }
        byte[] profile = bytesOf(element.get("filename", "") + ".icc");
        PackedPixels tiles = tiles(element, "", profile);
        if (tiles == null) {
            throw FormatErrors.of("the picture of the layer " + Words.quote(layer.name()) + " is missing");
        }
        layer.paint(tiles).approximate(!new IccProfile(profile).isSrgb());
    }

    private static Blend blend(Element element, List<String> unshown) {
        String operator = element.get("compositeop", "normal");
        Blend blend = BLENDS.getOrDefault(operator, Blend.NORMAL);
        if (!BLENDS.containsKey(operator)) {
            unshown.add("the blend mode " + Words.quote(operator));
        }
        // A digit for each channel, with alpha last.
        String channels = element.get("channelflags", "");
        if (channels.contains("0") && !(channels.matches("1+0") && blend == Blend.NORMAL)) {
            unshown.add("channels that are switched off");
        }
        return element.get("passthrough", "0").equals("1")
                ? Blend.PASS_THROUGH
                : channels.endsWith("0") ? Blend.INHERIT_ALPHA : blend;
    }

    /** The first transparency mask. A local selection changes nothing. */
    private Layer.@Nullable Mask mask(Element element, List<String> unshown) throws IOException {
        Layer.Mask first = null;
        for (Element mask : listed(element, "masks")) {
            String type = mask.get("nodetype", "");
            if (isVisible(mask) && type.equals("transparencymask") && first == null) {
                first = selection(mask);
            } else if (isVisible(mask) && !type.equals("selectionmask")) {
                unshown.add("a filter, transform, colorize or second mask");
            }
        }
        return first;
    }

    private Layer.@Nullable Mask selection(Element element) throws IOException {
        PackedPixels tiles = tiles(element, ".pixelselection", new byte[0]);
        return tiles == null ? null : new Layer.Mask(tiles, 0);
    }

    private @Nullable PackedPixels tiles(Element element, String ending, byte[] profile) throws IOException {
        String name = element.get("filename", "") + ending;
        PackedEntry entry = archive.find(folder + name);
        return entry == null
                ? null
                : new KraTiles(
                        archive,
                        entry,
                        size,
                        element.whole("x", 0),
                        element.whole("y", 0),
                        element.get("colorspacename", "").startsWith("GRAY"),
                        bytesOf(name + ".defaultpixel"),
                        profile);
    }

    private byte[] bytesOf(String name) throws IOException {
        PackedEntry entry = archive.find(folder + name);
        return entry == null ? new byte[0] : archive.bytes(entry);
    }

    private static List<Element> listed(Element owner, String list) {
        return owner.first(list).map(Element::children).orElse(List.of());
    }

    private static boolean isVisible(Element element) {
        return !element.get("visible", "1").equals("0");
    }
}
