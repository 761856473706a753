package dev.groundline.editor.workspace;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.segment.Matte;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The masks that the editor makes. Each is written at once under a name that comes from its content, and never changes,
 * so a version of a scene is whole wherever it goes: to undo, to recovery or to the game. One that was never saved in a
 * scene is removed once no open scene shows it, and is written again if undo or paste brings it back.
 */
public final class MaskFiles {
    public static final String ENDING = ".mask.png";
    private static final String FOLDER = "masks/";
    private static final int DIGITS = 10;

    private final List<SceneDocument> documents;
    private final Dialogs dialogs;

    /** The content of those that this run made and no saved file has named, by located path. */
    private final Map<FilePath, byte[]> unsaved = new HashMap<>();

    private final Set<FilePath> removed = new HashSet<>();

    MaskFiles(OpenScenes scenes, Dialogs dialogs) {
        this.documents = scenes.documents();
        this.dialogs = dialogs;
        scenes.onEachDocument(opened -> opened.saved().onChange(() -> follow(opened)), closed -> removeUnused());
    }

    /** Saves a mask of a picture beside a located scene, and locates it. Where that fails, the user is told. */
    public Optional<FilePath> write(FilePath scene, Picture picture, Matte matte) {
        byte[] png = matte.png();
        String stem = UniqueNames.safe(UniqueNames.stem(Objects.requireNonNullElse(picture.image(), scene)), "picture");
        String name = FOLDER + stem + "-" + Digest.of(png).substring(0, DIGITS);
        FilePath file = new FilePath(name + ENDING).from(scene);
        for (int copy = 2; Files.exists(file.toPath()); copy++) {
            if (holds(file, png)) {
                return Optional.of(file);
            }
            // Someone has painted over it.
            file = new FilePath(name + "-" + copy + ENDING).from(scene);
        }
        unsaved.put(file, png);
        return restore(file) ? Optional.of(file) : Optional.empty();
    }

    private void follow(SceneDocument document) {
        if (unsaved.isEmpty()) {
            return;
        }
        List<FilePath> wanted = shownIn(document).filter(removed::contains).toList();
        if (!wanted.isEmpty()) {
            wanted.forEach(this::restore);
            document.live().reload(wanted);
        }
        masksOf(document.saved().base(), document.file()).forEach(unsaved::remove);
        // A template may be written at any time, and by any scene.
        document.committed().files().forEach((file, content) -> masksOf(content, file)
                .forEach(unsaved::remove));
        if (!document.isModified()) {
            removeUnused();
        }
    }

    private boolean restore(FilePath file) {
        try {
            SafeFiles.write(file.toPath(), Objects.requireNonNull(unsaved.get(file)));
            if (removed.remove(file)) {
                documents.forEach(document -> document.assets().forget(file));
            }
            return true;
        } catch (IOException e) {
            dialogs.error("The mask could not be saved", ErrorMessages.explain(e));
            return false;
        }
    }

    private void removeUnused() {
        Set<FilePath> shown = documents.stream().flatMap(MaskFiles::shownIn).collect(Collectors.toSet());
        unsaved.forEach((file, png) -> {
            if (!shown.contains(file)
                    && !removed.contains(file)
                    && holds(file, png)
                    && file.toPath().toFile().delete()) {
                removed.add(file);
            }
        });
    }

    private static boolean holds(FilePath file, byte[] png) {
        try {
            return Arrays.equals(png, Files.readAllBytes(file.toPath()));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static Stream<FilePath> shownIn(SceneDocument document) {
        return Stream.concat(
                masksOf(document.committed().scene(), document.file()),
                document.committed().files().entrySet().stream()
                        .flatMap(file -> masksOf(file.getValue(), file.getKey())));
    }

    private static Stream<FilePath> masksOf(Document content, FilePath file) {
        List<Prop> props = content instanceof Scene scene
                ? scene.props()
                : content instanceof PropTemplate template ? List.of(template.prop()) : List.of();
        return props.stream()
                .map(Prop::mask)
                .filter(Objects::nonNull)
                .map(mask -> mask.from(file))
                .distinct();
    }
}
