package dev.groundline.pipeline.layers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Flattens layers as paint programs do. It holds one layer's pixels for each level of nesting, and no more. */
final class Compositor {
    private Compositor() {}

    static Surface flatten(List<Layer> layers) throws IOException {
        Surface surface = new Surface();
        stack(surface, layers);
        return surface;
    }

    /** One layer, visible or not, with the opacity, masks and clipping of all that hold it. */
    static Surface alone(NamedLayer named) throws IOException {
        Surface surface = finished(named.layer());
        for (NamedLayer inner = named, outer = named.parent(); outer != null; inner = outer, outer = outer.parent()) {
            if (inner.clipped()) {
                surface.mask(content(outer.layer()), 0);
            }
            maskAndFade(surface, outer.layer());
        }
        return surface;
    }

    private static void stack(Surface target, List<Layer> layers) throws IOException {
        List<Layer> drawn = new ArrayList<>();
        unfold(layers, drawn);
        drawn.sort(Comparator.comparingDouble(Layer::rank));
        for (Layer layer : drawn) {
            if (layer.blend() == Blend.PASS_THROUGH && layer.clips().isEmpty()) {
                Surface changed = target.copy();
                stack(changed, layer.members());
                Layer.Mask mask = layer.mask();
                Surface stencil = Surface.of(mask == null ? null : mask.patch().unpack());
                target.approach(changed, stencil, mask == null ? 255 : mask.outside(), layer.opacity());
            } else {
                target.draw(finished(layer), layer, false);
            }
        }
    }

    private static void unfold(List<Layer> layers, List<Layer> drawn) {
        for (Layer layer : layers) {
            if (layer.visible() && layer.isMereFolder()) {
                unfold(layer.members(), drawn);
            } else if (layer.visible()) {
                drawn.add(layer);
            }
        }
    }

    private static Surface finished(Layer layer) throws IOException {
        Surface surface = content(layer);
        for (Layer clip : layer.clips()) {
            if (clip.visible()) {
                surface.draw(finished(clip), clip, true);
            }
        }
        maskAndFade(surface, layer);
        return surface;
    }

    private static Surface content(Layer layer) throws IOException {
        PackedPixels paint = layer.paint();
        return paint != null ? Surface.of(paint.unpack()) : flatten(layer.members());
    }

    private static void maskAndFade(Surface surface, Layer layer) throws IOException {
        Layer.Mask mask = layer.mask();
        if (mask != null) {
            surface.mask(Surface.of(mask.patch().unpack()), mask.outside());
        }
        surface.fade(layer.opacity());
    }
}
