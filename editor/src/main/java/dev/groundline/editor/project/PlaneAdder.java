package dev.groundline.editor.project;

import dev.groundline.art.Sprites;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.PlaneArt;
import dev.groundline.editor.document.edit.PlaneOrder;
import dev.groundline.editor.document.edit.PlaneStack;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;

/** Adds several located pictures as a stack of planes, in one step, and offers to mend what was guessed. */
public record PlaneAdder(Workspace workspace, SceneDocument document) {
    private static final String TOPIC = "plane-stack";

    public void add(List<FilePath> files) {
        read(files, pictures -> stack(pictures, List.of()));
    }

    /** Leaves pictures that do not look like a landscape to {@code asProps}. */
    public void addOr(List<FilePath> files, Runnable asProps) {
        read(files, pictures -> {
            if (PlaneStack.suits(pictures, document.committed().scene())) {
                stack(pictures, List.of(instead("Add as Props Instead", asProps)));
            } else {
                asProps.run();
            }
        });
    }

    private void read(List<FilePath> files, Consumer<List<PlaneArt>> then) {
        Sprites sprites = document.assets().sprites();
        workspace
                .jobs()
                .start(
                        "Adding " + files.size() + " pictures",
                        progress -> PlaneOrder.of(PlaneArt.read(files, sprites)),
                        then);
    }

    private void stack(List<PlaneArt> pictures, List<Notices.Offer> others) {
        document.apply("Add " + pictures.size() + " planes", scene -> PlaneStack.add(scene, document.file(), pictures));
        document.select(Selection.NONE);

        List<PlaneArt> reversed = new ArrayList<>(pictures);
        Collections.reverse(reversed);
        List<Notices.Offer> offers = new ArrayList<>(others);
        offers.add(0, instead("Reverse Their Order", () -> stack(reversed, others)));
        String text = "Added " + pictures.size() + " planes, with "
                + pictures.get(0).file().fileName() + " at the back. K sweeps the camera.";
        workspace.notices().inform(document, TOPIC, text, offers.toArray(Notices.Offer[]::new));
        // Each offer undoes the last step, so they stand only while that is this one.
        document.committedProperty().addListener(new ChangeListener<SceneDraft>() {
            @Override
            public void changed(ObservableValue<? extends SceneDraft> property, SceneDraft was, SceneDraft now) {
                property.removeListener(this);
                workspace.notices().withdraw(document, TOPIC);
            }
        });
    }

    private Notices.Offer instead(String label, Runnable other) {
        return new Notices.Offer(label, () -> {
            document.undo();
            other.run();
        });
    }
}
