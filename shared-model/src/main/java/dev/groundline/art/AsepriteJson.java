package dev.groundline.art;

import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the JSON that Aseprite exports beside a sheet, as a hash or as an array. */
final class AsepriteJson {
    private static final Pattern NUMBERED = Pattern.compile("(.*[^0-9]|)([0-9]{1,5})(\\.[A-Za-z]+|)");

    private AsepriteJson() {}

    static FrameList read(byte[] bytes) throws IOException {
        JsonValue root = JsonValue.parse(bytes);
        List<FrameList.SheetCell> cells = new ArrayList<>();
        for (JsonValue frame : root.get("frames").items()) {
            String name = "frame " + cells.size();
            if (frame.isTrue("rotated")) {
                throw new IOException(name + " is rotated on the sheet. Pack the sheet with rotation turned off.");
            }
            cells.add(cell(frame, name));
        }
        JsonValue meta = root.get("meta");
        Map<String, List<Integer>> tags = new LinkedHashMap<>();
        List<Integer> numbers = frameNumbers(root.get("frames"));
        for (JsonValue tag : meta.get("frameTags").items()) {
            Tags.add(tags, tag.get("name").text(), cycle(tag, numbers));
        }
        // This key is Groundline's own. With it, an exported layer keeps its default baseline.
        Bounds bounds = meta.has("layerBounds") ? Sheet.boundsOf(region(meta.get("layerBounds"), "layerBounds")) : null;
        return new FrameList(cells, tags, pivot(meta), bounds);
    }

    /** The sheet's path as it was given to Aseprite, or an empty text. */
    static String sheetName(byte[] bytes) throws IOException {
        return JsonValue.parse(bytes).get("meta").get("image").text();
    }

    /** One frame as it is before any rotation. TexturePacker writes the same keys. */
    static FrameList.SheetCell cell(JsonValue frame, String name) throws IOException {
        JsonValue offset = frame.get("spriteSourceSize");
        Region source = unpadded(region(frame.get("frame"), name), offset);
        JsonValue size = frame.get("sourceSize");
        Region canvas = new Region(
                side(offset.whole("x", 0), 0, name),
                side(offset.whole("y", 0), 0, name),
                side(size.whole("w", source.width()), 1, name),
                side(size.whole("h", source.height()), 1, name));
        return new FrameList.SheetCell(source, canvas, Math.max(0, frame.whole("duration", 0)));
    }

    /** With Inner Padding, a frame's rectangle is larger than its art by the same clear margin on every side. */
    private static Region unpadded(Region box, JsonValue art) throws IOException {
        int width = art.whole("w", box.width());
        int height = art.whole("h", box.height());
        int margin = (box.width() - width) / 2;
        boolean padded = margin > 0 && box.height() - height == 2 * margin;
        return padded ? new Region(box.x() + margin, box.y() + margin, width, height) : box;
    }

    private static Region region(JsonValue box, String name) throws IOException {
        if (!box.has("w") || !box.has("h")) {
            throw new IOException(name + " has no rectangle. Use the JSON from Aseprite's Export Sprite Sheet.");
        }
        return new Region(
                side(box.whole("x", 0), 0, name),
                side(box.whole("y", 0), 0, name),
                side(box.whole("w", 0), 1, name),
                side(box.whole("h", 0), 1, name));
    }

    static int side(int value, int least, String name) throws IOException {
        if (value < least || value > Limits.PICTURE_SIDE) {
            throw new IOException(name + " has the size or offset " + value + ", which must be from " + least + " to "
                    + Limits.PICTURE_SIDE + ".");
        }
        return value;
    }

    /**
     * The number that each frame has in the sprite, which is what tags count. Ignore Empty leaves frames out, and only
     * the gaps in their names tell of it.
     */
    private static List<Integer> frameNumbers(JsonValue frames) {
        List<Integer> places = IntStream.range(0, frames.items().size()).boxed().toList();
        List<Integer> numbers = new ArrayList<>();
        String title = null;
        int first = 0;
        for (int place : places) {
            Matcher name = NUMBERED.matcher(frames.nameOf(place));
            if (!name.matches() || (title != null && !title.equals(name.group(1)))) {
                return places;
            }
            int number = Integer.parseInt(name.group(2));
            // Aseprite's own pattern counts from 0, and one that the artist gave may start anywhere.
            if (title == null && !(name.group(1).endsWith(" ") && name.group(3).startsWith(".ase"))) {
                first = number;
            }
            title = name.group(1);
            if (place > 0 && number - first <= numbers.get(place - 1)) {
                return places;
            }
            numbers.add(number - first);
        }
        return numbers;
    }

    private static List<Integer> cycle(JsonValue tag, List<Integer> numbers) {
        try {
            int from = tag.whole("from", 0);
            int to = tag.whole("to", 0);
            int frames = numbers.isEmpty() ? 0 : numbers.get(numbers.size() - 1) + 1;
            int first = placeFrom(numbers, from);
            int last = placeFrom(numbers, to + 1) - 1;
            if (from < 0 || to >= frames || last < first) {
                throw new IOException("it runs from frame " + from + " to " + to + ", but there are " + numbers.size()
                        + " frames. Export all of them, empty ones too.");
            }
            String direction = tag.has("direction") ? tag.get("direction").text() : "forward";
            for (TagDirection known : TagDirection.values()) {
                if (known.name().equalsIgnoreCase(direction)) {
                    return known.cycle(first, last);
                }
            }
            throw new IOException("it has the unknown direction " + Words.quote(direction) + ".");
        } catch (IOException e) {
            return new Tags.BrokenTag(Words.cause(e));
        }
    }

    /** The place of the first frame that has this number or a later one. */
    private static int placeFrom(List<Integer> numbers, int number) {
        int found = Collections.binarySearch(numbers, number);
        return found >= 0 ? found : -found - 1;
    }

    private static @Nullable Point pivot(JsonValue meta) throws IOException {
        for (JsonValue slice : meta.get("slices").items()) {
            JsonValue key = slice.get("keys").first();
            if (key.has("pivot")) {
                return corner(key.get("bounds")).plus(corner(key.get("pivot")));
            }
        }
        return null;
    }

    private static Point corner(JsonValue box) throws IOException {
        return new Point(box.whole("x", 0), box.whole("y", 0));
    }
}
