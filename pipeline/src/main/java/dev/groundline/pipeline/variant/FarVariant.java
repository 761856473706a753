package dev.groundline.pipeline.variant;

import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A character with a placeholder variant, made from its first.
 *
 * @param character what the caller is to save
 * @param written the located files that were made
 * @param kept the states that were left alone, because an artist has changed their art
 */
public record FarVariant(CharacterSpec character, List<FilePath> written, List<String> kept) {
    /**
     * Makes the variant, or makes it again, and writes its art to a folder beside the located character file. Nothing is
     * written until all is ready.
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
        Map<String, State> states = new LinkedHashMap<>();
        List<String> kept = new ArrayList<>();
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
                states.put(name, files.add(name, new ShrunkState(entry.getValue(), sprite, scale)));
            }
        }
        Variant made = old.withStates(states);
        if (kept.isEmpty()) {
            made = made.withSpeedScale(times(first.speedScale(), scale)).withArtScale(times(first.artScale(), scale));
        } else if (kept.size() < states.size() && old.artScale() != times(first.artScale(), scale)) {
            throw new IOException(
                    "The state " + Words.quote(kept.get(0)) + " of " + Words.quote(id) + " has real art at the scale "
                            + Words.number(old.artScale() / first.artScale()) + ". Use that scale, or another id.");
        }
        if (index < 0) {
            variants.add(made);
        } else {
            variants.set(index, made);
        }
        CharacterSpec revised =
                Parsed.of(file, character.withVariants(variants)).orThrow();
        return new FarVariant(revised, files.write(), kept);
    }

    /** In decimal, so that 0.7 times 0.1 is saved as 0.07. */
    private static double times(double one, double other) {
        return BigDecimal.valueOf(one).multiply(BigDecimal.valueOf(other)).doubleValue();
    }
}
