package dev.groundline.editor.controls.form;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.format.FileLimits;
import dev.groundline.format.Json;
import dev.groundline.scene.JsonText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object as a table of names and values as people type them: {@code 3}, {@code true} and {@code [1, 2]} are
 * JSON, and anything that is not JSON is text.
 */
final class JsonTable {
    static final JsonText EMPTY = new JsonText("{}");

    /** A value gets half the nesting that a file may have, so that the file that holds it can be read. */
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(FileLimits.NESTING / 2)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private JsonTable() {}

    /** Null where the value is not an object. */
    static @Nullable Map<String, String> read(JsonText value) {
        if (!(tree(value.json()) instanceof ObjectNode object)) {
            return null;
        }
        Map<String, String> table = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : object.properties()) {
            JsonNode node = entry.getValue();
            boolean bare = node.isTextual()
                    && tree(node.asText()) == null
                    && !node.asText().contains("\n");
            table.put(entry.getKey(), bare ? node.asText() : node.toString());
        }
        return table;
    }

    static JsonText write(Map<String, String> table) {
        ObjectNode object = JSON.createObjectNode();
        table.forEach((name, typed) -> object.set(name, Objects.requireNonNullElse(tree(typed), new TextNode(typed))));
        return canonical(object);
    }

    /** The value of typed JSON, or null for blank text. */
    static @Nullable JsonText parse(String typed) {
        try {
            return typed.isBlank() ? null : canonical(JSON.readTree(typed));
        } catch (JsonProcessingException e) {
            throw new InvalidInputException("This is not JSON: " + e.getOriginalMessage());
        }
    }

    /** Spelled as a saved file spells it, so that reading the file gives an equal value. */
    private static JsonText canonical(JsonNode value) {
        return new JsonText(Json.text(out -> JSON.writeTree(out, value)));
    }

    private static @Nullable JsonNode tree(String text) {
        try {
            return text.isBlank() ? null : JSON.readTree(text);
        } catch (JsonProcessingException notJson) {
            return null;
        }
    }
}
