package dev.groundline.pipeline.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.format.Words;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * The keys that an importer reads from another editor's JSON, and what each must hold. A tree of nodes reads anything
 * else as 0 or as nothing, and no longer knows its line.
 */
public final class JsonShape {
    private final Map<String, JsonKind> keys = new HashMap<>();

    /** What a key holds. The keys of objects are checked in turn. */
    public enum JsonKind {
        NUMBER,
        NUMBER_OR_NULL,
        NUMBERS,
        OBJECT_OR_NULL,
        OBJECTS,
        OBJECTS_OR_NULL;

        boolean isList() {
            return this == NUMBERS || this == OBJECTS || this == OBJECTS_OR_NULL;
        }

        boolean isOfObjects() {
            return this == OBJECT_OR_NULL || this == OBJECTS || this == OBJECTS_OR_NULL;
        }

        boolean mayBeNull() {
            return this == NUMBER_OR_NULL || this == OBJECT_OR_NULL || this == OBJECTS_OR_NULL;
        }

        String demand() {
            return isList()
                    ? "must be a list of " + (isOfObjects() ? "objects" : "numbers")
                    : "must be " + (isOfObjects() ? "an object" : "a number");
        }
    }

    /** Adds some keys, which are parted by spaces. */
    public JsonShape with(JsonKind kind, String names) {
        for (String name : names.split(" ", -1)) {
            keys.put(name, kind);
        }
        return this;
    }

    /** Reads a file that an editor has saved, and fails at the first value of another kind. */
    public JsonNode read(byte[] json, String editor) throws IOException {
        JsonNode root = TiledJson.tree(json, editor);
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                checkKeys(parser);
            }
        }
        return root;
    }

    private void checkKeys(JsonParser parser) throws IOException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonKind kind = keys.get(key);
            JsonToken token = parser.nextToken();
            if (kind == null || (token == JsonToken.VALUE_NULL && kind.mayBeNull())) {
                parser.skipChildren();
            } else if (!kind.isList()) {
                checkItem(parser, key, kind);
            } else if (token == JsonToken.START_ARRAY) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    checkItem(parser, key, kind);
                }
            } else {
                throw fault(parser, key, kind.demand());
            }
        }
    }

    private void checkItem(JsonParser parser, String key, JsonKind kind) throws IOException {

        if (kind.isOfObjects()
                ? !parser.isExpectedStartObjectToken()
                : !parser.currentToken().isNumeric()) {
            throw fault(parser, key, kind.demand());
        } else if (kind.isOfObjects()) {
            checkKeys(parser);
        } else if (Math.abs(parser.getDoubleValue()) > Integer.MAX_VALUE) {
            throw fault(parser, key, "is too large");
        }
    }

    private static IOException fault(JsonParser parser, String key, String what) {
        return new IOException(Words.quote(key) + " at line "
                + parser.currentTokenLocation().getLineNr() + ", column "
                + parser.currentTokenLocation().getColumnNr() + " " + what + ".");
    }
}
