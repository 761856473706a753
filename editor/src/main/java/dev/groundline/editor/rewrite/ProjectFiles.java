package dev.groundline.editor.rewrite;

import dev.groundline.editor.document.DiskCache;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The documents round an open scene, with every tab's unsaved work in place of the disk's. It is taken on the JavaFX
 * thread, and may then be read on any one thread.
 */
public final class ProjectFiles {
    /** How many files and folders to look at for a list that only informs, and is made often. */
    public static final int GLANCE = 20_000;

    /** How many to look at before an edit. It bounds the wait where a scene lies in a folder such as the user's home. */
    private static final int SEARCH = 250_000;

    private static final int MOST_NAMED = 4;

    private final FilePath home;
    private final DiskCache disk;
    private final int mostEntries;
    private final Map<FilePath, Document> unsaved = new HashMap<>();
    private final Map<FilePath, Set<FilePath>> links = new HashMap<>();
    private final Set<FilePath> unreadable = new HashSet<>();
    private @Nullable Path unfinished;

    public ProjectFiles(Workspace workspace, SceneDocument document) {
        this(workspace, document, SEARCH);
    }

    public ProjectFiles(Workspace workspace, SceneDocument document, int mostEntries) {
        this.mostEntries = mostEntries;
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
        ProjectFolder.Listing listing = ProjectFolder.documentsIn(root, home, mostEntries);
        unfinished = listing.whole() ? null : root;
        unread.addAll(listing.documents());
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

    /** Says which files {@link #all} may have missed a use of some names in. Empty where it can have missed none. */
    public Optional<String> doubtAbout(Collection<String> names) {
        List<String> doubts = new ArrayList<>();
        List<FilePath> suspects = unreadable.stream()
                .filter(file -> {
                    String text = textOf(file);
                    return names.stream().anyMatch(name -> text.contains(name + '"'));
                })
                .toList();
        String name =
                names.size() == 1 ? "the name " + Words.quote(names.iterator().next()) : "the same names";
        if (!suspects.isEmpty()) {
            doubts.add(describe(suspects) + " cannot be read, and may still use " + name + ".");
        }
        if (unfinished != null) {
            doubts.add(unfinished + " is too large to search whole, so files far from this scene may still use " + name
                    + ".");
        }
        return doubts.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", doubts));
    }

    private static String textOf(FilePath file) {
        try {
            return new String(FileSource.DISK.read(file), StandardCharsets.UTF_8);
        } catch (IOException missing) {
            return "";
        }
    }
}
