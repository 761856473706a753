package dev.groundline.art;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.groundline.format.Words;
import dev.groundline.scene.PortableMath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Another program's JSON, as a forgiving tree. It needs only Jackson's core, which is all that an exported game carries.
 *
 * @param text a string, number or boolean as it was written, or empty
 * @param items an array's items, or an object's values in order
 * @param keys an object's keys, in the same order
 */
record JsonValue(String text, List<JsonValue> items, List<String> keys, Map<String, JsonValue> fields) {
    private static final JsonValue ABSENT = new JsonValue("", List.of(), List.of(), Map.of());
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

    static JsonValue parse(byte[] bytes) throws IOException {
        try (JsonParser parser = JSON.createParser(bytes)) {
            return parser.nextToken() == null ? ABSENT : read(parser);
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            String where = place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr();
            throw new IOException("it is not valid JSON" + where + ". Export it again.", e);
        }
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    JsonValue get(String key) {
        return fields.getOrDefault(key, ABSENT);
    }

    boolean isTrue(String key) {
        return get(key).text.equals("true");
    }

    /** The name of one of a sheet's frames: its key in a hash, or its {@code filename} in an array. */
    String nameOf(int item) {
        return keys.isEmpty() ? items.get(item).get("filename").text : keys.get(item);
    }

    JsonValue first() {
        return items.isEmpty() ? ABSENT : items.get(0);
    }

    int whole(String key, int absent) throws IOException {
        try {
            return has(key) ? (int) PortableMath.parse(get(key).text) : absent;
        } catch (NumberFormatException e) {
            throw new IOException(
                    Words.quote(key) + " is " + Words.quote(get(key).text) + ", which is not a number.", e);
        }
    }

    private static JsonValue read(JsonParser parser) throws IOException {
        if (!parser.currentToken().isStructStart()) {
            return new JsonValue(parser.getText(), List.of(), List.of(), Map.of());
        }
        JsonValue value = new JsonValue("", new ArrayList<>(), new ArrayList<>(), new HashMap<>());
        for (JsonToken next = parser.nextValue(); !next.isStructEnd(); next = parser.nextValue()) {
            String key = parser.currentName();
            JsonValue item = read(parser);
            value.items.add(item);
            if (key != null) {
                value.keys.add(key);
                value.fields.put(key, item);
            }
        }
        return value;
    }
}
