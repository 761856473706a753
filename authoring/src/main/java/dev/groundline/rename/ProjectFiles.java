package dev.groundline.rename;

import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.project.ProjectGraph;
import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The documents round a scene, with unsaved work in place of the disk's. Use it on one thread at a time. */
public final class ProjectFiles {
    /** How many files and folders to look at for a list that only informs, and is made often. */
    public static final int GLANCE = 20_000;

    /** How many to look at before an edit. It bounds the wait where a scene lies in a folder such as the user's home. */
    public static final int SEARCH = 250_000;

    private static final int MOST_NAMED = 4;

    private final FilePath home;
    private final Map<FilePath, Document> unsaved;
    private final Stored disk;
    private final List<FilePath> known;
    private final int mostEntries;
    private final Map<FilePath, Set<FilePath>> links = new HashMap<>();
    private final Set<FilePath> unreadable = new HashSet<>();
    private @Nullable Path unfinished;
    private Path searched;

    /** The documents on disk, by located path. */
    public interface Stored {
        /** Empty where a file is missing, is of no known kind, or cannot be edited without loss. */
        Optional<Document> read(FilePath file);

        /** The located files that a file names. */
        default Set<FilePath> namedBy(FilePath file) {
            return read(file)
                    .map(content -> ProjectFiles.namedBy(content, file))
                    .orElse(Set.of());
        }
    }

    /**
     * All paths are located.
     *
     * @param known scenes anywhere on the disk, which may or may not belong to this project
     * @param mostEntries {@link #GLANCE} or {@link #SEARCH}. A glance stays within the project's folder
     */
    public ProjectFiles(
            FilePath home, Map<FilePath, Document> unsaved, Stored disk, List<FilePath> known, int mostEntries) {
        this.home = home;
        this.unsaved = unsaved;
        this.disk = disk;
        this.known = known;
        this.mostEntries = mostEntries;
        searched = home.toPath().resolveSibling("");
    }

    /** The located files that a document names, given where it lies. */
    public static Set<FilePath> namedBy(Document content, FilePath located) {
        Set<String> paths = new HashSet<>();
        References.forEach(content, named -> {
            if (named.isFile()) {
                paths.add(named.text());
            }
        });
        return paths.stream().map(path -> new FilePath(path).from(located)).collect(Collectors.toUnmodifiableSet());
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
     * Every document in the project's folder, every one nearby or known that names one of those, and every one that any
     * of them names, by located path.
     *
     * @param shared located files that the folder must be wide enough to hold
     */
    public Map<FilePath, Document> all(Collection<FilePath> shared) {
        Path root = ProjectFolder.rootOf(
                home, Stream.concat(shared.stream(), linksOf(home).stream()).toList());
        ProjectFolder.Listing inside =
                ProjectFolder.documentsIn(root, home.toPath().resolveSibling(""), Set.of(), mostEntries);
        unfinished = inside.whole() ? null : root;
        searched = root;
        Set<FilePath> outside = mostEntries > GLANCE ? documentsOutside(root) : Set.of();
        Set<FilePath> found = new HashSet<>();
        List<FilePath> more = Stream.concat(unsaved.keySet().stream(), inside.documents().stream())
                .toList();
        while (found.addAll(new ProjectGraph(more, this::linksOf).files())) {
            more = outside.stream()
                    .filter(other -> !found.contains(other) && namesAny(other, found))
                    .toList();
        }
        Map<FilePath, Document> all = new HashMap<>();
        found.forEach(
                file -> read(file).ifPresentOrElse(content -> all.put(file, content), () -> unreadable.add(file)));
        return all;
    }

    /** The widest folder that {@link #all} last looked through. */
    public Path searched() {
        return searched;
    }

    private Set<FilePath> documentsOutside(Path root) {
        Path wider = ProjectFolder.surroundingsOf(root);
        // A repository says where its project ends. Any other root is a guess, so a search that falls short is a doubt.
        boolean isGuessed = !ProjectFolder.isRepository(root);
        ProjectFolder.Listing nearby =
                ProjectFolder.documentsIn(wider, root, Set.of(root), isGuessed ? mostEntries : GLANCE);
        searched = nearby.whole() ? wider : root;
        unfinished = isGuessed && !nearby.whole() ? wider : unfinished;
        return Stream.concat(nearby.documents().stream(), known.stream()).collect(Collectors.toSet());
    }

    /** A file that cannot be read is judged by its text. */
    private boolean namesAny(FilePath file, Set<FilePath> others) {
        if (read(file).isPresent()) {
            return linksOf(file).stream().anyMatch(others::contains);
        }
        String text = textOf(file);
        return others.stream()
                .anyMatch(other -> text.contains(other.relativeTo(file).value()));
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
        return content == null ? disk.namedBy(file) : namedBy(content, file);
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
