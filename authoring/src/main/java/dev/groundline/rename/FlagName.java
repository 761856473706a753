package dev.groundline.rename;

import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Term;
import dev.groundline.world.Assets;
import java.util.Map;

/** A flag, which means the same in every file of a {@link Story}. */
public record FlagName(String text) implements Name {
    @Override
    public Rewrite renameTo(String to, ProjectFiles project, Assets assets) {
        if (!Term.FlagTerm.parse(to).set()) {
            throw new Unavailable("A flag needs a name that does not start with \"!\".");
        }
        Map<FilePath, Document> story = Story.filesOf(project);
        story.values().stream()
                .filter(content -> !(content instanceof Playthrough))
                .forEach(content -> References.forEach(content, named -> {
                    if (named.refers() == Refers.FLAG && named.text().equals(to)) {
                        throw Unavailable.taken(to);
                    }
                }));
        return new Rewrite(
                story.keySet(), (file, content) -> References.rename(content, Namespace.FLAGS, Map.of(text, to)));
    }
}
