package dev.groundline.editor.panels.character;

import dev.groundline.editor.document.edit.CharacterEdits;
import dev.groundline.editor.project.Dependants;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.rename.StateName;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.function.BiPredicate;

/** Removes a state or a variant, and asks first where another scene would break. */
record CharacterPartRemoval(CharacterModel model) {
    void state(String name) {
        CharacterSpec rest = CharacterEdits.removeState(model.spec(), name);
        // A scene that asks for a plain name is served by any direction of it.
        List<StateName> lost = StateName.playable(model.spec()).stream()
                .filter(each -> !StateName.playable(rest).contains(each))
                .map(each -> new StateName(model.file(), each))
                .toList();
        remove(name, rest, (file, scene) -> lost.stream().anyMatch(each -> each.isUsedIn(file, scene)));
    }

    void variant(String id) {
        CharacterSpec rest = CharacterEdits.removeVariant(model.spec(), id);
        // A character with one variant ignores bands.
        remove(
                id,
                rest,
                (file, scene) -> rest.variants().size() > 1
                        && scene.bands().stream()
                                .anyMatch(band -> band.variant().equals(id))
                        && scene.actors().stream()
                                .anyMatch(actor -> actor.character().from(file).equals(model.file())));
    }

    private void remove(String name, CharacterSpec rest, BiPredicate<FilePath, Scene> needs) {
        Workspace workspace = model.project().workspace();
        if (new Dependants(List.of(name), List.of(model.file()), needs)
                .allowRemoving(Words.quote(name), workspace.project().around(model.document()), workspace.dialogs())) {
            model.apply("Remove " + name, rest);
        }
    }
}
