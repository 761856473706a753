package dev.groundline.editor.panels;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.LevelEdits;
import dev.groundline.editor.project.ItemRemoval;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.Level;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** What can be done to the levels of a scene. New ones go next to the level that is looked at. */
public record LevelsModel(Workspace workspace, SceneDocument document) {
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
            workspace.status().say("A scene can have at most " + Limits.LEVELS + " levels.");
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

    /** Removes the level that is looked at. */
    void remove() {
        ItemRef level =
                new ItemRef(ItemKind.LEVEL, document.viewState().levelProperty().get());
        new ItemRemoval(workspace, document).remove(Selection.of(level), "Remove level");
    }
}
