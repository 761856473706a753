package dev.groundline.editor.levels;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Deletion;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.LevelEdits;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.form.Wording;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.Status;
import dev.groundline.format.Words;
import dev.groundline.scene.Level;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** What can be done to the levels of a scene. New ones go next to the level that is looked at. */
public record LevelsModel(Status status, Dialogs dialogs, SceneDocument document) {
    /** One level, as it is shown. */
    record Line(Level level, int index, boolean viewed, boolean home) {}

    /** From the top down, as they stand. */
    List<Line> lines() {
        Scene scene = document.committed().scene();
        List<Line> lines = new ArrayList<>();
        for (Level level : scene.allLevels()) {
            int index = lines.size();
            lines.add(0, new Line(level, index, index == viewed(), index == scene.levelIndex(null)));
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
            document.select(new Ref(Kind.LEVEL, id));
        }
    }

    public void add(boolean above) {
        if (document.scene().levels().size() >= Limits.LEVELS) {
            status.say("A scene can have at most " + Limits.LEVELS + " levels.");
            return;
        }
        List<String> taken =
                document.scene().allLevels().stream().map(Level::id).toList();
        String id = Wording.freeName(above ? "upper" : viewed() == 0 ? "cellar" : "lower", taken);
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
        List<Ref> level = List.of(new Ref(Kind.LEVEL, id));
        int things = Deletion.withDependents(document.scene(), level, document::resolved)
                        .size()
                - 1;
        String question = "Remove the level " + Words.quote(id) + "?";
        String detail = "This also removes the " + Words.count(things, "item") + " on it. Undo brings all back.";
        if (things == 0 || dialogs.ask(question, detail, "Remove").isPresent()) {
            document.apply("Remove level " + id, scene -> Deletion.delete(scene, level, document::resolved));
        }
    }
}
