package dev.groundline.pipeline.importing;

import dev.groundline.disk.SafeFiles;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an import made. Nothing has been written yet.
 *
 * @param added the ids of the new planes and props
 * @param warnings what was lost or cannot be shown, each naming its layer or object
 * @param decisions what parts of a map were taken as walls, exits and foreground, one sentence for each
 * @param sidecars further files that the scene names, by located path; each is named after its content
 * @param firstCell the column and row of a map that the scene's cells start at
 */
public record Imported(
        Scene scene,
        List<String> added,
        List<String> warnings,
        List<String> decisions,
        Map<FilePath, byte[]> sidecars,
        CellIndex firstCell) {
    private static final Size LARGEST_WHOLE_VIEW = new Size(1920, 1080);
    private static final Size SCROLLING_VIEW = new Size(1280, 720);

    public Imported(
            Scene scene,
            List<String> added,
            List<String> warnings,
            List<String> decisions,
            Map<FilePath, byte[]> sidecars) {
        this(scene, added, warnings, decisions, sidecars, new CellIndex(0, 0));
    }

    /** An empty scene of a document's size. It scrolls where it would not fit on a common screen. */
    public static Scene blankScene(Size size) {
        if (size.width() <= LARGEST_WHOLE_VIEW.width() && size.height() <= LARGEST_WHOLE_VIEW.height()) {
            return Scene.DEFAULT.withView(size).withSize(size);
        }
        Size view = new Size(
                Math.min(size.width(), SCROLLING_VIEW.width()), Math.min(size.height(), SCROLLING_VIEW.height()));
        return Scene.DEFAULT.withView(view).withSize(size);
    }

    /** Writes the sidecars alone, for a caller that holds the scene as unsaved work. */
    public void saveSidecars() throws IOException {
        for (Map.Entry<FilePath, byte[]> sidecar : sidecars.entrySet()) {
            if (!Files.exists(sidecar.getKey().toPath())) {
                SafeFiles.write(sidecar.getKey().toPath(), sidecar.getValue());
            }
        }
    }

    /** The scene in a located file, or null where there is no file. */
    public static @Nullable Scene sceneAt(FilePath sceneFile) {
        return Files.exists(sceneFile.toPath())
                ? DocumentReader.read(sceneFile, FileSource.DISK, Scene.class).orThrow()
                : null;
    }

    /** As {@link #save}, but a file that holds this scene already is left as it was typed. */
    public void saveOver(@Nullable Scene existing, FilePath sceneFile) throws IOException {
        if (scene.equals(existing)) {
            saveSidecars();
        } else {
            save(sceneFile);
        }
    }

    /** Writes the scene and its sidecars. */
    public void save(FilePath sceneFile) throws IOException {
        saveSidecars();
        SafeFiles.write(sceneFile.toPath(), DocumentWriter.write(scene));
    }
}
