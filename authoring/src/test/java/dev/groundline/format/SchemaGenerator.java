package dev.groundline.format;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.groundline.scene.Document;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Prop;
import dev.groundline.scene.State;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the JSON Schema of one kind of file from its keys. It is draft 7, which text editors support best. */
final class SchemaGenerator {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Map<String, Object> definitions = new TreeMap<>();

    private SchemaGenerator() {}

    static String of(FileKind kind) throws IOException {
        SchemaGenerator generator = new SchemaGenerator();
        Map<String, Object> schema =
                map("$schema", "http://json-schema.org/draft-07/schema#", "title", "Groundline " + kind);
        schema.putAll(generator.form(Keys.of(kind.type()), true));
        schema.put("definitions", generator.definitions);
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator("")
                        .withArrayValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                .withArrayIndenter(null);
        return JSON.writer(layout).writeValueAsString(schema) + "\n";
    }

    private Map<String, Object> form(Keys keys, boolean isFile) throws IOException {
        Map<String, Object> properties = new LinkedHashMap<>();
        List<String> required = new ArrayList<>(isFile ? List.of("version") : List.of());
        if (Document.class.isAssignableFrom(keys.type())) {
            properties.put("version", map("description", "The version of the format.", "const", Document.VERSION));
        }
        if (keys.choice() != null && !keys.choice().tag().isEmpty()) {
            properties.put(keys.choice().tag(), map("const", keys.choice().nameOf(keys.form())));
        }
        for (KeySpec key : FormatReference.keysOf(keys)) {
            properties.put(key.name(), property(key));
            if (key.required()) {
                required.add(key.name());
            }
        }
        if (keys.type() == State.class || keys.form() == PlaneContent.Image.class) {
            required.add("image");
        }
        Map<String, Object> schema = map("type", "object", "additionalProperties", false);
        if (!required.isEmpty()) {
            schema.put("required", required);
        }
        if (keys.type() == Prop.class) {
            schema.put("anyOf", List.of(map("required", List.of("image")), map("required", List.of("use"))));
        }
        schema.put("properties", properties);
        return schema;
    }

    private Map<String, Object> property(KeySpec key) throws IOException {
        boolean explained = key.defaultValue() == null && !key.absent().isEmpty();
        Map<String, Object> schema =
                map("description", key.doc() + (explained ? " Default: " + key.absent() + "." : ""));
        if (!key.required() && key.defaultValue() != null) {
            schema.put("default", JSON.readTree(DocumentWriter.inline(key.defaultValue())));
        }
        Map<String, Object> value = value(key.type(), key);
        // Draft 7 ignores whatever stands beside a $ref.
        schema.putAll(value.containsKey("$ref") ? map("allOf", List.of(value)) : value);
        return schema;
    }

    private Map<String, Object> value(ValueType type, KeySpec key) throws IOException {
        Map<String, Object> text = map("type", "string");
        Map<String, Object> path = map("type", "string", "minLength", 1);
        Map<String, Object> number = ranged("number", key);
        Map<String, Object> whole = ranged("integer", key);
        return switch (type.kind()) {
            case TEXT -> text;
            case NUMBER -> number;
            case WHOLE -> whole;
            case BOOLEAN -> map("type", "boolean");
            case WORD -> map("enum", type.words());
            case PATH -> path;
            case COLOR -> map("type", "string", "pattern", "^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$");
            case POINT -> exactly(2, number);
            case SIZE -> exactly(2, whole);
            case REGION -> exactly(4, whole);
            case FACTOR -> either(number, exactly(2, number));
            case CONDITION -> list(0, term(path));
            case JSON -> map();
            case BASELINE -> either(number, list(1, exactly(2, number)));
            case FRAMES -> either(exactly(2, whole), path);
            case WAYPOINT -> map("type", "array", "items", List.of(number, number, text), "minItems", 2, "maxItems", 3);
            case TILESET -> either(path, reference(Tileset.class));
            case OBJECT -> reference(type.javaType());
            case LIST -> list(key.minItems(), value(type.item(), key));
            case MAP -> map("type", "object", "additionalProperties", value(type.item(), key));
        };
    }

    private Map<String, Object> reference(Class<?> type) throws IOException {
        Keys keys = Keys.of(type);
        String name = keys.noun().replace(' ', '-');
        if (!definitions.containsKey(name)) {
            // Its name is taken first, since an action holds actions.
            definitions.put(name, map());
            definitions.put(name, keys.choice() == null ? form(keys, false) : forms(type, keys.choice()));
        }
        return map("$ref", "#/definitions/" + name);
    }

    private Map<String, Object> term(Map<String, Object> name) {
        Map<String, Object> term = map("$ref", "#/definitions/term");
        Map<String, Object> whole = map("type", "integer");
        Map<String, Object> counter = termObject("counter", name, "atLeast", whole, "atMost", whole, "equals", whole);
        counter.put("minProperties", 2);
        definitions.put(
                "term",
                map(
                        "anyOf",
                        List.of(
                                name,
                                termObject("has", name),
                                counter,
                                termObject("any", list(0, term)),
                                termObject("not", term),
                                list(0, term))));
        return term;
    }

    private static Map<String, Object> termObject(Object... members) {
        return map(
                "type",
                "object",
                "additionalProperties",
                false,
                "required",
                List.of(members[0]),
                "properties",
                map(members));
    }

    /** Conditions, and not alternatives, so that an editor offers and checks the keys of the one form that is meant. */
    private Map<String, Object> forms(Class<?> type, Choice choice) throws IOException {
        boolean tagged = !choice.tag().isEmpty();
        Map<String, Object> offered = new LinkedHashMap<>();
        List<Object> conditions = new ArrayList<>();
        List<Object> someForm = new ArrayList<>();
        for (Class<?> option : choice.options()) {
            String name = choice.nameOf(option);
            Map<String, Object> test = map("required", List.of(tagged ? choice.tag() : name));
            if (tagged) {
                test = option == choice.options().get(0) ? map() : test;
                test.put("properties", map(choice.tag(), map("const", name)));
                offered.put(
                        choice.tag(),
                        map(
                                "description",
                                "What kind it is.",
                                "default",
                                choice.names().get(0),
                                "enum",
                                choice.names()));
            } else {
                offered.put(name, map("description", Keys.of(option).get(name).doc()));
                someForm.add(test);
            }
            conditions.add(map("if", test, "then", form(Keys.of(type, option), false)));
        }
        Map<String, Object> schema = map("type", "object", "properties", offered, "allOf", conditions);
        if (!tagged) {
            schema.put("anyOf", someForm);
        }
        return schema;
    }

    private static Map<String, Object> ranged(String type, KeySpec key) {
        Map<String, Object> schema = map("type", type);
        if (FormatReference.hasLeast(key)) {
            schema.put("minimum", new BigDecimal(Words.number(key.min())));
        }
        if (FormatReference.hasGreatest(key)) {
            schema.put("maximum", new BigDecimal(Words.number(key.max())));
        }
        return schema;
    }

    private static Map<String, Object> list(int least, Object item) {
        return least == 0
                ? map("type", "array", "items", item)
                : map("type", "array", "minItems", least, "items", item);
    }

    private static Map<String, Object> exactly(int count, Object item) {
        return map("type", "array", "minItems", count, "maxItems", count, "items", item);
    }

    private static Map<String, Object> either(Object one, Object other) {
        return map("anyOf", List.of(one, other));
    }

    private static Map<String, Object> map(Object... namesAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            map.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return map;
    }
}
