package dev.groundline.editor.storymap;

import dev.groundline.editor.project.GameFiles;
import dev.groundline.editor.project.SceneThumbnail;
import dev.groundline.editor.workspace.DaemonThreads;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.solve.Solution;
import dev.groundline.solve.StoryScripts;
import dev.groundline.solve.StorySolver;
import dev.groundline.world.Assets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** Reads, pictures and solves the story of the scene in front, unsaved edits included, off the JavaFX thread. */
final class StorySearch {
    private final Workspace workspace;
    private final Runnable onChange;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("story"));
    private final Map<FilePath, ObjectProperty<@Nullable Image>> pictures = new HashMap<>();
    private final List<Future<?>> running = new ArrayList<>();

    /** Counts the searches, so that what an earlier one hands back late is dropped. */
    private int round;

    private @Nullable StoryOutline outline;
    private @Nullable Solution solution;
    private @Nullable String failure;

    StorySearch(Workspace workspace, Runnable onChange) {
        this.workspace = workspace;
        this.onChange = onChange;
    }

    @Nullable
    StoryOutline outline() {
        return outline;
    }

    @Nullable
    Solution solution() {
        return solution;
    }

    /** What is wrong with the story's files, where that stopped the search. */
    @Nullable
    String failure() {
        return failure;
    }

    /** It holds null until the scene has been drawn. */
    ObjectProperty<@Nullable Image> pictureOf(FilePath scene) {
        return pictures.computeIfAbsent(scene, absent -> new SimpleObjectProperty<>());
    }

    void start() {
        stop();
        outline = null;
        solution = null;
        failure = null;
        onChange.run();
        workspace.active().ifPresent(document -> {
            ProjectFiles files = workspace.project().glanceAround(document);
            Assets assets = workspace.project().assetsAround(document);
            inBackground(
                    () -> StoryOutline.of(new StoryScripts(GameFiles.startOf(files), assets.documents())), read -> {
                        outline = read;
                        onChange.run();
                        inBackground(
                                () -> StorySolver.solve(read.files().start(), assets, StorySolver.USUAL_TIME),
                                found -> {
                                    solution = found;
                                    onChange.run();
                                });
                        drawPictures(read.files().scenes().keySet().iterator(), assets);
                    });
        });
    }

    void stop() {
        round++;
        running.forEach(work -> work.cancel(true));
        running.clear();
    }

    private void drawPictures(Iterator<FilePath> scenes, Assets assets) {
        if (scenes.hasNext()) {
            FilePath scene = scenes.next();
            inBackground(
                    () -> SceneThumbnail.of(scene, assets, 2 * SceneCards.WIDTH, 2 * SceneCards.PICTURE_HEIGHT),
                    drawn -> {
                        pictureOf(scene).set(drawn.map(SceneThumbnail::image).orElse(null));
                        drawPictures(scenes, assets);
                    });
        }
    }

    private <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        int started = round;
        Consumer<Runnable> handBack = result -> Platform.runLater(() -> {
            if (round == started) {
                result.run();
            }
        });
        running.add(threads.submit(() -> {
            try {
                T result = work.get();
                handBack.accept(() -> then.accept(result));
            } catch (RuntimeException | OutOfMemoryError e) {
                handBack.accept(() -> {
                    failure = ErrorMessages.explain(e);
                    onChange.run();
                });
            }
        }));
    }
}
