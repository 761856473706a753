package dev.groundline.rename;

import dev.groundline.format.Words;
import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Step;
import dev.groundline.world.Assets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A variant of the character in a located file. Bands follow, and so do the other characters that stand in those bands,
 * which must all have the variant.
 */
public record VariantName(FilePath character, String text) implements Name {
    @Override
    public Rewrite renameTo(String to, ProjectFiles project, Assets assets) {
        Map<FilePath, Document> all = project.all(List.of(character));
        Set<FilePath> sharing = sharing(all);
        Set<FilePath> played = new HashSet<>();
        if (has(all.get(character), to)) {
            throw Unavailable.taken(to);
        }
        all.forEach((file, content) -> {
            if (content instanceof Scene scene
                    && scene.findActor(scene.playerId())
                            .filter(player ->
                                    sharing.contains(player.character().from(file)))
                            .isPresent()) {
                played.add(file);
            } else if (sharing.contains(file) && has(content, to)) {
                throw new Unavailable(file.fileName() + " stands in the same bands, and already has a variant "
                        + Words.quote(to) + ".");
            }
        });
        Playthroughs playthroughs = new Playthroughs(project, assets);
        return new Rewrite(all.keySet(), (file, content) -> {
            if (content instanceof Playthrough playthrough) {
                return playthroughs.rewrite(file, playthrough, played, move -> inStep(move, to));
            }
            return sharing.contains(file) ? References.rename(content, Namespace.VARIANTS, Map.of(text, to)) : content;
        });
    }

    private Step.Move inStep(Step.Move move, String to) {
        return move instanceof Step.Expect expect && text.equals(expect.that().variant())
                ? new Step.Expect(expect.that().withVariant(to))
                : move;
    }

    /** This character, the scenes whose bands pick its variant, the characters that those pick it for, and so on. */
    private Set<FilePath> sharing(Map<FilePath, Document> all) {
        List<Set<FilePath>> groups = new ArrayList<>();
        all.forEach((file, content) -> {
            if (content instanceof Scene scene
                    && scene.bands().stream().anyMatch(band -> band.variant().equals(text))) {
                Set<FilePath> cast = scene.actors().stream()
                        .map(actor -> actor.character().from(file))
                        .collect(Collectors.toSet());
                Set<FilePath> group = new HashSet<>(cast);
                // A character with one variant ignores bands, which follow it only where nobody else minds them.
                group.removeIf(member -> !(all.get(member) instanceof CharacterSpec spec
                        && spec.variants().size() > 1
                        && has(spec, text)));
                if (group.isEmpty() && cast.contains(character)) {
                    group.add(character);
                }
                group.add(file);
                groups.add(group);
            }
        });
        Set<FilePath> sharing = new HashSet<>(Set.of(character));
        for (int known = 0; known < sharing.size(); ) {
            known = sharing.size();
            groups.stream()
                    .filter(group -> !Collections.disjoint(group, sharing))
                    .forEach(sharing::addAll);
        }
        return sharing;
    }

    private static boolean has(@Nullable Document content, String variant) {
        return content instanceof CharacterSpec spec
                && spec.variants().stream().anyMatch(each -> each.id().equals(variant));
    }
}
