package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns tile objects into props, and shapes into walk areas, hotspots and entries. */
final class ObjectLayers {
    private static final Pattern BLOCKED = Pattern.compile("(?i)colli|block|wall|obstacle|solid|unwalk|no.?walk");
    private static final Pattern OPEN = Pattern.compile("(?i)walk|floor|(?<!back|fore)ground|nav");

    private final MapConversion draft;
    private final MapArt art;
    private final FilePath mapFile;
    private final TiledFiles files;
    private final Tilesets tilesets;
    private final Map<FilePath, Tilesets> templateTilesets = new HashMap<>();

    ObjectLayers(MapConversion draft, MapArt art, FilePath mapFile, TiledFiles files, Tilesets tilesets) {
        this.draft = draft;
        this.art = art;
        this.mapFile = mapFile;
        this.files = files;
        this.tilesets = tilesets;
    }

    /** A layer's objects, in the order that Tiled draws them. */
    List<MapObject> read(MapLayer layer) throws IOException {
        TreeMap<Double, List<MapObject>> byDepth = new TreeMap<>();
        for (Element element : layer.element().all("object")) {
            MapObject object = resolve(element);
            byDepth.computeIfAbsent(sortsByY(layer) ? object.position().y() : 0, depth -> new ArrayList<>())
                    .add(object);
        }
        return byDepth.values().stream().flatMap(List::stream).toList();
    }

    static boolean sortsByY(MapLayer layer) {
        return layer.is("objectgroup")
                && layer.element().get("draworder", "topdown").equals("topdown");
    }

    /** Adds a layer's objects. Its props stand in the action layer, or else ride on a plane of their own. */
    void add(MapLayer layer, boolean action, boolean front) throws IOException {
        List<MapObject> objects = read(layer);
        Plane plane = null;
        if (!action && objects.stream().anyMatch(object -> object.tile() != null)) {
            plane = layer.toPlane(draft, PlaneContent.Group.DEFAULT, front).withOpacity(layer.opacity());
            draft.planes.add(plane);
        }
        for (MapObject object : objects) {
            if (object.tile() != null) {
                draft.props.add(prop(object, object.tile(), layer, plane));
            } else if (!object.element().has("gid")) {
                addShape(object, layer);
            }
        }
    }

    private MapObject resolve(Element own) throws IOException {
        Element element = own;
        List<Element> lineage = List.of(own);
        Tilesets source = tilesets;
        if (own.has("template")) {
            FilePath file = new FilePath(own.get("template", "")).from(mapFile);
            Element template = files.read(file, "template");
            Element base = template.first("object").orElse(own);
            element = MapObject.merged(base, own);
            lineage = List.of(base, own);
            if (!own.has("gid")) {
                source = templateTilesets.containsKey(file)
                        ? templateTilesets.get(file)
                        : new Tilesets(template, file, files, draft, art);
                templateTilesets.put(file, source);
            }
        }
        int gid = (int) (long) element.number("gid", 0);
        return new MapObject(element, lineage, source.find(gid), gid);
    }

    private Prop prop(MapObject object, TiledTile tile, MapLayer layer, @Nullable Plane plane) throws IOException {
        Element element = object.element();
        Factor scale = new Factor(
                stretch(element, "width", tile.size().width()),
                stretch(element, "height", tile.size().height()));
        double rotation = element.number("rotation", 0);
        Point anchor = tile.anchor();
        boolean transformed = rotation != 0 || !scale.equals(Factor.ONE);
        FilePath image = Objects.requireNonNull(tile.picture().image());
        PropBuilder prop = Prop.DEFAULT
                .with()
                .id(draft.id(object.label().isEmpty() ? UniqueNames.stem(image) : object.label(), "object"))
                .picture(art.tinted(tile.picture(), layer.tint()))
                .at(MapObject.tidy(object.position().minus(anchor).plus(plane == null ? layer.offset() : Point.ZERO)))
                .flip(Axes.of((object.flipBits() & TiledTile.FLIP_X) != 0, (object.flipBits() & TiledTile.FLIP_Y) != 0))
                .scale(scale)
                .rotation(rotation)
                .pivot(transformed ? anchor : null)
                .look(Appearance.DEFAULT.withOpacity(
                        Pixels.clamp(element.number("opacity", 1), 0, 1) * (plane == null ? layer.opacity() : 1)))
                .visible(layer.visible() && element.whole("visible", 1) != 0)
                .notes(notes(plane == null ? layer.lineage() : List.of(), List.of(tile.details()), object.lineage()));
        List<List<Point>> shapes = tile.collisionShapes();
        if (shapes.size() > (plane == null ? 1 : 0)) {
            draft.lost("some collision shapes", "tileset", tile.tileset());
        }
        if (plane != null) {
            return prop.plane(plane.id()).build();
        }
        // Tiled sorts by the anchor, wherever that is in the picture.
        return prop.baseline(rotation == 0 && anchor.y() == tile.size().height() ? null : new Baseline.Flat(anchor.y()))
                .footprint(shapes.isEmpty() ? null : shapes.get(0))
                .build();
    }

    private static double stretch(Element element, String side, int natural) throws IOException {
        double wanted = element.number(side, 0);
        return wanted <= 0 ? 1 : Pixels.round(wanted / natural * 1e6) / 1e6;
    }

    private void addShape(MapObject object, MapLayer layer) throws IOException {
        Notes notes = notes(layer.lineage(), List.of(), object.lineage());
        List<Point> points = object.outline().stream()
                .map(corner -> MapObject.tidy(corner.plus(layer.offset())))
                .toList();
        String name = object.label().isEmpty() ? layer.name() : object.label();
        if (object.has("text") || object.has("polyline")) {
            draft.lost(object.has("text") ? "the text" : "the open line", "object", object.element());
        } else if (points.isEmpty()) {
            Point at = MapObject.tidy(object.position().plus(layer.offset()));
            draft.entries.add(Entry.DEFAULT
                    .with()
                    .id(draft.id(name, "point"))
                    .at(at)
                    .notes(notes)
                    .build());
        } else {
            Element element = object.element();
            String own = name + " " + element.get("class", element.get("type", ""));
            String words = BLOCKED.matcher(own).find() || OPEN.matcher(own).find() ? own : layer.name();
            boolean blocked = BLOCKED.matcher(words).find();

            if (blocked || OPEN.matcher(words).find()) {
                draft.addArea(name, points, blocked, notes);
            } else {
                draft.hotspots.add(Hotspot.DEFAULT
                        .with()
                        .id(draft.id(name, "area"))
                        .points(points)
                        .notes(notes)
                        .build());
            }
        }
    }

    private static Notes notes(List<Element> layer, List<Element> tile, List<Element> object) throws IOException {
        return CustomProperties.of(
                Stream.of(layer, tile, object).flatMap(List::stream).toList());
    }
}
