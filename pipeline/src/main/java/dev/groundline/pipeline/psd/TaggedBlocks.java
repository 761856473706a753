package dev.groundline.pipeline.psd;

import dev.groundline.pipeline.binary.FileCursor;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The blocks of extra data that follow a layer's record, or all the layers, by their four-letter keys. */
final class TaggedBlocks {
    /** In a PSB file, these have eight-byte lengths. */
    private static final Set<String> LONG = Set.of(
            "LMsk", "Lr16", "Lr32", "Layr", "Mt16", "Mt32", "Mtrn", "Alph", "FMsk", "lnk2", "FEid", "FXid", "PxSD");

    private static final int SMALLEST = 12;

    private final Map<String, FileCursor> blocks = new HashMap<>();

    TaggedBlocks(PsdHeader header, FileCursor in, int padding) throws IOException {
        while (in.remaining() >= SMALLEST) {
            String signature = in.ascii(4);
            if (!signature.equals("8BIM") && !signature.equals("8B64")) {
                return;
            }
            String key = in.ascii(4);
            long length = LONG.contains(key) || signature.equals("8B64") ? header.length(in) : in.u32();
            blocks.put(key, in.part(length));
            in.skip(Math.min(in.remaining(), Math.floorMod(-length, padding)));
        }
    }

    /** The first of these blocks that there is. */
    @Nullable
    FileCursor find(String... keys) {
        for (String key : keys) {
            FileCursor block = blocks.get(key);
            if (block != null) {
                return block.copy();
            }
        }
        return null;
    }

    boolean has(String... keys) {
        return find(keys) != null;
    }

    int firstByte(String key, int absent) throws IOException {
        FileCursor block = find(key);
        return block == null ? absent : block.u8();
    }
}
