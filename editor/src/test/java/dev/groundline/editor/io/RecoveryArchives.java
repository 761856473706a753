package dev.groundline.editor.io;

import dev.groundline.scene.Scene;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the unsaved work that an editor has backed up. */
public final class RecoveryArchives {
    private RecoveryArchives() {}

    public static List<Scene> scenesIn(Path settings) {
        File[] archives = settings.resolve("recovery").toFile().listFiles((folder, name) -> name.endsWith(".zip"));
        List<Scene> scenes = new ArrayList<>();
        try {
            for (File archive : Objects.requireNonNullElse(archives, new File[0])) {
                scenes.add(RecoveryCopy.read(archive.toPath()).draft().scene());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return scenes;
    }
}
