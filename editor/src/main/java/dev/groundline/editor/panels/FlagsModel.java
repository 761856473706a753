package dev.groundline.editor.panels;

import dev.groundline.editor.document.ObservableNames;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.project.FlagUse;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.editor.project.Project;
import dev.groundline.format.Words;
import dev.groundline.rename.Story;
import dev.groundline.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** What can be done with a story's flags. Setting one changes only what the editor shows. */
record FlagsModel(Project project, SceneDocument document) {
    /** The flags that this scene uses come first. */
    static List<FlagUse> flags(Scene scene, Story story) {
        return FlagUse.all(scene, story).stream()
                .sorted(Comparator.comparing(use -> use.users().isEmpty()))
                .toList();
    }

    /** What is worth knowing of a flag at a glance. */
    static String summary(FlagUse use) {
        if (use.sets() == 0 || use.tests() == 0) {
            return use.sets() == 0 ? "nothing sets it" : "nothing needs it";
        }
        return use.users().isEmpty() ? "elsewhere" : Words.count(use.users().size(), "use");
    }

    /** The flags that are set in what the canvas shows: the preview's game while there is one. */
    ObservableNames shown() {
        return Objects.requireNonNullElse(
                project.workspace().tools().playedFlags().get(),
                document.viewState().flags());
    }

    void selectUsers(FlagUse use) {
        document.select(Selection.of(use.users()));
    }

    void rename(FlagUse use) {
        NamePrompt.name(
                project.workspace().dialogs(),
                Ticked.isFlag(use.name()) ? "Rename Flag" : "Rename",
                Ticked.subjectOf(use.name()),
                typed -> project.renaming().ticked(document, use.name(), typed));
    }
}
