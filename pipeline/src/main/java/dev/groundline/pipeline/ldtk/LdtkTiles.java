package dev.groundline.pipeline.ldtk;

import static dev.groundline.pipeline.ldtk.LdtkProject.textOf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.pipeline.tiled.MapExtras;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Puts the tiles of tile and auto layers into cells. A cell holds one tile, and a layer has one opacity, so a stack or
 * a fainter tile takes a further layer. A tile that a rule has moved off the grid is a shifted copy, on a sheet of those.
 */
final class LdtkTiles {
    private static final int MOST_TILES = 1 << 20;

    /** Shifted copies are numbered by a hash in this range, so that they keep their names when others come and go. */
    private static final int COPY_NUMBERS = 1024;

    private static final int[] FLIP_BITS = {0, 1 << 31, 1 << 30, 3 << 30};

    private final LdtkLevel level;
    private final Map<Integer, TilesetIds> tilesets = new HashMap<>();

    /** Where a tileset's ids start, and its shifted copies by their numbers. */
    private record TilesetIds(int first, int firstCopy, ElementDraft copies, Map<Integer, ShiftedCopy> numbered) {}

    private record ShiftedCopy(Region source, Point shift) {
        /** Scenes hold tile names that are made from this, so the text must never change. */
        int stableHash() {
            return ("ShiftedCopy[source=Region[x=" + source.x() + ", y=" + source.y() + ", width=" + source.width()
                            + ", height=" + source.height() + "], shift=Point[x=" + shift.x() + ", y=" + shift.y()
                            + "]]")
                    .hashCode();
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record StackLayer(double alpha, int[] ids) {}

    private record StackedTile(Bounds box, int layer) {}

    LdtkTiles(LdtkLevel level) {
        this.level = level;
    }

    /** Says whether the layer shows anything. */
    boolean add(JsonNode layer) throws IOException {
        List<JsonNode> tiles = new ArrayList<>(LdtkProject.itemsOf(layer.path("autoLayerTiles")));
        tiles.addAll(LdtkProject.itemsOf(layer.path("gridTiles")));
        JsonNode tileset = level.project.definition("tilesets", layer.path("__tilesetDefUid"));
        if (tiles.isEmpty() || level.imageOf(tileset).isEmpty()) {
            return false;
        }
        int side = Math.max(1, tileset.path("tileGridSize").asInt());
        TilesetIds ids = tilesets.computeIfAbsent(tileset.path("uid").asInt(), absent -> addTileset(tileset));
        // A tile of another size than its layer's cells is placed by the layer's pivot.
        JsonNode definition = level.definitionOf(layer);
        int spare = layer.path("__gridSize").asInt() - side;
        Point pivot = new Point(
                spare * definition.path("tilePivotX").asDouble(),
                spare * definition.path("tilePivotY").asDouble());
        Point shift = new Point(offGrid(pivot.x()), offGrid(pivot.y() + side));
        List<StackLayer> stack = new ArrayList<>();
        Map<CellIndex, List<StackedTile>> placed = new HashMap<>();
        for (JsonNode tile : tiles) {
            Point at = LdtkLevel.pointOf(tile.path("px")).plus(pivot).minus(shift);
            if (at.x() + side <= 0
                    || at.y() + side <= 0
                    || at.x() >= level.size.width() * level.cell
                    || at.y() >= level.size.height() * level.cell) {
                continue;
            }
            int column = (int) Pixels.clamp(Pixels.round(at.x() / level.cell), 0, level.size.width() - 1);
            int row = (int) Pixels.clamp(Pixels.round((at.y() + side) / level.cell) - 1, 0, level.size.height() - 1);
            Point own = at.minus(new Point(1.0 * column * level.cell, (row + 1.0) * level.cell - side));
            Region source = new Region(
                    tile.path("src").path(0).asInt(), tile.path("src").path(1).asInt(), side, side);
            int flips = tile.path("f").asInt() & 3;
            // LDtk also paints with the tiles that the sheet's edge cuts short.
            Region part = source.intersection(new Region(
                    0, 0, tileset.path("pxWid").asInt(), tileset.path("pxHei").asInt()));
            Point inset = new Point(flips % 2 == 0 ? 0 : side - part.width(), flips < 2 ? part.height() - side : 0);
            int id = own.equals(Point.ZERO) && part.equals(source)
                    ? ids.first + numberOf(source, tileset)
                    : copyOf(new ShiftedCopy(part, own.plus(inset)), ids, tileset);
            int index = row * level.size.width() + column;
            Bounds box = new Bounds(at.x(), at.y(), at.x() + side, at.y() + side);
            layerFor(box, side, index, tile.path("a").asDouble(1), stack, placed).ids[index] = id | FLIP_BITS[flips];
        }
        for (StackLayer each : stack) {
            level.addLayer("layer", layer, MapExtras.ART, shift)
                    .set("opacity", layer.path("__opacity").asDouble(1) * each.alpha)
                    .cells(level.size, each.ids);
        }
        return true;
    }

    private double offGrid(double pixels) {
        return pixels - Pixels.round(pixels / level.cell) * level.cell;
    }

    /** The lowest layer of this opacity that has the cell free, and is above every earlier tile that this one overlaps. */
    private StackLayer layerFor(
            Bounds box,
            int side,
            int index,
            double alpha,
            List<StackLayer> stack,
            Map<CellIndex, List<StackedTile>> placed)
            throws IOException {
        CellIndex patch = new CellIndex((int) Math.floor(box.left() / side), (int) Math.floor(box.top() / side));
        int found = 0;
        for (int i = 0; i < 9; i++) {
            for (StackedTile earlier : placed.getOrDefault(
                    new CellIndex(patch.column() + i % 3 - 1, patch.row() + i / 3 - 1), List.of())) {
                found = earlier.box.overlaps(box.widened(-0.25)) ? Math.max(found, earlier.layer + 1) : found;
            }
        }
        while (found < stack.size() && (stack.get(found).alpha != alpha || stack.get(found).ids[index] != 0)) {
            found++;
        }
        if (found == stack.size()) {
            stack.add(new StackLayer(alpha, level.newCells()));
        }
        placed.computeIfAbsent(patch, absent -> new ArrayList<>()).add(new StackedTile(box, found));
        return stack.get(found);
    }

    private static int numberOf(Region source, JsonNode tileset) {
        int step = Math.max(1, source.width() + tileset.path("spacing").asInt());
        int padding = tileset.path("padding").asInt();
        return (source.y() - padding) / step * columnsOf(tileset) + (source.x() - padding) / step;
    }

    /** LDtk counts a last column that is cut short, and a sheet does not. */
    private static int columnsOf(JsonNode tileset) {
        int spacing = tileset.path("spacing").asInt();
        return (tileset.path("pxWid").asInt() - tileset.path("padding").asInt() + spacing)
                / Math.max(1, tileset.path("tileGridSize").asInt() + spacing);
    }

    private int copyOf(ShiftedCopy copy, TilesetIds ids, JsonNode tileset) {
        int number = Math.floorMod(copy.stableHash(), COPY_NUMBERS);
        while (!copy.equals(ids.numbered.getOrDefault(number, copy))) {
            number++;
        }
        if (ids.numbered.put(number, copy) == null) {
            ElementDraft tile = ids.copies.add("tile").set("id", number).set(copy.source);
            tile.add("image").set("source", level.imageOf(tileset));
            tile.add("tileoffset").set("x", copy.shift.x()).set("y", copy.shift.y());
        }
        return ids.firstCopy + number;
    }

    /** A tile's tags become its class, and its custom data a property. */
    private TilesetIds addTileset(JsonNode tileset) {
        String name = textOf(tileset, "identifier");
        int first = level.nextFirstId();
        int side = tileset.path("tileGridSize").asInt();
        ElementDraft sheet = level.addTileset(name, MOST_TILES)
                .set("tilewidth", side)
                .set("tileheight", side)
                .set("margin", tileset.path("padding").asInt())
                .set("spacing", tileset.path("spacing").asInt());
        sheet.add("image")
                .set("source", level.imageOf(tileset))
                .set("width", tileset.path("pxWid").asInt())
                .set("height", tileset.path("pxHei").asInt());
        Map<Integer, ElementDraft> tiles = new HashMap<>();
        int counted = Math.max(1, tileset.path("__cWid").asInt(columnsOf(tileset)));
        Function<JsonNode, ElementDraft> tileOf = id -> tiles.computeIfAbsent(id.asInt(), own -> sheet.add("tile")
                .set(
                        "id",
                        own % counted < columnsOf(tileset) ? own / counted * columnsOf(tileset) + own % counted : -1));
        Map<JsonNode, String> tags = new LinkedHashMap<>();
        for (JsonNode tag : tileset.path("enumTags")) {
            tag.path("tileIds")
                    .forEach(id -> tags.merge(id, textOf(tag, "enumValueId"), (before, more) -> before + " " + more));
        }
        tags.forEach((id, words) -> tileOf.apply(id).set("class", words));
        tileset.path("customData")
                .valueStream()
                .filter(data -> data.hasNonNull("tileId"))
                .forEach(data -> tileOf.apply(data.path("tileId")).property("data", data.path("data")));
        return new TilesetIds(
                first, level.nextFirstId(), level.addTileset(name + "-shifted", MOST_TILES), new HashMap<>());
    }
}
