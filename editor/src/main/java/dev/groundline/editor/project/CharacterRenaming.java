package dev.groundline.editor.project;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.CharacterEdits;
import dev.groundline.editor.widget.Refusal;
import dev.groundline.format.Namespace;
import dev.groundline.format.References;
import dev.groundline.format.Words;
import dev.groundline.scene.Action;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Renames a character's variants and states, with their uses in the open scene. Each may throw a {@link Refusal}. */
public final class CharacterRenaming {
    private CharacterRenaming() {}

    /** Bands follow, unless another of the scene's characters still has a variant of the old name. */
    public static void variant(SceneDocument document, FilePath file, String from, String typed) {
        CharacterSpec character = FileEdits.shown(document, file, CharacterSpec.class);
        String to = typed.strip();
        if (character == null || to.equals(from)) {
            return;
        }
        check(to, CharacterEdits.indexOf(character, to) >= 0);
        Map<FilePath, CharacterSpec> others = FileEdits.cast(document);
        boolean follow = others.remove(file) != null
                && others.values().stream()
                        .noneMatch(other -> other.variants().size() > 1 && CharacterEdits.indexOf(other, from) >= 0);
        Map<String, String> names = Map.of(from, to);
        document.applyDraft("Rename " + from, draft -> draft.withFile(
                        file, References.rename(character, Namespace.VARIANTS, names))
                .withScene(follow ? References.rename(draft.scene(), Namespace.VARIANTS, names) : draft.scene()));
    }

    /** The actors that are this character follow, and so do the actions that they play. */
    public static void state(SceneDocument document, FilePath file, String from, String typed) {
        CharacterSpec character = FileEdits.shown(document, file, CharacterSpec.class);
        String to = typed.strip();
        if (character == null || to.equals(from)) {
            return;
        }
        check(to, CharacterEdits.states(character).contains(to));
        Scene scene = document.committed().scene();
        Set<String> actors = scene.actors().stream()
                .filter(actor -> actor.character().from(document.file()).equals(file))
                .map(Actor::id)
                .collect(Collectors.toSet());
        Scene renamed = References.rewrite(
                scene,
                named -> named.refers() == Refers.STATE
                                && named.text().equals(from)
                                && actors.contains(actorOf(named.owner(), scene))
                        ? to
                        : named.text());
        document.applyDraft("Rename " + from, draft -> draft.withScene(renamed)
                .withFile(file, CharacterEdits.renameState(character, from, to)));
    }

    private static @Nullable String actorOf(Record owner, Scene scene) {
        if (owner instanceof Action action && action.effect() instanceof Effect.Play play) {
            return play.actor() == null ? scene.playerId() : play.actor();
        }
        return owner instanceof Actor actor ? actor.id() : null;
    }

    private static void check(String name, boolean taken) {
        if (name.isEmpty() || taken) {
            throw new Refusal(name.isEmpty() ? "Give it a name." : Words.quote(name) + " is already in use.");
        }
    }
}
