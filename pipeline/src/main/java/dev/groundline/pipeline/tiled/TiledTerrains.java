package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.WangSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a tileset's Wang sets, and the terrains of corners that Tiled had before 1.5. */
final class TiledTerrains {
    private static final int SLOTS = 8;

    /** Where the old order of corners, which is row by row, lies in one that goes clockwise from the top side. */
    private static final int[] CORNER_SLOTS = {7, 1, 5, 3};

    private final TiledTileset tileset;
    private final UniqueNames ids = new UniqueNames();
    private final List<WangSet> sets = new ArrayList<>();

    private TiledTerrains(TiledTileset tileset) {
        this.tileset = tileset;
    }

    static List<WangSet> of(TiledTileset tileset) throws IOException {
        TiledTerrains terrains = new TiledTerrains(tileset);
        for (Element list : tileset.settings.all("wangsets")) {
            for (Element set : list.all("wangset")) {
                terrains.addWangSet(set);
            }
        }
        for (Element list : tileset.settings.all("terraintypes")) {
            terrains.addCorners(list);
        }
        return terrains.sets;
    }

    /** Before Tiled 1.5, sides and corners each had colours of their own, and a tile's were hexadecimal digits. */
    private void addWangSet(Element set) throws IOException {
        List<Element> sides = set.all("wangedgecolor");
        List<Element> colours = Stream.of(set.all("wangcolor"), sides, set.all("wangcornercolor"))
                .flatMap(List::stream)
                .toList();
        Map<Integer, int[]> tiles = new TreeMap<>();
        for (Element tile : set.all("wangtile")) {
            String text = tile.get("wangid", "");
            int[] slots = text.matches("0x\\p{XDigit}{1,8}")
                    ? IntStream.range(0, SLOTS)
                            .map(i -> (int) (Long.decode(text) >> (4 * i)) & 15)
                            .toArray()
                    : numbers(tile, text, 0);
            for (int corner = 1; corner < slots.length; corner += 2) {
                slots[corner] += slots[corner] > 0 ? sides.size() : 0;
            }
            tiles.put(tile.whole("tileid", 0), slots);
        }
        add(set, colours, tiles);
    }

    private void addCorners(Element list) throws IOException {
        Map<Integer, int[]> tiles = new TreeMap<>();
        for (Map.Entry<Integer, Element> tile : tileset.details.entrySet()) {
            int[] corners = numbers(tile.getValue(), tile.getValue().get("terrain", ""), -1);
            int[] slots = new int[SLOTS];
            for (int i = 0; i < Math.min(corners.length, CORNER_SLOTS.length); i++) {
                slots[CORNER_SLOTS[i]] = corners[i] + 1;
            }
            tiles.put(tile.getKey(), slots);
        }
        add(list, list.all("terrain"), tiles);
    }

    private void add(Element set, List<Element> colours, Map<Integer, int[]> slotsById) throws IOException {
        Map<String, String> tiles = new LinkedHashMap<>();
        boolean sides = set.get("type", "").matches("edge|mixed");
        boolean corners = set.get("type", "").matches("corner|mixed");
        for (Map.Entry<Integer, int[]> entry : slotsById.entrySet()) {
            TiledTile tile = tileset.tile(entry.getKey());
            int[] slots = IntStream.of(Arrays.copyOf(entry.getValue(), SLOTS))
                    .map(colour -> colour < 0 || colour > colours.size() ? 0 : colour)
                    .toArray();
            if (tile != null && IntStream.of(slots).sum() > 0) {
                tiles.put(
                        tile.cell().name(),
                        IntStream.of(slots).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
                sides |= !set.has("type") && slots[0] + slots[2] + slots[4] + slots[6] > 0;
                corners |= !set.has("type") && slots[1] + slots[3] + slots[5] + slots[7] > 0;
            }
        }
        UniqueNames names = new UniqueNames();
        if (!tiles.isEmpty()) {
            sets.add(WangSet.DEFAULT
                    .with()
                    .id(ids.claim(UniqueNames.id(set.get("name", ""), "terrains")))
                    .match(!sides ? WangSet.Match.CORNERS : corners ? WangSet.Match.BOTH : WangSet.Match.EDGES)
                    .names(colours.stream()
                            .map(colour -> colour.get("name", "").strip())
                            .map(name -> names.claim(name.isEmpty() ? "terrain" : name))
                            .toList())
                    .tiles(tiles)
                    .notes(CustomProperties.of(List.of(set)))
                    .build());
        }
    }

    private static int[] numbers(Element owner, String commaSeparated, int blank) throws IOException {
        String[] parts = commaSeparated.split(",", -1);
        int[] numbers = new int[parts.length];
        for (int i = 0; i < parts.length; i++) {
            numbers[i] = parts[i].isBlank() ? blank : (int) owner.toNumber(parts[i], "terrain");
        }
        return numbers;
    }
}
