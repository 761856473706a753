package dev.groundline.pipeline.layers;

import dev.groundline.scene.BlendMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A tree's layers from the bottom up, each group before its layers. A path that repeats gets " #2", " #3" and so on. */
public final class LayerList {
    private static final Set<BlendMode> UNCHANGED_BY_BLACK =
            Set.of(BlendMode.ADD, BlendMode.SCREEN, BlendMode.LIGHTEN, BlendMode.DIFFERENCE, BlendMode.EXCLUSION);

    private final List<NamedLayer> layers = new ArrayList<>();
    private final Map<String, Integer> indices = new LinkedHashMap<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private @Nullable LayerFinder finder;

    LayerList(List<Layer> tree) {
        add(tree, "", null, false, true);
    }

    public List<NamedLayer> layers() {
        return Collections.unmodifiableList(layers);
    }

    public Collection<String> paths() {
        return Collections.unmodifiableSet(indices.keySet());
    }

    /** A layer's place from the bottom, or -1 where there is none of that path. */
    public int indexOf(String path) {
        return indices.getOrDefault(path, -1);
    }

    public @Nullable NamedLayer find(String path) {
        return indices.containsKey(path) ? layers.get(indexOf(path)) : null;
    }

    /** The pieces that show, from the bottom up. Drawn one over another, they make the painting. */
    List<NamedLayer> shownPieces() {
        return layers.stream()
                .filter(named -> named.standsAlone() && named.isShown())
                .toList();
    }

    /** The mode in which a scene draws a layer. The lowest that shows has only the black background under it. */
    public BlendMode sceneBlend(NamedLayer named) {
        boolean lowest = layers.stream()
                .filter(each -> each.standsAlone() && each.isShown())
                .limit(1)
                .anyMatch(each -> each.path().equals(named.path()));
        BlendMode mode = named.layer().blend().nearestInScene();
        return lowest && !UNCHANGED_BY_BLACK.contains(mode) ? BlendMode.NORMAL : mode;
    }

    /** The one finder for this outline, so that it decodes each layer once, with the first decoder that is given. */
    public LayerFinder finder(Function<NamedLayer, PaintSignature> decoder) {
        if (finder == null) {
            finder = new LayerFinder(this, decoder);
        }
        return finder;
    }

    /** All that a layer holds or has clipped to it, however deep. */
    public List<NamedLayer> inside(NamedLayer outer) {
        return layers.subList(indexOf(outer.path()) + 1, layers.size()).stream()
                .takeWhile(inner -> inner.isInside(outer))
                .toList();
    }

    /** @param loose only mere folders hold these layers */
    private void add(List<Layer> siblings, String prefix, @Nullable NamedLayer parent, boolean clipped, boolean loose) {
        for (int place = 0; place < siblings.size(); place++) {
            Layer layer = siblings.get(place);
            String wanted = prefix + (layer.name().isBlank() ? "Layer" : layer.name());
            String path = wanted;
            while (indices.putIfAbsent(path, layers.size()) != null) {
                path = wanted + " #" + (repeats.merge(wanted, 1, Integer::sum) + 1);
            }
            boolean folder = layer.isMereFolder();
            NamedLayer named = new NamedLayer(path, layer, parent, clipped, place, loose && !folder);
            layers.add(named);
            add(layer.members(), path + "/", named, false, loose && folder);
            add(layer.clips(), prefix, named, true, false);
        }
    }
}
