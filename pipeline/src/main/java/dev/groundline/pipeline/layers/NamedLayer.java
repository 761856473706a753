package dev.groundline.pipeline.layers;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A layer with its place in the tree.
 *
 * @param path what a picture's {@code layer} key calls it
 * @param parent the group that holds it or, where it is {@code clipped}, the layer that it is clipped to
 */
public record NamedLayer(String path, Layer layer, @Nullable NamedLayer parent, boolean clipped) {
    /** Lists a tree from the bottom up, each group before its layers. A path that repeats gets " #2", " #3" and so on. */
    static List<NamedLayer> outline(List<Layer> layers) {
        Map<String, NamedLayer> outline = new LinkedHashMap<>();
        add(layers, "", null, false, outline, new HashMap<>());
        return List.copyOf(outline.values());
    }

    /** Whether it and all that hold it are visible. */
    public boolean isShown() {
        return layer.visible() && (parent == null || parent.isShown());
    }

    /** Whether it is the smallest piece that can be drawn by itself and still add up to the flattened picture. */
    public boolean standsAlone() {
        return isReachable() && !layer.isMereFolder();
    }

    public boolean isInside(NamedLayer other) {
        return parent != null && (parent.path.equals(other.path) || parent.isInside(other));
    }

    private boolean isReachable() {
        return parent == null || (parent.layer.isMereFolder() && parent.isReachable());
    }

    private static void add(
            List<Layer> layers,
            String prefix,
            @Nullable NamedLayer parent,
            boolean clipped,
            Map<String, NamedLayer> outline,
            Map<String, Integer> uses) {
        for (Layer layer : layers) {
            String wanted = prefix + (layer.name().isBlank() ? "Layer" : layer.name());
            String path = wanted;
            while (outline.containsKey(path)) {
                path = wanted + " #" + (uses.merge(wanted, 1, Integer::sum) + 1);
            }
            NamedLayer named = new NamedLayer(path, layer, parent, clipped);
            outline.put(path, named);
            add(layer.members(), path + "/", named, false, outline, uses);
            add(layer.clips(), prefix, named, true, outline, uses);
        }
    }
}
