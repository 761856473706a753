package dev.groundline.rename;

import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.SavedNames;
import dev.groundline.scene.Term;
import dev.groundline.world.Assets;
import java.util.Map;

/** A flag, a counter or an inventory item, which means the same in every file of a {@link Story}. */
public record SharedName(Namespace namespace, String text) implements Name {
    @Override
    public Rewrite renameTo(String to, ProjectFiles project, Assets assets) {
        if (!Term.FlagTerm.parse(to).set()) {
            String noun =
                    namespace == Namespace.FLAGS ? "A flag" : namespace == Namespace.ITEMS ? "An item" : "A counter";
            throw new Unavailable(noun + " needs a name that does not start with \"!\".");
        }
        Map<FilePath, Document> story = Story.filesOf(project);
        story.values().stream()
                .filter(content -> !(content instanceof Playthrough))
                .forEach(content -> References.forEach(content, named -> {
                    if (Namespace.of(named) == namespace && named.text().equals(to)) {
                        throw Unavailable.taken(to);
                    }
                }));
        return new Rewrite(story.keySet(), (file, content) -> {
            Document renamed = References.rename(content, namespace, Map.of(text, to));
            // Only a game with a menu has saves.
            return renamed instanceof GameSpec game && game.menu() != null
                    ? game.withSavedAs(with(game.savedAs(), to))
                    : renamed;
        });
    }

    private SavedNames with(SavedNames names, String to) {
        return switch (namespace) {
            case FLAGS -> names.withFlags(names.flagTable().renamed(text, to));
            case COUNTERS -> names.withCounters(names.counterTable().renamed(text, to));
            default -> names.withItems(names.itemTable().renamed(text, to));
        };
    }
}
