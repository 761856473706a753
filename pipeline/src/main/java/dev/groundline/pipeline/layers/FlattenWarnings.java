package dev.groundline.pipeline.layers;

import dev.groundline.format.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words the warnings about what a flattened picture leaves out. */
final class FlattenWarnings {
    private static final String GROUP_IT =
            "Put it in a group that is set to normal, with the layers that it should mix with.";
    private static final int MOST_CAUSES = 4;

    private FlattenWarnings() {}

    /** For all visible layers flattened together, where blend modes work. */
    static List<String> inWhole(List<NamedLayer> outline) {
        List<String> warnings = new ArrayList<>();
        outline.stream().filter(NamedLayer::isShown).forEach(named -> features(named, warnings));
        return warnings;
    }

    /** For one layer drawn as a picture of its own, which mixes with the scene in one mode, its {@code blend}. */
    static List<String> inLayer(NamedLayer chosen, List<NamedLayer> inside) {
        List<String> warnings = new ArrayList<>();
        features(chosen, warnings);
        Blend own = chosen.layer().blend();
        if (own.inScene() == null) {
            warnings.add(hasMode(chosen) + ", which a scene does not have; the nearest is "
                    + Words.quote(Words.word(own.nearestInScene())) + ". " + GROUP_IT);
        }
        for (NamedLayer outer = chosen.parent(); outer != null; outer = outer.parent()) {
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

    /** For a painting some of whose pieces take pixels from its flat copy. */
    static List<String> fitted(List<NamedLayer> outline, List<String> unseparated) {
        if (unseparated.isEmpty()) {
            return List.of();
        }
        List<String> causes = outline.stream()
                .filter(NamedLayer::isShown)
                .flatMap(named -> Stream.concat(
                                named.layer().unshown().stream(),
                                Stream.of(named.layer().blend())
                                        .filter(blend -> !blend.isPlain())
                                        .map(FlattenWarnings::mode))
                        .map(feature -> Words.quote(named.path()) + " has " + feature))
                .toList();
        String cause = causes.isEmpty()
                ? ""
                : " (" + String.join("; ", causes.subList(0, Math.min(MOST_CAUSES, causes.size())))
                        + (causes.size() > MOST_CAUSES ? "; and more" : "") + ")";
        return List.of(
                "A scene cannot mix these layers as the paint program does" + cause + ". To look right, pixels of "
                        + Words.some(unseparated)
                        + " come from the file's flat copy, and there the layers are no longer separate. To keep them apart, merge each effect into its own layer.");
    }

    static List<String> mismatched(List<String> pieces) {
        return pieces.isEmpty()
                ? List.of()
                : List.of("The file's flat copy differs from what its layers add up to, at " + Words.some(pieces)
                        + ". The scene shows the layers. Compare it with the painting.");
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
        if (!named.layer().blend().isPlain()) {
            warnings.add(hasMode(named) + ", which cannot reach past the picture that it is part of. " + GROUP_IT);
        }
    }

    private static String hasMode(NamedLayer named) {
        return "The layer " + Words.quote(named.path()) + " has "
                + mode(named.layer().blend());
    }

    private static String mode(Blend blend) {
        return "the blend mode " + Words.word(blend).replace('-', ' ');
    }
}
