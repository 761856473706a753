package dev.groundline.pipeline.importing;

import dev.groundline.art.ArtException;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.layers.NamedLayer;
import dev.groundline.pipeline.layers.Outline;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.work.Parallel;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A PSD, OpenRaster or Aseprite file, read far enough to choose what each layer becomes. */
public final class LayerImport {
    private final FilePath file;
    private final Size size;
    private final Outline outline;
    private final List<Piece> pieces;

    private LayerImport(FilePath file, Size size, Outline outline, List<Piece> pieces) {
        this.file = file;
        this.size = size;
        this.outline = outline;
        this.pieces = pieces;
    }

    /**
     * Decodes each layer of a located painting, on every core, and holds few at a time.
     *
     * @throws IOException with a message for the user
     */
    public static LayerImport read(FilePath file, Progress progress) throws IOException {
        try (Painting painting = ImageFiles.painting(file.toPath())) {
            ImageFiles images = new ImageFiles();
            Outline outline = painting.outline();
            List<Piece> pieces = Parallel.map(
                    outline.layers().stream().filter(NamedLayer::standsAlone).toList(),
                    NamedLayer::path,
                    progress,
                    named -> Piece.of(named, images.open(file, named.path()), painting.size()));
            return new LayerImport(file, painting.size(), outline, pieces);
        } catch (IOException e) {
            throw ArtException.reading("image", file, e);
        }
    }

    public Size size() {
        return size;
    }

    /** From the bottom up. */
    public List<Piece> pieces() {
        return pieces;
    }

    /** A role for each piece, by its layer, with which the scene looks exactly like the painting. */
    public Map<String, Role> suggestedRoles() {
        return Stacking.suggest(pieces, size);
    }

    /** The pieces that a scene does not show yet, in whole or in part. */
    public List<Piece> newTo(Scene scene, FilePath sceneFile) {
        Set<String> covered = new HashSet<>();
        for (String layer : new LinkedScene(scene, sceneFile, file, outline).layers()) {
            NamedLayer shown = outline.find(layer);
            if (shown != null) {
                outline.inside(shown).forEach(inner -> covered.add(inner.path()));
            }
            for (NamedLayer outer = shown; outer != null; outer = outer.parent()) {
                covered.add(outer.path());
            }
        }
        return pieces.stream().filter(piece -> !covered.contains(piece.layer())).toList();
    }

    /**
     * Makes a new scene, or adds the new pieces to an existing one and changes nothing else in it.
     *
     * @param chosen roles that differ from the suggested ones, by layer
     */
    public Imported into(@Nullable Scene existing, FilePath sceneFile, Map<String, Role> chosen) {
        Scene scene = existing != null ? existing : Imported.blankScene(size);
        Map<String, Role> roles = suggestedRoles();
        roles.putAll(chosen);
        Map<String, Baseline> baselines = Stacking.baselines(pieces.stream()
                .filter(piece -> roles.get(piece.layer()) == Role.PROP)
                .toList());
        LinkedScene linked = new LinkedScene(scene, sceneFile, file, outline);
        List<String> warnings = new ArrayList<>();
        for (String layer : linked.layers()) {
            if (outline.find(layer) == null) {
                warnings.add(
                        "The layer " + Words.quote(layer) + " is no longer in the painting. What shows it was kept: "
                                + "choose another layer for it, or delete it.");
            }
        }
        List<String> added = new ArrayList<>();
        for (Piece piece : newTo(scene, sceneFile)) {
            Role role = roles.getOrDefault(piece.layer(), Role.LEFT_OUT);
            if (role == Role.PROP) {
                added.add(linked.addProp(piece, baselines.getOrDefault(piece.layer(), piece.baseline())));
            } else if (role != Role.LEFT_OUT) {
                added.add(linked.addPlane(piece, role == Role.FRONT_PLANE));
            }
        }
        pieces.stream().flatMap(piece -> piece.warnings().stream()).distinct().forEach(warnings::add);
        return new Imported(linked.scene(), added, warnings, Map.of());
    }
}
