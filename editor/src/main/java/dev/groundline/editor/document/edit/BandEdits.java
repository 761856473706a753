package dev.groundline.editor.document.edit;

import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds and moves bands, keeping their tops rising. */
public final class BandEdits {
    /** Where on the scene's height the first threshold goes, where the ground gives no hint. */
    private static final double FIRST_THRESHOLD = 0.7;

    private BandEdits() {}

    /**
     * Adds a band halfway down the last. One band alone would do nothing, so a scene with none gets two.
     *
     * @param variants those that the scene's characters have, nearest first
     * @param ground what holds the scene's ground, through the middle of which the first threshold goes
     */
    public static Scene add(Scene scene, List<String> variants, @Nullable Bounds ground) {
        List<String> names = variants.size() < 2 ? List.of("near", "far") : variants;
        List<Band> bands = scene.bands();
        int height = scene.extent().height();
        if (bands.isEmpty()) {
            double threshold = ground == null || ground.top() <= 0
                    ? height * FIRST_THRESHOLD
                    : ground.centre().y();
            return scene.withBands(List.of(
                    new Band(0, names.get(names.size() - 1)),
                    new Band(Math.max(1, Pixels.round(threshold)), names.get(0))));
        }
        double last = bands.get(bands.size() - 1).top();
        String unused = names.stream()
                .filter(name -> bands.stream().noneMatch(band -> band.variant().equals(name)))
                .findFirst()
                .orElse(names.get(0));
        return Edits.add(scene, new Band(Math.max(last + 1, Pixels.round((last + height) / 2)), unused));
    }

    /** The nearest top to {@code wanted} that keeps the band at an index between its neighbours. */
    public static double fit(List<Band> bands, int index, double wanted) {
        double least = index > 0 ? bands.get(index - 1).top() + 1 : Double.NEGATIVE_INFINITY;
        double most = index < bands.size() - 1 ? bands.get(index + 1).top() - 1 : Double.POSITIVE_INFINITY;
        return Pixels.clamp(wanted, least, most);
    }
}
