package dev.groundline.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.Point;
import dev.groundline.scene.PortableMath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One object of a saved game, which is either being written or being read. Each part of the engine has one {@code keep}
 * method for both, with lines such as {@code x = data.number("x", x)}. When writing, a call notes the value and returns
 * it. When reading, it returns what was noted, or the given value where the save has none.
 *
 * <p>Reading throws {@link IllegalArgumentException} where a value is of the wrong kind.
 */
public final class SaveData {
    /** How the numbers that JSON lacks are written, as text. */
    private static final List<String> NOT_FINITE = List.of("NaN", "Infinity", "-Infinity");

    private final boolean reading;

    /** Each is null, a String, Double, Boolean or SaveData, or a list of these. */
    private final Map<String, @Nullable Object> values;

    // Of the scene that its ids belong to.
    private final NameTable ids;
    private final NameTable levels;

    private SaveData(boolean reading) {
        this(reading, new LinkedHashMap<>(), NameTable.EMPTY, NameTable.EMPTY);
    }

    private SaveData(boolean reading, Map<String, @Nullable Object> values, NameTable ids, NameTable levels) {
        this.reading = reading;
        this.values = values;
        this.ids = ids;
        this.levels = levels;
    }

    public static SaveData forWriting() {
        return new SaveData(false);
    }

    /** Reads a JSON object. */
    public static SaveData parse(String json) {
        try (JsonParser parser = Json.parser(json.getBytes(StandardCharsets.UTF_8), 0)) {
            if (parser.nextToken() == JsonToken.START_OBJECT && read(parser) instanceof SaveData data) {
                return data;
            }
            throw new IllegalArgumentException("it is not a JSON object");
        } catch (IOException e) {
            throw new IllegalArgumentException("it is cut short, or is not JSON", e);
        }
    }

    public boolean isReading() {
        return reading;
    }

    /** The same object, whose ids and levels, and those of its parts, are those of a scene with these tables. */
    public SaveData in(NameTable sceneIds, NameTable sceneLevels) {
        return new SaveData(reading, values, sceneIds, sceneLevels);
    }

    /** The table for the ids of props, planes, actors and hotspots. */
    public NameTable ids() {
        return ids;
    }

    public NameTable levels() {
        return levels;
    }

    /** As JSON on one line. Every finite number reads back exactly. */
    public String json() {
        return Json.text(out -> write(this, out));
    }

    public Set<String> keys() {
        return values.keySet();
    }

    /** One that was not finite is read as if the save had none. */
    public double number(String key, double value) {
        boolean wasNotFinite = reading && values.get(key) instanceof String text && NOT_FINITE.contains(text);
        return wasNotFinite ? value : required(key, value, Double.class);
    }

    public long count(String key, long value) {
        return (long) number(key, (double) value);
    }

    public int index(String key, int value) {
        return (int) number(key, value);
    }

    public boolean bool(String key, boolean value) {
        return required(key, value, Boolean.class);
    }

    public @Nullable Boolean optionalBool(String key, @Nullable Boolean value) {
        return optional(key, value, Boolean.class);
    }

    public String text(String key, String value) {
        return required(key, value, String.class);
    }

    public @Nullable String optionalText(String key, @Nullable String value) {
        return optional(key, value, String.class);
    }

    /** A name that the game may have changed. It reads as null where it has passed to another thing. */
    public @Nullable String name(String key, @Nullable String name, NameTable table) {
        String saved = optionalText(key, name == null ? null : table.inSave(name));
        return saved == null ? null : table.inGame(saved);
    }

    /** It leaves out those that the game has lost. */
    public List<String> names(String key, Collection<String> names, NameTable table) {
        return texts(key, names.stream().map(table::inSave).toList()).stream()
                .map(table::inGame)
                .filter(Objects::nonNull)
                .toList();
    }

    /**
     * Values that are each kept under a name. {@code keep} is given that key, and the value or else {@code blank}. It
     * returns null for one that the game has lost, which is left out.
     */
    public <T> Map<String, T> byName(
            Map<String, T> named, T blank, NameTable table, BiFunction<String, T, @Nullable T> keep) {
        Map<String, T> kept = new LinkedHashMap<>();
        for (String key :
                reading ? keys() : named.keySet().stream().map(table::inSave).toList()) {
            String name = table.inGame(key);
            T value = name == null ? null : keep.apply(key, named.getOrDefault(name, blank));
            if (value != null) {
                kept.put(name, value);
            }
        }
        return kept;
    }

