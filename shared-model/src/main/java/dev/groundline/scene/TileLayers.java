package dev.groundline.scene;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Goes through the painted layers of a scene's levels and planes. */
public final class TileLayers {
    private TileLayers() {}

    public static Scene map(Scene scene, UnaryOperator<TileLayer> change) {
        UnaryOperator<List<TileLayer>> all =
                layers -> layers.stream().map(change).toList();
        return revise(scene, (level, layers) -> all.apply(layers));
    }

    /** Replaces each list of layers. {@code change} is given its level, or null for a plane. */
    public static Scene revise(Scene scene, BiFunction<@Nullable Level, List<TileLayer>, List<TileLayer>> change) {
        return scene.withLevels(scene.levels().stream()
                        .map(level -> level.withLayers(change.apply(level, level.layers())))
                        .toList())
                .withPlanes(scene.planes().stream()
                        .map(plane -> plane.content() instanceof PlaneContent.Tiles tiles
                                ? plane.withContent(tiles.withLayers(change.apply(null, tiles.layers())))
                                : plane)
                        .toList());
    }
}
