package dev.groundline.writing;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.groundline.format.Choice;
import dev.groundline.format.Json;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Parsed;
import dev.groundline.format.ValueType;
import dev.groundline.format.Words;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Document;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Term;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Waypoint;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the canonical form: keys in their declared order, defaults left out, UTF-8 and LF. The file's own keys, the
 * objects of a list or a map, and rows of tiles each get a line, so that a small edit is a small difference.
 */
public final class DocumentWriter {
    private final JsonGenerator out;
    private final boolean breaksLines;

    private DocumentWriter(JsonGenerator out, boolean breaksLines) {
        this.out = out;
        this.breaksLines = breaksLines;
    }

    public static byte[] write(Document document) {
        return Json.bytes(out -> new DocumentWriter(out, true).document(document));
    }

    /** Needs next to no memory, however large the document. The stream stays open. */
    public static void write(Document document, OutputStream stream) throws IOException {
        Json.write(out -> new DocumentWriter(out, true).document(document), stream);
    }

    /** A document in memory, with the problems and places that it will have once it is saved. */
    public static <T extends Document> Parsed<T> asSaved(FilePath file, T document) {
        return Parsed.of(file, document, () -> write(document));
    }

    /** Any value that a key can hold, or any object, as a file has it but on one line. */
    public static String inline(Object value) {
        return Json.text(out -> new DocumentWriter(out, false).value(value));
    }

    /** A scene's size defaults to its view. The record keeps both, so that setting one never drops the other. */
    private static Document withoutDefaultSize(Document document) {
        return document instanceof Scene scene && scene.view().equals(scene.size()) ? scene.withSize(null) : document;
    }

    private void document(Document document) throws IOException {
        out.writeStartObject();
        Json.breakLines(out);
        out.writeNumberField("version", Document.VERSION);
        members((Record) withoutDefaultSize(document));
        out.writeEndObject();
        out.writeRaw('\n');
    }

    private void members(Record record) throws IOException {
        Keys keys = Keys.of(record);
        Choice choice = keys.choice();
        boolean tagged = choice != null
                && !choice.tag().isEmpty()
                && keys.form() != choice.options().get(0);
        for (KeySpec key : keys.all()) {
            if (tagged && choice != null && key.index() == choice.position()) {
                out.writeStringField(choice.tag(), choice.nameOf(keys.form()));
            }
            Object value = key.get(record);
            if (value != null && key.isWritten(value)) {
                out.writeFieldName(key.name());
                if (value instanceof List<?> items) {
                    list(items, key.isRows() || key.type().item().kind() == ValueType.ValueKind.OBJECT);
                } else {
                    value(value);
                }
            }
        }
    }

    private void value(Object value) throws IOException {
        if (value instanceof String || value instanceof FilePath || value instanceof Rgba) {
            out.writeString(value.toString());
        } else if (value instanceof Number number) {
            Json.number(out, number.doubleValue());
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (value instanceof Enum<?> constant) {
            out.writeString(Words.word(constant));
        } else if (value instanceof JsonText json) {
            out.writeRawValue(json.json());
        } else if (value instanceof List<?> items) {
            list(items, false);
        } else if (value instanceof Map<?, ?> entries) {
            map(entries);
        } else {
            Object plain = plainForm(value);
            if (plain != null) {
                value(plain);
            } else {
                out.writeStartObject();
                members(value instanceof TileLayer layer ? canonical(layer) : (Record) value);
                out.writeEndObject();
            }
        }
    }

    private static TileLayer canonical(TileLayer layer) {
        return layer.withRows(layer.cells().canonicalText());
    }

    /** What a value type is written as; null for a record that is written as an object. */
    private static @Nullable Object plainForm(Object value) {
        if (value instanceof Point point) {
            return List.of(point.x(), point.y());
        } else if (value instanceof Size size) {
            return List.of(size.width(), size.height());
        } else if (value instanceof Region region) {
            return List.of(region.x(), region.y(), region.width(), region.height());
        } else if (value instanceof Factor factor) {
            return factor.x() == factor.y() ? factor.x() : List.of(factor.x(), factor.y());
        } else if (value instanceof Condition condition) {
            return condition.terms();
        } else if (value instanceof Term term) {
            return term instanceof Term.FlagTerm flag ? flag.written() : new JsonText(inline(membersOf(term)));
        } else if (value instanceof Baseline.Flat flat) {
            return flat.y();
        } else if (value instanceof Baseline.Sloped sloped) {
            return sloped.corners();
        } else if (value instanceof Frames.Grid grid) {
            return List.of(grid.width(), grid.height());
        } else if (value instanceof Frames.Listed listed) {
            return listed.file();
        } else if (value instanceof Waypoint goal) {
            String level = goal.level();
            return level == null ? goal.at() : List.of(goal.at().x(), goal.at().y(), level);
        }
        return value instanceof TilesetSource.Shared shared ? shared.file() : null;
    }

    private static Map<String, Object> membersOf(Term term) {
        if (term instanceof Term.CounterTerm count) {
            Map<String, Object> members = new LinkedHashMap<>(Map.of("counter", count.counter()));
            members.computeIfAbsent("atLeast", name -> count.atLeast());
            members.computeIfAbsent("atMost", name -> count.atMost());
            members.computeIfAbsent("equals", name -> count.exactly());
            return members;
        } else if (term instanceof Term.AnyTerm any) {
            return Map.of("any", any.terms());
        }
        return term instanceof Term.NotTerm not
                ? Map.of("not", not.term())
                : Map.of("has", ((Term.HasTerm) term).item());
    }

    private void list(List<?> items, boolean oneALine) throws IOException {
        out.writeStartArray();
        if (oneALine && breaksLines) {
            Json.breakLines(out);
        }
        for (Object item : items) {
            value(item);
        }
        out.writeEndArray();
    }

    private void map(Map<?, ?> entries) throws IOException {
        out.writeStartObject();
        if (breaksLines) {
            Json.breakLines(out);
        }
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            out.writeFieldName((String) entry.getKey());
            value(entry.getValue());
        }
        out.writeEndObject();
    }
}
