package dev.groundline.pipeline.psd;

import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a layer's painted mask. */
final class PsdMask {
    private static final int CHANNEL = -2;

    /** Where a layer has a vector mask too, that takes the usual channel, and the painted one is here. */
    private static final int CHANNEL_BESIDE_VECTORS = -3;

    private static final int OFF = 2;
    private static final int FROM_VECTORS = 8;
    private static final int SOFTENED = 16;

    /** Its flags, its colour outside the box, and the box. */
    private static final int SECOND_MASK_BYTES = 18;

    private PsdMask() {}

    /**
     * Null where there is none, or it is switched off.
     *
     * @param facts the mask's part of the layer's record
     * @param shape the layer's pixels have its vector outline in them already
     * @param unshown takes what the mask has that cannot be drawn
     */
    static Layer.@Nullable Mask read(
            PsdHeader header, FileCursor facts, Map<Integer, FileCursor> channels, boolean shape, List<String> unshown)
            throws IOException {
        if (facts.remaining() == 0) {
            return null;
        }
        Region box = LayerRecord.box(facts);
        int outside = facts.u8();
        int flags = facts.u8();
        boolean softened = (flags & SOFTENED) != 0;
        FileCursor pixels = shape && (flags & FROM_VECTORS) != 0 ? null : channels.get(CHANNEL);
        if (channels.containsKey(CHANNEL_BESIDE_VECTORS) && facts.remaining() >= SECOND_MASK_BYTES) {
            flags = facts.u8();
            outside = facts.u8();
            box = LayerRecord.box(facts);
            pixels = channels.get(CHANNEL_BESIDE_VECTORS);
        }
        if (pixels == null || (flags & OFF) != 0) {
            return null;
        }
        if (softened) {
            unshown.add("a mask with density or feathering");
        }
        return new Layer.Mask(new LayerChannels(header, box, new TreeMap<>(Map.of(PsdRaster.ALPHA, pixels))), outside);
    }
}
