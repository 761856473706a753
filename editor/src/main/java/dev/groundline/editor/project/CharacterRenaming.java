package dev.groundline.editor.project;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.CharacterEdits;
import dev.groundline.editor.edit.Renames;
import dev.groundline.editor.rewrite.Playthroughs;
import dev.groundline.editor.widget.Refusal;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Namespace;
import dev.groundline.format.References;
import dev.groundline.format.Words;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Renames the states and variants of the character in a located file, throughout the project. Each may throw a
 * {@link Refusal}.
 */
public record CharacterRenaming(Workspace workspace, SceneDocument document, FilePath file) {
    /** The actors that are this character follow, and so do the actions that they play. */
    public void state(String from, String typed) {
        Rename rename = new Rename(workspace, document, from, typed);
        CharacterSpec character = FileEdits.shown(document, file, CharacterSpec.class);
        if (character == null || rename.changesNothing()) {
            return;
        }
        String to = rename.to();
        rename.check(CharacterEdits.states(character).contains(to));
        rename.apply(() -> new Rename.Plan(rename.files().all(List.of(file)).keySet(), (other, content) -> {
            if (content instanceof Scene scene) {
                return Renames.state(scene, other, file, from, to);
            }
            return other.equals(file) ? CharacterEdits.renameState((CharacterSpec) content, from, to) : content;
        }));
    }

    /** Bands follow, and so do the other characters that stand in those bands, which must all have the variant. */
    public void variant(String from, String typed) {
        Rename rename = new Rename(workspace, document, from, typed);
        CharacterSpec character = FileEdits.shown(document, file, CharacterSpec.class);
        if (character == null || rename.changesNothing()) {
            return;
        }
        rename.check(CharacterEdits.indexOf(character, rename.to()) >= 0);
        rename.apply(() -> planVariant(rename));
    }

    private Rename.Plan planVariant(Rename rename) {
        String from = rename.from();
        String to = rename.to();
        Map<FilePath, Document> all = rename.files().all(List.of(file));
        Set<FilePath> sharing = sharing(from, all);
        Set<FilePath> played = new HashSet<>();
        all.forEach((other, content) -> {
            if (content instanceof Scene scene
                    && playerOf(scene, other).filter(sharing::contains).isPresent()) {
                played.add(other);
            } else if (sharing.contains(other)
                    && content instanceof CharacterSpec partner
                    && CharacterEdits.indexOf(partner, to) >= 0) {
                throw new Refusal(other.fileName() + " stands in the same bands, and already has a variant "
                        + Words.quote(to) + ".");
            }
        });
        Playthroughs playthroughs = rename.playthroughs();
        return new Rename.Plan(all.keySet(), (other, content) -> {
            if (content instanceof Playthrough playthrough) {
                return playthroughs.rewrite(other, playthrough, played, move -> Renames.variant(move, from, to));
            }
            return sharing.contains(other) ? References.rename(content, Namespace.VARIANTS, Map.of(from, to)) : content;
        });
    }

    /** This character, the scenes whose bands pick its variant, the characters that those pick it for, and so on. */
    private Set<FilePath> sharing(String variant, Map<FilePath, Document> all) {
        List<Set<FilePath>> groups = new ArrayList<>();
        all.forEach((other, content) -> {
            if (content instanceof Scene scene
                    && scene.bands().stream().anyMatch(band -> band.variant().equals(variant))) {
                Set<FilePath> cast = scene.actors().stream()
                        .map(actor -> actor.character().from(other))
                        .collect(Collectors.toSet());
                Set<FilePath> group = new HashSet<>(cast);
                // A character with one variant ignores bands, which follow it only where nobody else minds them.
                group.removeIf(member -> !(all.get(member) instanceof CharacterSpec spec
                        && spec.variants().size() > 1
                        && CharacterEdits.indexOf(spec, variant) >= 0));
                if (group.isEmpty() && cast.contains(file)) {
                    group.add(file);
                }
                group.add(other);
                groups.add(group);
            }
        });
        Set<FilePath> sharing = new HashSet<>(Set.of(file));
        for (int known = 0; known < sharing.size(); ) {
            known = sharing.size();
            groups.stream()
                    .filter(group -> !Collections.disjoint(group, sharing))
                    .forEach(sharing::addAll);
        }
        return sharing;
    }

    private static Optional<FilePath> playerOf(Scene scene, FilePath located) {
        return scene.findActor(scene.playerId()).map(actor -> actor.character().from(located));
    }
}
