package dev.groundline.pipeline.layers;

import dev.groundline.format.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Words the warnings about what a flattened picture leaves out. */
final class FlattenWarnings {
    private FlattenWarnings() {}

    /** For all visible layers flattened together, where blend modes work. */
    static List<String> inWhole(List<NamedLayer> outline) {
        List<String> warnings = new ArrayList<>();
        outline.stream().filter(NamedLayer::isShown).forEach(named -> features(named, warnings));
        return warnings;
    }

    /** For one layer drawn as a picture of its own, which cannot mix with what the scene puts under it. */
    static List<String> inLayer(NamedLayer chosen, List<NamedLayer> inside) {
        List<String> warnings = new ArrayList<>();
        for (NamedLayer outer = chosen; outer != null; outer = outer.parent()) {
            features(outer, warnings);
            blend(outer, warnings);
        }
        for (NamedLayer inner : inside) {
            if (allBetween(inner, chosen, step -> step.layer().visible())) {
                features(inner, warnings);
                if (allBetween(inner, chosen, FlattenWarnings::mixesPastItsParent)) {
                    blend(inner, warnings);
                }
            }
        }
        return warnings;
    }

    static String lifted(NamedLayer named) {
        return "The layer " + Words.quote(named.path())
                + " has cels with a z-index, which a scene does not follow. Use the file as one picture.";
    }

    private static boolean mixesPastItsParent(NamedLayer named) {
        return !named.clipped()
                && named.parent() != null
                && named.parent().layer().blend() == Blend.PASS_THROUGH;
    }

    /** Tests {@code inner} and each layer that holds it, short of {@code outer}. */
    private static boolean allBetween(@Nullable NamedLayer inner, NamedLayer outer, Predicate<NamedLayer> test) {
        return inner == null
                || inner.path().equals(outer.path())
                || (test.test(inner) && allBetween(inner.parent(), outer, test));
    }

    private static void features(NamedLayer named, List<String> warnings) {
        for (String feature : named.layer().unshown()) {
            warnings.add("The layer " + Words.quote(named.path()) + " has " + feature
                    + ", which cannot be shown. Merge it into plain pixels in the paint program.");
        }
    }

    private static void blend(NamedLayer named, List<String> warnings) {
        Blend blend = named.layer().blend();
        if (!blend.isPlain()) {
            warnings.add(
                    "The layer " + Words.quote(named.path()) + " has the blend mode "
                            + Words.word(blend).replace('-', ' ')
                            + ", and is drawn as normal. Put it in a group that is set to normal, with the layers that it should mix with.");
        }
    }
}
