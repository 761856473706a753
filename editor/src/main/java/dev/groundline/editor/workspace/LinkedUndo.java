package dev.groundline.editor.workspace;

import dev.groundline.editor.document.HistoryEntry;
import dev.groundline.editor.document.HistoryMerges;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.SharedEdit;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Undoes and redoes together the steps that one edit made in several open scenes. */
final class LinkedUndo {
    private final List<SceneDocument> documents;
    private boolean following;

    LinkedUndo(List<SceneDocument> documents) {
        this.documents = documents;
    }

    void follow(SceneDocument leader) {
        leader.history().onMove((from, to) -> {
            if (following) {
                return;
            }
            Set<SharedEdit> ties =
                    leader.history().versions().subList(Math.min(from, to) + 1, Math.max(from, to) + 1).stream()
                            .map(HistoryEntry::tie)
                            .filter(Objects::nonNull)
                            .collect(Collectors.toSet());
            following = true;
            try {
                documents.stream()
                        .filter(other -> !other.equals(leader))
                        .forEach(other -> cross(other, ties, to > from));
            } finally {
                following = false;
            }
        });
    }

    private static void cross(SceneDocument follower, Set<SharedEdit> ties, boolean forward) {
        if (forward) {
            crossBuried(follower, ties, true);
        }
        List<HistoryEntry> versions = follower.history().versions();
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
        if (!forward) {
            crossBuried(follower, ties, false);
        }
    }

    /** A step that has later ones on top of it is undone or redone by a new step, so that those stay. */
    private static void crossBuried(SceneDocument follower, Set<SharedEdit> ties, boolean forward) {
        List<HistoryEntry> done = List.copyOf(
                follower.history().versions().subList(0, follower.history().position() + 1));
        for (int count = 1; count < done.size(); count++) {
            int index = forward ? count : done.size() - count;
            HistoryEntry step = done.get(index);
            SceneDraft before = done.get(index - 1).draft();
            if (forward && ties.contains(step.tie())) {
                HistoryMerges.applyDifference(follower, step.label(), before, step.draft());
            } else if (ties.contains(step.tie())) {
                HistoryMerges.applyDifference(follower, "Undo " + step.label(), step.draft(), before);
            }
        }
    }
}
