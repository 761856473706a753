package dev.groundline.pipeline.variant;

import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A character with a placeholder variant, made from its first.
 *
 * @param character what the caller is to save
 * @param written the located files that were made
 * @param kept the states that were left alone, because an artist has changed their art
 */
public record FarVariant(CharacterSpec character, List<FilePath> written, List<String> kept) {
    public static final double USUAL_SCALE = 0.6;

    /**
     * Makes the variant, or makes it again, and writes its art to a folder beside the located character file. Keys that
     * were typed stay, and nothing is written until all is ready.
     *
     * @throws IOException with a message for the user
     */
    public static FarVariant make(CharacterSpec character, FilePath file, String id, double scale, Progress progress)
            throws IOException {
        Variant first = character.variants().get(0);
        if (first.id().equals(id)) {
            throw new IOException(
                    Words.quote(id) + " is the first variant, which the others are made from. Choose another id.");
        }
        List<Variant> variants = new ArrayList<>(character.variants());
        int index = variants.stream().map(Variant::id).toList().indexOf(id);
        Variant old = index < 0 ? Variant.DEFAULT.withId(id) : variants.get(index);
        StateFiles files = new StateFiles(character, file, id);
        Sprites sprites = new Sprites(FileSource.DISK, new ImageFiles());
        double oldScale = scaleOf(old, first, file);
        Map<String, State> states = new LinkedHashMap<>();
        List<String> kept = new ArrayList<>();
        double growth = same(oldScale, scale) ? 1 : scale / oldScale;
        for (Map.Entry<String, State> entry : first.states().entrySet()) {
            String name = entry.getKey();
            progress.step(states.size(), first.states().size(), name);
            State existing = old.states().get(name);
            if (existing != null && files.isDrawn(existing)) {
                states.put(name, existing);
                kept.add(name);
            } else {
                Sprite sprite =
                        sprites.get(entry.getValue().picture().from(file)).orThrow();
                State fresh = files.add(name, new ShrunkState(entry.getValue(), sprite, scale));
                states.put(
                        name,
                        existing == null
                                ? fresh
                                : Placeholders.keysOf(existing, file).remake(existing, fresh, growth));
            }
        }
        if (!kept.isEmpty() && kept.size() < states.size() && growth != 1) {
            throw new IOException("The state " + Words.quote(kept.get(0)) + " of " + Words.quote(id)
                    + " has real art at the scale " + Words.number(oldScale) + ". Use that scale, or another id.");
        }
        Variant made = (kept.isEmpty() ? rescaled(old, first, oldScale, scale) : old).withStates(states);
        if (index < 0) {
            variants.add(made);
        } else {
            variants.set(index, made);
        }
        CharacterSpec revised =
                DocumentWriter.asSaved(file, character.withVariants(variants)).orThrow();
        return new FarVariant(revised, files.write(), kept);
    }

    /** A typed {@code speedScale} stays. A typed {@code artScale} is the art's size, so it changes as that does. */
    private static Variant rescaled(Variant old, Variant first, double oldScale, double scale) {
        boolean blank = old.states().isEmpty();
        boolean speedWasTyped = !same(old.speedScale(), blank ? 1 : first.speedScale() * oldScale);
        boolean sizeWasTyped = !blank && !same(old.artScale(), first.artScale() * oldScale);
        return old.withSpeedScale(speedWasTyped ? old.speedScale() : times(first.speedScale(), scale))
                .withArtScale(sizeWasTyped ? times(old.artScale(), scale / oldScale) : times(first.artScale(), scale));
    }

    /** The scale that a variant's placeholders were made at, or empty where it has not been scaled yet. */
    public static OptionalDouble scaleOf(CharacterSpec character, FilePath file, String id) {
        return character.variants().stream()
                .filter(variant -> variant.id().equals(id))
                .mapToDouble(variant -> scaleOf(variant, character.variants().get(0), file))
                .filter(scale -> scale != 1)
                .findFirst();
    }

    private static double scaleOf(Variant variant, Variant first, FilePath file) {
        return variant.states().values().stream()
                .flatMap(state ->
                        Stream.ofNullable(Placeholders.keysOf(state, file).scale()))
                .findFirst()
                .orElse(variant.artScale() / first.artScale());
    }

    private static boolean same(double one, double other) {
        return Math.abs(one - other) < 1e-9;
    }

    /** In decimal, so that 0.7 times 0.1 is saved as 0.07. */
    private static double times(double one, double other) {
        return BigDecimal.valueOf(one).multiply(BigDecimal.valueOf(other)).doubleValue();
    }
}
