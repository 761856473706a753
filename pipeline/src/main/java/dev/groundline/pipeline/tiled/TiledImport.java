package dev.groundline.pipeline.tiled;

import dev.groundline.art.ArtException;
import dev.groundline.art.Cropping;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Axes;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Picture;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Imports an orthogonal Tiled map, from XML or JSON. The scene names the map's own images. */
public final class TiledImport {
    private static final Pattern ACTION_NAME = Pattern.compile("(?i)game|action|actor|object|entit|prop|character");
    private static final long MOST_CELLS = 1 << 25;

    private final FilePath file;
    private final Element map;
    private final Size cell;
    private final MapConversion draft;
    private final MapArt art;
    private final TileSpelling spelling;
    private final TileWalls walls;
    private final ObjectLayers objects;

    private TiledImport(FilePath file, FilePath sceneFile) throws IOException {
        this.file = file;
        TiledFiles files = new TiledFiles();
        map = files.read(file, "map");
        String orientation = map.get("orientation", "orthogonal");
        if (!orientation.equals("orthogonal")) {
            throw new IOException(
                    "its orientation is " + Words.quote(orientation) + ", and only orthogonal maps can be imported.");
        }
        cell = new Size(map.whole("tilewidth", 0), map.whole("tileheight", 0));
        FormatErrors.checkSize(cell.width(), cell.height());
        draft = new MapConversion(sceneFile);
        art = new MapArt(draft);
        Tilesets tilesets = new Tilesets(map, file, files, draft, art);
        spelling = new TileSpelling(draft, tilesets);
        walls = new TileWalls(tilesets, art, cell);
        objects = new ObjectLayers(draft, art, file, files, tilesets, cell);
    }

    /** Whether a file's name says that it is a Tiled map. */
    public static boolean handles(FilePath file) {
        return Stream.of(".tmx", ".tmj", ".json").anyMatch(file::hasEnding);
    }

    /**
     * Reads a located map as a scene that is to be saved at {@code sceneFile}.
     *
     * @throws IOException with a message for the user
     */
    public static Imported read(FilePath file, FilePath sceneFile, Progress progress) throws IOException {
        try {
            return new TiledImport(file, sceneFile).convert(progress);
        } catch (IOException e) {
            throw ArtException.reading("image", file, e);
        }
    }

    private Imported convert(Progress progress) throws IOException {
        List<MapLayer> layers = MapLayer.of(map);
        Region tiles = extent(layers);
        Point shift = new Point(-1.0 * tiles.x() * cell.width(), -1.0 * tiles.y() * cell.height());
        int action = actionLayer(layers);
        int firstInFront = firstInFront(layers, action);
        boolean marked = layers.stream().anyMatch(MapLayer::isCollision);
        for (int i = 0; i < layers.size(); i++) {
            progress.step(i, layers.size(), layers.get(i).name());
            add(layers.get(i).shifted(shift), i == action, i >= firstInFront, marked);
        }
        listMapLosses(layers);
        boolean smooth = isPainted();
        draft.props.replaceAll(prop -> Objects.equals(prop.look().smooth(), smooth)
                ? prop.withLook(prop.look().withSmooth(null))
                : prop);
        Scene scene = Imported.blankScene(new Size(tiles.width() * cell.width(), tiles.height() * cell.height()))
                .with()
                .background(MapLayer.colour(map, "backgroundcolor").orElse(Rgba.BLACK))
                .smooth(smooth)
                .tileset(
                        spelling.kinds().isEmpty()
                                ? null
                                : Tileset.DEFAULT.withSize(cell).withKinds(spelling.kinds()))
                .notes(CustomProperties.of(List.of(map)))
                .planes(draft.planes)
                .props(draft.props)
                .walk(draft.walk)
                .hotspots(draft.hotspots)
                .entries(draft.entries)
                .build();
        List<String> added = Stream.<Identified>concat(draft.planes.stream(), draft.props.stream())
                .map(Identified::id)
                .toList();
        return new Imported(
                readBack(scene), added, List.copyOf(draft.warnings), draft.decisions.lines(), art.sidecars());
    }

