package dev.groundline.pipeline.psd;

import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FileCursor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Finds what Photoshop works out each time that it draws a layer, and so is not among the layer's saved pixels.
 *
 * @param painted the layer has saved pixels
 */
record PsdFeatures(TaggedBlocks blocks, boolean painted) {
    private static final String ON = "bool\1";
    private static final Map<String, String> BLEND_NAMES = Map.of(
            "diss", "dissolve",
            "dkCl", "darker colour",
            "lgCl", "lighter colour",
            "hMix", "hard mix");

    static String blendName(String key) {
        return BLEND_NAMES.getOrDefault(key, Words.oneLine(key.strip()));
    }

    /** A shape layer is a fill inside a vector outline. Photoshop saves it drawn. */
    boolean isShape() {
        return painted && isFill() && hasVectorMask();
    }

    /** A fill that covers the canvas, of which only the flat copy has the pixels. */
    boolean isBareFill() {
        return isFill() && !painted && !hasVectorMask();
    }

    List<String> unshown(FileCursor blendRanges) throws IOException {
        List<String> unshown = new ArrayList<>();
        if (hasEffects()) {
            unshown.add("layer effects");
        }
        if (blocks.has(
                "brit", "levl", "curv", "expA", "vibA", "hue ", "hue2", "blnc", "blwh", "phfl", "mixr", "clrL", "nvrt",
                "post", "thrs", "grdm", "selc")) {
            unshown.add("an adjustment");
        }
        if (isFill() && !painted) {
            unshown.add("a fill that was saved without pixels");
        } else if (hasVectorMask() && !isShape()) {
            unshown.add("a vector mask");
        }
        if (blocks.has("artb", "artd", "abdd")) {
            unshown.add("an artboard's background and edges");
        }
        if (blocks.firstByte("knko", 0) != 0 || blocks.firstByte("clbl", 1) == 0 || hasBlendIf(blendRanges)) {
            unshown.add("advanced blending options");
        }
        return unshown;
    }

    private boolean isFill() {
        return blocks.has("SoCo", "GdFl", "PtFl", "vscg");
    }

    private boolean hasVectorMask() {
        return blocks.has("vmsk", "vsms");
    }

    /** Effects that are switched off stay in the file, so the switches in their descriptor are looked for. */
    private boolean hasEffects() throws IOException {
        FileCursor effects = blocks.find("lmfx", "lfx2", "lfxs");
        if (effects == null) {
            return blocks.has("lrFX");
        }
        String descriptor = new String(effects.bytes(effects.remaining()), StandardCharsets.ISO_8859_1);
        return descriptor.contains("enab" + ON) && !descriptor.contains("masterFXSwitchbool\0");
    }

    private static boolean hasBlendIf(FileCursor ranges) throws IOException {
        while (ranges.remaining() >= 4) {
            if (ranges.i32() != 0x0000ffff) {
                return true;
            }
        }
        return false;
    }
}
