package dev.groundline.editor.project;

import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.MaskFiles;
import dev.groundline.format.Documents;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.ProjectFolder;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files round a scene. It reads the disk, so it runs off the JavaFX thread. */
final class AssetScan extends SimpleFileVisitor<Path> {
    private static final int DEPTH = 6;

    /** Bounds the time spent where a scene lies in a huge folder, such as the user's home. */
    private static final int MOST_ENTRIES = 50_000;

    private static final Set<String> ART_FOLDERS = Set.of("assets", "art", "images", "sprites", "sounds");

    private static final List<FileType> TYPES = List.of(
            FileType.PROP,
            FileType.CHARACTER,
            FileType.IMAGE,
            FileType.TILESET,
            FileType.SCENE,
            FileType.GAME,
            FileType.PLAYTHROUGH,
            FileType.SOUND,
            FileType.FONT,
            FileType.TRANSLATION,
            FileType.FRAMES);

    private final Documents documents;
    private final Map<FilePath, Asset> found = new HashMap<>();
    // Pictures that a template or a character stands for are seldom placed themselves, so they come last.
    private final Set<FilePath> templated = new HashSet<>();
    private final Set<FilePath> sheets = new HashSet<>();

    private int entries;

    private AssetScan(Documents documents) {
        this.documents = documents;
    }

    /**
     * Lists the scene's folder, the folders that it takes files from, and any art folder beside a folder of scenes.
     *
     * @param extra other folders to list, and files that are not yet on disk
     */
    static List<Asset> of(FilePath file, Scene scene, Collection<FilePath> extra, Documents documents) {
        AssetScan scan = new AssetScan(documents);
        Set<FilePath> roots = new LinkedHashSet<>(List.of(new FilePath(".").from(file)));
        roots.addAll(extra);
        ProjectFiles.namedBy(scene, file)
                .forEach(named -> roots.add(rootOf(named.relativeTo(file)).from(file)));

        if (ProjectFolder.holdsScenes(file.toPath().resolveSibling(""))) {
            ART_FOLDERS.forEach(name -> roots.add(new FilePath("../" + name).from(file)));
        }
        roots.forEach(scan::walk);
        extra.forEach(each -> scan.add(each, 0));
        return scan.found.values().stream()
                .map(asset -> new Asset(
                        asset.file(),
                        asset.type(),
                        asset.modified(),
                        asset.picture(),
                        scan.sheets.contains(asset.file())))
                .sorted(Comparator.comparing((Asset asset) -> TYPES.indexOf(asset.type()))
                        .thenComparing(asset -> asset.sheet() || scan.templated.contains(asset.file()))
                        .thenComparing(asset -> asset.file().value(), String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Where a path leaves the scene's own branch of folders: {@code ../art/trees/oak.png} gives {@code ../art}. */
    private static FilePath rootOf(FilePath path) {
        return path.value().startsWith("../")
                ? new FilePath(path.value().replaceFirst("^((\\.\\./)+[^/]*).*", "$1"))
                : path.isAbsolute() ? new FilePath(".").from(path) : new FilePath(".");
    }

    private void walk(FilePath root) {
        try {
            Files.walkFileTree(root.toPath(), EnumSet.of(FileVisitOption.FOLLOW_LINKS), DEPTH, this);
        } catch (IOException | InvalidPathException unreadable) {
            // A folder that cannot be listed has nothing to offer; the checks report files that the scene misses.
        }
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return ProjectFolder.isIgnored(folder) ? FileVisitResult.SKIP_SUBTREE : next();
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        add(FilePath.of(file), attributes.lastModifiedTime().toMillis());
        return next();
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        return next();
    }

    private FileVisitResult next() {
        return ++entries > MOST_ENTRIES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }

    private void add(FilePath file, long modified) {
        TYPES.stream()
                .filter(type ->
                        type.matches(file) && !file.fileName().startsWith(".") && !file.hasEnding(MaskFiles.ENDING))
                .findFirst()
                .ifPresent(type -> found.computeIfAbsent(
                        file, same -> new Asset(file, type, modified, pictureOf(file, type), false)));
    }

    private static <T extends Document> T noted(T document, FilePath file, Set<FilePath> paths) {
        paths.addAll(ProjectFiles.namedBy(document, file));
        return document;
    }

    /** A cut-out is known by the part of the painting that it takes. */
    private static Picture shownPart(Prop prop) {
        Picture picture = prop.picture();
        if (prop.cut() == null || prop.cut().isEmpty() || picture.region() != null || picture.frames() != null) {
            return picture;
        }
        Bounds box = Bounds.of(prop.cut());
        int left = (int) Math.max(0, box.left());
        int top = (int) Math.max(0, box.top());
        return picture.withRegion(
                new Region(left, top, (int) Math.max(1, box.right() - left), (int) Math.max(1, box.bottom() - top)));
    }

    private @Nullable Picture pictureOf(FilePath file, FileType type) {
        Optional<Picture> picture =
                switch (type) {
                    // An atlas shows nothing until a sprite is picked from it.
                    case IMAGE ->
                        Optional.of(Picture.DEFAULT
                                .withImage(file)
                                .withCells(file.hasEnding(".atlas") ? List.of(0) : null));
                    case PROP ->
                        Optional.ofNullable(
                                        documents.read(file, PropTemplate.class).salvaged())
                                .map(template -> shownPart(
                                        noted(template, file, templated).prop()));
                    case CHARACTER ->
                        Optional.ofNullable(documents
                                        .read(file, CharacterSpec.class)
                                        .salvaged())
                                .flatMap(character -> noted(character, file, sheets).variants().stream()
                                        .findFirst())
                                .flatMap(variant -> Stream.concat(
                                                Stream.ofNullable(
                                                        variant.states().get(State.IDLE)),
                                                variant.states().values().stream())
                                        .findFirst())
                                .map(State::picture);
                    default -> Optional.empty();
                };
        return picture.map(named -> named.from(file)).orElse(null);
    }
}
