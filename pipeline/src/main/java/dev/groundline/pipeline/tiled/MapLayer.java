package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A layer that is not a group, with what the groups round it add.
 *
 * @param lineage those groups from the outermost, then the layer itself
 */
record MapLayer(List<Element> lineage, Point offset, Factor parallax, double opacity, boolean visible) {
    private static final Set<String> KINDS = Set.of("layer", "objectgroup", "imagelayer", "group");

    /** A map's layers from the bottom up. */
    static List<MapLayer> of(Element map) throws IOException {
        List<MapLayer> layers = new ArrayList<>();
        new MapLayer(List.of(), Point.ZERO, Factor.ONE, 1, true).addChildren(map, layers);
        return layers;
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
        return new MapLayer(lineage, offset.plus(shift), parallax, opacity, visible);
    }

    /** A plane has no key that hides it, so a hidden layer's has no opacity. */
    Plane toPlane(Draft draft, PlaneContent content, boolean front) throws IOException {
        return Plane.of(draft.id(name(), "layer"), content)
                .with()
                .at(offset)
                .parallax(parallax)
                .opacity(visible ? opacity : 0)
                .front(front)
                .notes(CustomProperties.of(lineage))
                .build();
    }

    private void addChildren(Element parent, List<MapLayer> layers) throws IOException {
        for (Element child : parent.children()) {
            if (KINDS.contains(child.name())) {
                MapLayer layer = new MapLayer(
                        Stream.concat(lineage.stream(), Stream.of(child)).toList(),
                        offset.plus(child.number("offsetx", 0), child.number("offsety", 0)),
                        new Factor(
                                parallax.x() * child.number("parallaxx", 1),
                                parallax.y() * child.number("parallaxy", 1)),
                        opacity * Pixels.clamp(child.number("opacity", 1), 0, 1),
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
