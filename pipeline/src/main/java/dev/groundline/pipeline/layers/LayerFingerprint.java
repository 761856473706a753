package dev.groundline.pipeline.layers;

import dev.groundline.scene.Region;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A layer as it was when it was imported. Its text is a picture's {@code fingerprint} key.
 *
 * @param path a hash of the {@code layer} key that it was made for, and apart from which it means nothing
 * @param name a hash of that path without the numbers that tell namesakes apart
 * @param namesakes how many layers had that name, with this one
 * @param copiesBelow how many of those lay below it, and had the very same look
 * @param rivals the hashes of the looks of the namesakes that could be taken for it
 */
record LayerFingerprint(int path, int name, int namesakes, int copiesBelow, PaintSignature look, List<Integer> rivals) {
    private static final int FIXED_FIELDS = 9;

    /** Null for any text that {@link #text} did not make. */
    static @Nullable LayerFingerprint parse(String text) {
        List<Integer> fields;
        try {
            fields = Arrays.stream(text.split("-", -1))
                    .map(field -> Integer.parseUnsignedInt(field, Character.MAX_RADIX))
                    .toList();
        } catch (NumberFormatException e) {
            return null;
        }
        if (fields.size() < FIXED_FIELDS || fields.get(3) < 0) {
            return null;
        }
        PaintSignature look = new PaintSignature(
                new Region(fields.get(4), fields.get(5), fields.get(6), fields.get(7)), fields.get(8));
        List<Integer> rivals = fields.subList(FIXED_FIELDS, fields.size());
        return new LayerFingerprint(fields.get(0), fields.get(1), fields.get(2), fields.get(3), look, rivals);
    }

    String text() {
        Region box = look.box();
        Stream<Integer> fixed = Stream.of(
                path, name, namesakes, copiesBelow, box.x(), box.y(), box.width(), box.height(), look.pixels());
        return Stream.concat(fixed, rivals.stream())
                .map(field -> Integer.toUnsignedString(field, Character.MAX_RADIX))
                .collect(Collectors.joining("-"));
    }
}
