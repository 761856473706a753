package dev.groundline.pipeline.ora;

import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.ZipReader.PackedEntry;
import dev.groundline.pipeline.layers.Blend;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.LayerBuilder;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the layer tree of an OpenRaster archive. */
final class OraReader {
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

    private final LayerArchive archive;
    private final Size size;

    private OraReader(LayerArchive archive, Size size) {
        this.archive = archive;
        this.size = size;
    }

    static Painting read(LayerArchive archive, Element image) throws IOException {
        Size size = new Size(image.whole("w", 0), image.whole("h", 0));
        FormatErrors.checkSize(size.width(), size.height());
        OraReader reader = new OraReader(archive, size);
        List<Layer> layers =
                reader.layers(image.first("stack").orElseThrow(() -> FormatErrors.of("it has no stack of layers")));
        return archive.painting(size, layers);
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
            PackedEntry entry = archive.find(source.replaceFirst("^/", ""));
            if (entry == null) {
                throw FormatErrors.of("the picture of the layer " + Words.quote(layer.name()) + " is missing");
            }
            layer.paint(archive.png(entry, size, element.whole("x", 0), element.whole("y", 0)));
        } else {
            unshown.add("text, vectors or a filter");
        }
        return layer.build();
    }
}
