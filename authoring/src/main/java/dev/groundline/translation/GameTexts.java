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
import dev.groundline.scene.Refers;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** All that a player can read in a game, each text once, with the nearest to the start first. */
public final class GameTexts {
    private final Map<String, TextUse> uses = new LinkedHashMap<>();

    /**
     * Where one text is shown.
     *
     * @param files located
     * @param hints what a translator should know of it
     */
    public record TextUse(Set<FilePath> files, Set<String> hints) {}

    /** Gathers from a located game or scene, and all the scenes that it leads to, as far as they can be read. */
    public GameTexts(Documents documents, FilePath start) {
        for (FilePath file : ProjectGraph.ofExits(documents, List.of(start)).files()) {
            Document document = ProjectGraph.sceneOrGame(documents, file);
            if (document != null) {
                gather(document, file);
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
