package dev.groundline.pipeline.layers;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.pipeline.layers.FlatCopyFit.Corrected;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The pieces of one painting that take pixels from its flat copy.
 *
 * @param frames by each piece's path
 * @param unseparated the paths of the pieces that anyone could see to have changed
 */
record FittedPieces(Map<String, Frame> frames, List<String> unseparated) {
    /** Gives a piece's own pixels. */
    @FunctionalInterface
    interface OwnPixels {
        Frame of(NamedLayer named) throws IOException;
    }

    /** Whether the paint program may have drawn a layer otherwise than we do. Plain layers, groups and masks never are. */
    static boolean mayBeNeeded(Painting painting) {
        return painting.merged() != null
                && painting.outline().layers().stream()
                        .filter(NamedLayer::isShown)
                        .anyMatch(named -> named.clipped()
                                || named.layer().approximate()
                                || !named.layer().blend().isPlain()
                                || !named.layer().unshown().isEmpty());
    }

    /** It decodes every layer that shows. Null where the file has no true flat copy. */
    static @Nullable FittedPieces of(Painting painting, OwnPixels own) throws IOException {
        Frame flat = flatCopy(painting);
        List<NamedLayer> pieces = painting.outline().shownPieces();
        if (flat == null || pieces.isEmpty()) {
            return null;
        }
        List<Frame> frames = new ArrayList<>();
        for (NamedLayer piece : pieces) {
            frames.add(own.of(piece));
        }
        List<Corrected> corrected = FlatCopyFit.of(pieces, frames, flat);
        return new FittedPieces(
                corrected.stream()
                        .collect(Collectors.toMap(piece -> piece.named().path(), Corrected::frame)),
                corrected.stream()
                        .filter(Corrected::noticeablyChanged)
                        .map(piece -> piece.named().path())
                        .toList());
    }

    /** Null where there is none, or only a blank in its place. */
    static @Nullable Frame flatCopy(Painting painting) throws IOException {
        PackedPixels merged = painting.merged();
        Frame flat = merged == null ? null : merged.unpack();
        return merged == null || flat == null || (merged.mayBeBlank() && isOneColour(flat)) ? null : flat;
    }

    private static boolean isOneColour(Frame flat) {
        int[] pixels = Cropping.canvas(flat).pixels();
        return Arrays.stream(pixels).allMatch(pixel -> pixel == pixels[0]);
    }
}
