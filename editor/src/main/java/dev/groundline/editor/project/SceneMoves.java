package dev.groundline.editor.project;

import dev.groundline.editor.document.OpenProject;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.edit.PointMoves;
import dev.groundline.editor.document.tiles.SceneGrowth;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.Status;
import dev.groundline.format.Words;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Rewrite;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import dev.groundline.world.Assets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes the steps that move all that is in a scene, together with the points that other files hold of it. */
public record SceneMoves(OpenProject project, Dialogs dialogs, Status status) {
    /** Ends a gesture as a step that also makes room at the scene's left and top. False where the user gives up waiting. */
    public boolean grow(SceneDocument document, String label, Point shift) {
        Tileset tileset = document.world().tiles().palette().tileset();
        Optional<Rewrite> others = prepare(document, new PointMoves(Map.of(document.file(), shift::plus)));
        others.ifPresent(rewrite -> {
            // The scene is part of the rewrite, so that any other copy of it goes on agreeing with the other files.
            Set<FilePath> files = new HashSet<>(rewrite.files());
            files.add(document.file());
            Rewrite whole = new Rewrite(
                    files,
                    (file, content) -> file.equals(document.file())
                            ? SceneGrowth.shifted((Scene) content, tileset, shift)
                            : rewrite.change().apply(file, content),
                    rewrite.results());
            List<FilePath> changed =
                    project
                            .apply(
                                    label,
                                    whole,
                                    Map.of(document, document.committed().withScene(document.scene())))
                            .stream()
                            .filter(file -> !file.equals(document.file()))
                            .toList();
            document.history().noteShift(shift);
            status.say("The scene has grown, and all in it has moved by " + Words.number(shift.x()) + ", "
                    + Words.number(shift.y())
                    + (changed.isEmpty() ? "" : ". So have its points in " + ProjectFiles.describe(changed)));
        });
        return others.isPresent();
    }

    /** Makes one step of some drafts, in which the scenes have moved already. False where the user gives up waiting. */
    public boolean apply(
            SceneDocument document, String label, Map<SceneDocument, SceneDraft> drafts, PointMoves moves) {
        Optional<Rewrite> others = prepare(document, moves);
        others.map(rewrite -> List.copyOf(project.apply(label, rewrite, drafts)))
                .filter(changed -> !changed.isEmpty())
                .ifPresent(changed -> status.say("Also moved the points in " + ProjectFiles.describe(changed)));
        return others.isPresent();
    }

    private Optional<Rewrite> prepare(SceneDocument document, PointMoves moves) {
        ProjectFiles files = project.around(document);
        Assets assets = project.assetsAround(document);
        return dialogs.waitFor("Moving the points in other files", () -> moves.inOtherFiles(files, assets)
                .preparedFor(files));
    }
}
