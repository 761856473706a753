package dev.groundline.translation;

import dev.groundline.format.Documents;
import dev.groundline.format.Pointers;
import dev.groundline.project.ProjectGraph;
import dev.groundline.references.Reference;
import dev.groundline.references.References;
import dev.groundline.scene.Action;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Scripted;
import dev.groundline.shell.ShellWord;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** All that a player can read in a game, each text once, with the nearest to the start first. */
public final class GameTexts {
    private final Map<String, TextUse> uses = new LinkedHashMap<>();
    private final Map<FilePath, String> sceneTitles = new LinkedHashMap<>();

    /**
     * Where one text is shown.
     *
     * @param files located
     * @param hints what a translator should know of it
     */
    public record TextUse(Set<FilePath> files, Set<String> hints) {}

    /** Gathers from a located game or scene, and all the scenes that it leads to, as far as they can be read. */
    public GameTexts(Documents documents, FilePath start) {
        boolean ends = false;
        for (FilePath file : ProjectGraph.ofExits(documents, List.of(start)).files()) {
            Document document = ProjectGraph.sceneOrGame(documents, file);
            if (document != null) {
                gather(document, file);
            }
            if (document instanceof Scene scene) {
                sceneTitles.put(file, scene.title(file));
            }
            ends |= document instanceof Scripted story
                    && !story.effects(Effect.EndGame.class).isEmpty();
        }
        if (ProjectGraph.sceneOrGame(documents, start) instanceof GameSpec game) {
            gatherOwnWords(game, start, ends);
        }
    }

    private void gatherOwnWords(GameSpec game, FilePath file, boolean ends) {
        game.items().stream()
                .filter(item -> item.name() == null)
                .forEach(item -> add(item.id(), file, "The name of an item."));
        if (game.menu() != null) {
            sceneTitles.forEach((scene, title) -> add(title, scene, "The name of a scene, for its saved games."));
        }
        for (ShellWord word : ShellWord.values()) {
            if (word.isShownIn(game, ends)) {
                add(word.text(), file, "A word of the menu.");
            }
        }
    }

    /** By each text as the files have it. */
    public Map<String, TextUse> uses() {
        return uses;
    }

    private void gather(Document document, FilePath file) {
        References.forEach(document, reference -> {
            if (reference.refers() == Refers.PLAYER_TEXT && !reference.text().isBlank()) {
                add(reference.text(), file, hint(reference));
                String pointer = reference.pointer();
                if (Pointers.get(document, pointer.substring(0, pointer.lastIndexOf('/')) + "/note")
                        instanceof String note) {
                    add(reference.text(), file, note);
                }
            }
        });
    }

    private void add(String text, FilePath file, String hint) {
        TextUse use = uses.computeIfAbsent(text, absent -> new TextUse(new LinkedHashSet<>(), new LinkedHashSet<>()));
        use.files.add(file);
        use.hints.add(hint);
    }

    private static String hint(Reference text) {
        return text.owner() instanceof Action action && action.effect() instanceof Effect.Say line
                ? "Said by " + Objects.requireNonNullElse(line.speaker(), Effect.PLAYER) + "."
                : text.key().doc();
    }
}