    public <E extends Enum<E>> E word(String key, E value, E[] all) {
        String word = text(key, Words.word(value));
        return Arrays.stream(all)
                .filter(each -> Words.word(each).equals(word))
                .findFirst()
                .orElse(value);
    }

    public List<String> texts(String key, Collection<String> texts) {
        return listOf(key, List.copyOf(texts), String.class);
    }

    public Point point(String key, Point point) {
        return Objects.requireNonNullElse(optionalPoint(key, point), point);
    }

    public @Nullable Point optionalPoint(String key, @Nullable Point point) {
        return optional(
                key,
                point,
                Point.ZERO,
                (data, each) -> new Point(data.number("x", each.x()), data.number("y", each.y())));
    }

    /** An object within this one. When reading, one that is missing is empty. */
    public SaveData part(String key) {
        SaveData part = reading || !values.containsKey(key)
                ? required(key, new SaveData(reading), SaveData.class)
                : as(key, values.get(key), SaveData.class);
        return part.in(ids, levels);
    }

    /** A value that is kept as an object, or null. When reading, {@code keep} is given {@code blank}. */
    public <T> @Nullable T optional(String key, @Nullable T value, T blank, BiFunction<SaveData, T, @Nullable T> keep) {
        if (reading && !values.containsKey(key)) {
            return value;
        }
        SaveData part = optional(key, value == null ? null : new SaveData(reading), SaveData.class);
        return part == null ? null : keep.apply(part.in(ids, levels), reading || value == null ? blank : value);
    }

    /** Values that are each kept as an object. When reading, {@code keep} is given {@code blank}, and null drops one. */
    public <T> List<T> list(String key, Collection<T> items, T blank, BiFunction<SaveData, T, @Nullable T> keep) {
        List<SaveData> parts = new ArrayList<>();
        List<T> written = new ArrayList<>();
        for (T item : reading ? List.<T>of() : items) {
            SaveData part = new SaveData(false);
            parts.add(part);
            written.add(keep.apply(part.in(ids, levels), item));
        }
        List<SaveData> kept = listOf(key, parts, SaveData.class);
        return reading
                ? kept.stream()
                        .map(part -> keep.apply(part.in(ids, levels), blank))
                        .filter(Objects::nonNull)
                        .toList()
                : written;
    }

    private <T> List<T> listOf(String key, List<T> items, Class<T> type) {
        List<?> kept = required(key, items, List.class);
        return kept.stream().map(item -> as(key, item, type)).toList();
    }

    private <T> T required(String key, T value, Class<T> type) {
        return as(key, optional(key, value, type), type);
    }

    private <T> @Nullable T optional(String key, @Nullable T value, Class<T> type) {
        if (!reading) {
            values.put(key, value);
        }
        Object kept = values.containsKey(key) ? values.get(key) : value;
        return kept == null ? null : as(key, kept, type);
    }

    private static <T> T as(String key, @Nullable Object value, Class<T> type) {
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException(Words.quote(key) + " holds the wrong kind of value");
        }
        return type.cast(value);
    }

    private static @Nullable Object read(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            SaveData data = new SaveData(true);
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                data.values.put(key, read(parser));
            }
            return data;
        } else if (token == JsonToken.START_ARRAY) {
            List<@Nullable Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return items;
        } else if (token.isNumeric()) {
            return PortableMath.parse(parser.getText());
        } else if (token.isBoolean()) {
            return token == JsonToken.VALUE_TRUE;
        }
        return token == JsonToken.VALUE_NULL ? null : parser.getText();
    }

    private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value instanceof SaveData data) {
            out.writeStartObject();
            for (Map.Entry<String, @Nullable Object> entry : data.values.entrySet()) {
                out.writeFieldName(entry.getKey());
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof Double number && Double.isFinite(number)) {
            Json.number(out, number);
        } else if (value instanceof Boolean bool) {
            out.writeBoolean(bool);
        } else if (value == null) {
            out.writeNull();
        } else {
            out.writeString(value.toString());
        }
    }
}
