package dev.groundline.editor.panels;

import dev.groundline.editor.document.ObservableNames;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Scene;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.StringProperty;

/** Keeps what is hidden and locked in each scene among the user's settings, since a team would not want it in the file. */
public final class RememberedVisibility {
    private final Workspace workspace;
    private final SoloPlane solo;

    private RememberedVisibility(Workspace workspace, SoloPlane solo) {
        this.workspace = workspace;
        this.solo = solo;
    }

    /** Follows every scene that is opened from now on. What {@code solo} hides is not remembered. */
    public static void keep(Workspace workspace, SoloPlane solo) {
        workspace.onEachDocument(new RememberedVisibility(workspace, solo)::follow, closed -> {});
    }

    private void follow(SceneDocument document) {
        ObservableNames hidden = document.viewState().hidden();
        ObservableNames locked = document.viewState().locked();
        follow(document, "hidden", hidden, () -> solo.hiddenByHand(document));
        follow(document, "locked", locked, locked::get);
        if (!hidden.get().isEmpty()) {
            workspace
                    .status()
                    .say("Still hidden in the editor: "
                            + Words.count(hidden.get().size(), "item") + ". Arrange > Show All brings them back.");
        }
    }

    private void follow(
            SceneDocument document, String name, ObservableNames marks, Supplier<Set<String>> worthKeeping) {
        StringProperty stored = workspace.settings().text(name + "." + document.file(), "");
        // A scene that was just saved under a new name brings its marks along.
        if (marks.get().isEmpty() && !stored.get().isEmpty()) {
            marks.set(stored.get()
                    .lines()
                    .filter(idsIn(document.scene())::contains)
                    .toList());
        }
        marks.property().subscribe(now -> stored.set(String.join("\n", worthKeeping.get())));
    }

    private static Set<String> idsIn(Scene scene) {
        return Arrays.stream(ItemKind.values())
                .flatMap(kind -> kind.items(scene).stream())
                .filter(Identified.class::isInstance)
                .map(item -> ItemRef.of((Identified) item).markName())
                .collect(Collectors.toSet());
    }
}
