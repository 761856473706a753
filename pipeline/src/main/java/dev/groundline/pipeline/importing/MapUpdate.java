package dev.groundline.pipeline.importing;

import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.references.ImportedPaths;
import dev.groundline.references.References;
import dev.groundline.revision.Merge;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Brings the changes of a map into a scene that has been edited since it was imported. The base of that merge is the
 * scene as import made it, in a sidecar that the scene's {@code imported} names.
 */
public final class MapUpdate {
    private static final String FIRST_CELL = "firstCell";

    private final FilePath sceneFile;
    private final String sourceName;
    private final String mapName;

    /** The source is the map itself, or its world. A scene that came from the map alone may join that. */
    public MapUpdate(FilePath source, FilePath map, FilePath sceneFile) {
        this.sceneFile = sceneFile;
        sourceName = source.relativeTo(sceneFile).value();
        mapName = map.relativeTo(sceneFile).value();
    }

    /**
     * Merges a fresh import into the scene that is there, if one is.
     *
     * @throws IOException with a message for the user, where that would lose or misplace an edit
     */
    public Imported into(@Nullable Scene existing, Imported fresh) throws IOException {
        byte[] text = DocumentWriter.write(fresh.scene());
        FilePath baseFile = sidecarName(sceneFile, Digest.of(text).substring(0, 16) + ImportedPaths.BASE_ENDING);
        Map<FilePath, byte[]> sidecars = new HashMap<>(fresh.sidecars());
        sidecars.put(baseFile.from(sceneFile), text);
        List<String> decisions = new ArrayList<>(fresh.decisions());
        Scene scene = existing == null ? fresh.scene() : merged(existing, fresh, decisions);
        Map<String, Map<String, String>> imported = new LinkedHashMap<>(scene.imported());
        imported.remove(mapName);
        Map<String, String> record = new TreeMap<>(Map.of(ImportedPaths.BASE, baseFile.value()));
        CellIndex first = fresh.firstCell();
        if (first.column() != 0 || first.row() != 0) {
            record.put(FIRST_CELL, first.column() + " " + first.row());
        }
        imported.put(sourceName, record);
        Set<String> old = existing == null ? Set.of() : objects(existing).keySet();
        Set<String> present = objects(scene).keySet();
        List<String> added = fresh.added().stream()
                .filter(id -> present.contains(id) && !old.contains(id))
                .toList();
        return new Imported(scene.withImported(imported), added, fresh.warnings(), decisions, sidecars, first);
    }

    /** The located maps and worlds that a scene came from. */
    public static List<FilePath> sourcesOf(Scene scene, FilePath sceneFile) {
        return scene.imported().entrySet().stream()
                .filter(source -> ImportedPaths.baseIn(source.getValue()).isPresent())
                .map(source -> new FilePath(source.getKey()).from(sceneFile))
                .toList();
    }

    /** What a scene calls a file that import writes for it. The name is a digest of the content, and an ending. */
    public static FilePath sidecarName(FilePath sceneFile, String name) {
        return new FilePath(UniqueNames.safe(UniqueNames.stem(sceneFile), "map") + "-tiles/" + name);
    }

    /** The located base that a scene had, if it has been saved with another. One of another folder's scene is left to that. */
    public Optional<FilePath> formerBase(Scene old, Scene saved) {
        return Optional.ofNullable(baseOf(old))
                .filter(base -> !base.equals(baseOf(saved)) && sceneBeside(base).equals(sceneFile));
    }

    private Scene merged(Scene existing, Imported update, List<String> decisions) throws IOException {
        Scene fresh = update.scene();
        Scene edited = existing;
        if (edited.withImported(Map.of()).equals(fresh)) {
            return edited;
        }
        Scene base = Optional.ofNullable(baseOf(edited))
                .flatMap(this::readBase)
                .orElseThrow(() -> refusal("differs from the map, and has no record of an import from it"));
        String[] first = recordOf(existing).getOrDefault(FIRST_CELL, "").split(" ", -1);
        boolean recorded = first.length == 2 && Stream.of(first).allMatch(number -> number.matches("-?\\d{1,9}"));
        CellIndex added = new CellIndex(
                (recorded ? Integer.parseInt(first[0]) : 0) - update.firstCell().column(),
                (recorded ? Integer.parseInt(first[1]) : 0) - update.firstCell().row());
        MapGrowth growth = MapGrowth.between(base, edited, fresh, added);
        if (growth != null) {
            base = growth.applyTo(base);
            edited = growth.applyTo(edited);
            decisions.add("The map has changed size, so all in the scene has moved by "
                    + DocumentWriter.inline(growth.pixels()) + ".");
        }
        Merge merge = Merge.of(base, edited, fresh);
        List<String> clashes = renumbered(withBareNames(base), withBareNames(edited), withBareNames(fresh));
        merge.conflicts().forEach(conflict -> clashes.add(conflict.subject().toString()));
        if (!clashes.isEmpty()) {
            throw refusal("and the map have both changed " + String.join("; ", clashes));
        }
        return DocumentWriter.asSaved(sceneFile, (Scene) merge.withOurs()).orThrow();
    }

