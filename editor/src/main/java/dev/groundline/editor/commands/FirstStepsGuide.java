package dev.groundline.editor.commands;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Scene;
import java.util.Arrays;

/** Leads a new scene to its first walk, one step at a time, until the user previews it or dismisses the advice. */
public final class FirstStepsGuide {
    private static final String TOPIC = "first-steps";

    private final Workspace workspace;

    private FirstStepsGuide(Workspace workspace) {
        this.workspace = workspace;
    }

    public static void addTo(Workspace workspace) {
        FirstStepsGuide steps = new FirstStepsGuide(workspace);
        workspace.onEachDocument(steps::follow, closed -> {});
        workspace.tools().previewing().addListener((property, before, previewing) -> workspace
                .active()
                .ifPresent(document -> workspace.notices().withdraw(document, TOPIC)));
    }

    private void follow(SceneDocument document) {
        Scene scene = document.scene();
        if (document.isModified()
                && scene.planes().size() <= 1
                && scene.props().isEmpty()
                && scene.actors().isEmpty()) {
            advise(document);
            document.committedProperty().addListener((property, before, after) -> {
                if (workspace.notices().has(document, TOPIC)) {
                    advise(document);
                }
            });
        }
    }

    private void advise(SceneDocument document) {
        Scene scene = document.committed().scene();
        // Tiles are both the picture and the ground.
        boolean tiled =
                scene.levels().stream().anyMatch(level -> TileStack.of(level).isPainted());
        if (scene.planes().isEmpty() && !tiled && scene.tileset() != null) {
            say(document, "Choose a tile or a terrain in the Tiles panel, and fill the ground with it.", "tool.fill");
        } else if (scene.planes().isEmpty() && !tiled) {
            say(
                    document,
                    "Start with a backdrop, or with tiles.",
                    "add.plane.landscape",
                    "add.plane.image",
                    "tool.brush");
        } else if (scene.actors().isEmpty()) {
            say(document, "First, add someone to walk about.", "add.actor.demo", "add.actor");
        } else if (scene.walk().isEmpty() && !tiled) {
            say(document, "Next, mark the ground: click its corners, then press Enter.", "tool.area");
        } else if (scene.props().isEmpty() && !tiled) {
            say(
                    document,
                    "Now drag a box round something to walk behind, or add a picture of it.",
                    "tool.cutOut",
                    "add.prop");
        } else {
            say(document, "That is a scene. Preview it, and click to walk.", "play.preview");
        }
    }

    private void say(SceneDocument document, String text, String... commands) {
        Notices.Offer[] offers = Arrays.stream(commands)
                .map(workspace.commands()::get)
                .map(command -> new Notices.Offer(command.label(), () -> {
                    advise(document);
                    workspace.commands().run("window.canvas");
                    command.run();
                }))
                .toArray(Notices.Offer[]::new);
        workspace.notices().inform(document, TOPIC, text, offers);
    }
}
