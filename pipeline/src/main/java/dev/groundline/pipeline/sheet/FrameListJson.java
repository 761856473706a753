package dev.groundline.pipeline.sheet;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.groundline.art.FrameList;
import dev.groundline.art.TagDirection;
import dev.groundline.format.Json;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Writes a frame list in the shape of Aseprite's JSON export, with no names of files in it. */
public final class FrameListJson {
    private FrameListJson() {}

    public static byte[] write(FrameList list) {
        return Json.bytes(out -> {
            out.writeStartObject();
            Json.breakLines(out);
            out.writeArrayFieldStart("frames");
            Json.breakLines(out);
            for (FrameList.SheetCell cell : list.cells()) {
                cell(out, cell);
            }
            out.writeEndArray();
            meta(out, list);
            out.writeEndObject();
        });
    }

    private static void cell(JsonGenerator out, FrameList.SheetCell cell) throws IOException {
        Region source = cell.source();
        out.writeStartObject();
        numbers(out, "frame", "xywh", source.x(), source.y(), source.width(), source.height());
        numbers(
                out,
                "spriteSourceSize",
                "xywh",
                cell.canvas().x(),
                cell.canvas().y(),
                source.width(),
                source.height());
        numbers(out, "sourceSize", "wh", cell.canvas().width(), cell.canvas().height());
        out.writeNumberField("duration", cell.millis());
        out.writeEndObject();
    }

    private static void meta(JsonGenerator out, FrameList list) throws IOException {
        out.writeObjectFieldStart("meta");
        out.writeArrayFieldStart("frameTags");
        for (Map.Entry<String, List<Integer>> tag : list.tags().entrySet()) {
            tag(out, tag.getKey(), tag.getValue());
        }
        out.writeEndArray();
        Point pivot = list.pivot();
        if (pivot != null) {
            out.writeArrayFieldStart("slices");
            out.writeStartObject();
            out.writeArrayFieldStart("keys");
            out.writeStartObject();
            numbers(out, "pivot", "xy", pivot.x(), pivot.y());
            out.writeEndObject();
            out.writeEndArray();
            out.writeEndObject();
            out.writeEndArray();
        }
        Bounds bounds = list.bounds();
        if (bounds != null) {
            numbers(out, "layerBounds", "xywh", bounds.left(), bounds.top(), bounds.width(), bounds.height());
        }
        out.writeEndObject();
    }

    private static void tag(JsonGenerator out, String name, List<Integer> cycle) throws IOException {
        int from = Collections.min(cycle);
        int to = Collections.max(cycle);
        TagDirection direction = Stream.of(TagDirection.values())
                .filter(each -> each.cycle(from, to).equals(cycle))
                .findFirst()
                .orElseThrow();
        out.writeStartObject();
        out.writeStringField("name", name);
        out.writeNumberField("from", from);
        out.writeNumberField("to", to);
        out.writeStringField("direction", direction.name().toLowerCase(Locale.ROOT));
        out.writeEndObject();
    }

    /** Writes an object whose keys are the letters of {@code keys}. */
    private static void numbers(JsonGenerator out, String name, String keys, double... values) throws IOException {
        out.writeObjectFieldStart(name);
        for (int i = 0; i < values.length; i++) {
            out.writeFieldName(keys.substring(i, i + 1));
            Json.number(out, values[i]);
        }
        out.writeEndObject();
    }
}
