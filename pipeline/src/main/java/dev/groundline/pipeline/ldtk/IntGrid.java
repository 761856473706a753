package dev.groundline.pipeline.ldtk;

import static dev.groundline.pipeline.ldtk.LdtkProject.textOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import dev.groundline.format.Words;
import dev.groundline.pipeline.tiled.MapExtras;
import dev.groundline.pipeline.tiled.Purpose;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts a layer of values as one with a tile for each value, which says whether it blocks. */
final class IntGrid {
    private static final int MOST_VALUE = 4096;
    private static final Pattern IMPASSABLE =
            Pattern.compile("(?i)(.*_)?(water|lava|pit|hole|void|cliff|fence|rock|tree)s?\\d*");
    private static final Pattern PASSABLE =
            Pattern.compile("(?i)(.*_)?(ladder|bridge|path|road|grass|empty|air|free|open|none)s?\\d*");

    private final LdtkLevel level;
    private final JsonNode layer;
    private final String name;

    /** Each value's own name, else its group's. */
    private final Map<Integer, String> names = new TreeMap<>();

    private final Map<Integer, String> colours = new HashMap<>();

    IntGrid(LdtkLevel level, JsonNode layer) {
        this.level = level;
        this.layer = layer;
        name = textOf(layer, "__identifier");
        JsonNode definition = level.definitionOf(layer);
        Map<Integer, String> groups = new HashMap<>();
        definition
                .path("intGridValuesGroups")
                .forEach(group -> groups.put(group.path("uid").asInt(), textOf(group, "identifier")));
        for (JsonNode value : definition.path("intGridValues")) {
            String own = textOf(value, "identifier");
            colours.put(value.path("value").asInt(), textOf(value, "color"));
            names.put(
                    value.path("value").asInt(),
                    own.isEmpty() ? groups.getOrDefault(value.path("groupUid").asInt(), "") : own);
        }
    }

    /** {@code isDrawn} shows each value in its colour, as LDtk does. */
    void addToMap(boolean isDrawn) throws IOException {
        JsonNode values = layer.path("intGridCsv");
        int columns = layer.path("__cWid").asInt();
        int side = layer.path("__gridSize").asInt();
        if (columns < 0
                || values.size() != (long) columns * layer.path("__cHei").asInt()) {
            throw level.fault("has " + Words.count(values.size(), "value") + " in its layer " + Words.quote(name)
                    + ", which is not that layer's size.");
        }
        int firstId = level.nextFirstId();
        int[] ids = level.newCells();
        for (int i = 0; i < ids.length; i++) {
            int column = (int) ((i % level.size.width() + 0.5) * level.cell / side);
            int row = (int) ((Math.floorDiv(i, level.size.width()) + 0.5) * level.cell / side);
            int value = column < columns ? values.path(row * columns + column).asInt() : 0;
            if (value > 0) {
                names.putIfAbsent(value, "");
                ids[i] = firstId + value - 1;
            }
        }
        if (names.keySet().stream().anyMatch(value -> value < 1 || value > MOST_VALUE)) {
            throw level.fault("has a value outside 1 to " + MOST_VALUE + " in its layer " + Words.quote(name) + ".");
        }
        ElementDraft tileset = level.addTileset(name + "-values", MOST_VALUE)
                .set(MapExtras.MARKERS, 1)
                .set("tilewidth", level.cell)
                .set("tileheight", level.cell);
        names.forEach((value, meaning) -> tileset.add("tile")
                .setIf(isDrawn, MapExtras.FILL, colours.getOrDefault(value, ""))
                .set("id", value - 1)
                .set("class", meaning.isEmpty() ? value : meaning)
                .property("value", IntNode.valueOf(value))
                .property("collides", BooleanNode.valueOf(blocks(meaning))));
        boolean isGround = (isGround(name)
                        || names.values().stream().anyMatch(meaning -> isGround(meaning) && Purpose.isOneWord(meaning)))
                && names.entrySet().stream()
                        .anyMatch(value -> !blocks(value.getValue())
                                && IntStream.of(ids).anyMatch(id -> id == firstId + value.getKey() - 1));
        level.addLayer("layer", layer, isGround ? MapExtras.GROUND : MapExtras.WALLS, Point.ZERO)
                .setIf(isDrawn, MapExtras.FILL, 1)
                .cells(level.size, ids);
    }

    /** A value's name outranks its layer's. One with no name blocks, unless its layer is named for something else. */
    private boolean blocks(String meaning) {
        Optional<Purpose> own = Purpose.named(meaning);
        if (own.isPresent()
                || IMPASSABLE.matcher(meaning).matches()
                || PASSABLE.matcher(meaning).matches()) {
            return own.map(Purpose::blocks).orElse(!PASSABLE.matcher(meaning).matches());
        }
        return Purpose.named(name).map(Purpose::blocks).orElse(meaning.isEmpty() && name.matches("(?i)int_?grid.*"));
    }

    private static boolean isGround(String words) {
        return Purpose.named(words).equals(Optional.of(Purpose.GROUND));
    }
}
