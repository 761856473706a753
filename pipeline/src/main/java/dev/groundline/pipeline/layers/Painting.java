package dev.groundline.pipeline.layers;

import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An open layered file. Its pixels are unpacked only when they are asked for.
 *
 * @param moments one, unless the file is animated; each has the same tree of layers
 * @param merged the flat picture that the paint program saved, where there is one
 * @param warnings what cannot be shown of the file as a whole
 * @param outline every layer of the first frame
 */
public record Painting(
        Size size,
        List<Moment> moments,
        Map<String, List<Integer>> tags,
        @Nullable Point pivot,
        @Nullable PackedPixels merged,
        List<String> warnings,
        Closeable file,
        LayerList outline)
        implements Closeable {
    /** One frame: its layers from the bottom up, and how long it shows, or 0. */
    public record Moment(List<Layer> layers, int millis) {}

    public Painting(
            Size size,
            List<Moment> moments,
            Map<String, List<Integer>> tags,
            @Nullable Point pivot,
            @Nullable PackedPixels merged,
            List<String> warnings,
            Closeable file) {
        this(size, moments, tags, pivot, merged, warnings, file, new LayerList(moments.get(0).layers));
    }

    public static Painting still(
            Size size, List<Layer> layers, @Nullable PackedPixels merged, List<String> warnings, Closeable file) {
        return new Painting(size, List.of(new Moment(layers, 0)), Map.of(), null, merged, warnings, file);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
