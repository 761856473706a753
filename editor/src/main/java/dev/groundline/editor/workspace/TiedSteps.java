package dev.groundline.editor.workspace;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Version;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Undoes and redoes together the steps that one edit made in several open scenes. */
final class TiedSteps {
    private final List<SceneDocument> documents;

    TiedSteps(List<SceneDocument> documents) {
        this.documents = documents;
    }

    void follow(SceneDocument leader) {
        leader.history().onMove((from, to) -> {
            Set<Object> ties =
                    leader.history().versions().subList(Math.min(from, to) + 1, Math.max(from, to) + 1).stream()
                            .map(Version::tie)
                            .filter(Objects::nonNull)
                            .collect(Collectors.toSet());
            documents.stream().filter(other -> !other.equals(leader)).forEach(other -> cross(other, ties, to > from));
        });
    }

    /** A step that has later ones on top of it stays, since undoing it would take those too. */
    private static void cross(SceneDocument follower, Set<Object> ties, boolean forward) {
        List<Version> versions = follower.history().versions();
        int position = follower.history().position();
        while (forward
                && position + 1 < versions.size()
                && ties.contains(versions.get(position + 1).tie())) {
            position++;
        }
        while (!forward && position > 0 && ties.contains(versions.get(position).tie())) {
            position--;
        }
        if (position != follower.history().position()) {
            follower.goTo(position);
        }
    }
}