    /** Whether the map is a collage of scaled or rotated pictures, most of which are not pixel art. */
    private boolean isPainted() {
        if (!spelling.kinds().isEmpty()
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

    /** @param marked whether the map has a collision layer, which then outranks the names of its art */
    private void add(MapLayer layer, boolean action, boolean front, boolean marked) throws IOException {
        if (layer.is("objectgroup")) {
            objects.add(layer, action, front);
        } else if (layer.is("layer")) {
            addTiles(layer, front, marked);
        } else {
            addImage(layer, front);
        }
    }

    private void addTiles(MapLayer layer, boolean front, boolean marked) throws IOException {
        TiledCells grid = TiledCells.read(layer.element());
        MapLayer placed = layer.shifted(
                new Point(1.0 * grid.box().x() * cell.width(), 1.0 * grid.box().y() * cell.height()));
        List<String> rows = layer.isCollision() ? List.of() : spelling.rows(grid);
        if (!rows.isEmpty()) {
            draft.planes.add(placed.shifted(spelling.offset(grid, layer.element()))
                    .toPlane(draft, new PlaneContent.Tiles(rows), front));
        }
        if (layer.movesWithMap()) {
            boolean solid = layer.isCollision()
                    || Purpose.declaredBlocking(layer.lineage()).orElse(false)
                    || (layer.purpose().equals(Optional.of(Purpose.WALL)) && !marked && !front && !walls.anyIn(grid));
            String source = layer.isCollision()
                    ? "the undrawn layer"
                    : solid ? "every tile of the layer" : "the blocking tiles of the layer";
            for (List<Point> wall : walls.of(grid, placed.offset(), solid)) {
                draft.addArea(layer.name() + " wall", wall, true, Notes.DEFAULT);
                draft.decisions.add(Decisions.MapTopic.WALLS, source, layer.name());
            }
        }
    }

    private void addImage(MapLayer layer, boolean front) throws IOException {
        Element element = layer.element();
        Picture picture = element.first("image")
                .map(image -> art.picture(image, file, "layer", element))
                .orElse(null);
        if (picture != null) {
            draft.planes.add(layer.toPlane(draft, new PlaneContent.Image(picture), front)
                    .withRepeat(Axes.of(element.whole("repeatx", 0) != 0, element.whole("repeaty", 0) != 0)));
        }
    }

    /** The map's size in tiles. An infinite map is as large as what is drawn on it. */
    private Region extent(List<MapLayer> layers) throws IOException {
        Region drawn = null;
        long cells = 0;
        for (MapLayer layer : layers) {
            Region box = TiledCells.extent(layer.element());
            cells += (long) box.width() * box.height();
            drawn = box.width() == 0 ? drawn : drawn == null ? box : Cropping.union(drawn, box);
        }
        Region extent = drawn != null && map.whole("infinite", 0) != 0
                ? drawn
                : new Region(0, 0, map.whole("width", 0), map.whole("height", 0));
        long width = (long) extent.width() * cell.width();
        long height = (long) extent.height() * cell.height();
        if (Math.min(width, height) < 1 || Math.max(width, height) > Limits.SCENE_SIDE || cells > MOST_CELLS) {
            throw new IOException("it is " + width + "x" + height + " pixels, with " + Words.count(cells, "tile")
                    + ". A map may have from 1 to " + Words.count(Limits.SCENE_SIDE) + " pixels a side, and "
                    + Words.count(MOST_CELLS, "tile") + ".");
        }
        return extent;
    }

    /** Of the y-sorted layers that move with the map, the fullest; one that is named for the purpose goes first. */
    private int actionLayer(List<MapLayer> layers) throws IOException {
        int best = -1;
        long bestScore = 1;
        for (int i = 0; i < layers.size(); i++) {
            MapLayer layer = layers.get(i);
            if (ObjectLayers.sortsByY(layer) && layer.visible() && layer.movesWithMap()) {
                long props = objects.propCount(layer);
                long score = props > 0 && ACTION_NAME.matcher(layer.name()).find() ? props + Integer.MAX_VALUE : props;
                if (score >= bestScore) {
                    best = i;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    /** Actors go under the layer after the action layer, or under an earlier one that is named for being over them. */
    private int firstInFront(List<MapLayer> layers, int action) throws IOException {
        int end = action < 0 ? layers.size() : action;
        for (int i = 0; i < end; i++) {
            MapLayer layer = layers.get(i);
            boolean drawn = layer.is("objectgroup") ? objects.propCount(layer) > 0 : !layer.isCollision();
            if (drawn
                    && layer.lineage().stream()
                            .anyMatch(element -> Purpose.isNamedAsFront(element.get("name", ""))
                                    || Purpose.isNamedAsFront(CustomProperties.classOf(element)))) {
                return i;
            }
        }
        return end;
    }

    private void listMapLosses(List<MapLayer> layers) {
        if (layers.stream().anyMatch(layer -> !layer.movesWithMap())) {
            draft.warnings.add(
                    "Not carried over: the parallax origin. Parallax layers line up with the map while the camera is at its top left.");
        }
        if (!map.get("renderorder", "right-down").equals("right-down")
                && !spelling.kinds().isEmpty()) {
            draft.warnings.add("Not carried over: the tile render order. Tiles that overlap are drawn right and down.");
        }
    }
}
