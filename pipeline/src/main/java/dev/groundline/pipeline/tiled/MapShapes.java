package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.tiled.Decisions.MapTopic;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns shapes into walk areas, hotspots and entries. */
final class MapShapes {
    /** In cells. A shape this small that is named "top floor" leads there, and is not all the ground that there is. */
    private static final int LARGEST_DOORWAY = 4;

    private final MapConversion draft;
    private final Size cell;

    /** What a shape is for, and the kind and the name of what says so. */
    private record ShapeVerdict(Purpose purpose, String source, String name) {}

    MapShapes(MapConversion draft, Size cell) {
        this.draft = draft;
        this.cell = cell;
    }

    void add(MapObject object, MapLayer layer) throws IOException {
        Notes notes = CustomProperties.of(Stream.concat(layer.lineage().stream(), object.lineage().stream())
                .toList());
        String name = object.label().isEmpty() ? layer.name() : object.label();
        List<Point> points = layer.inScene(object.outline());
        ShapeVerdict verdict = judge(object, layer, points);
        if (verdict.purpose.blocks() && !object.walls().isEmpty()) {
            object.walls().forEach(wall -> draft.addArea(name, layer.inScene(wall), true, notes));
            draft.decisions.add(MapTopic.WALLS, verdict.source, verdict.name);
        } else if (object.has("text") || object.has("polyline")) {
            draft.lost(object.has("text") ? "the text" : "the open line", "object", object.element());
        } else if (points.isEmpty()) {
            Point at = MapObject.tidy(object.position().plus(layer.offset()));
            draft.entries.add(Entry.DEFAULT
                    .with()
                    .id(draft.id(name, "point"))
                    .at(at)
                    .notes(notes)
                    .build());
        } else if (object.element().has(MapExtras.GO_TO)) {
            Hotspot area = Hotspot.DEFAULT
                    .withId(draft.id(name, "exit"))
                    .withPoints(points)
                    .withNotes(notes);
            draft.addExit(
                    area,
                    new FilePath(object.element().get(MapExtras.GO_TO, "")),
                    object.element().get(MapExtras.ENTRY, ""));
        } else if (verdict.purpose == Purpose.GROUND) {
            draft.addArea(name, points, false, notes);
            draft.decisions.add(MapTopic.GROUND, verdict.source, verdict.name);
        } else {
            draft.hotspots.add(Hotspot.DEFAULT
                    .with()
                    .id(draft.id(name, "area"))
                    .points(points)
                    .notes(notes)
                    .build());
            draft.decisions.add(
                    verdict.purpose == Purpose.EXIT ? MapTopic.EXITS : MapTopic.HOTSPOTS, verdict.source, verdict.name);
        }
    }

    /** A property outranks the class, the class the layer, and all of them the shape's own name. */
    private ShapeVerdict judge(MapObject object, MapLayer layer, List<Point> points) {
        Optional<Boolean> blocking = Purpose.declaredBlocking(object.lineage());
        if (blocking.orElse(false)) {
            return new ShapeVerdict(Purpose.WALL, "the shapes with a blocking property in the layer", layer.name());
        }
        String kind = CustomProperties.classOf(object.element());
        String name = object.element().get("name", "");
        Optional<Purpose> byName = Purpose.named(name)
                .filter(purpose -> kind.isEmpty() || purpose == Purpose.EXIT)
                .filter(purpose -> purpose != Purpose.GROUND || Purpose.isOneWord(name) || isRoomy(points));
        // An exit is a kind of hotspot, so a layer of hotspots does not contradict a name such as "door".
        Optional<Purpose> byLayer = layer.purpose()
                .filter(purpose -> purpose != Purpose.HOTSPOT || !byName.equals(Optional.of(Purpose.EXIT)));
        return Stream.of(
                        Purpose.named(kind).map(purpose -> new ShapeVerdict(purpose, "the class", kind)),
                        byLayer.map(purpose -> new ShapeVerdict(purpose, "the shapes of the layer", layer.name())),
                        byName.map(purpose -> new ShapeVerdict(purpose, "the shape", name)))
                .flatMap(Optional::stream)
                .filter(verdict -> blocking.isEmpty() || !verdict.purpose.blocks())
                .findFirst()
                .orElse(
                        object.label().isEmpty()
                                ? new ShapeVerdict(Purpose.HOTSPOT, "the unnamed shapes of the layer", layer.name())
                                : new ShapeVerdict(Purpose.HOTSPOT, "the shape", object.label()));
    }

    private boolean isRoomy(List<Point> points) {
        if (points.isEmpty()) {
            return false;
        }
        Bounds box = Bounds.of(points);
        return box.width() / cell.width() * box.height() / cell.height() > LARGEST_DOORWAY;
    }
}
