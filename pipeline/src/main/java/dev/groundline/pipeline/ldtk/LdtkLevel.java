package dev.groundline.pipeline.ldtk;

import static dev.groundline.pipeline.ldtk.LdtkProject.itemsOf;
import static dev.groundline.pipeline.ldtk.LdtkProject.textOf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.format.Words;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.tiled.MapExtras;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Puts one level as a Tiled map. A scene has one grid, which is the finest that the level's tiles and values use. */
final class LdtkLevel {
    private static final int USUAL_CELL = 16;
    private static final long MOST_CELLS = 1 << 25;

    final LdtkProject project;
    final FilePath sceneFile;
    final ElementDraft map = new ElementDraft("map");
    final Set<String> warnings = new LinkedHashSet<>();

    /** The side of a cell, in pixels. */
    final int cell;

    /** In cells. */
    final Size size;

    private final JsonNode level;
    private final Size pixels;

    /** From the bottom up. */
    private final List<JsonNode> layers;

    private int nextId = 1;
    private long cellCount;

    LdtkLevel(LdtkProject project, JsonNode level, FilePath sceneFile) throws IOException {
        this.project = project;
        this.level = level;
        this.sceneFile = sceneFile;
        layers = new ArrayList<>(itemsOf(level.path("layerInstances")));
        Collections.reverse(layers);
        pixels = new Size(level.path("pxWid").asInt(), level.path("pxHei").asInt());
        cell = layers.stream()
                .filter(layer -> !is(layer, "Entities"))
                .mapToInt(layer -> layer.path("__gridSize").asInt())
                .min()
                .orElse(USUAL_CELL);
        if (!level.path("layerInstances").isArray() || Math.min(cell, Math.min(pixels.width(), pixels.height())) < 1) {
            throw fault("lacks its layers or a size. Save the project again from LDtk.");
        }
        size = new Size((pixels.width() - 1) / cell + 1, (pixels.height() - 1) / cell + 1);
    }

    Element toMap() throws IOException {
        map.set("width", size.width())
                .set("height", size.height())
                .set("tilewidth", cell)
                .set("tileheight", cell)
                .set(MapExtras.WIDTH, pixels.width())
                .set(MapExtras.HEIGHT, pixels.height())
                .set("backgroundcolor", textOf(level, "__bgColor"))
                .fieldsOf(level);
        addBackground();
        LdtkTiles tiles = new LdtkTiles(this);
        LdtkEntities entities = new LdtkEntities(this);
        boolean showsValues = !hasArt();
        boolean overArt = false;
        for (JsonNode layer : layers) {
            if (is(layer, "Entities")) {
                // Actors go where the entities are, unless all the art would then hide them.
                entities.add(
                        layer, addLayer("objectgroup", layer, overArt ? MapExtras.ACTION : MapExtras.ART, Point.ZERO));
            } else {
                if (is(layer, "IntGrid")) {
                    new IntGrid(this, layer).addToMap(showsValues);
                    overArt |= showsValues;
                }
                overArt |= tiles.add(layer);
            }
        }
        return map.toElement();
    }

    /** Adds a tileset with room for so many tiles, which start at its {@link #nextFirstId}. */
    ElementDraft addTileset(String name, int room) {
        ElementDraft tileset = map.add("tileset").set("firstgid", nextId).set("name", name);
        nextId += room;
        return tileset;
    }

    /** Room for the global ids of one more layer. */
    int[] newCells() throws IOException {
        cellCount += (long) size.width() * size.height();
        if (cellCount > MOST_CELLS) {
            throw fault("has more than " + Words.count(MOST_CELLS, "cell") + " in its layers. Split it.");
        }
        return new int[size.width() * size.height()];
    }

    int nextFirstId() {
        return nextId;
    }

