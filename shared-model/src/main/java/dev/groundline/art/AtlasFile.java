package dev.groundline.art;

import dev.groundline.format.Words;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a libGDX {@code .atlas}, in the layout from before 1.9.13 or the later one. A line with no colon names a page
 * if it follows an empty line, and a region otherwise. The {@code key: values} lines after it describe it.
 */
final class AtlasFile {
    static final String ENDING = ".atlas";

    private AtlasFile() {}

    private record AtlasEntry(String name, int line, Map<String, String> fields) {
        /** The numbers of one key of the later layout, or of two keys of the earlier one. */
        int[] numbers(String key, String firstHalf, String secondHalf, String absent) throws IOException {
            String halves = fields.containsKey(secondHalf)
                    ? fields.getOrDefault(firstHalf, "0,0") + "," + fields.get(secondHalf)
                    : absent;
            String[] parts = fields.getOrDefault(key, halves).split(",", -1);
            int[] numbers = new int[4];
            for (int i = 0; i < numbers.length; i++) {
                if (parts.length != numbers.length || !parts[i].strip().matches("-?[0-9]{1,9}")) {
                    throw new IOException(title() + " needs four whole numbers as its " + key + ". Pack it again.");
                }
                numbers[i] = Integer.parseInt(parts[i].strip());
            }
            return numbers;
        }

        String title() {
            return Words.quote(name) + " on line " + line;
        }
    }

    static PackedSheet read(byte[] bytes) throws IOException {
        List<List<AtlasEntry>> pages = new ArrayList<>();
        AtlasEntry entry = null;
        int number = 0;
        for (String written : new String(bytes, StandardCharsets.UTF_8).split("\r\n?|\n", -1)) {
            String line = written.replace("\ufeff", "").strip();
            int colon = line.indexOf(':');
            number++;
            if (line.isEmpty()) {
                entry = null;
            } else if (colon < 0) {
                if (entry == null) {
                    pages.add(new ArrayList<>());
                }
                entry = new AtlasEntry(line, number, new HashMap<>());
                pages.get(pages.size() - 1).add(entry);
            } else if (entry != null) {
                entry.fields.put(
                        line.substring(0, colon).strip(),
                        line.substring(colon + 1).strip());
            }
        }
        List<PackedSprite> sprites = new ArrayList<>();
        for (List<AtlasEntry> page : pages) {
            for (AtlasEntry region : page.subList(1, page.size())) {
                sprites.add(sprite(region, page.get(0)));
            }
        }
        return new PackedSheet(sprites);
    }

    private static PackedSprite sprite(AtlasEntry region, AtlasEntry page) throws IOException {
        int[] box = region.numbers("bounds", "xy", "size", "");
        int[] trim = region.numbers("offsets", "offset", "orig", "0,0," + box[2] + "," + box[3]);
        for (int side : new int[] {box[2], box[3], trim[2], trim[3]}) {
            AsepriteJson.side(side, 1, region.title());
        }
        // An atlas measures the offset from the bottom, and rotates anticlockwise.
        Region canvas = new Region(trim[0], trim[3] - trim[1] - box[3], trim[2], trim[3]);
        String rotate = region.fields.getOrDefault("rotate", "false");
        int turns =
                switch (rotate) {
                    case "false", "0" -> 0;
                    case "true", "90" -> 3;
                    case "180" -> 2;
                    case "270" -> 1;
                    default ->
                        throw new IOException(region.title() + " is rotated by " + Words.quote(rotate)
                                + ". Pack it with quarter turns only.");
                };
        String index = region.fields.getOrDefault("index", "-1");
        return new PackedSprite(
                index.equals("-1") ? region.name : region.name + "_" + index,
                page.name,
                new FrameList.SheetCell(new Region(box[0], box[1], box[2], box[3]), canvas, 0),
                turns,
                "true".equals(page.fields.get("pma")));
    }
}
