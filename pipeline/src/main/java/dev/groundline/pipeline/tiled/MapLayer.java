package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A layer that is not a group, with what the groups round it add.
 *
 * @param lineage those groups from the outermost, then the layer itself
 * @param tint opaque; a tint's own alpha is part of the opacity
 */
record MapLayer(List<Element> lineage, Point offset, Factor parallax, double opacity, Rgba tint, boolean visible) {
    private static final Set<String> KINDS = Set.of("layer", "objectgroup", "imagelayer", "group");

    /** A map's layers from the bottom up. */
    static List<MapLayer> of(Element map) throws IOException {
        List<MapLayer> layers = new ArrayList<>();
        new MapLayer(List.of(), Point.ZERO, Factor.ONE, 1, Rgba.WHITE, true).addChildren(map, layers);
        return layers;
    }

    /** A colour as Tiled writes it, with any alpha first. */
    static Optional<Rgba> colour(Element element, String attribute) {
        return Rgba.parse(element.get(attribute, "").replaceFirst("^#(..)(......)$", "#$2$1"));
    }

    /** Multiplies red, green and blue by a tint's, and keeps alpha. */
    static int multiply(int argb, int tint) {
        int product = argb & 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            product |= (((argb >> shift & 255) * (tint >> shift & 255) + 127) / 255) << shift;
        }
        return product;
    }

    Element element() {
        return lineage.get(lineage.size() - 1);
    }

    String name() {
        return element().get("name", "");
    }

    boolean is(String kind) {
        return element().name().equals(kind);
    }

    MapLayer shifted(Point shift) {
        return new MapLayer(lineage, offset.plus(shift), parallax, opacity, tint, visible);
    }

    /** A plane has no key that hides it, so a hidden layer's has no opacity. */
    Plane toPlane(MapConversion draft, PlaneContent content, boolean front) throws IOException {
        return Plane.of(draft.id(name(), "layer"), content)
                .with()
                .at(offset)
                .parallax(parallax)
                .look(Appearance.DEFAULT.withOpacity(visible ? opacity : 0))
                .front(front)
                .notes(CustomProperties.of(lineage))
                .build();
    }

    private void addChildren(Element parent, List<MapLayer> layers) throws IOException {
        for (Element child : parent.children()) {
            if (KINDS.contains(child.name())) {
                Rgba ownTint = colour(child, "tintcolor").orElse(Rgba.WHITE);
                MapLayer layer = new MapLayer(
                        Stream.concat(lineage.stream(), Stream.of(child)).toList(),
                        offset.plus(child.number("offsetx", 0), child.number("offsety", 0)),
                        new Factor(
                                parallax.x() * child.number("parallaxx", 1),
                                parallax.y() * child.number("parallaxy", 1)),
                        opacity * Pixels.clamp(child.number("opacity", 1), 0, 1) * ownTint.alpha() / 255,
                        new Rgba(multiply(tint.argb(), ownTint.argb())),
                        visible && child.whole("visible", 1) != 0);
                if (layer.is("group")) {
                    layer.addChildren(child, layers);
                } else {
                    layers.add(layer);
                }
            }
        }
    }
}