    /** Adds a layer with the place and look of one of the level's, and shifted by some pixels more. */
    ElementDraft addLayer(String kind, JsonNode layer, String role, Point shift) {
        JsonNode definition = definitionOf(layer);
        double acrossRate = definition.path("parallaxFactorX").asDouble();
        double downRate = definition.path("parallaxFactorY").asDouble();
        if ((acrossRate != 0 || downRate != 0)
                && definition.path("parallaxScaling").asBoolean(true)) {
            lost("the parallax scaling of the layer", textOf(layer, "__identifier"));
        }
        // A layer with parallax lines up with the level while the camera is at its middle.
        Size view = Imported.blankScene(pixels).view();
        Point at = offsetOf(layer)
                .plus(shift)
                .plus(
                        acrossRate * (view.width() - pixels.width()) / 2,
                        downRate * (view.height() - pixels.height()) / 2);
        return map.add(kind)
                .set("name", textOf(layer, "__identifier"))
                .set(MapExtras.ROLE, role)
                .set("offsetx", at.x())
                .set("offsety", at.y())
                .set("parallaxx", Pixels.round((1 - acrossRate) * 1e6) / 1e6)
                .set("parallaxy", Pixels.round((1 - downRate) * 1e6) / 1e6)
                .set("opacity", layer.path("__opacity").asDouble(1))
                .set("visible", layer.path("visible").asBoolean(true) ? 1 : 0);
    }

    JsonNode definitionOf(JsonNode layer) {
        return project.definition("layers", layer.path("layerDefUid"));
    }

    /** The path of a tileset's picture. It is empty, and that is listed, for LDtk's own icons. */
    String imageOf(JsonNode tileset) {
        String path = textOf(tileset, "relPath");
        if (path.isEmpty()) {
            lost("the tiles of the built-in or missing tileset", textOf(tileset, "identifier"));
        }
        return path;
    }

    void lost(String what, String name) {
        warnings.add("Not carried over: " + what + " " + Words.oneLine(Words.quote(name)) + ".");
    }

    IOException fault(String what) {
        return new IOException("the level " + Words.quote(textOf(level, "identifier")) + " " + what);
    }

    static Point pointOf(JsonNode pair) {
        return new Point(pair.path(0).asDouble(), pair.path(1).asDouble());
    }

    private static Point offsetOf(JsonNode layer) {
        return new Point(
                layer.path("__pxTotalOffsetX").asInt(),
                layer.path("__pxTotalOffsetY").asInt());
    }

    private static boolean is(JsonNode layer, String type) {
        return textOf(layer, "__type").equals(type);
    }

    /** Without any, the colours of its values are all that there is to see. */
    private boolean hasArt() {
        return !textOf(level, "bgRelPath").isEmpty()
                || layers.stream()
                        .anyMatch(layer -> layer.path("visible").asBoolean(true)
                                && !(layer.path("autoLayerTiles").isEmpty()
                                        && layer.path("gridTiles").isEmpty()));
    }

    private void addBackground() {
        JsonNode place = level.path("__bgPos");
        if (textOf(level, "bgRelPath").isEmpty()) {
            return;
        }
        Point at = pointOf(place.path("topLeftPx"));
        int repeats = textOf(level, "bgPos").equals("Repeat") ? 1 : 0;
        ElementDraft image = map.add("imagelayer")
                .set("name", "background")
                .set("offsetx", at.x())
                .set("offsety", at.y())
                .set("repeatx", repeats)
                .set("repeaty", repeats)
                .set(MapExtras.SCALE_X, place.path("scale").path(0).asDouble(1))
                .set(MapExtras.SCALE_Y, place.path("scale").path(1).asDouble(1))
                .add("image")
                .set("source", textOf(level, "bgRelPath"));
        JsonNode crop = place.path("cropRect");
        if (crop.size() == 4 && repeats == 0) {
            // A crop may be in parts of pixels. Rounding its start down and its size up keeps it inside, and covering.
            image.set(new Region(crop.get(0).asInt(), crop.get(1).asInt(), wholeUp(crop.get(2)), wholeUp(crop.get(3))));
        }
    }

    private static int wholeUp(JsonNode number) {
        return (int) Math.ceil(number.asDouble() - 1e-6);
    }
}
