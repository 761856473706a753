package dev.groundline.editor.rewrite;

import dev.groundline.editor.document.DiskCache;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The documents round an open scene, with every tab's unsaved work in place of the disk's. It is taken on the JavaFX
 * thread, and may then be read on any one thread.
 */
public final class ProjectFiles {
    private static final int MOST_NAMED = 4;

    private final FilePath home;
    private final DiskCache disk;
    private final Map<FilePath, Document> unsaved = new HashMap<>();
    private final Map<FilePath, Set<FilePath>> links = new HashMap<>();
    private final Set<FilePath> unreadable = new HashSet<>();

    public ProjectFiles(Workspace workspace, SceneDocument document) {
        home = document.file();
        disk = workspace.diskCache();
        workspace.documents().forEach(tab -> unsaved.putAll(tab.linkedFiles().unsaved()));
        unsaved.putAll(document.linkedFiles().unsaved());
        workspace
                .documents()
                .forEach(tab -> unsaved.put(tab.file(), tab.committed().scene()));
    }

    /** The located scene that the project is seen from. */
    public FilePath home() {
        return home;
    }

    /** The open scenes and the files with unsaved edits, by located path. */
    public Map<FilePath, Document> inMemory() {
        return Collections.unmodifiableMap(unsaved);
    }

    public Optional<Document> read(FilePath file) {
        return Optional.ofNullable(unsaved.get(file)).or(() -> disk.read(file));
    }

    /**
     * Every document in the project's folder, and every one that those name, by located path.
     *
     * @param shared located files that the folder must be wide enough to hold
     */
    public Map<FilePath, Document> all(Collection<FilePath> shared) {
        Path root = ProjectFolder.rootOf(
                home, Stream.concat(shared.stream(), linksOf(home).stream()).toList());
        Deque<FilePath> unread = new ArrayDeque<>(unsaved.keySet());
        unread.addAll(ProjectFolder.documentsIn(root, home));
        Map<FilePath, Document> all = new HashMap<>();
        Set<FilePath> seen = new HashSet<>();
        while (!unread.isEmpty()) {
            FilePath file = unread.remove();
            if (seen.add(file)) {
                read(file).ifPresentOrElse(content -> all.put(file, content), () -> unreadable.add(file));
                unread.addAll(linksOf(file));
            }
        }
        return all;
    }

    /** The other scenes of the project that pass a test, which is given each one's located path too. */
    public List<FilePath> otherScenes(Collection<FilePath> shared, BiPredicate<FilePath, Scene> test) {
        return all(shared).entrySet().stream()
                .filter(file -> !file.getKey().equals(home)
                        && file.getValue() instanceof Scene scene
                        && test.test(file.getKey(), scene))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Names a few files for a message, or counts many. */
    public static String describe(List<FilePath> files) {
        return files.size() > MOST_NAMED
                ? Words.count(files.size(), "file")
                : files.stream().map(FilePath::fileName).sorted().collect(Collectors.joining(", "));
    }

    /** The located documents that a file names. */
    public Set<FilePath> linksOf(FilePath file) {
        return links.computeIfAbsent(file, same -> namedBy(file).stream()
                .filter(named -> FileKind.of(named).isPresent())
                .collect(Collectors.toSet()));
    }

    /** The located files of any kind that a file names. */
    public Set<FilePath> namedBy(FilePath file) {
        Document content = unsaved.get(file);
        return content == null ? disk.namedBy(file) : DiskCache.namedBy(content, file);
    }

    /** The files that {@link #all} could not read, and whose text has a name in it. */
    public List<FilePath> unreadableWith(String name) {
        return unreadable.stream()
                .filter(file -> textOf(file).contains(name + '"'))
                .toList();
    }

    private static String textOf(FilePath file) {
        try {
            return new String(FileSource.DISK.read(file), StandardCharsets.UTF_8);
        } catch (IOException missing) {
            return "";
        }
    }
}
