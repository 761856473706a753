package dev.groundline.editor.tools.landscape;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.FilePlacement;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Prop;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;

/** The files of the asset browser that the scatter brush scatters. Their art is read in the background, ahead of a stroke. */
final class ScatterFiles {
    private final ToolContext context;
    private List<Object> readFor = List.of();
    private FutureTask<List<Prop>> reading = new FutureTask<>(List::of);

    ScatterFiles(ToolContext context) {
        this.context = context;
    }

    List<FilePath> chosen() {
        return context.workspace().tools().assets().get().stream()
                .filter(file -> FileType.IMAGE.matches(file) || FileType.PROP.matches(file))
                .toList();
    }

    /** Starts reading, unless the files and their art are those that were read last. */
    void readAhead() {
        SceneDocument document = context.document();
        List<FilePath> files = chosen();
        List<Object> wanted = List.of(files, document.assetRevisionProperty().get());
        if (!wanted.equals(readFor)) {
            readFor = wanted;
            reading.cancel(false);
            reading = new FutureTask<>(() -> read(files, document.file(), document.assets()));
            ForkJoinPool.commonPool().execute(reading);
        }
    }

    /** One prop for each file, round the scene's origin. A stroke that comes before they are read waits, and is not lost. */
    List<Prop> props() throws IOException {
        readAhead();
        try {
            return reading.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException(ErrorMessages.explain(Objects.requireNonNullElse(e.getCause(), e)), e);
        }
    }

    private static List<Prop> read(List<FilePath> files, FilePath sceneFile, Assets assets) throws IOException {
        List<Prop> props = new ArrayList<>();
        for (FilePath file : files) {
            props.add(((Prop) FilePlacement.prepare(file, sceneFile, assets)).withId(IdAllocator.stemOf(file)));
        }
        return props;
    }
}
