package dev.groundline.art;

import dev.groundline.scene.Point;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A decoded image file, or one layer of it.
 *
 * @param frames one, unless the file is itself animated
 * @param tags for each tag, the indices of its frames in the order that they play
 * @param pivot the feet, where the file marks them
 * @param warnings what the file asks for and these pixels do not show, each naming its layer
 */
public record Artwork(
        List<Frame> frames, Map<String, List<Integer>> tags, @Nullable Point pivot, List<String> warnings) {
    public static Artwork of(Bitmap bitmap) {
        return new Artwork(List.of(Frame.of(bitmap)), Map.of(), null, List.of());
    }
}
