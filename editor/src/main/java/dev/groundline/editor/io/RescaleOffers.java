package dev.groundline.editor.io;

import dev.groundline.editor.document.ArtSource;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.edit.PointMoves;
import dev.groundline.editor.project.SceneMoves;
import dev.groundline.editor.workspace.MaskFiles;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Offers one undoable rescale for all the pictures of a scene that have come back from the painter at a new size. */
final class RescaleOffers {
    private static final String TOPIC = "rescale";

    private final Workspace workspace;
    private final Notices notices;
    private final MaskFiles masks;
    private final Map<SceneDocument, Map<FilePath, ArtSource.Resize>> pending = new WeakHashMap<>();

    RescaleOffers(Workspace workspace) {
        this.workspace = workspace;
        masks = workspace.masks();
        notices = workspace.notices();
    }

    /** Adds to the scene's standing offer. A picture that is back at its first size drops out of it. */
    void offer(SceneDocument document, Map<FilePath, ArtSource.Resize> resized) {
        if (resized.isEmpty()) {
            return;
        }
        Map<FilePath, ArtSource.Resize> all =
                new HashMap<>(notices.has(document, TOPIC) ? pending.getOrDefault(document, Map.of()) : Map.of());
        resized.forEach((file, resize) ->
                all.merge(file, resize, (first, last) -> new ArtSource.Resize(first.before(), last.after())));
        all.values().removeIf(resize -> resize.before().equals(resize.after()));
        pending.put(document, all);
        notices.withdraw(document, TOPIC);
        if (!all.isEmpty() && !new PictureRefit(document, all, masks).draft().equals(document.committed())) {
            notices.post(document, TOPIC, describe(all), new Notices.Offer("Rescale", () -> rescale(document)));
        }
    }

    /** Other scenes whose offers would scale the same linked file are rescaled too, so that it is scaled only once. */
    private void rescale(SceneDocument document) {
        Map<SceneDocument, SceneDraft> drafts = new HashMap<>();
        Map<FilePath, UnaryOperator<Point>> moves = new HashMap<>();
        pending.forEach((tab, resized) -> {
            if (tab.equals(document) || notices.has(tab, TOPIC)) {
                drafts.put(tab, refit(tab, resized, moves));
            }
        });
        if (!addScenesOnTheSameGrid(document, drafts, moves)) {
            return;
        }
        Set<FilePath> shared = changedFiles(document, drafts);
        for (SceneDocument tab : List.copyOf(drafts.keySet())) {
            if (!tab.equals(document) && Collections.disjoint(shared, changedFiles(tab, drafts))) {
                drafts.remove(tab);
                moves.remove(tab.file());
            }
        }
        if (new SceneMoves(workspace.project(), workspace.dialogs(), workspace.status())
                .apply(document, "Rescale to the new art", drafts, new PointMoves(moves))) {
            drafts.keySet().forEach(tab -> notices.withdraw(tab, TOPIC));
        }
    }

    /** Also notes in {@code moves} where the scene's points go. */
    private SceneDraft refit(
            SceneDocument document,
            Map<FilePath, ArtSource.Resize> resized,
            Map<FilePath, UnaryOperator<Point>> moves) {
        PictureRefit refit = new PictureRefit(document, resized, masks);
        moves.put(document.file(), refit.move());
        return refit.draft();
    }

    /** Where the cells of a shared tileset change size, every scene on it must follow. False where the user gives up waiting. */
    private boolean addScenesOnTheSameGrid(
            SceneDocument document, Map<SceneDocument, SceneDraft> drafts, Map<FilePath, UnaryOperator<Point>> moves) {
        FilePath tileset = sharedTilesetOf(document.committed().scene(), document.file());
        if (tileset == null
                || !(drafts.getOrDefault(document, document.committed()).files().get(tileset) instanceof Tileset fitted)
                || fitted.size()
                        .equals(document.world().tiles().palette().tileset().size())) {
            return true;
        }
        Map<FilePath, ArtSource.Resize> resized = pending.getOrDefault(document, Map.of());
        ProjectFiles files = workspace.project().around(document);
        Optional<Map<FilePath, Scene>> found = workspace
                .dialogs()
                .waitFor("Finding the scenes that share these tiles", () -> scenesOn(tileset, files));
        if (found.isEmpty()) {
            return false;
        }
        Map<FilePath, Scene> closed = found.get();
        for (SceneDocument tab : workspace.project().tabsAmong(Set.copyOf(closed.keySet()))) {
            drafts.computeIfAbsent(tab, unoffered -> refit(tab, resized, moves));
            closed.remove(tab.file());
        }
        closed.forEach((file, scene) -> {
            Scene scaled = refit(new SceneDocument(file, scene, new ImageFiles()), resized, moves)
                    .scene();
            drafts.replaceAll((tab, draft) ->
                    tileset.equals(sharedTilesetOf(draft.scene(), tab.file())) ? draft.withFile(file, scaled) : draft);
        });
        if (!closed.isEmpty()) {
            workspace.status().say("Also rescaled " + ProjectFiles.describe(List.copyOf(closed.keySet())));
        }
        return true;
    }

    private static Map<FilePath, Scene> scenesOn(FilePath tileset, ProjectFiles files) {
        Map<FilePath, Scene> scenes = new HashMap<>();
        files.all(List.of(tileset)).forEach((file, content) -> {
            if (content instanceof Scene scene && tileset.equals(sharedTilesetOf(scene, file))) {
                scenes.put(file, scene);
            }
        });
        return scenes;
    }

    private static @Nullable FilePath sharedTilesetOf(Scene scene, FilePath file) {
        return scene.tileset() instanceof TilesetSource.Shared shared
                ? shared.file().from(file)
                : null;
    }

    private static Set<FilePath> changedFiles(SceneDocument document, Map<SceneDocument, SceneDraft> drafts) {
        return drafts.getOrDefault(document, document.committed())
                .filesChangedSince(document.committed())
                .keySet();
    }

    private static String describe(Map<FilePath, ArtSource.Resize> all) {
        Map.Entry<FilePath, ArtSource.Resize> first = all.entrySet().iterator().next();
        String news = all.size() > 1
                ? all.size() + " pictures have changed size."
                : first.getKey().fileName() + " was " + words(first.getValue().before()) + " and is now "
                        + words(first.getValue().after()) + ".";
        return news + " Rescale the lines and shapes that you drew to match?";
    }

    private static String words(Size size) {
        return size.width() + " × " + size.height();
    }
}
