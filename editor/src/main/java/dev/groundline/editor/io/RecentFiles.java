package dev.groundline.editor.io;

import dev.groundline.editor.workspace.Settings;
import dev.groundline.scene.FilePath;
import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;

/** The scenes that were opened last, newest first. */
public final class RecentFiles {
    private static final int MOST = 10;

    private final StringProperty lines;

    RecentFiles(Settings settings) {
        lines = settings.text("recent", "");
    }

    /** Those that still exist. */
    public List<FilePath> list() {
        return lines.get()
                .lines()
                .map(FilePath::new)
                .filter(file -> new File(file.value()).isFile())
                .toList();
    }

    public void onChange(Runnable listener) {
        lines.addListener((property, before, after) -> listener.run());
    }

    public void clear() {
        lines.set("");
    }

    void add(FilePath file) {
        lines.set(Stream.concat(Stream.of(file.value()), lines.get().lines())
                .distinct()
                .limit(MOST)
                .collect(Collectors.joining("\n")));
    }
}
