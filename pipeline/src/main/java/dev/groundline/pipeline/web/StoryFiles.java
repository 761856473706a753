package dev.groundline.pipeline.web;

import dev.groundline.art.Bitmap;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.project.ProjectGraph;
import dev.groundline.references.References;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Picture;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.shell.GameIcon;
import dev.groundline.world.Assets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of an exported game's files each of its scenes needs. All paths are located. */
final class StoryFiles {
    private final Assets assets = new Assets(FileSource.DISK, new ImageFiles());
    private final GameSpec game;
    private final FilePath first;
    private final @Nullable Bitmap icon;
    /** Where the game file's own actions lead. */
    private final List<FilePath> fromAnywhere;

    /** For each scene, the nearest to the first one first. */
    private final Map<FilePath, Set<FilePath>> needs = new LinkedHashMap<>();

    /** A file among {@code all} that no scene is seen to need is taken to be needed by every one. */
    StoryFiles(FilePath start, Collection<FilePath> all) {
        game = assets.documents().read(start, GameSpec.class).orThrow();
        first = game.scene().from(start);
        icon = GameIcon.of(start, game, assets.sprites());
        fromAnywhere = game.effects(Effect.GoTo.class).stream()
                .map(exit -> exit.scene().from(start))
                .toList();
        ProjectGraph exits = new ProjectGraph(List.of(first), this::exitsOf);
        exits.files().forEach(scene -> needs.put(scene, withAllNamedBy(List.of(scene, start))));
        for (FilePath origin : exits.files()) {
            Set<FilePath> carried = withAllNamedBy(carriedFrom(origin));
            needs.forEach((scene, files) -> files.addAll(exits.leadsTo(origin, scene) ? carried : Set.of()));
        }
        Set<FilePath> unclaimed = new HashSet<>(all);
        needs.values().forEach(unclaimed::removeAll);
        needs.values().forEach(files -> files.addAll(unclaimed));
    }

    /** The game's icon as an address that holds it, or an empty one, which keeps a browser from asking the host. */
    String iconAddress() {
        return icon == null
                ? "data:,"
                : "data:image/png;base64," + Base64.getEncoder().encodeToString(PngWriter.writeSmall(icon));
    }

    FilePath firstScene() {
        return first;
    }

    String title() {
        return game.givenTitle().orElseGet(() -> read(first).title(first));
    }

    Size view() {
        return read(first).view();
    }

    /** The scenes, with the nearest to the first one first. */
    List<FilePath> scenes() {
        return List.copyOf(needs.keySet());
    }

    boolean needs(FilePath scene, FilePath file) {
        return Objects.requireNonNull(needs.get(scene)).contains(file);
    }

    List<FilePath> exitsOf(FilePath scene) {
        return Stream.concat(linksOf(scene).filter(FileKind.SCENE::names), fromAnywhere.stream())
                .distinct()
                .toList();
    }

    /** What the props name that can be picked up in a scene, and those attached to them. */
    private List<FilePath> carriedFrom(FilePath file) {
        Scene scene = read(file);
        Set<String> ids = PropTree.carriedIn(scene, game);
        return List.copyOf(ProjectFiles.namedBy(
                Scene.DEFAULT.withProps(scene.props().stream()
                        .filter(prop -> ids.contains(prop.id()))
                        .toList()),
                file));
    }

    /** Some files, and all that they lead to short of another scene. */
    private Set<FilePath> withAllNamedBy(List<FilePath> files) {
        return new HashSet<>(new ProjectGraph(files, file -> linksOf(file)
                        .filter(named -> !FileKind.SCENE.names(named))
                        .toList())
                .files());
    }

    /** In a fixed order. A frame list may stand for its sheet. */
    private Stream<FilePath> linksOf(FilePath file) {
        List<FilePath> named = new ArrayList<>();
        FileKind.of(file)
                .ifPresent(kind -> References.forEach(
                        assets.documents().read(file, kind.type()).orThrow(), reference -> {
                            if (reference.isFile()) {
                                named.add(reference.path().from(file));
                            }
                        }));
        return named.stream()
                .distinct()
                .flatMap(each -> Stream.of(each, sheetOf(each)))
                .distinct();
    }

    private FilePath sheetOf(FilePath file) {
        return FileKind.of(file).isPresent()
                ? file
                : Objects.requireNonNull(assets.sprites()
                        .withSheet(Picture.DEFAULT.withImage(file))
                        .image());
    }

    private Scene read(FilePath scene) {
        return assets.documents().read(scene, Scene.class).orThrow();
    }
}
