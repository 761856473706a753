package dev.groundline.pipeline.tiled;

import dev.groundline.art.ArtException;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Axes;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Level;
import dev.groundline.scene.Picture;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileSheet;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Imports a Tiled map, from XML or JSON. The scene names the map's own images. */
public final class TiledImport {
    private final FilePath file;
    private final Element map;
    private final List<MapLayer> layers;
    private final MapGrid grid;
    private final MapConversion draft;
    private final MapArt art;
    private final Tilesets tilesets;
    private final MapTiles tiles;
    private final ObjectLayers objects;

    private TiledImport(Element map, FilePath file, FilePath sceneFile, TiledFiles files) throws IOException {
        this.file = file;
        this.map = map;
        layers = MapLayer.of(map);
        grid = new MapGrid(map, layers);
        draft = new MapConversion(sceneFile);
        art = new MapArt(draft);
        tilesets = new Tilesets(map, file, files, draft, art);
        tiles = new MapTiles(draft, grid, tilesets, art, layers.stream().anyMatch(MapLayer::isCollision));
        objects = new ObjectLayers(draft, art, file, files, tilesets, grid);
    }

    /**
     * Reads a located map as a scene that is to be saved at {@code sceneFile}.
     *
     * @throws IOException with a message for the user
     */
    public static Imported read(FilePath file, FilePath sceneFile, Progress progress) throws IOException {
        try {
            TiledFiles files = new TiledFiles();
            TiledImport map = new TiledImport(files.read(file, "map"), file, sceneFile, files);
            return map.finish(map.convert(progress));
        } catch (IOException e) {
            throw ArtException.reading("image", file, e);
        }
    }

    /** Imports the maps of a world, in their order, with exits between neighbours. */
    public static List<Imported> readWorld(List<WorldMap> world, Progress progress) throws IOException {
        TiledFiles files = new TiledFiles();
        NeighbourExits exits = new NeighbourExits();
        Map<TiledImport, Scene> converted = new LinkedHashMap<>();
        for (WorldMap source : world) {
            progress.step(converted.size(), world.size(), source.sceneFile().stem());
            try {
                TiledImport map = new TiledImport(source.map(), source.file(), source.sceneFile(), files);
                map.draft.warnings.addAll(source.warnings());
                Scene scene = map.readBack(map.convert(Progress.NONE));
                converted.put(map, scene);
                exits.add(source, map.grid, map.draft, scene);
            } catch (IOException e) {
                throw ArtException.reading("image", source.file(), e);
            }
        }
        exits.join();
        List<Imported> imported = new ArrayList<>();
        for (Map.Entry<TiledImport, Scene> map : converted.entrySet()) {
            imported.add(map.getKey().finish(map.getValue()));
        }
        return imported;
    }

    private Scene convert(Progress progress) throws IOException {
        LayerOrder order = new LayerOrder(layers, objects, tiles);
        for (int i = 0; i < layers.size(); i++) {
            MapLayer layer = layers.get(i);
            progress.step(i, layers.size(), layer.name());
            if (layer.is("layer")) {
                tiles.add(layer, order.placeOf(i), order.isAmongPlanes(i));
            } else if (layer.is("objectgroup")) {
                objects.add(layer.shifted(grid.shift()), order.isAction(i), order.isInFront(i));
            } else {
                addImage(layer.shifted(grid.shift()), order.isInFront(i));
            }
        }
        tiles.layGround();
        boolean hasTiles = layers.stream().anyMatch(layer -> layer.is("layer"));
        List<TileSheet> sheets = hasTiles ? new MapSheets(grid).of(tilesets, tiles.used) : List.of();
        listMapLosses(sheets);
        boolean smooth = isPainted();
        draft.props.replaceAll(prop -> Objects.equals(prop.look().smooth(), smooth)
                ? prop.withLook(prop.look().withSmooth(null))
                : prop);
        return Imported.blankScene(grid.size())
                .with()
                .background(MapLayer.colour(map, "backgroundcolor").orElse(Rgba.BLACK))
                .smooth(smooth)
                .tileset(hasTiles ? grid.tileset.withSheets(sheets) : null)
                .tileOrigin(
                        hasTiles
                                        && (grid.isIsometric()
                                                || !grid.projection.origin().equals(Point.ZERO))
                                ? grid.projection.origin()
                                : null)
                .levels(tiles.ofLevel.isEmpty() ? List.of() : List.of(Level.MAIN.withLayers(tiles.ofLevel)))
                .notes(CustomProperties.of(List.of(map)))
                .planes(draft.planes)
                .props(draft.props)
                .walk(draft.walk)
                .build();
    }