    /**
     * Import numbers namesakes and letters tiles in the order that it meets them. Where such a name stands for something
     * else now, it may have passed to another object, and an edit must not follow it there.
     */
    private static List<String> renumbered(Scene base, Scene edited, Scene fresh) {
        Map<String, Identified> before = objects(base);
        Map<String, Identified> ours = objects(edited);
        Map<String, Identified> theirs = objects(fresh);
        Set<String> newlyNamed = namedBy(edited);
        newlyNamed.removeAll(namedBy(base));
        List<String> clashes = new ArrayList<>();
        before.forEach((id, old) -> {
            boolean numbered = id.matches(".*-\\d+") || before.containsKey(id + "-2") || theirs.containsKey(id + "-2");
            if (numbered && !old.equals(theirs.get(id)) && (!old.equals(ours.get(id)) || newlyNamed.contains(id))) {
                clashes.add(Words.quote(id));
            }
        });
        boolean relettered = !kinds(fresh).containsAll(kinds(base));
        if (relettered && !(kinds(edited).equals(kinds(base)) && rows(edited).equals(rows(base)))) {
            clashes.add("the tiles");
        }
        return clashes;
    }

    /** A file's folder changes with a mere move, and a sidecar's name, which is a digest, with a mere repaint. */
    private static Scene withBareNames(Scene scene) {
        return References.rewritePaths(
                scene, path -> new FilePath(path.value().replaceFirst(".*-tiles/\\p{XDigit}+(?=\\.)|.*/", "")));
    }

    private static Map<String, Identified> objects(Scene scene) {
        Map<String, Identified> objects = new LinkedHashMap<>();
        List<TileLayer> layers = scene.levels().stream()
                .flatMap(level -> level.layers().stream())
                .toList();
        Stream.of(layers, scene.planes(), scene.props(), scene.walk(), scene.hotspots(), scene.entries())
                .forEach(list -> list.forEach(object -> objects.put(object.id(), object)));
        return objects;
    }

    private static Set<String> namedBy(Scene scene) {
        Set<String> named = new HashSet<>();
        References.forEach(scene, reference -> {
            if (reference.refers() != Refers.SELF) {
                named.add(reference.text());
            }
        });
        return named;
    }

    private static Set<?> kinds(Scene scene) {
        return scene.tileset() instanceof Tileset tileset ? tileset.kinds().entrySet() : Set.of();
    }

    private static List<PlaneContent> rows(Scene scene) {
        return scene.planes().stream()
                .map(plane -> plane.content())
                .filter(PlaneContent.Tiles.class::isInstance)
                .toList();
    }

    private @Nullable FilePath baseOf(Scene scene) {
        return ImportedPaths.baseIn(recordOf(scene))
                .map(base -> base.from(sceneFile))
                .orElse(null);
    }

    /** A located base, naming its files from where the scene is now. */
    private Optional<Scene> readBase(FilePath file) {
        return Optional.ofNullable(
                        DocumentReader.read(file, FileSource.DISK, Scene.class).value())
                .map(base -> References.rebase(base, sceneBeside(file), sceneFile));
    }

    /** Where the scene would be, if it were still beside the folder that holds a located base. */
    private FilePath sceneBeside(FilePath base) {
        return new FilePath("../" + sceneFile.fileName()).from(base);
    }

    private Map<String, String> recordOf(Scene scene) {
        return scene.imported().getOrDefault(sourceName, scene.imported().getOrDefault(mapName, Map.of()));
    }

    private IOException refusal(String reason) {
        return new IOException(Words.quote(sceneFile.fileName()) + " " + reason + ". It was left alone. "
                + "Import to another file, or add --replace to discard the scene.");
    }
}
