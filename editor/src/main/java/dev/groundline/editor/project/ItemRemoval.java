package dev.groundline.editor.project;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemDeletion;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Level;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Deletes items as one step. It asks first where more would go than the user has picked, or another scene would break. */
public record ItemRemoval(Workspace workspace, SceneDocument document) {
    /** {@code verb} names the step in the history, such as "Cut". */
    public void remove(Selection doomed, String verb) {
        Scene scene = document.scene();
        List<Level> levels = doomed.items(scene, Level.class);
        if (levels.size() == scene.allLevels().size()) {
            workspace.status().say("A scene needs one level at least.");
            return;
        }
        // Only a level takes entries with it.
        Set<ItemRef> gone = levels.isEmpty()
                ? doomed.refs()
                : ItemDeletion.withDependents(scene, doomed.refs(), document::resolved);
        if (mayRemoveLevels(levels, gone.size() - doomed.size()) && mayRemoveEntries(gone, doomed.describe())) {
            document.applyTo(doomed, verb, before -> ItemDeletion.delete(before, doomed.refs(), document::resolved));
            document.select();
        }
    }

    /** A level is selected merely by being drawn on, so a stray Backspace can come here. */
    private boolean mayRemoveLevels(List<Level> levels, int things) {
        List<String> contents = new ArrayList<>();
        if (levels.stream().anyMatch(level -> TileStack.of(level).isPainted())) {
            contents.add("the tiles");
        }
        if (things > 0) {
            contents.add("the " + Words.count(things, "thing"));
        }
        if (contents.isEmpty()) {
            return true;
        }
        boolean one = levels.size() == 1;
        String question =
                "Remove " + (one ? "the level " + Words.quote(levels.get(0).id()) : "these levels") + "?";
        String detail = "This also removes " + String.join(" and ", contents) + (one ? " on it." : " on them.");
        return workspace
                .dialogs()
                .ask(question, detail + " Undo brings all back.", "Remove")
                .isPresent();
    }

    /** Asks first where another scene's exit would lead nowhere. */
    private boolean mayRemoveEntries(Set<ItemRef> gone, String what) {
        Set<String> entries = document.scene().entries().stream()
                .map(ItemRef::of)
                .filter(gone::contains)
                .map(ItemRef::id)
                .collect(Collectors.toSet());
        Dependants exits = new Dependants(entries, List.of(), (file, scene) -> scene.effects(Effect.GoTo.class).stream()
                .anyMatch(exit -> entries.contains(exit.entry())
                        && exit.scene().from(file).equals(document.file())));
        return entries.isEmpty()
                || exits.allowRemoving(what, workspace.project().around(document), workspace.dialogs());
    }
}
