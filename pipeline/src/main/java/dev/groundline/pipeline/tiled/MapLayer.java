package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.BlendMode;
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
import java.util.function.Predicate;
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
    private static int multiply(int argb, int tint) {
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

    List<Point> inScene(List<Point> corners) {
        return corners.stream()
                .map(corner -> MapObject.tidy(corner.plus(offset)))
                .toList();
    }

    MapLayer shifted(Point shift) {
        return new MapLayer(lineage, offset.plus(shift), parallax, opacity, tint, visible);
    }

    /** What its own class or name says that it is for, or else those of a group that blocks. */
    Optional<Purpose> purpose() {
        if (element().has(MapExtras.ROLE)) {
            return hasRole(MapExtras.WALLS) ? Optional.of(Purpose.COLLISION) : Optional.empty();
        }
        Purpose purpose = null;
        for (Element element : lineage) {
            purpose = Purpose.named(CustomProperties.classOf(element))
                    .or(() -> Purpose.named(element.get("name", "")))
                    .filter(named -> named.blocks() || !element.name().equals("group"))
                    .orElse(purpose);
        }
        Boolean blocking = Purpose.declaredBlocking(lineage).orElse(null);
        boolean agrees = blocking == null || blocking == (purpose != null && purpose.blocks());
        return agrees ? Optional.ofNullable(purpose) : Optional.of(Purpose.WALL).filter(wall -> blocking);
    }

    /** Whether it only marks where nobody may walk. */
    boolean isCollision() {
        return !is("imagelayer") && movesWithMap() && purpose().equals(Optional.of(Purpose.COLLISION));
    }

    /** Whether it is a tile layer that is no art, and only marks walls or the ground. */
    boolean marksCells() {
        return is("layer")
                && (isCollision()
                        || hasRole(MapExtras.GROUND)
                        || (!visible && !element().has(MapExtras.ROLE) && Purpose.isNamedAsWalkable(name())));
    }

    boolean hasRole(String role) {
        return element().get(MapExtras.ROLE, "").equals(role);
    }

    /** Whether its name or its class, or that of a group round it, passes a test. */
    boolean isCalled(Predicate<String> test) {
        return lineage.stream()
                .anyMatch(each -> test.test(each.get("name", "")) || test.test(CustomProperties.classOf(each)));
    }

    /** A layer with parallax is scenery, which nobody can walk into. */
    boolean movesWithMap() {
        return parallax.equals(Factor.ONE);
    }

    /** Its tint, opacity and blend mode. A group's mode goes to the layers that have none. */
    Appearance look(MapConversion draft) {
        BlendMode blend = BlendMode.NORMAL;
        for (Element element : lineage) {
            String mode = element.get("mode", "normal").replace('-', '_');
            BlendMode own = Stream.of(BlendMode.values())
                    .filter(known -> known.name().equalsIgnoreCase(mode))
                    .findFirst()
                    .orElse(null);
            if (own == null) {
                draft.lost("the blend mode", "layer", element);
            } else if (own != BlendMode.NORMAL) {
                blend = own;
            }
        }
        return Appearance.DEFAULT
                .with()
                .tint(tint)
                .opacity(opacity)
                .blend(blend)
                .build();
    }

    /** A plane has no key that hides it, so a hidden layer's has no opacity. */
    Plane toPlane(MapConversion draft, PlaneContent content, boolean front) throws IOException {
        if (front) {
            draft.decisions.add(Decisions.MapTopic.FRONT, "the layer", name());
        }
        return Plane.of(draft.id(name(), "layer"), content)
                .with()
                .at(offset)
                .parallax(parallax)
                .look(look(draft).withOpacity(visible ? opacity : 0))
                .front(front)
                .notes(CustomProperties.of(lineage))
                .build();
    }

    /** Before Tiled 0.15, an image layer's offset was saved as its x and y. */
    private static Point offsetOf(Element layer) throws IOException {
        boolean old = layer.name().equals("imagelayer") && !layer.has("offsetx") && !layer.has("offsety");
        return new Point(layer.number(old ? "x" : "offsetx", 0), layer.number(old ? "y" : "offsety", 0));
    }

    private void addChildren(Element parent, List<MapLayer> layers) throws IOException {
        for (Element child : parent.children()) {
            if (KINDS.contains(child.name())) {
                Rgba ownTint = colour(child, "tintcolor").orElse(Rgba.WHITE);
                MapLayer layer = new MapLayer(
                        Stream.concat(lineage.stream(), Stream.of(child)).toList(),
                        offset.plus(offsetOf(child)),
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
