package dev.groundline.pipeline.importing;

import dev.groundline.art.ArtException;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.layers.Flattener;
import dev.groundline.pipeline.layers.LayerFinder;
import dev.groundline.pipeline.layers.LayerList;
import dev.groundline.pipeline.layers.NamedLayer;
import dev.groundline.pipeline.layers.PaintSignature;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.work.Parallel;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A PSD, Krita, OpenRaster or Aseprite file, read far enough to choose what each layer becomes. */
public final class LayerImport {
    private final FilePath file;
    private final Size size;
    private final LayerList outline;
    private final List<ImportUnit> pieces;
    private final List<String> mismatches;
    private final LayerFinder finder;

    private LayerImport(FilePath file, Size size, LayerList outline, List<ImportUnit> pieces, List<String> mismatches) {
        this.mismatches = mismatches;
        this.file = file;
        this.size = size;
        this.outline = outline;
        this.pieces = pieces;
        Map<String, PaintSignature> looks =
                pieces.stream().collect(Collectors.toMap(ImportUnit::layer, ImportUnit::look));
        finder = outline.finder(named -> looks.computeIfAbsent(named.path(), this::decodeLook));
    }

    /**
     * Decodes each layer of a located painting, on every core.
     *
     * @throws IOException with a message for the user
     */
    public static LayerImport read(FilePath file, Progress progress) throws IOException {
        try (Painting painting = ImageFiles.painting(file.toPath())) {
            ImageFiles images = new ImageFiles();
            LayerList outline = painting.outline();
            List<ImportUnit> pieces = Parallel.map(
                    outline.layers().stream().filter(NamedLayer::standsAlone).toList(),
                    NamedLayer::path,
                    progress,
                    named -> ImportUnit.of(named, images.open(file, named.path()), painting.size()));
            return new LayerImport(file, painting.size(), outline, pieces, new Flattener().mismatches(painting));
        } catch (IOException e) {
            throw ArtException.reading("image", file, e);
        }
    }

    /** From the bottom up. */
    public List<ImportUnit> pieces() {
        return pieces;
    }

    /** A role for each piece, by its layer, with which the scene looks exactly like the painting. */
    public Map<String, LayerRole> suggestedRoles() {
        return RoleSuggestions.suggest(pieces, size);
    }

    /** As {@link #suggestedRoles()}, but what was left out of a scene, or deleted from it, stays out. */
    public Map<String, LayerRole> suggestedRoles(Scene scene, FilePath sceneFile) {
        Map<String, LayerRole> roles = suggestedRoles();
        leftOutOf(scene, sceneFile).forEach(layer -> roles.put(layer, LayerRole.LEFT_OUT));
        return roles;
    }

    /** The pieces that a scene does not show, in whole or in part. */
    public List<ImportUnit> absentFrom(Scene scene, FilePath sceneFile) {
        Set<String> shown = touchedBy(links(scene, sceneFile).shown().keySet());
        return pieces.stream().filter(piece -> !shown.contains(piece.layer())).toList();
    }

    /** The layers that an earlier import met, and that the scene does not show. */
    public List<String> leftOutOf(Scene scene, FilePath sceneFile) {
        Set<String> met = touchedBy(links(scene, sceneFile).met());
        return absentFrom(scene, sceneFile).stream()
                .map(ImportUnit::layer)
                .filter(met::contains)
                .toList();
    }

    /**
     * Makes a new scene, or adds the new pieces to an existing one, in which all else keeps its layer and its keys.
     *
     * @param chosen the roles that the user gave, by layer
     */
    public Imported into(@Nullable Scene existing, FilePath sceneFile, Map<String, LayerRole> chosen) {
        Scene scene = existing != null ? existing : Imported.blankScene(size);
        PaintingLinks links = links(scene, sceneFile);
        Map<String, LayerRole> roles = suggestedRoles(scene, sceneFile);
        roles.putAll(chosen);
        Map<String, Baseline> baselines = RoleSuggestions.baselines(pieces.stream()
                .filter(piece -> roles.get(piece.layer()) == LayerRole.PROP)
                .toList());
        LinkedScene linked = new LinkedScene(links.relinked(), links, outline);
        List<String> added = new ArrayList<>();
        for (ImportUnit piece : absentFrom(scene, sceneFile)) {
            LayerRole role = roles.getOrDefault(piece.layer(), LayerRole.LEFT_OUT);
            if (role == LayerRole.PROP) {
                added.add(linked.addProp(piece, baselines.getOrDefault(piece.layer(), piece.baseline())));
            } else if (role != LayerRole.LEFT_OUT) {
                added.add(linked.addPlane(piece, role == LayerRole.FRONT_PLANE));
            }
        }
        // An empty layer is not settled until it has paint, unless the user has said what it is.
        Set<String> met = touchedBy(links.met());
        Stream<NamedLayer> settled = pieces.stream()
                .filter(piece ->
                        piece.painted() != null || chosen.containsKey(piece.layer()) || met.contains(piece.layer()))
                .map(piece -> Objects.requireNonNull(outline.find(piece.layer())));
        Scene made = linked.scene().withImported(links.imported(settled));
        return new Imported(made, added, warnings(links(made, sceneFile), chosen), List.of(), Map.of());
    }

    private List<String> warnings(PaintingLinks links, Map<String, LayerRole> chosen) {
        List<String> warnings = new ArrayList<>();
        for (String layer : links.lost()) {
            warnings.add("The layer " + Words.quote(layer) + " is no longer in the painting. What shows it was kept: "
                    + "choose another layer for it, or delete it.");
        }
        links.shown().forEach((layer, roles) -> {
            if (chosen.containsKey(layer) && !roles.contains(chosen.get(layer))) {
                warnings.add("The layer " + Words.quote(layer) + " is in the scene already, and was kept as it is. "
                        + "To give it another role, delete what shows it first.");
            }
        });
        pieces.stream().flatMap(piece -> piece.warnings().stream()).distinct().forEach(warnings::add);
        warnings.addAll(mismatches);
        return warnings;
    }

    private PaintingLinks links(Scene scene, FilePath sceneFile) {
        return new PaintingLinks(scene, sceneFile, file, finder);
    }

    /** The paths of these layers, of all that they hold, and of all that hold them. */
    private Set<String> touchedBy(Collection<String> layers) {
        Set<String> paths = new HashSet<>();
        for (String layer : layers) {
            NamedLayer named = Objects.requireNonNull(outline.find(layer));
            outline.inside(named).forEach(inner -> paths.add(inner.path()));
            for (NamedLayer outer = named; outer != null; outer = outer.parent()) {
                paths.add(outer.path());
            }
        }
        return paths;
    }

    /** For a folder, or a layer within a piece. It is asked for only where layers share a name. */
    private PaintSignature decodeLook(String layer) {
        try {
            return PaintSignature.of(new ImageFiles().open(file, layer));
        } catch (IOException e) {
            throw new UncheckedIOException(ArtException.reading("image", file, e));
        }
    }
}
