package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropBuilder;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns tile objects into props, and hands shapes to {@link MapShapes}. */
final class ObjectLayers {
    private final MapConversion draft;
    private final MapArt art;
    private final FilePath mapFile;
    private final TiledFiles files;
    private final Tilesets tilesets;
    private final MapGrid grid;
    private final MapShapes shapes;
    private final Map<FilePath, Tilesets> templateTilesets = new HashMap<>();

    ObjectLayers(MapConversion draft, MapArt art, FilePath mapFile, TiledFiles files, Tilesets tilesets, MapGrid grid) {
        this.draft = draft;
        this.art = art;
        this.mapFile = mapFile;
        this.files = files;
        this.tilesets = tilesets;
        shapes = new MapShapes(draft, grid.tileset.size());
        this.grid = grid;
    }

    /** A layer's objects, in the order that Tiled draws them. */
    private List<MapObject> read(MapLayer layer) throws IOException {
        TreeMap<Double, List<MapObject>> byDepth = new TreeMap<>();
        for (Element element : layer.element().all("object")) {
            MapObject object = resolve(element);
            byDepth.computeIfAbsent(sortsByY(layer) ? object.position().y() : 0, depth -> new ArrayList<>())
                    .add(object);
        }
        return byDepth.values().stream().flatMap(List::stream).toList();
    }

    long propCount(MapLayer layer) throws IOException {
        return layer.isCollision()
                ? 0
                : read(layer).stream().filter(object -> object.tile() != null).count();
    }

    static boolean sortsByY(MapLayer layer) {
        return layer.is("objectgroup")
                && layer.element().get("draworder", "topdown").equals("topdown");
    }

    /** Adds a layer's objects. Its props stand in the action layer, or else ride on a plane of their own. */
    void add(MapLayer layer, boolean action, boolean front) throws IOException {
        Plane plane = null;
        if (!action && propCount(layer) > 0) {
            plane = layer.toPlane(draft, PlaneContent.Group.DEFAULT, front).withOpacity(layer.opacity());
            draft.planes.add(plane);
        }
        for (MapObject object : read(layer)) {
            if (object.tile() != null) {
                addTile(object, object.tile(), layer, plane);
            } else if (!object.element().has("gid")) {
                shapes.add(object, layer);
            }
        }
    }

    private MapObject resolve(Element own) throws IOException {
        MapObject object = files.object(own, mapFile, grid.objectSpace());
        Tilesets source = tilesets;
        if (own.has("template") && !own.has("gid")) {
            FilePath file = TiledFiles.templateOf(own, mapFile);
            source = templateTilesets.containsKey(file)
                    ? templateTilesets.get(file)
                    : new Tilesets(files.read(file, "template"), file, files, draft, art);
            templateTilesets.put(file, source);
        }
        int gid = (int) (long) object.element().number("gid", 0);
        return new MapObject(object.element(), object.lineage(), source.findAnimated(gid), gid, object.space());
    }

    /** Adds a prop, unless it only marks a wall. In the action layer its first wall is its footprint. */
    private void addTile(MapObject object, TiledTile tile, MapLayer layer, @Nullable Plane plane) throws IOException {
        Element element = object.element();
        Size size = tile.size();
        Factor box = new Factor(stretch(element, "width", size.width()), stretch(element, "height", size.height()));
        double fit = Math.min(box.x(), box.y());
        Factor scale = tile.tileset().get("fillmode", "").equals("preserve-aspect-fit") ? new Factor(fit, fit) : box;
        Point anchor = MapObject.tidy(tile.anchor(
                new Point((box.x() / scale.x() - 1) * size.width(), (box.y() / scale.y() - 1) * size.height()),
                grid.isIsometric()));
        boolean solid = Purpose.declaredBlocking(object.lineage())
                .orElse(layer.isCollision()
                        || Purpose.declaredBlocking(layer.lineage()).orElse(false));
        List<List<Point>> walls = tile.walls(solid);
        boolean footprint = plane == null && !layer.isCollision() && !walls.isEmpty();
        String name = object.label().isEmpty()
                ? UniqueNames.stem(Objects.requireNonNull(tile.picture().image()))
                : object.label();
        boolean shown = layer.visible() && element.whole("visible", 1) != 0;
        if (!layer.isCollision()) {
            draft.props.add(prop(object, tile, layer, plane, scale, anchor)
                    .id(draft.id(name, "object"))
                    .visible(shown)
                    .footprint(footprint ? walls.get(0) : null)
                    .build());
        }
        if (!walls.isEmpty() && layer.movesWithMap() && (shown || layer.isCollision())) {
            draft.decisions.add(Decisions.MapTopic.WALLS, "the blocking tile objects of the layer", layer.name());
            for (List<Point> wall : walls.subList(footprint ? 1 : 0, walls.size())) {
                List<Point> scaled = wall.stream()
                        .map(corner -> new Point(
                                ((object.flips(TiledTile.FLIP_X) ? size.width() - corner.x() : corner.x()) - anchor.x())
                                        * scale.x(),
                                ((object.flips(TiledTile.FLIP_Y) ? size.height() - corner.y() : corner.y())
                                                - anchor.y())
                                        * scale.y()))
                        .toList();
                draft.addArea(name + " wall", layer.inScene(object.placed(scaled)), true, Notes.DEFAULT);
            }
        }
    }

    private PropBuilder prop(
            MapObject object, TiledTile tile, MapLayer layer, @Nullable Plane plane, Factor scale, Point anchor)
            throws IOException {
        double rotation = object.element().number("rotation", 0);
        boolean transformed = rotation != 0 || !scale.equals(Factor.ONE);
        Appearance look = plane == null ? layer.look(draft) : Appearance.DEFAULT;
        PropBuilder prop = Prop.DEFAULT
                .with()
                .picture(tile.picture())
                .at(MapObject.tidy(object.position().minus(anchor).plus(plane == null ? layer.offset() : Point.ZERO)))
                .flip(Axes.of(object.flips(TiledTile.FLIP_X), object.flips(TiledTile.FLIP_Y)))
                .scale(scale)
                .rotation(rotation)
                .pivot(transformed ? anchor : null)
                .look(look.withOpacity(Pixels.clamp(object.element().number("opacity", 1), 0, 1) * look.alpha())
                        .withSmooth(transformed ? !art.isPixelArt(tile.picture()) : null))
                .notes(CustomProperties.of(Stream.of(
                                plane == null ? layer.lineage() : List.<Element>of(),
                                List.of(tile.details()),
                                object.lineage())
                        .flatMap(List::stream)
                        .toList()));
        // Tiled sorts by the anchor, wherever that is in the picture.
        return plane != null
                ? prop.plane(plane.id())
                : prop.baseline(
                        rotation == 0 && anchor.y() == tile.size().height() ? null : new Baseline.Flat(anchor.y()));
    }

    private static double stretch(Element element, String side, int natural) throws IOException {
        double wanted = element.number(side, 0);
        return wanted <= 0 ? 1 : Math.max(1, Pixels.round(wanted / natural * 1e6)) / 1e6;
    }
}
