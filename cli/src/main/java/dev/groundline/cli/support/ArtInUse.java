package dev.groundline.cli.support;

import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** The PNG files that have been read as art. A scene is often named after its painting, and so is a picture of it. */
public final class ArtInUse {
    private final Set<Path> files;

    /** Takes what the assets have read so far. */
    public ArtInUse(Assets assets) {
        files = assets.filesRead().stream()
                .filter(file -> file.hasEnding(".png"))
                .map(FilePath::toPath)
                .filter(Files::exists)
                .map(ArtInUse::realPath)
                .collect(Collectors.toSet());
    }

    public boolean includes(Path picture) {
        return Files.exists(picture) && files.contains(realPath(picture));
    }

    /** Ends the command if writing the pictures that an option names would replace any of it. */
    public void protectFrom(String option, Collection<Path> pictures) {
        for (Path picture : pictures) {
            if (includes(picture)) {
                throw new CommandFailure(Words.quote(picture) + " is art that a scene uses, and was left alone. Give "
                        + option + " another place.");
            }
        }
    }

    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
