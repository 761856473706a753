package dev.groundline.pipeline.importing;

import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.layers.LayerFinder;
import dev.groundline.pipeline.layers.NamedLayer;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a scene shows of one painting, and which of its layers have been imported before. */
final class PaintingLinks {
    private final Scene scene;
    private final FilePath sceneFile;
    private final FilePath painting;
    private final LayerFinder finder;
    private final Documents templates = new Documents(FileSource.DISK);

    /** The painting's name among the scene's {@code imported}, or null where it is not there. */
    private final @Nullable String recordedAs;

    PaintingLinks(Scene scene, FilePath sceneFile, FilePath painting, LayerFinder finder) {
        this.scene = scene;
        this.sceneFile = sceneFile;
        this.painting = painting;
        this.finder = finder;
        recordedAs = scene.imported().containsKey(name()) ? name() : nameBeforeAMove();
    }

    /** The paths of the layers that the scene shows, with what each is shown as. */
    Map<String, Set<LayerRole>> shown() {
        Map<String, Set<LayerRole>> roles = new LinkedHashMap<>();
        BiConsumer<NamedLayer, LayerRole> add =
                (named, role) -> roles.computeIfAbsent(named.path(), absent -> EnumSet.noneOf(LayerRole.class))
                        .add(role);
        for (Plane plane : scene.planes()) {
            layerOf(plane)
                    .ifPresent(
                            named -> add.accept(named, plane.front() ? LayerRole.FRONT_PLANE : LayerRole.BACK_PLANE));
        }
        scene.props().forEach(prop -> layerOf(prop).ifPresent(named -> add.accept(named, LayerRole.PROP)));
        return roles;
    }

    /** The layers that the scene names, and the painting has lost. */
    List<String> lost() {
        return pictures()
                .filter(picture -> layerOf(picture).isEmpty())
                .map(picture -> Objects.requireNonNull(picture.layer()))
                .distinct()
                .toList();
    }

    /** The paths of the layers that an import has met, whether or not the scene has them now. */
    List<String> met() {
        List<String> met = new ArrayList<>();
        recorded().forEach((path, print) -> Optional.ofNullable(finder.find(path, print))
                .ifPresent(named -> met.add(named.path())));
        return met;
    }

    Optional<NamedLayer> layerOf(Plane plane) {
        return pictureOf(plane).flatMap(this::layerOf);
    }

    Optional<NamedLayer> layerOf(Prop prop) {
        return pictureOf(prop).flatMap(this::layerOf).map(named -> byPivot(prop, named));
    }

    Picture pictureOf(NamedLayer named) {
        return linked(Picture.DEFAULT.withImage(painting.relativeTo(sceneFile)), named);
    }

    /** The scene, with each picture's {@code layer} and {@code fingerprint} as the painting has them now. */
    Scene relinked() {
        return scene.withPlanes(scene.planes().stream().map(this::relinked).toList())
                .withProps(scene.props().stream().map(this::relinked).toList());
    }

    /** The scene's {@code imported}, with these as the painting's layers. */
    Map<String, Map<String, String>> imported(Stream<NamedLayer> layers) {
        Map<String, String> prints = new LinkedHashMap<>();
        layers.forEach(named -> prints.put(named.path(), fingerprint(named)));
        Map<String, Map<String, String>> imported = new LinkedHashMap<>(scene.imported());
        if (recordedAs != null
                && !Files.exists(new FilePath(recordedAs).from(sceneFile).toPath())) {
            imported.remove(recordedAs);
        }
        imported.put(name(), prints);
        return imported;
    }

    private Plane relinked(Plane plane) {
        return plane.content() instanceof PlaneContent.Image image
                ? layerOf(plane)
                        .map(named -> plane.withContent(image.withPicture(linked(image.picture(), named))))
                        .orElse(plane)
                : plane;
    }

    private Prop relinked(Prop prop) {
        return layerOf(prop)
                .filter(named -> prop.picture().layer() != null)
                .map(named -> prop.withPicture(linked(prop.picture(), named)))
                .orElse(prop);
    }

    /** Before there were fingerprints, the pivot that import gave a prop was the only trace of its layer. */
    private NamedLayer byPivot(Prop prop, NamedLayer byPath) {
        List<NamedLayer> namesakes = finder.namesakes(byPath);
        if (recordedAs != null || prop.use() != null || prop.picture().fingerprint() != null || namesakes.size() == 1) {
            return byPath;
        }
        List<NamedLayer> matches = namesakes.stream()
                .filter(named -> finder.look(named).bottomCentre().equals(prop.pivot()))
                .toList();
        return matches.size() == 1 ? matches.get(0) : byPath;
    }

    private Picture linked(Picture picture, NamedLayer named) {
        return picture.withLayer(named.path()).withFingerprint(fingerprint(named));
    }

    private String fingerprint(NamedLayer named) {
        return finder.fingerprint(named, recorded().get(named.path()));
    }

    private Map<String, String> recorded() {
        return recordedAs == null ? Map.of() : scene.imported().getOrDefault(recordedAs, Map.of());
    }

    private String name() {
        return painting.relativeTo(sceneFile).value();
    }

    /** Where the painting or the scene has moved, the fingerprints of its pictures tell which name it had. */
    private @Nullable String nameBeforeAMove() {
        return scene.imported().entrySet().stream()
                .filter(entry -> pictures()
                        .anyMatch(picture -> picture.fingerprint() != null
                                && picture.fingerprint().equals(entry.getValue().get(picture.layer()))))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    private Optional<NamedLayer> layerOf(Picture picture) {
        return Optional.ofNullable(picture.layer()).map(path -> finder.find(path, picture.fingerprint()));
    }

    private Stream<Picture> pictures() {
        return Stream.concat(
                        scene.planes().stream().map(this::pictureOf),
                        scene.props().stream().map(this::pictureOf))
                .flatMap(Optional::stream);
    }

    private Optional<Picture> pictureOf(Plane plane) {
        return plane.content() instanceof PlaneContent.Image image ? ifALayer(image.picture()) : Optional.empty();
    }

    private Optional<Picture> pictureOf(Prop prop) {
        if (prop.use() == null) {
            return ifALayer(prop.picture());
        }
        FilePath file = prop.use().from(sceneFile);
        Prop template = Objects.requireNonNullElse(
                        templates.read(file, PropTemplate.class).value(), PropTemplate.DEFAULT)
                .prop();
        return ifALayer(
                prop.over(template.withPicture(template.picture().from(file))).picture());
    }

    private Optional<Picture> ifALayer(Picture picture) {
        boolean isLayer = picture.layer() != null
                && painting.equals(picture.from(sceneFile).image());
        return isLayer ? Optional.of(picture) : Optional.empty();
    }
}
