package dev.groundline.pipeline.layers;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer of paint, or a group of layers.
 *
 * @param blendsTwice its blend mode counts for more over translucent paint than the W3C has it, as in Aseprite
 * @param paint null for a group, and for a layer with nothing on it
 * @param children a group's layers, from the bottom up; null for a layer of paint
 * @param clips the layers that are clipped to this one, from the bottom up
 * @param unshown what it has that cannot be drawn, such as "layer effects"
 * @param approximate the paint program mixes it by other sums than ours, as with text, or outside sRGB
 * @param rank orders layers across groups, where the file lets a frame do so; equal ranks keep their order, and a
 *     rank has a fraction only where a frame has changed it
 */
@RecordBuilder
public record Layer(
        String name,
        boolean visible,
        double opacity,
        Blend blend,
        boolean blendsTwice,
        @Nullable PackedPixels paint,
        @Nullable List<Layer> children,
        @Nullable Mask mask,
        List<Layer> clips,
        List<String> unshown,
        boolean approximate,
        double rank)
        implements LayerBuilder.With {
    public static final Layer DEFAULT =
            new Layer("", true, 1, Blend.NORMAL, false, null, null, null, List.of(), List.of(), false, 0);

    /** How deep groups may nest. */
    public static final int DEEPEST = 100;

    /** Shows a layer as far as the patch's alpha says, and as far as {@code outside}, from 0 to 255, beyond the patch. */
    public record Mask(PackedPixels patch, int outside) {}

    /** A group's layers, or none. */
    public List<Layer> members() {
        return children == null ? List.of() : children;
    }

    /** Whether this is a group that only holds its layers, and changes nothing about their looks. */
    boolean isMereFolder() {
        return children != null
                && opacity == 1
                && mask == null
                && clips.isEmpty()
                && (blend == Blend.PASS_THROUGH
                        || (blend == Blend.NORMAL && children.stream().noneMatch(Layer::needsBackdrop)));
    }

    /** Whether its frame draws it out of the tree's order. */
    boolean isLifted() {
        return rank != Math.rint(rank);
    }

    private boolean needsBackdrop() {
        return visible
                && (blend == Blend.PASS_THROUGH ? members().stream().anyMatch(Layer::needsBackdrop) : !blend.isPlain());
    }

    long fingerprint() throws IOException {
        long sum = ownFingerprint();
        for (List<Layer> others : List.of(members(), clips)) {
            sum = PackedPixels.mix(sum, others.size());
            for (Layer other : others) {
                sum = PackedPixels.mix(sum, other.visible ? other.fingerprint() : 0);
            }
        }
        return sum;
    }

    /** Leaves out the layers that this one holds. */
    long ownFingerprint() throws IOException {
        long sum = PackedPixels.mix(
                PackedPixels.mix(blend.name().hashCode() * (blendsTwice ? -1L : 1L), Double.doubleToLongBits(opacity)),
                Double.doubleToLongBits(rank));
        sum = PackedPixels.mix(sum, paint == null ? 0 : paint.fingerprint());
        return mask == null ? sum : PackedPixels.mix(PackedPixels.mix(sum, mask.outside), mask.patch.fingerprint());
    }
}
