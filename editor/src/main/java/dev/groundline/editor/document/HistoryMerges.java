package dev.groundline.editor.document;

import dev.groundline.revision.Merge;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Merges into an open scene a change that was not made to its current version. Its own edits win any conflict. */
public final class HistoryMerges {
    private HistoryMerges() {}

    /**
     * Carries a change that was made elsewhere into every version of an edited linked file. It is no step, so undo
     * never takes back someone else's work.
     */
    public static void takeIn(SceneDocument document, FilePath located, Document before, Document after) {
        IdentityHashMap<Document, Document> carried = new IdentityHashMap<>();
        carried.put(before, after);
        UnaryOperator<Document> carry = content -> carried.computeIfAbsent(
                content, same -> Merge.of(before, content, after).withOurs());
        document.history().revise(located, carry);
        document.linkedFiles().revise(located, carry);
        document.settle();
    }

    /** Makes, as a new step, the change that leads from one earlier version to another. Later edits stay. */
    public static void applyDifference(SceneDocument document, String label, SceneDraft from, SceneDraft to) {
        document.applyDraft(label, current -> {
            SceneDraft result = current.withScene(
                    (Scene) Merge.of(from.scene(), current.scene(), to.scene()).withOurs());
            for (Map.Entry<FilePath, Document> now : current.files().entrySet()) {
                Document original = document.linkedFiles()
                        .original(now.getKey(), now.getValue().getClass())
                        .orElse(now.getValue());
                Merge merge = Merge.of(
                        from.files().getOrDefault(now.getKey(), original),
                        now.getValue(),
                        to.files().getOrDefault(now.getKey(), original));
                result = result.withFile(now.getKey(), merge.withOurs());
            }
            return result;
        });
    }
}
