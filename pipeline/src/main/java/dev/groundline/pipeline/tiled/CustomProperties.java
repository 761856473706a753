package dev.groundline.pipeline.tiled;

import dev.groundline.format.Json;
import dev.groundline.format.Words;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Notes;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Carries Tiled's custom properties into {@code properties}, each with its own JSON type. */
final class CustomProperties {
    private CustomProperties() {}

    /** The properties and the class of these elements together. A later element overrides an earlier one. */
    static Notes of(List<Element> elements) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        for (Element element : elements) {
            String kind = classOf(element);
            if (!kind.isEmpty()) {
                values.put("class", string(kind));
            }
            collect(element, values);
        }
        return values.isEmpty() ? Notes.DEFAULT : Notes.DEFAULT.withProperties(new JsonText(object(values)));
    }

    /** An element's class, which most versions of Tiled save as the {@code type} of an object or a tile. */
    static String classOf(Element element) {
        boolean typeIsClass = element.name().equals("object") || element.name().equals("tile");
        return element.get("class", typeIsClass ? element.get("type", "") : "");
    }

    /** An element's own properties as plain text, by name. */
    static Map<String, String> texts(Element owner) {
        Map<String, String> texts = new LinkedHashMap<>();
        declared(owner).forEach(property -> texts.put(property.get("name", ""), text(property)));
        return texts;
    }

    private static List<Element> declared(Element owner) {
        return owner.all("properties").stream()
                .flatMap(list -> list.all("property").stream())
                .toList();
    }

    private static String text(Element property) {
        return property.get("value", property.text());
    }

    private static void collect(Element owner, Map<String, String> values) throws IOException {
        for (Element property : declared(owner)) {
            values.put(property.get("name", ""), value(property));
        }
    }

    private static String value(Element property) throws IOException {
        if (property.has("json")) {
            return property.get("json", "");
        }
        String text = text(property);
        return switch (property.get("type", "string")) {
            case "int", "float", "object" -> Words.number(property.toNumber(text, "value"));
            case "bool" -> String.valueOf(text.equals("true") || text.equals("1"));
            case "class" -> {
                Map<String, String> members = new LinkedHashMap<>();
                collect(property, members);
                yield object(members);
            }
            case "list" -> {
                StringJoiner items = new StringJoiner(",", "[", "]");
                for (Element item : property.all("item")) {
                    items.add(value(item));
                }
                yield items.toString();
            }
            default -> string(text);
        };
    }

    private static String string(String text) {
        return Json.text(out -> out.writeString(text));
    }

    private static String object(Map<String, String> values) {
        return Json.text(out -> {
            out.writeStartObject();
            for (Map.Entry<String, String> value : values.entrySet()) {
                out.writeFieldName(value.getKey());
                out.writeRawValue(value.getValue());
            }
            out.writeEndObject();
        });
    }
}
