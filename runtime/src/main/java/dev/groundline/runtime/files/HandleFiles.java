package dev.groundline.runtime.files;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The model's files, found from one {@link FileHandle} of any kind: on a disk, in a jar, or in a game's own archive. */
public final class HandleFiles implements FileSource {
    private final FileHandle handle;
    private final FilePath first;

    public HandleFiles(FileHandle handle) {
        this.handle = handle;
        // The model takes only absolute paths, so a relative one is taken to start at a root.
        first = new FilePath(handle.path()).from(new FilePath("/"));
    }

    /** The located path that stands for the handle. */
    public FilePath first() {
        return first;
    }

    /** The backend's own handle for a located path. */
    public FileHandle handleOf(FilePath file) {
        return file.equals(first) ? handle : follow(file.relativeTo(first).value());
    }

    @Override
    public byte[] read(FilePath file) throws IOException {
        FileHandle found = handleOf(file);
        if (FileRun.isRun(file)) {
            return new FileRun(file).listing(namesIn(found.parent()));
        }
        if (!found.exists()) {
            throw new NoSuchFileException(found.path());
        }
        try {
            return found.readBytes();
        } catch (GdxRuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static List<String> namesIn(FileHandle folder) throws IOException {
        try {
            return Stream.of(folder.list()).map(FileHandle::name).toList();
        } catch (GdxRuntimeException e) {
            throw new IOException("its folder cannot be listed. `groundline export --assets` makes a sheet of it", e);
        }
    }

    /** A jar does not understand {@code ..}, so it is used only to climb past the start of the handle's own path. */
    private FileHandle follow(String path) {
        FileHandle folder = handle.parent();
        String rest = path;
        while (rest.startsWith("../") && !Set.of("", ".", "..").contains(folder.name())) {
            folder = folder.parent();
            rest = rest.substring("../".length());
        }
        return folder.child(rest);
    }
}
