package dev.groundline.editor.panels;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemDeletion;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.LevelEdits;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.Status;
import dev.groundline.format.Words;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.Level;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** What can be done to the levels of a scene. New ones go next to the level that is looked at. */
public record LevelsModel(Status status, Dialogs dialogs, SceneDocument document) {
    /** One level, as it is shown. */
    record LevelRow(Level level, int index, boolean viewed, boolean home) {}

    /** From the top down, as they stand. */
    List<LevelRow> lines() {
        Scene scene = document.committed().scene();
        List<LevelRow> lines = new ArrayList<>();
        for (Level level : scene.allLevels()) {
            int index = lines.size();
            lines.add(0, new LevelRow(level, index, index == viewed(), index == scene.levelIndex(null)));
        }
        return lines;
    }

    int viewed() {
        return document.level();
    }

    /** Looks at a level, and shows its keys in the inspector. */
    void view(String id) {
        document.viewState().levelProperty().set(id);
        if (!document.scene().levels().isEmpty()) {
            document.select(new ItemRef(ItemKind.LEVEL, id));
        }
    }

    public void add(boolean above) {
        if (document.scene().levels().size() >= Limits.LEVELS) {
            status.say("A scene can have at most " + Limits.LEVELS + " levels.");
            return;
        }
        List<String> taken =
                document.scene().allLevels().stream().map(Level::id).toList();
        String id = FreeNames.first(above ? "upper" : viewed() == 0 ? "cellar" : "lower", taken);
        document.apply("Add level " + id, scene -> LevelEdits.add(scene, id, viewed() + (above ? 1 : 0)));
        view(id);
    }

    void move(int from, int to) {
        String id = document.scene().allLevels().get(from).id();
        if (from != to && to >= 0 && to < document.scene().levels().size()) {
            document.apply("Reorder " + id, scene -> LevelEdits.move(scene, from, to));
        }
    }

    /** Removes the level that is looked at, asking first where things would go with it. */
    void remove() {
        String id = document.viewState().levelProperty().get();
        List<ItemRef> level = List.of(new ItemRef(ItemKind.LEVEL, id));
        int things = ItemDeletion.withDependents(document.scene(), level, document::resolved)
                        .size()
                - 1;
        String question = "Remove the level " + Words.quote(id) + "?";
        String detail = "This also removes the " + Words.count(things, "item") + " on it. Undo brings all back.";
        if (things == 0 || dialogs.ask(question, detail, "Remove").isPresent()) {
            document.apply("Remove level " + id, scene -> ItemDeletion.delete(scene, level, document::resolved));
        }
    }
}
