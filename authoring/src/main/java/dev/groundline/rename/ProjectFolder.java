package dev.groundline.rename;

import dev.groundline.format.FileKind;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a project's files. Nothing declares a project, so its folder is inferred from the scene in hand. */
public final class ProjectFolder {
    private static final Set<String> SCENE_FOLDERS = Set.of("scenes", "levels", "rooms", "maps");
    private static final Set<String> BUILD_FOLDERS = Set.of("target", "build", "node_modules", "AppData");

    /** {@code whole} is false where the search gave up before it had seen all of its root. */
    record Listing(List<FilePath> documents, boolean whole) {}

    private ProjectFolder() {}

    /** Whether a folder's name says that it holds only scenes, with the rest of the project beside it. */
    public static boolean holdsScenes(Path folder) {
        return SCENE_FOLDERS.contains(nameOf(folder).toLowerCase(Locale.ROOT));
    }

    /** Whether a folder is hidden, or holds only what a build or another program has made. */
    public static boolean isIgnored(Path folder) {
        return nameOf(folder).startsWith(".") || BUILD_FOLDERS.contains(nameOf(folder));
    }

    /**
     * The outermost of the scene's repository, the folder of the nearest game file, the parent of a folder of scenes,
     * and the folder that the scene has in common with the located files that it shares.
     */
    static Path rootOf(FilePath scene, Collection<FilePath> shared) {
        List<Path> outward = Stream.iterate(scene.toPath().getParent(), Objects::nonNull, Path::getParent)
                .toList();
        int steps = Math.max(
                firstIndex(outward, ProjectFolder::isRepository),
                firstIndex(
                        outward,
                        folder -> entriesOf(folder).stream().map(FilePath::of).anyMatch(FileKind.GAME::names)));
        steps = Math.max(steps, holdsScenes(outward.get(0)) ? 1 : 0);
        for (FilePath file : shared) {
            steps = Math.max(steps, firstIndex(outward, folder -> file.value().startsWith(FilePath.of(folder) + "/")));
        }
        return outward.get(Math.min(steps, outward.size() - 1));
    }

    /**
     * The widest folder round a root in which its user may keep work: their home, or else a folder near the top of the
     * disk. On macOS it stops short of the home, whose other folders may not be read without asking leave.
     */
    static Path surroundingsOf(Path root) {
        Path home = Path.of(System.getProperty("user.home"));
        OperatingSystem system = OperatingSystem.current();
        int shallowest = system == OperatingSystem.WINDOWS ? 1 : 2;
        return Stream.iterate(root.getParent(), Objects::nonNull, Path::getParent)
                .takeWhile(folder -> folder.equals(home)
                        ? system != OperatingSystem.MACOS && folder.getNameCount() > 0
                        : folder.getNameCount() >= shallowest && !home.startsWith(folder))
                .reduce(root, (inner, outer) -> outer);
    }

    /** The root of a folder's repository, or else the folder two above it, as far as its user may keep work there. */
    public static Path widestAround(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(ProjectFolder::isRepository)
                .findFirst()
                .or(() -> Optional.ofNullable(folder.getParent())
                        .map(Path::getParent)
                        .filter(above -> above.startsWith(surroundingsOf(folder))))
                .orElseGet(() -> surroundingsOf(folder));
    }

    static boolean isRepository(Path folder) {
        return Files.exists(folder.resolve(".git"));
    }

    /**
     * The scenes, characters and other documents under a root, those nearest to the folder {@code start} first. It
     * enters none of the {@code skipped}, and no further folder once it has seen {@code mostEntries} files and folders.
     */
    static Listing documentsIn(Path root, Path start, Set<Path> skipped, int mostEntries) {
        List<FilePath> found = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(start));
        Set<Path> known = new HashSet<>(folders);
        int entries = 0;
        while (!folders.isEmpty() && entries < mostEntries) {
            Path folder = folders.remove();
            Optional.ofNullable(folder.getParent())
                    .filter(parent -> parent.startsWith(root) && known.add(parent))
                    .ifPresent(folders::add);
            for (Path entry : skipped.contains(folder) ? List.<Path>of() : entriesOf(folder)) {
                entries++;
                if (FileKind.of(new FilePath(nameOf(entry))).isPresent()) {
                    found.add(FilePath.of(entry));
                } else if (!isIgnored(entry)
                        && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                        && known.add(entry)) {
                    folders.add(entry);
                }
            }
        }
        return new Listing(found, folders.isEmpty());
    }

    private static List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (IOException | UncheckedIOException unlisted) {
            return List.of();
        }
    }

    private static int firstIndex(List<Path> folders, Predicate<Path> test) {
        return IntStream.range(0, folders.size())
                .filter(i -> test.test(folders.get(i)))
                .findFirst()
                .orElse(0);
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
