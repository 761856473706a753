package dev.groundline.pipeline.layers;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer with its place in the tree.
 *
 * @param path what a picture's {@code layer} key calls it
 * @param parent the group that holds it or, where it is {@code clipped}, the layer that it is clipped to
 * @param place its index among the parent's layers or clips, or among the painting's own layers
 * @param standsAlone it is the smallest piece that can be drawn by itself and still add up to the flattened picture
 */
public record NamedLayer(
        String path, Layer layer, @Nullable NamedLayer parent, boolean clipped, int place, boolean standsAlone) {
    /** Whether it and all that hold it are visible. */
    public boolean isShown() {
        return layer.visible() && (parent == null || parent.isShown());
    }

    /** Its path, without the numbers that tell layers of one name apart. */
    String unnumberedPath() {
        NamedLayer group = clipped && parent != null ? parent.parent : parent;
        return group == null ? layer.name() : group.unnumberedPath() + "/" + layer.name();
    }

    boolean isInside(NamedLayer other) {
        return parent != null && (parent.path.equals(other.path) || parent.isInside(other));
    }

    /** The same layer as it is in another frame. */
    NamedLayer in(Painting.Moment moment) {
        NamedLayer outer = parent == null ? null : parent.in(moment);
        List<Layer> siblings = outer == null ? moment.layers() : clipped ? outer.layer.clips() : outer.layer.members();
        return new NamedLayer(path, siblings.get(place), outer, clipped, place, standsAlone);
    }
}
