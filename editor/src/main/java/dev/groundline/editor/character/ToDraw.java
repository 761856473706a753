package dev.groundline.editor.character;

import dev.groundline.editor.character.CharacterModel.Cell;
import dev.groundline.editor.widget.Controls;
import dev.groundline.editor.widget.Option;
import dev.groundline.editor.widget.Picker;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;

/** The list of a character's art that is still to be drawn: states with no art, and generated placeholders. */
final class ToDraw {
    private final Button button;
    private final Consumer<Cell> pick;
    private List<Option> undrawn = List.of();

    ToDraw(Workspace workspace, Button button, Consumer<Cell> pick, Runnable changed) {
        this.button = button;
        this.pick = pick;
        button.setOnAction(event -> Picker.open(button, "Search the art to draw", undrawn, typed -> null));
    }

    /** Brings the list up to date, and gives the located files that are placeholders. */
    Set<FilePath> show(@Nullable CharacterModel model) {
        undrawn = new ArrayList<>();
        if (model != null) {
            for (Cell cell : model.cells()) {
                if (model.state(cell).picture().image() == null) {
                    undrawn.add(new Option(cell.title(), "missing", () -> null, () -> pick.accept(cell)));
                }
            }
        }
        button.setText(undrawn.size() + " to draw");
        Controls.reveal(button, !undrawn.isEmpty());
        return Set.of();
    }
}
