package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.tiles.LayerEdits;
import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.editor.project.InspectedParts;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.tools.tiles.TileTarget;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import java.util.List;
import java.util.function.UnaryOperator;

/** What can be done to the layers of the level or the tile plane that is painted on. */
record LayersModel(Project project, TileTarget target) {
    /** Paints on this layer from now on. Its keys are in the inspector. */
    void choose(TileLayer layer) {
        target.state().layer().set(layer.id());
        project.inspectedProperty().set(layer.equals(TileStack.LETTERS) ? null : partsOf(layer));
    }

    void inspect(TileLayer layer) {
        project.inspect(partsOf(layer));
    }

    /** The first layer is the ground. */
    void add(TileLayer.Place place) {
        String wish =
                switch (place) {
                    case UNDER -> target.stack().layers().isEmpty() ? "ground" : "details";
                    case SORTED -> "things";
                    case OVER -> "roofs";
                };
        TileLayer layer = target.fresh(wish, place);
        edit("Add layer " + layer.id(), stack -> stack.with(layer));
        choose(layer);
    }

    void toggle(TileLayer layer) {
        edit(
                (layer.visible() ? "Hide " : "Show ") + layer.id(),
                stack -> stack.with(layer.withVisible(!layer.visible())));
    }

    void place(TileLayer layer, TileLayer.Place place) {
        edit("Change the place of " + layer.id(), stack -> LayerEdits.place(stack, layer, place, target.grid()));
    }

    void move(TileLayer layer, TileLayer beside, boolean above) {
        edit("Reorder " + layer.id(), stack -> LayerEdits.move(stack, layer, beside, above, target.grid()));
    }

    void remove(TileLayer layer) {
        edit("Remove layer " + nameOf(layer), stack -> stack.without(layer.id()));
    }

    void rename(TileLayer layer) {
        NamePrompt.name(project.workspace().dialogs(), "Rename Layer", layer.id(), to -> {
            if (!to.equals(layer.id()) && target.stack().find(to).isPresent()) {
                throw new InvalidInputException("Give a name that no other layer has.");
            }
            edit(
                    "Rename " + layer.id(),
                    stack -> stack.changeLayers(each -> each.id().equals(layer.id()) ? each.withId(to) : each));
            if (layer.id().equals(target.state().layer().get())) {
                target.state().layer().set(to);
            }
        });
    }

    static String nameOf(TileLayer layer) {
        return layer.equals(TileStack.LETTERS) ? "letters" : layer.id();
    }

    private InspectedParts partsOf(TileLayer layer) {
        ItemRef owner = target.owner();
        String pointer =
                "/" + owner.kind().key() + "/" + owner.indexIn(target.document().scene()) + "/layers/"
                        + target.stack().indexOf(layer.id());
        return new InspectedParts(target.document().file(), Scene.class, List.of(pointer));
    }

    /** The inspector names a layer by its index, which the edit may change. */
    private void edit(String label, UnaryOperator<TileStack> change) {
        project.inspectedProperty().set(null);
        target.document().apply(label, scene -> change.apply(target.stack()).putIn(scene, target.owner()));
    }
}
