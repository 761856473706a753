package dev.groundline.pipeline.importing;

import dev.groundline.pipeline.layers.LayerList;
import dev.groundline.pipeline.layers.NamedLayer;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.references.References;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A scene that is gaining planes and props from one painting. */
final class LinkedScene {
    private final Scene scene;
    private final PaintingLinks links;
    private final LayerList outline;
    private final List<Plane> newPlanes = new ArrayList<>();
    private final List<Prop> newProps = new ArrayList<>();
    private final UniqueNames ids = new UniqueNames();

    LinkedScene(Scene scene, PaintingLinks links, LayerList outline) {
        this.scene = scene;
        this.links = links;
        this.outline = outline;
        References.forEach(scene, reference -> {
            if (reference.refers() == Refers.SELF) {
                ids.reserve(reference.text());
            }
        });
    }

    Scene scene() {
        return scene.withPlanes(merged(scene.planes(), newPlanes, links::layerOf))
                .withProps(merged(scene.props(), newProps, links::layerOf));
    }

    /** Returns the new id. Pieces are added from the bottom up. */
    String addPlane(ImportUnit piece, boolean front) {
        Plane plane = Plane.of(claimId(piece), new PlaneContent.Image(picture(piece)))
                .withFront(front)
                .withLook(look(piece).withOpacity(piece.visible() ? 1.0 : 0.0));
        newPlanes.add(plane);
        return plane.id();
    }

    /** The baseline and the pivot are written out, so that repainting the layer moves nothing. */
    String addProp(ImportUnit piece, Baseline baseline) {
        Bounds painted = piece.painted();
        Prop prop = Prop.DEFAULT
                .with()
                .id(claimId(piece))
                .picture(picture(piece))
                .baseline(baseline)
                .pivot(painted == null ? null : new Point(painted.centre().x(), painted.bottom()))
                .look(look(piece))
                .visible(piece.visible())
                .build();
        newProps.add(prop);
        return prop.id();
    }

    /** Puts each new item just under the first old one that the painting has above it. */
    private <T> List<T> merged(List<T> old, List<T> added, Function<T, Optional<NamedLayer>> layerOf) {
        ToIntFunction<T> height = item ->
                layerOf.apply(item).map(NamedLayer::path).map(outline::indexOf).orElse(-1);
        List<T> merged = new ArrayList<>();
        Deque<T> waiting = new ArrayDeque<>(added);
        for (T item : old) {
            while (!waiting.isEmpty() && height.applyAsInt(waiting.element()) < height.applyAsInt(item)) {
                merged.add(waiting.remove());
            }
            merged.add(item);
        }
        merged.addAll(waiting);
        return merged;
    }

    private String claimId(ImportUnit piece) {
        return ids.claim(UniqueNames.id(piece.layer().substring(piece.layer().lastIndexOf('/') + 1), "layer"));
    }

    private Picture picture(ImportUnit piece) {
        return links.pictureOf(layerOf(piece));
    }

    private Appearance look(ImportUnit piece) {
        return Appearance.DEFAULT.withBlend(outline.sceneBlend(layerOf(piece)));
    }

    private NamedLayer layerOf(ImportUnit piece) {
        return Objects.requireNonNull(outline.find(piece.layer()));
    }
}
