package dev.groundline.editor.panels.character;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.panels.character.CharacterModel.VariantState;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.pipeline.variant.Placeholders;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;

/** The list of a character's art that is still to be drawn: states with no art, and generated placeholders. */
final class MissingArtList {
    private final Workspace workspace;
    private final Button button;
    private final Consumer<VariantState> pick;
    private final Runnable changed;
    private final List<PickerOption> undrawn = new ArrayList<>();
    private Set<FilePath> placeholders = Set.of();

    /** The images that were last looked at. Telling a placeholder means reading its file. */
    private List<FilePath> examined = List.of();

    /** {@code changed} runs when the placeholders have been looked for. */
    MissingArtList(Workspace workspace, Button button, Consumer<VariantState> pick, Runnable changed) {
        this.workspace = workspace;
        this.button = button;
        this.pick = pick;
        this.changed = changed;
        button.setOnAction(event -> SearchPicker.open(button, "Search the art to draw", undrawn, typed -> null));
        workspace.diskChanges().listen(files -> {
            examined = List.of();
            changed.run();
        });
    }

    /** Brings the list up to date, and gives the located files that are placeholders. */
    Set<FilePath> show(@Nullable CharacterModel model) {
        undrawn.clear();
        if (model != null) {
            examine(model);
            for (VariantState cell : model.cells()) {
                FilePath image = model.image(cell);
                if (image == null || placeholders.contains(image)) {
                    String file = image == null
                            ? "no art"
                            : image.relativeTo(model.file()).value();
                    undrawn.add(new PickerOption(cell.title(), file, () -> null, () -> pick.accept(cell)));
                }
            }
        }
        button.setText(undrawn.size() + " to draw");
        Widgets.reveal(button, !undrawn.isEmpty());
        return placeholders;
    }

    private void examine(CharacterModel model) {
        List<FilePath> images = model.cells().stream()
                .map(model::image)
                .filter(Objects::nonNull)
                .toList();
        if (!images.equals(examined)) {
            examined = images;
            workspace.jobs().quietly(() -> Placeholders.in(model.spec(), model.file()), found -> {
                if (images.equals(examined)) {
                    placeholders =
                            found.stream().map(Placeholders.Undrawn::image).collect(Collectors.toSet());
                    changed.run();
                }
            });
        }
    }
}
