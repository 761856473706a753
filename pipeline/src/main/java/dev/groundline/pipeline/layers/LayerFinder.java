package dev.groundline.pipeline.layers;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Knows a layer again after others of its name were added, moved or deleted, which changes the numbers in their paths.
 * Most files give layers no id, so it goes by their paint. It is not thread-safe.
 */
public final class LayerFinder {
    private static final int MOST_RIVALS = 16;

    /** Namesakes this near in the stack may come to have a layer's number. */
    private static final int NEIGHBOURS = 3;

    /** A repainted layer is known where its box overlaps the old one this much. */
    private static final double LEAST_OVERLAP = 1.0 / 3;

    private final LayerList outline;
    private final Function<NamedLayer, PaintSignature> decoder;
    private final Map<String, PaintSignature> looks = new HashMap<>();
    private final Map<Integer, List<NamedLayer>> byName;

    /** @param decoder is asked once for a layer, and never to find one that has had no namesake */
    LayerFinder(LayerList outline, Function<NamedLayer, PaintSignature> decoder) {
        this.outline = outline;
        this.decoder = decoder;
        byName = outline.layers().stream().collect(Collectors.groupingBy(LayerFinder::nameOf));
    }

    /** The layer that a picture's two keys mean, or null where it is gone. With no fingerprint, the path decides. */
    public @Nullable NamedLayer find(String path, @Nullable String fingerprint) {
        LayerFingerprint old = madeFor(path, fingerprint);
        if (old == null) {
            return outline.find(path);
        }
        List<NamedLayer> namesakes = byName.getOrDefault(old.name(), List.of());
        if (old.namesakes() == 1 && namesakes.size() == 1) {
            return namesakes.get(0);
        }
        NamedLayer inPlace = namesakes.size() == old.namesakes() ? outline.find(path) : null;
        boolean hadCopies = old.rivals().contains(old.look().hash());
        if (inPlace != null && !hadCopies && look(inPlace).equals(old.look())) {
            return inPlace;
        }
        return namesakes.stream()
                .filter(named -> look(named).equals(old.look()))
                .skip(old.copiesBelow())
                .findFirst()
                .or(() -> namesakes.stream()
                        .filter(named -> likeness(old, named, inPlace) >= LEAST_OVERLAP)
                        .max(Comparator.comparingDouble(named -> likeness(old, named, inPlace))))
                .orElse(null);
    }

    /** A layer's fingerprint. One with no namesake keeps any that still fits, so a repaint changes no scene. */
    public String fingerprint(NamedLayer named, @Nullable String earlier) {
        List<NamedLayer> namesakes = namesakes(named);
        LayerFingerprint old = madeFor(named.path(), earlier);
        PaintSignature look = look(named);
        if (old != null
                && old.namesakes() == 1
                && namesakes.size() == 1
                && likeness(old, named, null) >= LEAST_OVERLAP) {
            return old.text();
        }
        int place = namesakes.stream().map(NamedLayer::path).toList().indexOf(named.path());
        Stream<NamedLayer> alike = namesakes.stream()
                .filter(other ->
                        look(other).pixels() == look.pixels() || look(other).overlap(look) >= LEAST_OVERLAP);
        Stream<NamedLayer> near =
                namesakes.stream().limit(place + NEIGHBOURS + 1L).skip(Math.max(0, place - NEIGHBOURS));
        List<Integer> rivals = Stream.concat(near, alike)
                .filter(other -> !other.path().equals(named.path()))
                .map(other -> look(other).hash())
                .distinct()
                .limit(MOST_RIVALS)
                .toList();
        int copiesBelow = (int) namesakes.stream()
                .limit(place)
                .filter(other -> look(other).equals(look))
                .count();
        return new LayerFingerprint(hash(named.path()), nameOf(named), namesakes.size(), copiesBelow, look, rivals)
                .text();
    }

    /** All the layers that have this one's name and whose groups have its groups' names, from the bottom up. */
    public List<NamedLayer> namesakes(NamedLayer named) {
        return byName.getOrDefault(nameOf(named), List.of());
    }

    /** Moved paint counts for most, then overlap and an unchanged number. An unchanged rival is never the one. */
    private double likeness(LayerFingerprint old, NamedLayer named, @Nullable NamedLayer inPlace) {
        PaintSignature look = look(named);
        if (old.rivals().contains(look.hash())) {
            return 0;
        }
        double overlap = look.overlap(old.look());
        boolean couldBeRepainted =
                overlap > 0 || look.equals(PaintSignature.EMPTY) || old.look().equals(PaintSignature.EMPTY);
        boolean stayed = inPlace != null && inPlace.path().equals(named.path()) && couldBeRepainted;
        return (look.pixels() == old.look().pixels() ? 2 : 0) + overlap + (stayed ? LEAST_OVERLAP : 0);
    }

    public PaintSignature look(NamedLayer named) {
        return looks.computeIfAbsent(named.path(), absent -> decoder.apply(named));
    }

    private static @Nullable LayerFingerprint madeFor(String path, @Nullable String text) {
        LayerFingerprint fingerprint = text == null ? null : LayerFingerprint.parse(text);
        return fingerprint != null && fingerprint.path() == hash(path) ? fingerprint : null;
    }

    private static int nameOf(NamedLayer named) {
        return hash(named.unnumberedPath());
    }

    private static int hash(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        return (int) sum.getValue();
    }
}