    private Imported finish(Scene scene) throws IOException {
        List<String> added = Stream.of(tiles.ofLevel, draft.planes, draft.props)
                .<Identified>flatMap(List::stream)
                .map(Identified::id)
                .toList();
        return new Imported(
                readBack(scene.withHotspots(draft.hotspots).withEntries(draft.entries)),
                added,
                List.copyOf(draft.warnings),
                draft.decisions.lines(),
                art.sidecars(),
                new CellIndex(grid.cells.x(), grid.cells.y()));
    }

    /** Whether the map is a collage of scaled or rotated pictures, most of which are not pixel art. */
    private boolean isPainted() {
        if (!tiles.used.isEmpty()
                || draft.props.stream().allMatch(prop -> prop.look().smooth() == null)) {
            return false;
        }
        List<Picture> pictures =
                draft.props.stream().map(Prop::picture).distinct().toList();
        return 2 * pictures.stream().filter(art::isPixelArt).count() < pictures.size();
    }

    /** A map may hold numbers that a scene may not, and reading the saved form is the one judge of that. */
    private Scene readBack(Scene scene) throws IOException {
        Parsed<Scene> parsed = DocumentReader.read(draft.sceneFile, DocumentWriter.write(scene), Scene.class);
        for (Problem problem : parsed.problems()) {
            if (problem.isError()) {
                String subject = problem.subject() == null ? "it" : Words.quote(problem.subject());
                throw new IOException(subject + " does not fit in a scene. " + problem.message());
            }
        }
        return parsed.orThrow();
    }

    private void addImage(MapLayer layer, boolean front) throws IOException {
        Element element = layer.element();
        Element image = element.first("image").orElse(null);
        Picture picture = image == null ? null : art.picture(image, file, "layer", element);
        if (image != null && picture != null) {
            Region part = image.has("x")
                    ? new Region(
                            image.whole("x", 0), image.whole("y", 0), image.whole("width", 0), image.whole("height", 0))
                    : null;
            Factor scale = new Factor(element.number(MapExtras.SCALE_X, 1), element.number(MapExtras.SCALE_Y, 1));
            draft.planes.add(
                    layer.toPlane(draft, new PlaneContent.Image(picture.withRegion(part), scale, Axes.NONE), front)
                            .withRepeat(Axes.of(element.whole("repeatx", 0) != 0, element.whole("repeaty", 0) != 0)));
        }
    }

    private void listMapLosses(List<TileSheet> sheets) {
        if (layers.stream()
                .anyMatch(layer -> !layer.movesWithMap() && !layer.element().has(MapExtras.ROLE))) {
            draft.warnings.add(
                    "Not carried over: the parallax origin. Parallax layers line up with the map while the camera is at its top left.");
        }
        boolean mayOverlap = sheets.stream()
                .anyMatch(sheet -> sheet.size() != null || sheet.picture().image() == null);
        if (mayOverlap
                && grid.projection.isSquare()
                && !map.get("renderorder", "right-down").equals("right-down")) {
            draft.warnings.add("Not carried over: the tile render order. Tiles that overlap are drawn right and down.");
        }
    }
}
